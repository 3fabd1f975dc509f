"""The controls of a game. Those that docs/formats.md lists are public."""

from wette.ui.state.actions import Action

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
    MEND = "mend"
    FINISH = "finish"
    REMATCH = "rematch"
    NEW_GAME = "new-game"


class LookupAction(Action):
    LOG = "log"
    PLAYER = "player"
    EXPLAIN = "explain"  # Its value is a seat and a card.
    EXPLAIN_PICKED = "explain-picked"
    COACH = "coach"
    RENAME = "rename"
    RESEAT = "reseat"  # Its text is a level, OWN_CARDS, or empty for a person on this device.
