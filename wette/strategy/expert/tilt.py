"""Bends a round that is played for points towards the win."""

from math import exp, sqrt

from wette.strategy.expert.prices import Kept
from wette.strategy.expert.race import FINISH, OFTEN_CAPTURED, FinalScore, doubts_of, final_score
from wette.strategy.expert.study import Study
from wette.strategy.slicing import SlicedComputation

_MOST_TILT = 1.5  # standard points


def rivalry(study: Study) -> SlicedComputation[dict[int, float]]:
    """How much each seat's points matter to the active player: the likely winner's, most."""
    position = study.position
    totals = yield from _expected_totals(study)
    best = max(totals[seat].mean for seat in position.others)
    spread = sqrt(sum(total.variance for total in totals) / len(totals)) + position.unit
    weights = {seat: exp((totals[seat].mean - best) / spread) for seat in position.others}
    return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}


def tilted(study: Study, seat: int, kept: Kept) -> SlicedComputation[Kept]:
    """Favours risky bets when behind and safe ones when ahead."""
    position = study.position
    if position.rounds_left > FINISH:
        return kept
    totals = yield from _expected_totals(study)
    own, rival = totals.pop(seat), max(totals)
    chances = study.own_chances if seat == position.active else study.balance.course
    doubts = yield from doubts_of(position, seat)
    lead, most = own.mean - rival.mean, _MOST_TILT * position.unit
    shared = rival.variance + position.unit**2
    result = {}
    for bet, later in kept.items():
        variance = final_score(position, seat, bet, later, doubts, chances).variance
        tilt = lead * (sqrt((own.variance + shared) / (variance + shared)) - 1)
        result[bet] = later + max(-most, min(tilt, most))
    return result


def _expected_totals(study: Study) -> SlicedComputation[list[FinalScore]]:
    """Each seat's, if this round goes as in the equilibrium."""
    position, totals = study.position, []
    for seat in position.seats:
        doubts = yield from doubts_of(position, seat)
        mix = study.balance.mixes[seat]
        bet = max(mix, key=mix.__getitem__)
        active = seat == position.active
        chances = study.own_chances if active else study.balance.course
        mean, variance = final_score(position, seat, bet, study.kept[seat][bet], doubts, chances)
        captured = active * OFTEN_CAPTURED * len(position.others) * position.rules.sets
        totals.append(FinalScore(mean + captured, variance))
    return totals
