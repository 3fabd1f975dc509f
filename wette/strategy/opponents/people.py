"""Infers how a person plays, by Bayes' rule over the habits of the `kinds` of player.

A game shows little of each person: at a table of five, one or two turns as the thrower. So the
priors are those of a family's table, and evidence carries over in two ways. A hidden *kind* of
player links a person's habits in the three roles, and people at one table tend to play alike.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from math import prod
from operator import mul

from wette.engine.scoring import Round
from wette.strategy.expert import habits
from wette.strategy.expert.analysis import analyse_round
from wette.strategy.expert.habits import (
    EQUILIBRIUM,
    FIXED_PRICE,
    GREEDY,
    RANDOM,
    SPOILS_OBVIOUS,
    Belief,
    ByHabit,
    Role,
)
from wette.strategy.expert.memory import Beliefs, History, learnt
from wette.strategy.expert.payoffs import (
    Mix,
    hidden_penalties,
    interpolate,
    thrower_payoffs,
    weighted_sum,
)
from wette.strategy.expert.response import Response, betting_role, respond_after
from wette.strategy.opponents.casual_bets import casual_bets
from wette.strategy.opponents.casual_steering import casual_likelihoods
from wette.strategy.opponents.kinds import EXPERT, KINDS
from wette.strategy.slicing import SlicedComputation

_TRUE_TO_KIND = 0.98  # the probability that a habit is drawn from the player's own kind
_ALIKE = 20  # the odds, before any move, that another person at the table has the same habits
_RULED_OUT = 0.03  # a habit's likelihood, as a share of the best one's, that is as good as none
_CHASES = 0.7  # the prior probability that a coached person chases a card that a hint would give up


Evidence = Mapping[Role, Sequence[float]]  # each habit's likelihood, in the order of `_HABITS`
_HABITS = {role: list(dict.fromkeys(h for _, k in KINDS for h in k[role])) for role in Role}


def _habit_priors(role: Role) -> list[list[float]]:
    """Returns, for each kind, the prior probability of each habit in a role."""
    own = [[k[role].get(h, 0) / sum(k[role].values()) for h in _HABITS[role]] for _, k in KINDS]
    anybody = weighted_sum([prior for prior, _ in KINDS], own)
    return [interpolate(anybody, shares, _TRUE_TO_KIND) for shares in own]


_PRIORS = {role: _habit_priors(role) for role in Role}


def likely_habits(own: Belief, others: Sequence[Belief], role: Role) -> ByHabit:
    """Returns the probability of each habit of a person in a role.

    `own` is the evidence on that person, and `others` that on other people at the table. Each of
    them either has the same habits, so that their moves count as this person's, or is unrelated.
    """
    cases = [(1.0, _evidence(own))]  # for each choice of who is alike: its weight, and the evidence
    for other in map(_evidence, others):
        odds = _ALIKE / sum(_by_kind(other, *Role))
        for weight, evidence in list(cases):
            cases.append((weight * odds, {r: list(map(mul, evidence[r], other[r])) for r in Role}))
    elsewhere = [other for other in Role if other is not role]
    rows = [
        list(map(mul, evidence[role], weighted_sum(_by_kind(evidence, *elsewhere), _PRIORS[role])))
        for _, evidence in cases
    ]
    joint = weighted_sum([weight for weight, _ in cases], rows)
    total = sum(joint)
    return {habit: weight / total for habit, weight in zip(_HABITS[role], joint, strict=True)}


def _evidence(belief: Belief) -> Evidence:
    seen = {role: belief.likelihoods.get(role, {}) for role in Role}
    return {role: [by_habit.get(h, 1) for h in _HABITS[role]] for role, by_habit in seen.items()}


def _by_kind(evidence: Evidence, *roles: Role) -> list[float]:
    """Returns, for each kind, the probability of that kind and of the moves seen in these roles."""
    found = [prior for prior, _ in KINDS]
    for role in roles:
        seen, kinds = evidence[role], zip(found, _PRIORS[role], strict=True)
        found = [so_far * sum(map(mul, priors, seen)) for so_far, priors in kinds]
    return found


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
        strong = yield from _strong_likelihoods(expert, settled)
        casual = yield from casual_likelihoods(state, settled)
        belief = belief.update(Role.STEERING, {**casual, **strong})
    likelihoods = habits.bet_likelihoods((yield from bets_by_habit(expert, seat)), bet)
    return Beliefs({seat: belief.update(betting_role(state, seat), likelihoods)})


def _strong_likelihoods(expert: Response, settled: Round) -> SlicedComputation[ByHabit]:
    """Returns, for each habit that solves the round, the probability of the steering seen in it."""
    analysis, state = expert.analysis, expert.analysis.state
    bet, decisions = state.bet_in(settled, state.thrower), list(habits.steering_decisions(settled))
    penalties = hidden_penalties(state, analysis.fixed_price_equilibrium.mixes)
    objectives = {
        FIXED_PRICE: thrower_payoffs(state, bet, penalties),
        EQUILIBRIUM: (yield from analysis.game.payoffs(bet, analysis.equilibrium.mixes)),
        EXPERT: (yield from expert.game.payoffs(bet, expert.solution.mixes)),
    }
    likelihoods = {}
    for habit, payoffs in objectives.items():
        yield
        unit = state.unit if habit == FIXED_PRICE else analysis.game.unit
        likelihoods[habit] = habits.plan_likelihood(analysis, payoffs, unit, decisions)
    return likelihoods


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
    return {habit: mixes[habit] for habit in (RANDOM, *_HABITS[betting_role(analysis.state, seat)])}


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
