"""Measures the luck of a throw: the value of its dice, less the mean over all possible throws.

The values are estimates, but the mean over them is exact, so luck averages zero however people
play.
"""

from operator import mul

from wette.engine.dice import POSITIONS, REROLLS
from wette.engine.scoring import CAPTURE_POINTS, Round
from wette.strategy.expert.analysis import RoundAnalysis
from wette.strategy.expert.hand_values import card_gains, cluster_throws, continuation_values
from wette.strategy.expert.payoffs import best_steering, hidden_penalties
from wette.strategy.expert.state import RoundState
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import dice_index


def first_throw_luck(state: RoundState) -> SlicedComputation[tuple[float, ...]]:
    """Returns each seat's luck, in points, from a round's first throw.

    Luck is the value of the seat's best bet on these dice, less the mean of that value over all
    possible throws.
    """
    clusters = yield from cluster_throws(state.deck)
    thrown = clusters.cluster_of_roll[dice_index(state.dice)]
    luck = []
    for seat in state.seats:
        gains = yield from card_gains(state, seat == state.thrower)
        by_bet = []
        for bet, later in (yield from continuation_values(state, seat)).items():
            yield
            by_bet.append([sum(g, later) for g in zip(*(gains[card] for card in bet), strict=True)])
        best = [max(values) for values in zip(*by_bet, strict=True)]
        luck.append(best[thrown] - sum(map(mul, clusters.probabilities, best)))
    return tuple(luck)


def reroll_luck(analysis: RoundAnalysis, settled: Round, index: int) -> tuple[float, ...]:
    """Returns each seat's luck, in points, from re-roll `index` (0 or 1) of a settled round.

    Luck is how much the landing dice changed the seat's expected points from the bets that were
    really made. The thrower is assumed to go on optimally against the face-down bets of the
    equilibrium in `analysis`, which is that round solved.
    """
    state, deck = analysis.state, analysis.state.deck
    penalties = hidden_penalties(state, analysis.equilibrium.mixes)
    plan = best_steering(state, state.bet_in(settled, state.thrower), penalties)
    held = tuple(position for position in POSITIONS if position not in settled.rerolls[index])
    before = deck.unpack_chances(plan.value(settled.rolls[index], held, REROLLS - index))
    after = deck.unpack_chances(plan.best_value(settled.rolls[index + 1], REROLLS - index - 1))
    luck = [0.0] * len(state.seats)
    for seat in state.seats:
        for card in state.bet_in(settled, seat):
            change = after[card] - before[card]
            luck[seat] += change * deck.points[card]
            if seat != state.thrower:
                luck[state.thrower] -= change * CAPTURE_POINTS
    return tuple(luck)
