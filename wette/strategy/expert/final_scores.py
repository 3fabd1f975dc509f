"""Estimates the chance to win near the end of a game, for tables that have no forecast.

Each seat's final score is approximated by a normal distribution. In the last round its variance
is zero, and the score is exact.
"""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import erfc, prod, sqrt
from operator import mul
from typing import NamedTuple

from wette.engine.scoring import CAPTURE_POINTS
from wette.strategy.expert.hand_values import cluster_throws
from wette.strategy.expert.payoffs import BetValues, Mixes
from wette.strategy.expert.state import RoundState, remove_cards
from wette.strategy.indexed_deck import CardIndices
from wette.strategy.slicing import SlicedComputation

ENDGAME_ROUNDS = 3  # in this many last rounds, the score changes which move is best
CAPTURE_RATE = 0.5  # the share of hidden cards that are assumed to be captured

_MAX_SCENARIOS = 12  # how many combinations of hidden bets are considered
_TIE_BREAK = 0.5  # the points that stand for winning a tie


class FinalScore(NamedTuple):
    """The normal distribution that approximates one seat's score at the end of the game."""

    mean: float
    variance: float


def win_chances(
    state: RoundState, continuations: Mapping[int, BetValues], shown: CardIndices, mixes: Mixes
) -> SlicedComputation[list[float]]:
    """Returns the thrower's chance to win the game after each ending of this round.

    An ending is a class of final dice that meet the same cards. `shown` is the thrower's bet, and
    `mixes` has each face-down bet's probability, by seat. `continuations` has, by seat and bet, the
    points that the rest of the hand will earn later.
    """
    variances = []
    for seat in state.seats:
        variances.append((yield from card_variances(state, seat)))
    chances = [0.0] * len(state.deck.endings)
    for weight, hidden in _likeliest_scenarios(state, mixes):
        yield
        bets = {**hidden, state.thrower: shown}
        for index, met in enumerate(state.deck.endings):
            scores = [
                final_score(state, s, bets[s], continuations[s][bets[s]], variances[s], met)
                for s in state.seats
            ]
            cards = (card for bet in hidden.values() for card in bet)
            captures = sum(not (met[card] and state.can_score_hidden[card]) for card in cards)
            chances[index] += weight * _thrower_wins(state, scores, CAPTURE_POINTS * captures)
    return chances


def _likeliest_scenarios(
    state: RoundState, mixes: Mixes
) -> list[tuple[float, dict[int, CardIndices]]]:
    """Returns the likeliest combinations of face-down bets, as (probability, bet by seat).

    `mixes` has each bet's probability, by seat. The results' probabilities are scaled to sum to 1.
    """
    beam: list[tuple[float, dict[int, CardIndices]]] = [(1.0, {})]
    for seat in state.hidden_seats:
        wider = [(w * p, {**bets, seat: bet}) for w, bets in beam for bet, p in mixes[seat].items()]
        beam = nlargest(_MAX_SCENARIOS, wider, key=lambda scenario: scenario[0])
    total = sum(weight for weight, _ in beam)
    return [(weight / total, bets) for weight, bets in beam]


def _thrower_wins(state: RoundState, scores: list[FinalScore], captured: int) -> float:
    """Returns the chance that the thrower, with `captured` more points, beats every opponent.

    `scores` has the normal distribution of each seat's final score. The comparisons count as
    independent. A tie goes to whoever was the thrower more recently.
    """

    def rounds_since_throw(seat: int) -> int:
        return (state.thrower + state.rounds_left - 1 - seat) % len(scores)

    def chance_to_beat(seat: int) -> float:
        """Returns the chance that the thrower ends the game ahead of this seat."""
        own, other = scores[state.thrower], scores[seat]
        wins_tie = rounds_since_throw(state.thrower) < rounds_since_throw(seat)
        lead = own.mean + captured + (_TIE_BREAK if wins_tie else -_TIE_BREAK) - other.mean
        variance = own.variance + other.variance
        return erfc(-lead / sqrt(2 * variance)) / 2 if variance else float(lead > 0)

    return prod(map(chance_to_beat, state.hidden_seats))


def final_score(
    state: RoundState,
    seat: int,
    bet: CardIndices,
    continuation: float,
    variances: Sequence[float],
    chances: Sequence[float],
) -> FinalScore:
    """Returns the mean and variance of a seat's final score if it makes `bet` in this round.

    Points for capturing cards in this round are left out. `continuation` is what the rest of the
    hand will earn. By card, `variances` are what each adds if it is saved for later, and `chances`
    are those of being met in this round.
    """
    mean = state.scores[seat] + continuation
    variance = sum(variances[card] for card in remove_cards(state.hands[seat], bet))
    for card in bet:
        points = state.deck.points[card] * (seat == state.thrower or state.can_score_hidden[card])
        mean += points * chances[card]
        variance += points**2 * chances[card] * (1 - chances[card])
    # A continuation value counts a capture as the victim's loss. With more than one opponent that
    # misses part of the captor's gain, which is added here.
    victims = (len(state.hidden_seats) - 1) * state.rules.sets
    return FinalScore(mean + CAPTURE_RATE * victims * state.turns_left[seat], max(variance, 0))


def card_variances(state: RoundState, seat: int) -> SlicedComputation[list[float]]:
    """Returns the variance that each card adds to a seat's final score if it is saved for later."""
    clusters, sets = (yield from cluster_throws(state.deck)), state.rules.sets
    yield
    # With equal turns, the game can end before every card is played.
    share_played = (state.rounds_left - 1) * sets / max(len(state.hands[seat]) - sets, 1)
    rows = clusters.as_thrower if state.turns_left[seat] else clusters.as_hidden
    chances = [sum(map(mul, clusters.probabilities, row)) for row in rows]
    return [
        share_played * (points**2 * chance * (1 - chance) + CAPTURE_POINTS / 4)
        for points, chance in zip(state.deck.points, chances, strict=True)
    ]
