"""The exact chance of meeting one goal, for a thrower who steers for that goal alone.

The points that are suggested for a card follow from that chance.
"""

from collections.abc import Iterable
from fractions import Fraction
from operator import mul

from wette.engine.dice import DICE, FACES, REROLLS, Dice, Positions
from wette.engine.errors import WetteError
from wette.engine.goals import Goal, Joker
from wette.engine.scoring import CAPTURE_POINTS
from wette.formats.decks import MAX_POINTS
from wette.strategy.slicing import SlicedComputation, cached, finish
from wette.strategy.steering import CERTAIN, ROLL_COUNTS, THROWS, Plan, rolls_meeting


def chance(goal: Goal, dice: Dice, rerolls: int) -> Fraction:
    """Returns the chance of meeting the goal from these dice, with `rerolls` re-rolls left.

    The best dice for this goal are assumed to be held before every re-roll.
    """
    _check(dice, rerolls)
    return Fraction(finish(plan_for_goal(goal)).best_value(dice, rerolls), CERTAIN)


def best_hold(goal: Goal, dice: Dice, rerolls: int) -> Positions:
    """Returns the indexes of the dice to keep for the best chance of meeting the goal.

    `rerolls` re-rolls are left. The result is all five if stopping is as good as any re-roll.
    """
    _check(dice, rerolls)
    return finish(plan_for_goal(goal)).best_hold(dice, rerolls)


def hold_chance(goal: Goal, dice: Dice, held: Iterable[int], rerolls: int) -> Fraction:
    """Returns the goal's chance if the dice at the indexes `held` are kept and the rest thrown.

    `rerolls` counts the re-rolls left, this one included, and a later one is played as well as
    possible. Holding all five dice ends the round.
    """
    _check(dice, rerolls)
    return Fraction(finish(plan_for_goal(goal)).value(dice, tuple(held), rerolls), CERTAIN)


def opening_chance(goal: Goal, rerolls: int = REROLLS) -> Fraction:
    """Returns the chance of meeting the goal, as it stands before the round's first throw.

    That throw is followed by up to `rerolls` re-rolls, with the best dice for this goal held.
    """
    _check_rerolls(rerolls)
    values = finish(plan_for_goal(goal)).roll_values(rerolls)
    return Fraction(sum(map(mul, ROLL_COUNTS, values)), THROWS * CERTAIN)


def throws_meeting(goal: Goal) -> int:
    """Returns how many of the 7,776 throws of five dice meet the goal without a re-roll."""
    return sum(map(mul, ROLL_COUNTS, finish(rolls_meeting(goal))))


def suggested_points(goal: Goal) -> int:
    """Returns fair points for a card with this goal, by a formula that gives the standard deck's.

    A goal that is always met gets 2. The term that is linear in the chance of a miss fits the
    likely goals, and the term in the odds against takes over for long shots.
    """
    if isinstance(goal, Joker):
        return CAPTURE_POINTS
    hit = float(opening_chance(goal))
    if not hit:
        return MAX_POINTS
    miss = 1 - hit
    return min(MAX_POINTS, round(2 + 7.2 * miss + 0.45 * miss / hit))


@cached(32)
def plan_for_goal(goal: Goal) -> SlicedComputation[Plan]:
    """Returns the plan of which dice to hold for the best chance of meeting the goal.

    The plan's values are chances, as integers out of CERTAIN.
    """
    met = yield from rolls_meeting(goal)
    yield
    return Plan([CERTAIN * hit for hit in met])


def _check(dice: Dice, rerolls: int) -> None:
    """Raises WetteError unless there are five dice from 1 to 6, and `rerolls` is 0, 1 or 2."""
    if len(dice) != DICE:
        raise WetteError("there must be five dice, not {count}", count=len(dice))
    for face in dice:
        if face not in FACES:
            raise WetteError("a die shows 1 to 6, not {face}", face=face)
    _check_rerolls(rerolls)


def _check_rerolls(rerolls: int) -> None:
    if rerolls not in range(REROLLS + 1):
        raise WetteError("there are 0, 1 or 2 re-rolls, not {count}", count=rerolls)
