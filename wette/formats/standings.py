"""Computes who leads a match, from views of its games."""

from collections.abc import Sequence
from typing import NamedTuple

from wette.engine.view import View


class Standing(NamedTuple):
    """A seat's totals in a match. As tuples, standings compare by wins and then by points."""

    wins: int
    points: int


def standings(games: Sequence[View]) -> list[Standing]:
    """Returns each seat's standing, counted over the games that are finished."""
    finished = [game for game in games if game.winner is not None]
    return [
        Standing(
            wins=sum(game.winner == seat for game in finished),
            points=sum(game.scores[seat] for game in finished),
        )
        for seat in range(len(games[0].table.seats) if games else 0)
    ]


def match_leaders(games: Sequence[View]) -> list[int]:
    """Returns the seats with the best standing, of which there may be several."""
    table = standings(games)
    return [seat for seat, standing in enumerate(table) if standing == max(table)]
