"""Adjusts a round that is solved for points, so that its solution serves the chance to win."""

from math import exp, sqrt

from wette.strategy.expert.analysis import RoundAnalysis
from wette.strategy.expert.final_scores import CAPTURE_RATE, FinalScore, card_variances, final_score
from wette.strategy.expert.payoffs import BetValues
from wette.strategy.slicing import SlicedComputation

_MAX_ADJUSTMENT = 1.5  # to a bet's value, in points of the standard deck


def opponent_weights(analysis: RoundAnalysis) -> SlicedComputation[dict[int, float]]:
    """Returns how much each opponent's points matter to the thrower, as weights that sum to 1.

    The keys are seats. The weights are a softmax of the expected final scores, so the thrower works
    hardest against the likely winner.
    """
    state, scores = analysis.state, (yield from _expected_final_scores(analysis))
    best = max(scores[seat].mean for seat in state.hidden_seats)
    deviation = sqrt(sum(score.variance for score in scores) / len(scores)) + state.unit
    weights = {seat: exp((scores[seat].mean - best) / deviation) for seat in state.hidden_seats}
    return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}


def adjust_for_risk(
    analysis: RoundAnalysis, seat: int, continuation: BetValues
) -> SlicedComputation[BetValues]:
    """Returns `continuation` shifted to favour risky bets if `seat` trails, and else safe ones.

    `continuation` maps each bet to the points that the rest of the hand will earn later. Each bet's
    change in variance is converted to the change in the lead that would have the same effect on the
    chance of beating the best opponent.
    """
    state, scores = analysis.state, (yield from _expected_final_scores(analysis))
    own, opponent = scores.pop(seat), max(scores)
    chances, variances = analysis.chances_for(seat), (yield from card_variances(state, seat))
    lead, limit = own.mean - opponent.mean, _MAX_ADJUSTMENT * state.unit
    background = opponent.variance + state.unit**2
    adjusted = {}
    for bet, later in continuation.items():
        variance = final_score(state, seat, bet, later, variances, chances).variance
        change = lead * (sqrt((own.variance + background) / (variance + background)) - 1)
        adjusted[bet] = later + max(-limit, min(change, limit))
    return adjusted


def _expected_final_scores(analysis: RoundAnalysis) -> SlicedComputation[list[FinalScore]]:
    """Returns the mean and variance of each seat's score at the end of the game.

    Every seat is assumed to make its likeliest bet in the equilibrium of the analysed round.
    """
    state, scores = analysis.state, []
    for seat in state.seats:
        variances, mix = (yield from card_variances(state, seat)), analysis.equilibrium.mixes[seat]
        bet = max(mix, key=mix.__getitem__)
        later, chances = analysis.game.continuations[seat][bet], analysis.chances_for(seat)
        mean, variance = final_score(state, seat, bet, later, variances, chances)
        victims = len(state.hidden_seats) * state.rules.sets if seat == state.thrower else 0
        scores.append(FinalScore(mean + CAPTURE_RATE * victims, variance))
    return scores
