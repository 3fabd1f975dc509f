"""Rows that lead to a dialog or a page, with a picture, a label and a line of small print."""

import htpy as h
from htpy import Node

from wette.engine.text import isolate
from wette.formats.hands import Hand
from wette.ui.art.marks import icon, token
from wette.ui.i18n import tr
from wette.ui.state.controls import Control, Go, PageName
from wette.ui.words.seats import colour_name


def row_button(label: str, summary: str, control: Control, picture: str) -> Node:
    """Draws a row as a button. `summary` says what it leads to, or what is chosen there."""
    return control.button(".more")[row_content(label, summary, picture)]


def row_content(label: str, summary: str, picture: str) -> Node:
    return icon(picture), h.span[h.b[label], h.small[summary]], icon("next")


def phone_as_hand() -> Node:
    """Draws the row that makes this phone one player's cards."""
    about = tr("For a game on another device")
    return row_button(tr("This phone as a hand"), about, Control(Go.PAGE, PageName.HAND), "phone")


def waiting_hand(hand: Hand | None) -> Node:
    """Draws the way back to this phone's hand, unless its last card has been turned up.

    It says nothing of a face-down card, not even that there is one.
    """
    if hand is None or len(hand.played) // hand.rules.sets + hand.turned >= hand.rounds:
        return None
    number = len(hand.played) // hand.rules.sets + 1
    name = isolate(hand.name) or colour_name(hand.colour)
    label = tr("{name}, back to your cards", name=name)
    rounds = tr("Round {number} of {count}", number=number, count=hand.rounds)
    return Control(Go.PAGE, PageName.HAND).button(".more.resume", data_colour=hand.colour)[
        token(hand.colour), h.span[h.b[label], h.small[rounds]], icon("next")
    ]
