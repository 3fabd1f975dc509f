"""Predicts how every other seat plays a round, and solves the round against that."""

from collections.abc import Mapping
from typing import NamedTuple

from wette.engine.dice import REROLLS
from wette.engine.table import Table
from wette.formats.tables import LEVELS
from wette.strategy.expert import habits
from wette.strategy.expert.analysis import RoundAnalysis, analyse_round
from wette.strategy.expert.equilibrium import Equilibrium, MixedStrategy, PureStrategy, Restrictions
from wette.strategy.expert.habits import EQUILIBRIUM, FIXED_PRICE, GREEDY, RANDOM, ByHabit, Role
from wette.strategy.expert.memory import History
from wette.strategy.expert.payoffs import Mix, best_steering, blend, top_bets
from wette.strategy.expert.response import Response, betting_role, respond_after, solve_against
from wette.strategy.indexed_deck import CardIndices, EndingChances, greedy_plan
from wette.strategy.opponents.casual_bets import SPOILS_LIKELY, likely_penalties
from wette.strategy.opponents.casual_steering import CASUAL_HABITS, LOOSELY, ONCE, casual_endings
from wette.strategy.opponents.kinds import EXPERT
from wette.strategy.opponents.people import as_expert, bets_by_habit, evidence_on, likely_habits
from wette.strategy.players import solve_as_meddler, solve_as_trickster
from wette.strategy.slicing import SlicedComputation, cached

# For the levels that follow rules of thumb, the habit of betting and the habit of steering.
_SIMPLE_LEVELS = {
    "random": (RANDOM, RANDOM),
    "dreamer": ("highest card", LOOSELY),
    "hasty": (GREEDY, ONCE),
    "steady": (GREEDY, GREEDY),
}
_HARMLESS = (GREEDY, RANDOM, *CASUAL_HABITS)  # the ways of steering that ignore hidden cards
# A player is expected to counter the coach with this probability, and with this share of their
# probability of playing the equilibrium. That makes a hint hard to guess, and no chance too sure.
_CAUTION, _EQUILIBRIUM_DISTRUST = 0.02, 0.75
_LIKELY_BETS = 8  # how many of the thrower's bets are considered
# To save time, a pairing of a bet and a habit is left out below this share of the likeliest one.
_NEGLIGIBLE = 0.02

Levels = tuple[str | None, ...]  # by seat: a rival's level, or None for a person


class _Prediction(NamedTuple):
    """What is expected of a seat: its `bets`, its habits of `steering`, and how far to `trust` it.

    `solutions` has the round as the seat may have solved it, by the habit of steering that follows.
    """

    bets: Mix
    steering: ByHabit
    solutions: Mapping[str, Equilibrium]
    trust: float = 1 - _CAUTION


def levels_at(table: Table) -> Levels:
    """Returns who plays each seat. A program that is no level has to be read like a person."""
    return tuple(seat.bot if seat.bot in LEVELS else None for seat in table.seats)


@cached(10)
def respond_to_table(history: History, levels: Levels, seat: int) -> SlicedComputation[Response]:
    """Returns the last round of a history solved for `seat`, against the others' likely play."""
    analysis = yield from analyse_round(history.states[-1])
    people = [other for other, level in enumerate(levels) if not level and other != seat]
    others = {}
    for other, level in enumerate(levels):
        if other != seat and level:
            others[other] = yield from _predict_rival(history, analysis, other, level)
        elif other != seat:
            others[other] = yield from _predict_person(history, analysis, other, people)
    thrower = others.get(analysis.state.thrower)
    restrictions = Restrictions(
        {other: predicted.trust for other, predicted in others.items()},
        {other: predicted.bets for other, predicted in others.items() if predicted is not thrower},
        (yield from _thrower_strategy(analysis, thrower)) if thrower else (),
    )
    harmless = sum(each.steering.get(habit, 0) for each in others.values() for habit in _HARMLESS)
    return (yield from solve_against(analysis, seat, restrictions, 1 - harmless / len(others)))


def _predict_rival(
    history: History, analysis: RoundAnalysis, seat: int, level: str
) -> SlicedComputation[_Prediction]:
    """Predicts a computer player, whose way of playing follows from its level."""
    if level in _SIMPLE_LEVELS:
        betting, steering = _SIMPLE_LEVELS[level]
        bets = (yield from habits.betting_habits(analysis, seat))[betting]
        return _Prediction(bets, {steering: 1}, {})
    if level == "expert":
        solution = (yield from respond_after(history, seat)).solution
    else:
        solve = solve_as_meddler if level == "meddler" else solve_as_trickster
        _, solution = yield from solve(analysis.state, seat)
    mix = solution.mixes[seat]
    bets = {bet: weight / sum(mix.values()) for bet, weight in mix.items()}
    return _Prediction(bets, {level: 1}, {level: solution})


def _predict_person(
    history: History, analysis: RoundAnalysis, seat: int, people: list[int]
) -> SlicedComputation[_Prediction]:
    """Predicts a person from their moves so far, and from those of the other `people`."""
    evidence = {}
    for person in people:
        evidence[person] = yield from evidence_on(history, person)
    expert = yield from as_expert(history, seat, evidence[seat])
    by_role = likely_habits(evidence.pop(seat), list(evidence.values()))
    betting = by_role[betting_role(analysis.state, seat)]
    mixes = yield from bets_by_habit(expert, seat)
    solutions = {
        EQUILIBRIUM: analysis.equilibrium,
        FIXED_PRICE: analysis.fixed_price_equilibrium,
        EXPERT: expert.solution,
    }
    deciding = by_role[Role.STEERING] if seat == analysis.state.thrower else betting
    trust = (1 - _CAUTION) * (1 - _EQUILIBRIUM_DISTRUST * deciding[EQUILIBRIUM])
    bets = blend((weight, mixes[habit]) for habit, weight in betting.items())
    return _Prediction(bets, by_role[Role.STEERING], solutions, trust)


def _thrower_strategy(
    analysis: RoundAnalysis, thrower: _Prediction
) -> SlicedComputation[MixedStrategy]:
    """Returns the thrower's expected play: each way of steering, on each likely bet."""
    deck, likely = analysis.state.deck, top_bets(thrower.bets, _LIKELY_BETS)
    least = _NEGLIGIBLE * thrower.bets[likely[0]] * max(thrower.steering.values())
    mixed: list[tuple[float, PureStrategy]] = []
    for habit, weight in thrower.steering.items():
        if solution := thrower.solutions.get(habit):
            mixed += [(weight * w, pure) for w, pure in solution.thrower_strategy]
            continue
        bets = [bet for bet in likely if weight * thrower.bets[bet] > least]
        for bet in bets:
            endings = yield from _endings(analysis, bet, habit)
            share = thrower.bets[bet] / sum(thrower.bets[each] for each in bets)
            pure = PureStrategy(bet, {}, endings, deck.card_chances(endings))
            mixed.append((weight * share, pure))
    total = sum(weight for weight, _ in mixed)
    return [(weight / total, pure) for weight, pure in mixed]


def _endings(
    analysis: RoundAnalysis, bet: CardIndices, habit: str
) -> SlicedComputation[EndingChances]:
    """Returns the chance of each class of final dice, if the thrower of `bet` has this habit."""
    state = analysis.state
    yield
    if habit == RANDOM:
        return state.random_endings
    if habit in CASUAL_HABITS:
        return (yield from casual_endings(state, bet, habit))
    if habit == GREEDY:
        plan = yield from greedy_plan(state.deck, bet)
    elif habit == SPOILS_LIKELY:
        plan = best_steering(state, bet, likely_penalties(state))
    else:
        plan = best_steering(state, bet, habits.steering_penalties(analysis)[habit])
    return state.deck.unpack_endings(plan.best_value(state.dice, REROLLS))
