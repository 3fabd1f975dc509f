"""Exact chances of a goal that is chased as well as it can be."""

from collections.abc import Iterable
from fractions import Fraction
from operator import mul

from wette.engine.dice import DICE, FACES, REROLLS, Dice, Positions
from wette.engine.errors import WetteError
from wette.engine.goals import Goal
from wette.strategy.slicing import SlicedComputation, finish, remembered
from wette.strategy.steering import CERTAIN, THROWS, WAYS, Plan, rolls_meeting


def chance(goal: Goal, dice: Dice, rerolls: int) -> Fraction:
    """The chance of meeting the goal from these dice."""
    _check(dice, rerolls)
    return Fraction(finish(chase(goal)).best(dice, rerolls), CERTAIN)


def best_hold(goal: Goal, dice: Dice, rerolls: int) -> Positions:
    """The positions of the dice to keep; all five when standing is as good as anything."""
    _check(dice, rerolls)
    return finish(chase(goal)).best_hold(dice, rerolls)


def hold_chance(goal: Goal, dice: Dice, held: Iterable[int], rerolls: int) -> Fraction:
    """The chance if the dice at `held` are kept now. Keeping all five means standing."""
    _check(dice, rerolls)
    return Fraction(finish(chase(goal)).worth(dice, tuple(held), rerolls), CERTAIN)


def opening_chance(goal: Goal, rerolls: int = REROLLS) -> Fraction:
    """The chance before the first throw."""
    _check_rerolls(rerolls)
    worths = finish(chase(goal)).openings(rerolls)
    return Fraction(sum(map(mul, WAYS, worths)), THROWS * CERTAIN)


def throws_meeting(goal: Goal) -> int:
    """How many of the 7,776 throws meet the goal at once."""
    return sum(map(mul, WAYS, finish(rolls_meeting(goal))))


@remembered(32)
def chase(goal: Goal) -> SlicedComputation[Plan]:
    """The plan that cares for this goal alone."""
    met = yield from rolls_meeting(goal)
    yield
    return Plan([CERTAIN * hit for hit in met])


def _check(dice: Dice, rerolls: int) -> None:
    if len(dice) != DICE:
        raise WetteError("there must be five dice, not {count}", count=len(dice))
    for face in dice:
        if face not in FACES:
            raise WetteError("a die shows 1 to 6, not {face}", face=face)
    _check_rerolls(rerolls)


def _check_rerolls(rerolls: int) -> None:
    if rerolls not in range(REROLLS + 1):
        raise WetteError("there are 0, 1 or 2 re-rolls, not {count}", count=rerolls)
