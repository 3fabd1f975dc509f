"""Three casual ways of re-rolling: where each leaves the dice, and how to recognise it."""

from math import prod

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.scoring import Round
from wette.strategy.expert.habits import ByHabit, hold_likelihood, steering_decisions
from wette.strategy.expert.payoffs import weighted_sum
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import CardIndices, EndingChances, greedy_plan
from wette.strategy.players import DREAMER_TOLERANCE
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import HOLD_CHOICES, Plan

STANDS = "stands"  # never re-rolls
ONCE = "once"  # steers for the own bet with one re-roll at most, as the level `hasty` does
LOOSELY = "loosely"  # keeps any passable dice until the own bet is met, as `dreamer` does
CASUAL_HABITS = (STANDS, ONCE, LOOSELY)

_ALL_DICE = tuple(POSITIONS)


def casual_endings(
    state: RoundState, bet: CardIndices, habit: str
) -> SlicedComputation[EndingChances]:
    """Returns the chance of each class of final dice, if the thrower of `bet` has this habit.

    A loose second re-roll is taken as halfway between the best one and none.
    """
    plan, endings = (yield from greedy_plan(state.deck, bet)), state.deck.unpack_endings
    if habit != LOOSELY:
        return endings(plan.best_value(state.dice, rerolls=1 if habit == ONCE else 0))
    holds = _passable_holds(state, plan, state.dice, REROLLS)
    rows = [endings(plan.value(state.dice, held, left)) for held in holds for left in (1, REROLLS)]
    return weighted_sum([1 / len(rows)] * len(rows), rows)


def casual_likelihoods(state: RoundState, settled: Round) -> SlicedComputation[ByHabit]:
    """Returns, for each casual habit, the probability of the re-rolls and stand in `settled`."""
    plan = yield from greedy_plan(state.deck, state.bet_in(settled, state.thrower))
    by_decision = []
    for index, (dice, holds, held) in enumerate(steering_decisions(settled)):
        standing = {hold: float(hold == _ALL_DICE) for hold in holds}
        hurried = {hold: state.deck.unpack_payoff(plan.value(dice, hold, 1)) for hold in holds}
        passable = _passable_holds(state, plan, dice, REROLLS - index)
        loose = {hold: float(hold in passable) for hold in holds}
        values = {STANDS: standing, ONCE: standing if index else hurried, LOOSELY: loose}
        by_decision.append({h: hold_likelihood(v, held, state.unit) for h, v in values.items()})
    return {habit: prod(decision[habit] for decision in by_decision) for habit in CASUAL_HABITS}


def _passable_holds(state: RoundState, plan: Plan, dice: Dice, rerolls: int) -> list[Positions]:
    """Returns the holds among which a loose thrower picks. `plan` steers for their bet."""
    values = {h: state.deck.unpack_payoff(plan.value(dice, h, rerolls)) for h in HOLD_CHOICES}
    best = max(values.values())
    if values[_ALL_DICE] == best:
        return [_ALL_DICE]
    return [held for held, value in values.items() if value >= (1 - DREAMER_TOLERANCE) * best]
