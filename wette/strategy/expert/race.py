"""Playing for the win rather than for points.

A seat's final score is taken as a bell curve. In the last round that shrinks to the exact score.
"""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import erfc, prod, sqrt
from operator import mul
from typing import NamedTuple

from wette.engine.scoring import CAPTURE_POINTS
from wette.strategy.expert.position import Mix, Position, without
from wette.strategy.expert.prices import Kept
from wette.strategy.expert.prospects import prospects
from wette.strategy.outlook import Places
from wette.strategy.slicing import SlicedComputation

FINISH = 3  # the last rounds, in which the score changes what is best

_GUESSES = 12  # of all hidden bets together
_TIE = 0.5  # points: what winning a tie is worth
OFTEN_CAPTURED = 0.5  # the share of hidden cards


class FinalScore(NamedTuple):
    mean: float
    variance: float


def winning_chances(
    position: Position, kept: Mapping[int, Kept], shown: Places, mixes: Mapping[int, Mix]
) -> SlicedComputation[list[float]]:
    """The active player's chance to win the game after each ending of this round."""
    doubts = []
    for seat in position.seats:
        doubts.append((yield from doubts_of(position, seat)))
    chances = [0.0] * len(position.layout.endings)
    for weight, hidden in _guesses(position, mixes):
        yield
        bets = {**hidden, position.active: shown}
        for number, ending in enumerate(position.layout.endings):
            totals = [
                final_score(
                    position, seat, bets[seat], kept[seat][bets[seat]], doubts[seat], ending
                )
                for seat in position.seats
            ]
            missed = [c for bet in hidden.values() for c in bet if not position.live[c] * ending[c]]
            chances[number] += weight * _chance(position, totals, CAPTURE_POINTS * len(missed))
    return chances


def _guesses(position: Position, mixes: Mapping[int, Mix]) -> list[tuple[float, dict[int, Places]]]:
    guesses: list[tuple[float, dict[int, Places]]] = [(1.0, {})]
    for seat in position.others:
        wider = [(w * c, {**g, seat: bet}) for w, g in guesses for bet, c in mixes[seat].items()]
        guesses = nlargest(_GUESSES, wider, key=lambda guess: guess[0])
    total = sum(weight for weight, _ in guesses)
    return [(weight / total, guess) for weight, guess in guesses]


def _chance(position: Position, totals: list[FinalScore], captured: int) -> float:
    def recency(seat: int) -> int:
        return (position.active + position.rounds_left - 1 - seat) % len(totals)

    def ahead_of(seat: int) -> float:
        own, rival = totals[position.active], totals[seat]
        tie = _TIE if recency(position.active) < recency(seat) else -_TIE
        lead, variance = own.mean + captured + tie - rival.mean, own.variance + rival.variance
        return erfc(-lead / sqrt(2 * variance)) / 2 if variance else float(lead > 0)

    return prod(map(ahead_of, position.others))


def final_score(
    position: Position,
    seat: int,
    bet: Places,
    later: float,
    doubts: Sequence[float],
    chances: Sequence[float],
) -> FinalScore:
    """A seat's final score, but for what it captures in this round."""
    mean = position.scores[seat] + later
    variance = sum(doubts[card] for card in without(position.hands[seat], bet))
    for card in bet:
        points = position.layout.points[card] * (seat == position.active or position.live[card])
        mean += points * chances[card]
        variance += points**2 * chances[card] * (1 - chances[card])
    # `later` counts a capture against its victim. With more players that misses some of the gain.
    victims = (len(position.others) - 1) * position.rules.sets
    return FinalScore(mean + OFTEN_CAPTURED * victims * position.own_turns[seat], max(variance, 0))


def doubts_of(position: Position, seat: int) -> SlicedComputation[list[float]]:
    """The variance that each card adds to a seat's score while it stays in the hand."""
    ahead = yield from prospects(position.layout)
    yield
    sets = position.rules.sets
    played = (position.rounds_left - 1) * sets / max(len(position.hands[seat]) - sets, 1)
    rows = ahead.chased if position.own_turns[seat] else ahead.hidden
    chances = [sum(map(mul, ahead.weights, row)) for row in rows]
    return [
        played * (points**2 * chance * (1 - chance) + CAPTURE_POINTS / 4)
        for points, chance in zip(position.layout.points, chances, strict=True)
    ]
