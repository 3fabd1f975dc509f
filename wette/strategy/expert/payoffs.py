"""What bets and final dice add to a player's lead in points, and helpers for mixed strategies."""

from collections.abc import Iterable, Mapping, Sequence
from math import exp
from operator import mul

from wette.engine.scoring import CAPTURE_POINTS
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import CardChances, CardIndices, Payoffs
from wette.strategy.steering import Plan

Mix = Mapping[CardIndices, float]  # a mixed strategy over bets: the probability of each bet
Mixes = Mapping[int, Mix]  # by seat
BetValues = dict[CardIndices, float]  # for each bet, a value in points
# For each card, the points that the thrower expects to lose if the final dice meet it, because an
# opponent may have hidden it.
Penalties = list[float]


def hidden_penalties(
    state: RoundState, mixes: Mixes, seat_weights: Mapping[int, float] | None = None
) -> Penalties:
    """Returns, by card, the points that the thrower expects to lose if the final dice meet it.

    An opponent who bet that card face down then scores it, and the thrower cannot capture it.
    `mixes` has each bet's probability, by seat. `seat_weights` says how much each opponent's points
    count; by default all count alike.
    """
    points, penalties = state.deck.points, [0.0] * len(state.deck.cards)
    for seat in state.hidden_seats:
        weight = seat_weights[seat] if seat_weights else state.opponent_weight
        for bet, probability in mixes.get(seat, {}).items():
            for card in bet:
                penalties[card] += probability * (weight * points[card] + CAPTURE_POINTS)
    return list(map(mul, penalties, state.can_score_hidden))


def thrower_payoffs(state: RoundState, bet: CardIndices, penalties: Penalties) -> Payoffs:
    """Returns each ending's payoff to the thrower: the points of their bet, less the penalties.

    An ending is a class of final dice that meet the same cards. `penalties` has, by card, what the
    thrower expects to lose if it is met, because an opponent may have bet it.
    """
    by_card = [-penalty for penalty in penalties]
    for card in bet:
        by_card[card] += state.deck.points[card]
    return state.deck.payoffs(by_card)


def best_steering(state: RoundState, bet: CardIndices, penalties: Penalties) -> Plan:
    """Returns the steering that best trades the thrower's bet against spoiling hidden cards."""
    return state.deck.plan(thrower_payoffs(state, bet, penalties))


def bet_values(gains: Sequence[float], chances: CardChances, continuation: BetValues) -> BetValues:
    """Returns each bet's value: gain × chance for its cards, plus the value of the hand it leaves.

    By card, `gains` are the points for being met, and `chances` the probability of that.
    `continuation` maps each bet to the value of the hand that it leaves.
    """
    expected = list(map(mul, gains, chances)).__getitem__
    return {bet: sum(map(expected, bet), later) for bet, later in continuation.items()}


def softmax(values: Mapping[tuple[int, ...], float], temperature: float) -> Mix:
    """Returns the probability of each choice for a player who tends to the highest value.

    `values` maps each choice to its value. `temperature` is about the difference in value that the
    player may overlook.
    """
    best = max(values.values())
    weights = {choice: exp((value - best) / temperature) for choice, value in values.items()}
    total = sum(weights.values())
    return {choice: weight / total for choice, weight in weights.items()}


def blend(parts: Iterable[tuple[float, Mix]]) -> Mix:
    """Returns each bet's weighted sum of probabilities, from (weight, probabilities) pairs."""
    blended: dict[CardIndices, float] = {}
    for weight, mix in parts:
        for bet, probability in mix.items():
            blended[bet] = blended.get(bet, 0) + weight * probability
    return blended


def weighted_sum(weights: Sequence[float], rows: Iterable[Sequence[float]]) -> list[float]:
    """Returns the element-wise sum of the rows, each multiplied by its weight."""
    return [sum(map(mul, weights, column)) for column in zip(*rows, strict=True)]


def top_bets(values: Mapping[CardIndices, float], count: int) -> list[CardIndices]:
    """Returns the `count` bets with the highest values, best first."""
    return sorted(values, key=values.__getitem__, reverse=True)[:count]


def interpolate(start: Sequence[float], end: Sequence[float], fraction: float) -> list[float]:
    """Returns the element-wise linear interpolation: `start` at a fraction of 0, and `end` at 1."""
    return [a + fraction * (b - a) for a, b in zip(start, end, strict=True)]
