"""The actions of the set-up screen and its dialogs."""

from wette.ui.state.controls import Action


class SetupAction(Action):
    """The actions that change the lineup, open one of its dialogs, or start the game."""

    START = "start"
    ONE_DEVICE = "one-device"  # Everyone chooses their cards on this device.
    ALL_OWN_CARDS = "all-own-cards"  # Everyone holds their own cards.
    FAMILY = "family"  # switches the family game on or off
    NAME = "name"
    PERSON = "seat-person"  # seats a known person, or frees their seat
    ADD_SEAT = "add-seat"
    HOUSE = "house"  # opens the dialog of house rules
    SEAT = "seat"  # opens a seat's dialog
    DECK = "deck"
    RULE = "rule"  # flips one house rule
    MATCH = "match"
    REAL_DICE = "real-dice"
    HANDS = "hands"  # opens the dialog of own cards
    OWN_CARDS = "own-cards"


class SeatAction(Action):
    """The actions in a seat's dialog, which apply to that seat."""

    COLOUR = "colour"
    FACE = "face"
    LEVEL = "level"  # Its value is a level, or None to seat a person.
    COACH = "coach"
    FIRST = "first"  # lets this seat throw first
    MOVE = "move-seat"
    REMOVE = "remove-seat"
