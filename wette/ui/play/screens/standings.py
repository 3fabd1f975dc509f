"""How a match stands."""

import htpy as h
from htpy import Node

from wette.engine.view import View
from wette.formats.matches import standings
from wette.ui.i18n import tr
from wette.ui.words.seats import seat_name


def standings_table(games: tuple[View, ...]) -> Node:
    finished = sum(game.winner is not None for game in games)
    if not finished:
        return None
    table, totals = games[-1].table, standings(games)
    seats = range(len(table.seats))
    title = tr("The match after game {number} of {count}", number=finished, count=len(seats))
    return h.table(".standings")[
        h.caption[title],
        h.tr[(h.th(scope="col")[head] for head in (tr("Player"), tr("Wins"), tr("Points")))],
        (
            h.tr[h.th(scope="row")[seat_name(table, seat)], (h.td[total] for total in totals[seat])]
            for seat in sorted(seats, key=totals.__getitem__, reverse=True)
        ),
    ]
