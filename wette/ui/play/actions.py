"""The controls of a game. Those that docs/formats.md lists are public."""

from wette.ui.state.actions import Action


class PlayAction(Action):
    THROW = "throw"
    OPEN = "open"
    CARD = "card"
    CONFIRM = "confirm"
    DIE = "die"
    REROLL = "reroll"
    STAND = "stand"
    HINT = "hint"
    HURRY = "hurry"
    FACE = "face"
    SLOT = "slot"
    ENTER = "enter"
    FINISH = "finish"
    REMATCH = "rematch"
    NEW_GAME = "new-game"


class LookupAction(Action):
    LOG = "log"
    PLAYER = "player"
    EXPLAIN = "explain"  # Its value is a seat and a card.
    EXPLAIN_PICKED = "explain-picked"
    COACH = "coach"
