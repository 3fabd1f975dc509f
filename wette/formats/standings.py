"""Who leads a match. It needs only views, so screens may use it."""

from collections.abc import Sequence
from typing import NamedTuple

from wette.engine.view import View


class Standing(NamedTuple):
    """Most wins leads a match, then most points."""

    wins: int
    points: int


def standings(games: Sequence[View]) -> list[Standing]:
    """Each seat's, over those of the games that are finished."""
    finished = [game for game in games if game.winner is not None]
    return [
        Standing(
            wins=sum(game.winner == seat for game in finished),
            points=sum(game.scores[seat] for game in finished),
        )
        for seat in range(len(games[0].table.seats) if games else 0)
    ]


def match_leaders(games: Sequence[View]) -> list[int]:
    """Several seats may share the lead."""
    table = standings(games)
    return [seat for seat, standing in enumerate(table) if standing == max(table)]
