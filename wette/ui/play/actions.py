"""The controls of a game. Those that docs/formats.md lists are public."""

from wette.engine.cards import Card
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.dialogs import CardDialog

OWN_CARDS = "own-cards"


class PlayAction(Action):
    THROW = "throw"
    OPEN = "open"
    CARD = "card"
    CONFIRM = "confirm"
    TAKE_BACK = "take-back"
    DIE = "die"
    REROLL = "reroll"
    STAND = "stand"
    HINT = "hint"
    HURRY = "hurry"
    FACE = "face"
    SLOT = "slot"
    ENTER = "enter"
    CORRECT = "correct-dice"
    FINISH = "finish"
    REMATCH = "rematch"
    NEW_GAME = "new-game"


class LookupAction(Action):
    LOG = "log"
    PLAYER = "player"
    EXPLAIN = "explain"
    EXPLAIN_PICKED = "explain-picked"
    COACH = "coach"
    RENAME = "rename"
    RESEAT = "reseat"  # Its value is a level, OWN_CARDS, or empty for a person on this device.


def explain_control(seat: int, card: Card) -> Control:
    """Returns the control that opens a card's explanation, in that seat's colour."""
    return Control(LookupAction.EXPLAIN, CardDialog(seat, card), name=f"{seat} {card.id}")
