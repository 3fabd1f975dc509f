"""The controls of the set-up and its dialogs."""

from wette.ui.state.actions import Action


class SetupAction(Action):
    START = "start"
    NAME = "name"
    FIRST = "first"
    ADD_SEAT = "add-seat"
    HOUSE = "house"
    SEAT = "seat"
    DECK = "deck"
    RULE = "rule"
    MATCH = "match"
    REAL_DICE = "real-dice"
    HANDS = "hands"
    OWN_CARDS = "own-cards"
    ALL_OWN_CARDS = "all-own-cards"
    BOX = "box"


class SeatAction(Action):
    COLOUR = "colour"
    LEVEL = "level"
    COACH = "coach"
    MOVE = "move-seat"
    REMOVE = "remove-seat"
