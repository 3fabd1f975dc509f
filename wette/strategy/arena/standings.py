"""Sums up a contest: each entrant's share of the wins, with a confidence interval."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from wette.strategy.arena.contest import Result

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


@dataclass(frozen=True)
class WinShare:
    """One player's results over a series of games.

    `share` is `wins` as a fraction of the games, and `interval` its 95% confidence interval.
    `mean_score` is the player's points per game.
    """

    name: str
    wins: int
    share: float
    interval: tuple[float, float]
    mean_score: float


def standings(names: Sequence[str], results: Iterable[Result]) -> list[WinShare]:
    """Returns each player's wins, win share and mean score, in the same order as `names`."""
    wins, points = [0] * len(names), [0] * len(names)
    for result in results:
        wins[result.winner] += 1
        points = [sum(pair) for pair in zip(points, result.scores, strict=True)]
    games = sum(wins)
    return [
        WinShare(name, won, won / games, interval(won, games), scored / games)
        for name, won, scored in zip(names, wins, points, strict=True)
    ]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Returns Wilson's 95% interval for a win share. It holds near 0 and 1, and for few games."""
    centre = wins + _Z**2 / 2
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((centre + side) / (games + _Z**2) for side in (-margin, margin))
    return (low if wins else 0.0), (high if wins < games else 1.0)
