"""Casual ways of re-rolling: where each leaves the dice, and how to recognise it."""

from collections.abc import Mapping
from math import prod

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.scoring import Round
from wette.strategy.expert.habits import ByHabit, hold_likelihood, steering_decisions
from wette.strategy.expert.payoffs import softmax, weighted_sum
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import CardIndices, EndingChances, greedy_plan
from wette.strategy.players import DREAMER_TOLERANCE
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import HOLD_CHOICES, Plan, dice_index

STANDS = "stands"  # never re-rolls
ONCE = "once"  # steers for the own bet with one re-roll at most, as the level `hasty` does
LOOSELY = "loosely"  # keeps any passable dice until the own bet is met, as `dreamer` does
BY_EYE = "by eye"  # keeps dice that look good for the next re-roll, until the own bet is met
SHAKES = "shakes"  # does so too, and then mostly re-rolls the dice that the bet does not need
CASUAL_HABITS = (STANDS, ONCE, LOOSELY, BY_EYE, SHAKES)

_ALL_DICE = tuple(POSITIONS)
_EYE_TEMPERATURE = 0.12  # the share of the best hold's value that the eye may overlook
_SHAKING = 0.75  # the probability that somebody who SHAKES does so at a given decision
_SLIP = 0.03  # the probability of a hold that the habit does not explain
_RARE = 0.01  # To save time, the endings leave out any hold that is less probable than this.
# An imperfect second re-roll is taken as the best one with this probability, and else as none.
_SECOND_REROLL = {LOOSELY: 0.5, BY_EYE: 0.85, SHAKES: 0.85}

Holds = Mapping[Positions, float]  # a probability or a value for each set of dice to keep


def casual_endings(
    state: RoundState, bet: CardIndices, habit: str
) -> SlicedComputation[EndingChances]:
    """Returns the chance of each class of final dice, if the thrower of `bet` has this habit."""
    plan, endings = (yield from greedy_plan(state.deck, bet)), state.deck.unpack_endings
    if habit in (STANDS, ONCE):
        return endings(plan.best_value(state.dice, rerolls=1 if habit == ONCE else 0))
    if habit == LOOSELY:
        holds = dict.fromkeys(_passable_holds(state, plan, state.dice, REROLLS), 1.0)
    else:
        distinct = {dice_index(tuple(state.dice[die] for die in h)): h for h in HOLD_CHOICES}
        values = _values(state, plan, state.dice, list(distinct.values()))
        holds = {h: p for h, p in _holds_by_eye(values, habit).items() if p >= _RARE}
    total, second = sum(holds.values()), _SECOND_REROLL[habit]
    weights = [p / total * share for p in holds.values() for share in (1 - second, second)]
    rows = [endings(plan.value(state.dice, held, left)) for held in holds for left in (1, REROLLS)]
    return weighted_sum(weights, rows)


def casual_likelihoods(state: RoundState, settled: Round) -> SlicedComputation[ByHabit]:
    """Returns, for each casual habit, the probability of the re-rolls and stand in `settled`."""
    plan = yield from greedy_plan(state.deck, state.bet_in(settled, state.thrower))
    by_decision = []
    for index, (dice, holds, held) in enumerate(steering_decisions(settled)):
        standing = {hold: float(hold == _ALL_DICE) for hold in holds}
        hurried = _values(state, plan, dice, holds)
        passable = _passable_holds(state, plan, dice, REROLLS - index)
        loose = {hold: float(hold in passable) for hold in holds}
        values = {STANDS: standing, ONCE: standing if index else hurried, LOOSELY: loose}
        found = {habit: hold_likelihood(v, held, state.unit) for habit, v in values.items()}
        for habit in (BY_EYE, SHAKES):
            explained = _holds_by_eye(hurried, habit).get(held, 0)
            found[habit] = (1 - _SLIP) * explained + _SLIP / len(holds)
        by_decision.append(found)
    return {habit: prod(decision[habit] for decision in by_decision) for habit in CASUAL_HABITS}


def _values(state: RoundState, plan: Plan, dice: Dice, holds: list[Positions]) -> Holds:
    """Returns what each hold earns for the bet that `plan` steers for, with one re-roll."""
    return {held: state.deck.unpack_payoff(plan.value(dice, held, 1)) for held in holds}


def _holds_by_eye(values: Holds, habit: str) -> Holds:
    """Returns each hold's probability under BY_EYE or SHAKES, from its value for one re-roll."""
    best = max(values.values())
    if values[_ALL_DICE] < best:
        return softmax(values, _EYE_TEMPERATURE * best)
    safe = [held for held, value in values.items() if value == best]
    fewest = [held for held in safe if len(held) == min(map(len, safe))]
    if habit == BY_EYE or fewest == [_ALL_DICE]:
        return {_ALL_DICE: 1}
    return {_ALL_DICE: 1 - _SHAKING, **dict.fromkeys(fewest, _SHAKING / len(fewest))}


def _passable_holds(state: RoundState, plan: Plan, dice: Dice, rerolls: int) -> list[Positions]:
    """Returns the holds among which a loose thrower picks. `plan` steers for their bet."""
    values = {h: state.deck.unpack_payoff(plan.value(dice, h, rerolls)) for h in HOLD_CHOICES}
    best = max(values.values())
    if values[_ALL_DICE] == best:
        return [_ALL_DICE]
    return [held for held, value in values.items() if value >= (1 - DREAMER_TOLERANCE) * best]
