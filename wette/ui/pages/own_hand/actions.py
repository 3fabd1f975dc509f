"""The controls of a phone's hand. Those that docs/formats.md lists are public."""

from wette.ui.state.actions import Action


class HandAction(Action):
    CARD = "card"
    CONFIRM = "confirm"
    TURN = "turn"
    NEXT = "next"
    TAKE_BACK = "take-back"
    REMATCH = "rematch"
    EXPLAIN = "explain-picked"
    OPTIONS = "hand-menu"
    RULES = "hand-rules"
    PLAYED = "played"
    ANOTHER = "another-hand"


class TakeAction(Action):
    NAME = "name"
    COLOUR = "colour"
    DECK = "deck"
    RULE = "rule"
    PLAYERS = "players"
    TAKE = "take-hand"
