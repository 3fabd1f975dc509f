"""The standings of a match, which is a series of as many games as there are seats.

Each function takes the match's games so far, oldest first. The last one may be unfinished.
"""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from wette.engine.view import View
from wette.ui.i18n import tr
from wette.ui.words.seats import seat_name


class Standing(NamedTuple):
    """A seat's totals in a match. As tuples, standings compare by wins and then by points."""

    wins: int
    points: int


def standings(games: Sequence[View]) -> list[Standing]:
    """Returns each seat's wins and points, summed over those of a match's `games` that are over."""
    finished = [game for game in games if game.winner is not None]
    return [
        Standing(
            wins=sum(game.winner == seat for game in finished),
            points=sum(game.scores[seat] for game in finished),
        )
        for seat in range(len(games[0].table.seats) if games else 0)
    ]


def match_leaders(games: Sequence[View]) -> list[int]:
    """Returns the seats that lead a match's `games`, by wins and then by points."""
    table = standings(games)
    return [seat for seat, standing in enumerate(table) if standing == max(table)]


def match_progress(games: tuple[View, ...]) -> str:
    count = len(games[-1].table.seats)
    return tr("Match: game {number} of {count}", number=len(games), count=count)


def match_title(games: tuple[View, ...]) -> str:
    """Returns a sentence on who won the match of these `games`, or which game it has reached."""
    table = games[-1].table
    if not _is_over(games):
        return match_progress(games)
    names = [seat_name(table, seat) for seat in match_leaders(games)]
    if len(names) == 1:
        return tr("{name} won the match", name=names[0])
    return tr("The match is shared: {names}", names=", ".join(names))


def match_summary(games: tuple[View, ...]) -> Node:
    """Draws each player's wins and points in a match's `games` so far, or nothing if it is empty.

    A title is added before the first game has finished, and after the last.
    """
    if not games:
        return None
    table = standings_table(games)
    return [(_is_over(games) or table is None) and h.p[h.b[match_title(games)]], table]


def standings_table(games: tuple[View, ...]) -> Node:
    """Draws each player's wins and points in a match's `games`, leader first.

    Returns None until a game has finished.
    """
    finished = sum(game.winner is not None for game in games)
    if not finished:
        return None
    table, totals = games[-1].table, standings(games)
    title = tr("The match after game {number} of {count}", number=finished, count=len(totals))
    return h.table(".standings")[
        h.caption[title],
        h.tr[(h.th(scope="col")[head] for head in (tr("Player"), tr("Wins"), tr("Points")))],
        (
            h.tr[h.th(scope="row")[h.span[seat_name(table, seat)]], (h.td[n] for n in totals[seat])]
            for seat in sorted(range(len(totals)), key=totals.__getitem__, reverse=True)
        ),
    ]


def _is_over(games: tuple[View, ...]) -> bool:
    return len(games) == len(games[-1].table.seats) and games[-1].winner is not None
