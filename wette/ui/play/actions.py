"""The actions of a game's screens and dialogs. Those that docs/formats.md lists are public."""

from wette.engine.cards import Card
from wette.ui.state.controls import Action, Control
from wette.ui.state.dialogs import CardDialog

# The option of `LookupAction.RESEAT` for a person who holds their own cards.
OWN_CARDS = "own-cards"


class PlayAction(Action):
    """The actions on a game's screens."""

    THROW = "throw"
    OPEN = "open"  # lifts the curtain
    CARD = "card"  # picks a card in a hand, or enters an own card that was turned up
    CONFIRM = "confirm"  # bets the picked cards
    TAKE_BACK = "take-back"
    DIE = "die"  # holds or frees a die
    REROLL = "reroll"
    STAND = "stand"
    HINT = "hint"
    HURRY = "hurry"  # skips a computer player's pause
    FACE = "face"  # enters one face of the real dice
    SLOT = "slot"  # chooses the real die whose face is entered next
    ENTER = "enter"  # confirms the faces of the real dice
    CORRECT = "correct-dice"
    FINISH = "finish"  # goes from the last result to the final ranking
    REMATCH = "rematch"
    NEW_GAME = "new-game"


class LookupAction(Action):
    """The actions that open a dialog during a game, or change a seat in the player's dialog."""

    LOG = "log"  # lists the rounds so far
    PLAYER = "player"
    EXPLAIN = "explain"
    EXPLAIN_PICKED = "explain-picked"


class PlayerAction(Action):
    """The actions in a player's dialog, which change that seat."""

    SOMEONE_ELSE = "someone-else"  # says whether a typed name is another person's
    COACH = "coach"
    RENAME = "rename"
    RESEAT = "reseat"  # Its value is a level, `OWN_CARDS`, or "" for a person on this device.


def explain_control(seat: int, card: Card) -> Control:
    """Returns the control that opens a card's explanation, in that seat's colour."""
    return Control(LookupAction.EXPLAIN, CardDialog(seat, card), name=f"{seat} {card.id}")
