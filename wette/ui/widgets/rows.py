"""Rows that lead to a dialog or a page, with a picture, a label and a line of small print."""

import htpy as h
from htpy import Node

from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.state.controls import Control, Go, PageName


def row_button(label: str, summary: str, control: Control, picture: str) -> Node:
    """Draws a row as a button. `summary` says what it leads to, or what is chosen there."""
    return control.button(".more")[row_content(label, summary, picture)]


def row_content(label: str, summary: str, picture: str) -> Node:
    return icon(picture), h.span[h.b[label], h.small[summary]], icon("next")


def link_games_row() -> Node:
    """Draws the row that leads to the list of games by link."""
    about, control = tr("With people who are far away"), Control(Go.PAGE, PageName.LINK_GAMES)
    return row_button(tr("Games by link"), about, control, "share")


def phone_as_hand() -> Node:
    """Draws the row that makes this phone one player's cards."""
    about = tr("For a game on another device")
    return row_button(tr("This phone as a hand"), about, Control(Go.PAGE, PageName.HAND), "phone")
