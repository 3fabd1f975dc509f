"""The rows that lead back to what waits for a player, on the first screen and in a game's menu."""

import htpy as h
from htpy import Node

from wette.engine.text import isolate
from wette.formats.daily import is_first_try
from wette.formats.hands import Hand
from wette.ui.art.marks import icon, token
from wette.ui.i18n import tr
from wette.ui.state.controls import Control, Go, PageName
from wette.ui.state.model import Model
from wette.ui.words.seats import colour_name


def waiting_rows(model: Model) -> Node:
    """Draws a row for each thing that has been begun on this device, apart from its own game."""
    return _hand(model.hand)


def _hand(hand: Hand | None) -> Node:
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


def daily_row(model: Model) -> Node:
    """Draws the way to today's game, once a game of the day has been played on this device.

    It is the same on every date, because the first screen is stored for the next visit.
    """
    if not (model.settings.first_tries or is_first_try(model.game)):
        return None
    return Control(Go.DAILY).button(".more.daily")[
        icon("star"), h.span[h.b[tr("Game of the day")]], icon("next")
    ]
