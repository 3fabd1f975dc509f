"""Gathers the evidence on how a person plays: how likely each habit makes their moves so far."""

from collections.abc import Mapping
from functools import partial
from math import prod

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
from wette.strategy.expert.payoffs import Mix, hidden_penalties, thrower_payoffs
from wette.strategy.expert.response import Response, betting_role, respond_after
from wette.strategy.opponents.casual_bets import casual_bets
from wette.strategy.opponents.casual_steering import casual_likelihoods, decisions_in
from wette.strategy.opponents.kinds import EXPERT
from wette.strategy.slicing import SlicedComputation

_RULED_OUT = 0.03  # a habit's likelihood, as a share of the best one's, that is as good as none
_CHASES = 0.7  # the prior probability that a coached person chases a card that a hint would give up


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
        casual = casual_likelihoods((yield from decisions_in(state, settled)))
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
    casual = yield from casual_bets(analysis.state, seat)
    strong = yield from habits.betting_habits(analysis, seat)
    as_solved = habits.add_noise(expert.solution.mixes[seat], strong[EQUILIBRIUM])
    return {
        **casual,
        EXPERT: as_solved,
        **{h: strong[h] for h in (EQUILIBRIUM, FIXED_PRICE, RANDOM)},
    }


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
