"""Predicts how every other seat plays a round, and solves the round against that."""

from collections.abc import Mapping
from itertools import compress
from typing import NamedTuple

from wette.engine.dice import REROLLS
from wette.engine.table import Table
from wette.formats.tables import LEVELS
from wette.strategy.expert import habits
from wette.strategy.expert.analysis import RoundAnalysis, analyse_round
from wette.strategy.expert.equilibrium import Equilibrium, MixedStrategy, PureStrategy, Restrictions
from wette.strategy.expert.habits import EQUILIBRIUM, FIXED_PRICE, RANDOM, ByHabit, Role
from wette.strategy.expert.memory import History
from wette.strategy.expert.payoffs import Mix, blend, top_bets, weighted_sum
from wette.strategy.expert.response import Response, betting_role, respond_after, solve_against
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import CardIndices, EndingChances, greedy_plan
from wette.strategy.opponents.casual_steering import CASUAL_HABITS, casual_endings, spoiling_share
from wette.strategy.opponents.correction import Acquaintance, corrected
from wette.strategy.opponents.kinds import EXPERT, likely_habits
from wette.strategy.opponents.people import as_expert, bets_by_habit, evidence_on
from wette.strategy.players import DREAMER_TOLERANCE, solve_as_meddler, solve_as_trickster
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import HOLD_CHOICES

_GREEDY_LEVELS = ("hasty", "steady")  # These make the obvious bet.
_WHIMSICAL_LEVELS = {"random": RANDOM, "dreamer": "highest card"}  # with their habits of betting
# A player is expected to counter the coach with this probability, and with this share of their
# probability of playing the equilibrium. That makes a hint hard to guess, and no chance too sure.
_CAUTION, _EQUILIBRIUM_DISTRUST = 0.02, 0.75
_LIKELY_BETS = 10  # how many of the thrower's bets are considered
_NEGLIGIBLE = 0.005  # To save time, a bet is left out below this share of the likeliest one.

Levels = tuple[str | None, ...]  # by seat: a rival's level, or None for a person


class _Prediction(NamedTuple):
    """What is expected of a seat: its `bets`, its `steering`, and how far to `trust` that.

    `steering` has the probability of each habit, or the seat's level. `solutions` has the round as
    the seat may have solved it, by the entry of `steering` that follows such a solution. Only
    a person has an `acquaintance`.
    """

    bets: Mix
    steering: ByHabit
    solutions: Mapping[str, Equilibrium]
    trust: float = 1 - _CAUTION
    acquaintance: Acquaintance | None = None

    @property
    def spoiling(self) -> float:
        """The probability that the seat, as thrower, steers against the hidden cards."""
        return sum(
            p * (spoiling_share(habit) if habit in CASUAL_HABITS else habit in self.solutions)
            for habit, p in self.steering.items()
        )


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
        (yield from _thrower_strategy(analysis.state, thrower)) if thrower else (),
    )
    spoiling = sum(each.spoiling for each in others.values()) / len(others)
    return (yield from solve_against(analysis, seat, restrictions, spoiling))


def _predict_rival(
    history: History, analysis: RoundAnalysis, seat: int, level: str
) -> SlicedComputation[_Prediction]:
    """Predicts a computer player, whose way of playing follows from its level."""
    if level in _GREEDY_LEVELS:
        return _Prediction({analysis.obvious_bets[seat]: 1}, {level: 1}, {})
    if level in _WHIMSICAL_LEVELS:
        bets = (yield from habits.betting_habits(analysis, seat))[_WHIMSICAL_LEVELS[level]]
        return _Prediction(bets, {level: 1}, {})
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
    own, others = evidence.pop(seat), list(evidence.values())
    likely = yield from likely_habits(own, others)
    betting, steering = likely[betting_role(analysis.state, seat)], likely[Role.STEERING]
    mixes = yield from bets_by_habit(expert, seat)
    deciding = steering if seat == analysis.state.thrower else betting
    trust = (1 - _CAUTION) * (1 - _EQUILIBRIUM_DISTRUST * deciding[EQUILIBRIUM])
    bets = blend((weight, mixes[habit]) for habit, weight in betting.items())
    solutions = {
        EQUILIBRIUM: analysis.equilibrium,
        FIXED_PRICE: analysis.fixed_price_equilibrium,
        EXPERT: expert.solution,
    }
    turns = [settled.active for settled in history.settled if settled.active in people]
    known = Acquaintance(likely, turns.count(seat), len(turns) - turns.count(seat))
    return _Prediction(bets, steering, solutions, trust, known)


def _thrower_strategy(state: RoundState, thrower: _Prediction) -> SlicedComputation[MixedStrategy]:
    """Returns the thrower's expected play: any solutions, and their steering on each likely bet."""
    mixed = [
        (thrower.steering[habit] * weight, pure)
        for habit, solution in thrower.solutions.items()
        for weight, pure in solution.thrower_strategy
    ]
    if unsolved := {h: p for h, p in thrower.steering.items() if h not in thrower.solutions}:
        share = sum(unsolved.values())
        play = yield from steered(state, thrower.bets, {h: p / share for h, p in unsolved.items()})
        if thrower.acquaintance:
            play = yield from corrected(state, play, thrower.acquaintance)
        mixed += [(share * weight, pure) for weight, pure in play]
    return mixed


def steered(state: RoundState, bets: Mix, steering: ByHabit) -> SlicedComputation[MixedStrategy]:
    """Returns the play of a thrower who makes one of the likely `bets`, with this `steering`."""
    least, play = _NEGLIGIBLE * max(bets.values()), []
    likely = [bet for bet in top_bets(bets, _LIKELY_BETS) if bets[bet] > least]
    for bet in likely:
        yield
        share = bets[bet] / sum(bets[each] for each in likely)
        endings = yield from _endings(state, bet, {h: share * p for h, p in steering.items()})
        play.append((share, PureStrategy(bet, {}, endings, state.deck.card_chances(endings))))
    return play


def _endings(
    state: RoundState, bet: CardIndices, steering: ByHabit
) -> SlicedComputation[EndingChances]:
    """Returns the chance of each class of final dice, after `bet` and this `steering`.

    That is one simple level, or the probabilities of the casual habits.
    """
    plan, deck, dice = (yield from greedy_plan(state.deck, bet)), state.deck, state.dice
    match list(steering):
        case ["random"]:
            return state.random_endings
        case ["hasty"]:
            return deck.unpack_endings(plan.best_value(dice, 1))
        case ["steady"]:
            return deck.unpack_endings(plan.best_value(dice, REROLLS))
        case ["dreamer"]:  # Its second re-roll is taken as halfway between none and the best.
            values = [deck.unpack_payoff(plan.value(dice, held, REROLLS)) for held in HOLD_CHOICES]
            passable = [value >= (1 - DREAMER_TOLERANCE) * max(values) for value in values]
            holds = compress(HOLD_CHOICES, [True] if values[0] == max(values) else passable)
            rows = [
                deck.unpack_endings(plan.value(dice, h, n)) for h in holds for n in (1, REROLLS)
            ]
            return weighted_sum([1 / len(rows)] * len(rows), rows)
    return (yield from casual_endings(state, bet, steering))
