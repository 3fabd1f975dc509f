"""One round in points: what bets and steering add to a player's lead over the others."""

from collections.abc import Iterable, Mapping, Sequence
from math import exp
from operator import mul

from wette.engine.scoring import CAPTURE_POINTS
from wette.strategy.expert.position import Mix, Mixes, Position
from wette.strategy.outlook import Aim, Chances, Places
from wette.strategy.steering import Plan

Threats = list[float]  # for each card, what the active player expects to lose if the dice meet it
Worths = dict[Places, float]  # for each bet


def threats_of(
    position: Position, mixes: Mixes, rivalry: Mapping[int, float] | None = None
) -> Threats:
    """`rivalry` weighs each seat's points; without it all seats count alike."""
    points, threats = position.layout.points, [0.0] * len(position.live)
    for seat in position.others:
        weight = rivalry[seat] if rivalry else position.share
        for bet, chance in mixes.get(seat, {}).items():
            for card in bet:
                threats[card] += chance * (weight * points[card] + CAPTURE_POINTS)
    return list(map(mul, threats, position.live))


def payoffs_of(position: Position, bet: Places, threats: Threats) -> Aim:
    """Each ending's payoff to the active player."""
    stakes = [-threat for threat in threats]
    for card in bet:
        stakes[card] += position.layout.points[card]
    return position.layout.payoffs(stakes)


def plan_against(position: Position, bet: Places, threats: Threats) -> Plan:
    return position.layout.plan(payoffs_of(position, bet, threats))


def worths_of(prizes: Sequence[float], course: Chances, kept: Mapping[Places, float]) -> Worths:
    """Each bet's expected prize, together with the hand that it leaves."""
    gain = list(map(mul, prizes, course)).__getitem__
    return {bet: sum(map(gain, bet), later) for bet, later in kept.items()}


def leaning_to(worths: Mapping[Places, float], blur: float) -> Mix:
    """The mix of a player who likes the best choice, but can miss a difference of `blur`."""
    best = max(worths.values())
    weights = {bet: exp((worth - best) / blur) for bet, worth in worths.items()}
    total = sum(weights.values())
    return {bet: weight / total for bet, weight in weights.items()}


def blend(parts: Iterable[tuple[float, Mix]]) -> Mix:
    blended: dict[Places, float] = {}
    for weight, mix in parts:
        for bet, chance in mix.items():
            blended[bet] = blended.get(bet, 0) + weight * chance
    return blended


def mean_of(weights: Sequence[float], rows: Iterable[Sequence[float]]) -> list[float]:
    return [sum(map(mul, weights, column)) for column in zip(*rows, strict=True)]


def best_of(worths: Mapping[Places, float], count: int) -> list[Places]:
    return sorted(worths, key=worths.__getitem__, reverse=True)[:count]
