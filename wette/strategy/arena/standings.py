"""Win shares and how far they can be trusted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from wette.strategy.arena.contest import Result

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


@dataclass(frozen=True)
class WinShare:
    name: str
    wins: int
    share: float
    interval: tuple[float, float]
    mean_score: float


def standings(lineup: Sequence[str], results: Iterable[Result]) -> list[WinShare]:
    wins, points = [0] * len(lineup), [0] * len(lineup)
    for result in results:
        wins[result.winner] += 1
        points = [sum(pair) for pair in zip(points, result.scores, strict=True)]
    games = sum(wins)
    return [
        WinShare(name, won, won / games, interval(won, games), scored / games)
        for name, won, scored in zip(lineup, wins, points, strict=True)
    ]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0% and 100% and for few games."""
    centre = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((centre + side) / (games + _Z**2) for side in (-reach, reach))
    return (low if wins else 0.0), (high if wins < games else 1.0)
