"""The controls of the deck editor."""

from wette.ui.state.actions import Action


class ShelfAction(Action):
    OPEN = "open-deck"
    NEW = "new-deck"
    UNDO = "undo"
    PICK_FILE = "pick-file"


class DeckAction(Action):
    NAME = "deck-name"
    ADD_CARD = "add-card"
    EDIT_CARD = "edit-card"
    UNDO = "undo"
    PLAY = "play-deck"
    COPY = "copy-deck"
    SHARE = "share-deck"
    PRINT = "print-deck"
    DELETE = "delete-deck"


class CardAction(Action):
    POINTS = "points"
    NAME = "card-name"
    UNDO = "undo"
    ADD = "add-card"
    NEXT = "next-card"
    DELETE = "delete-card"


class PrintAction(Action):
    COLOUR = "colour"
