"""Infers how a person plays, by Bayes' rule over the habits of the `kinds` of player.

A game shows little of each person: at a table of five, one or two turns as the thrower. So the
priors are those of a family's table, and evidence carries over in two ways. A hidden *kind* of
player links a person's habits in the three roles, and people at one table tend to play alike.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from math import prod

from wette.engine.scoring import Round
from wette.strategy.expert import habits
from wette.strategy.expert.analysis import analyse_round
from wette.strategy.expert.habits import (
    EQUILIBRIUM,
    GREEDY,
    SPOILS_OBVIOUS,
    Belief,
    ByHabit,
    Role,
)
from wette.strategy.expert.memory import Beliefs, History, learnt
from wette.strategy.expert.payoffs import Mix, thrower_payoffs
from wette.strategy.expert.response import Response, betting_role, respond_after
from wette.strategy.opponents.casual_bets import SPOILS_LIKELY, casual_bets, likely_penalties
from wette.strategy.opponents.casual_steering import casual_likelihoods
from wette.strategy.opponents.kinds import EXPERT, KINDS
from wette.strategy.slicing import SlicedComputation

_TRUE_TO_KIND = 0.92  # the probability that a habit is drawn from the player's own kind
_ALIKE = 0.85  # the probability that a person has the same habit as another one at the table
_RULED_OUT = 0.001  # a habit's likelihood, as a share of the best one's, that is as good as none
_CHASES = 0.7  # the prior probability that a coached person chases a card that a hint would give up


def _habit_priors(role: Role) -> tuple[ByHabit, list[ByHabit]]:
    """Returns each habit's prior probability in a role: for anybody, and for each kind."""
    shares = [{h: w / sum(k[role].values()) for h, w in k[role].items()} for _, k in KINDS]
    anybody: dict[str, float] = {}
    for (prior, _), share in zip(KINDS, shares, strict=True):
        anybody |= {habit: anybody.get(habit, 0) + prior * p for habit, p in share.items()}
    return anybody, [
        {h: _TRUE_TO_KIND * share.get(h, 0) + (1 - _TRUE_TO_KIND) * p for h, p in anybody.items()}
        for share in shares
    ]


_PRIORS = {role: _habit_priors(role) for role in Role}


def likely_habits(own: Belief, others: Sequence[Belief]) -> dict[Role, ByHabit]:
    """Returns the probability of each habit of a person, by role.

    `own` is the evidence on that person, and `others` that on other people at the table.
    """
    evidence = {role: _evidence(role, own, others) for role in Role}
    found = {role: dict.fromkeys(evidence[role], 0.0) for role in Role}
    for kind, (prior, _) in enumerate(KINDS):
        joint = {r: {h: p * evidence[r][h] for h, p in _PRIORS[r][1][kind].items()} for r in Role}
        for role in Role:
            weight = prior * prod(sum(joint[r].values()) for r in Role if r is not role)
            for habit, probability in joint[role].items():
                found[role][habit] += weight * probability
    return {r: {h: w / sum(by.values()) for h, w in by.items()} for r, by in found.items()}


def _evidence(role: Role, own: Belief, others: Sequence[Belief]) -> ByHabit:
    """Returns how well each habit in a role explains a person's moves, and the others' in part."""
    anybody = _PRIORS[role][0]
    evidence = {habit: own.likelihoods.get(role, {}).get(habit, 1) for habit in anybody}
    for other in others:
        if seen := other.likelihoods.get(role):
            expected = sum(prior * seen[habit] for habit, prior in anybody.items())
            for habit in anybody:
                evidence[habit] *= 1 + _ALIKE * (seen[habit] / expected - 1)
    return evidence


def evidence_on(history: History, seat: int) -> SlicedComputation[Belief]:
    """Returns what the settled rounds show of the person in `seat`. Everybody has seen the same."""
    beliefs = yield from learnt(history, f"coach on seat {seat}", [seat], partial(_watch, seat))
    return beliefs.by_seat[seat]


def _watch(
    seat: int, history: History, beliefs: Beliefs, settled: Round
) -> SlicedComputation[Beliefs]:
    """Returns `beliefs` after the moves of `seat` in `settled`, to which `history` leads up."""
    state, belief = history.states[-1], beliefs.by_seat[seat]
    bet, expert = state.bet_in(settled, seat), (yield from as_expert(history, seat, belief))
    if seat == state.thrower:
        payoffs = {
            EXPERT: (yield from expert.game.payoffs(bet, expert.solution.mixes)),
            SPOILS_LIKELY: thrower_payoffs(state, bet, likely_penalties(state)),
        }
        likelihoods = yield from habits.steering_likelihoods(expert.analysis, payoffs, settled)
        casual = yield from casual_likelihoods(state, settled)
        belief = belief.update(Role.STEERING, {**likelihoods, **casual})
    likelihoods = habits.bet_likelihoods((yield from bets_by_habit(expert, seat)), bet)
    return Beliefs({seat: belief.update(betting_role(state, seat), likelihoods)})


def as_expert(history: History, seat: int, evidence: Belief) -> SlicedComputation[Response]:
    """Returns the last round as the person in `seat` solves it, if they have the habit EXPERT.

    That takes a solution of its own. So once the `evidence` on them has all but ruled the habit
    out, the round's equilibrium stands in for it.
    """
    by_role = evidence.likelihoods.values()
    if prod(seen[EXPERT] / max(seen.values()) for seen in by_role) > _RULED_OUT:
        return (yield from respond_after(history, seat))
    analysis = yield from analyse_round(history.states[-1])
    return Response(analysis, analysis.game, analysis.equilibrium)


def bets_by_habit(expert: Response, seat: int) -> SlicedComputation[Mapping[str, Mix]]:
    """Returns, for each habit that a person may have, each bet's probability in a round.

    `expert` is that round, from `as_expert`.
    """
    analysis = expert.analysis
    mixes = yield from casual_bets(analysis, seat)
    mixes |= yield from habits.betting_habits(analysis, seat)
    mixes[EXPERT] = habits.add_noise(expert.solution.mixes[seat], mixes[EQUILIBRIUM])
    return {habit: mixes[habit] for habit in _PRIORS[betting_role(analysis.state, seat)][0]}


def chasing_probability(history: History, seat: int) -> SlicedComputation[float]:
    """Returns the probability that the coached person in `seat` re-rolls for their own bet alone.

    The alternative is that they follow the hints, which steer against the likely hidden cards.
    """
    learn = partial(_watch_steering, seat)
    beliefs = yield from learnt(history, f"coach of seat {seat}", [seat], learn)
    seen = beliefs.by_seat[seat].likelihoods.get(Role.STEERING, {})
    chasing = _CHASES * seen.get(GREEDY, 1)
    hinted = (1 - _CHASES) * (seen.get(EQUILIBRIUM, 1) + seen.get(SPOILS_OBVIOUS, 1)) / 2
    return chasing / (chasing + hinted)


def _watch_steering(
    seat: int, history: History, beliefs: Beliefs, settled: Round
) -> SlicedComputation[Beliefs]:
    """Returns `beliefs` after any re-rolls of `seat` in `settled`, to which `history` leads up."""
    if seat != settled.active:
        return beliefs
    analysis = yield from analyse_round(history.states[-1])
    likelihoods = yield from habits.steering_likelihoods(analysis, {}, settled)
    return Beliefs({seat: beliefs.by_seat[seat].update(Role.STEERING, likelihoods)})
