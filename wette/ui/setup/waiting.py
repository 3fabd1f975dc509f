"""The rows that lead back to what waits for a player, on the first screen and in a game's menu."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wette.engine.text import isolate
from wette.formats.daily import is_first_try
from wette.formats.hands import Hand
from wette.formats.identity import with_names
from wette.formats.people import People
from wette.ui.art.marks import icon, token
from wette.ui.i18n import plural, tr
from wette.ui.state.controls import Control, Go, PageName
from wette.ui.state.model import Model
from wette.ui.words.seats import colour_name, seat_name

if TYPE_CHECKING:
    from wette.formats.link_games import LinkGame


def waiting_rows(model: Model) -> Node:
    """Draws a row for each thing that has been begun on this device, apart from its own game."""
    return [_hand(model.hand), _link_games(model)]


def link_game_row(link_game: "LinkGame", people: People) -> Node:
    """Draws the way to a game by link, with whose turn it is. It gives away no result unwatched."""
    view, other = with_names(link_game.game, people).view(None), 1 - link_game.seat
    name, colour = seat_name(view.table, other), view.table.seats[other].colour
    if link_game.is_done:
        label = tr("Against {name}", name=name)
    elif not link_game.needs_player:
        label = tr("Waiting for {name}", name=name)
    elif link_game.is_for_other:
        label = tr("Send the link to {name}", name=name)
    elif link_game.is_over:
        label = tr("{name} has sent you the result", name=name)
    else:
        label = tr("Your turn against {name}", name=name)
    number, count = len(view.settled) + 1, view.table.rounds
    about = tr("Round {number} of {count}", number=number, count=count)
    about = tr("Finished") if link_game.is_over else about
    control = Control(Go.LINK_GAME, link_game.id)
    return _row(control, token(colour), label, about, colour if link_game.needs_player else None)


def _link_games(model: Model) -> Node:
    """Draws the one game by link that is going, or a row that leads to the list of several."""
    going = [one for one in model.link_games if not one.is_done]
    if len(going) < 2:
        return [link_game_row(one, model.people) for one in going]
    label = plural("{count} game by link", "{count} games by link", len(going))
    about = tr("Waiting for the others")
    if mine := sum(one.needs_player for one in going):
        about = plural("Your turn in {count} game", "Your turn in {count} games", mine)
    control = Control(Go.PAGE, PageName.LINK_GAMES)
    return _row(control, icon("share"), label, about, "yellow" if mine else None)


def _row(control: Control, picture: Node, label: str, about: str, colour: str | None) -> Node:
    """Draws a row, which has a `colour` if it needs the player now."""
    return control.button(".more.resume", data_colour=colour)[
        picture, h.span[h.b[label], h.small[about]], icon("next")
    ]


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
    return _row(Control(Go.PAGE, PageName.HAND), token(hand.colour), label, rounds, hand.colour)


def daily_row(model: Model) -> Node:
    """Draws the way to today's game, once a game of the day has been played on this device.

    It is the same on every date, because the first screen is stored for the next visit.
    """
    if not (model.settings.first_tries or is_first_try(model.game)):
        return None
    return Control(Go.DAILY).button(".more.daily")[
        icon("star"), h.span[h.b[tr("Game of the day")]], icon("next")
    ]
