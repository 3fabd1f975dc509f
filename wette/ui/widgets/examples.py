"""Chooses the example rolls that explain a goal to a player."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from wette.engine.dice import DICE, FACES, POSITIONS, Dice
from wette.engine.goals import Goal, Groups, Run, Total, meets


@dataclass(frozen=True)
class Examples:
    """Example rolls for one goal."""

    hits: tuple[Dice, ...]  # Up to two rolls that meet the goal; none if it is impossible.
    better: Dice | None  # A roll that exceeds the goal and still counts.
    misses: tuple[Dice, ...]  # Rolls that differ from a hit by one die, and miss the goal.


@lru_cache(maxsize=32)
def examples(goal: Goal) -> Examples:
    """Returns example rolls for a goal: two that meet it, one that exceeds it, and near misses."""
    # The rolls are reversed so that high faces win ties, since a row of ones is a dull picture.
    rolls = [roll for roll in combinations_with_replacement(FACES, DICE) if meets(roll, goal)][::-1]
    if not rolls:
        return Examples((), None, ())
    first = min(rolls, key=lambda roll: _distraction(roll, goal))
    better = min((roll for roll in rolls if _exceeds(roll, goal)), key=_most_alike, default=None)
    second = min(
        (roll for roll in rolls if roll != first and not _exceeds(roll, goal)),
        key=lambda roll: (_similarity(roll, first, goal), _distraction(roll, goal)),
        default=None,
    )
    hits = (first, second) if second else (first,)
    meeting = set(rolls)
    misses = dict.fromkeys(miss for hit in hits if (miss := _near_miss(hit, meeting)))
    return Examples(hits, better, tuple(misses))


def _distraction(roll: Dice, goal: Goal) -> tuple[int, ...]:
    """Returns a sort key, low for a roll that barely meets the goal and has no other pattern."""
    spare = 0
    if isinstance(goal, Total):
        limit = goal.high if goal.low <= DICE else goal.low
        spare = abs(sum(roll) - limit)
    return spare, _most_alike(roll), -len(set(roll)), _longest_run(roll)


def _similarity(roll: Dice, first: Dice, goal: Goal) -> int:
    """Returns a sort key that is low for a roll that meets the goal differently from `first`."""
    if isinstance(goal, Total):
        return -min(abs(sum(roll) - sum(first)), 4)
    return len(_faces_used(roll, goal) & _faces_used(first, goal))


def _exceeds(roll: Dice, goal: Goal) -> bool:
    """Tells whether a roll has a larger group or a longer run than the goal asks for."""
    match goal:
        case Groups(sizes, distinct):
            return _most_alike(roll) > max(sizes, default=0) and (
                distinct or len(_faces_used(roll, goal)) == 1
            )
        case Run(length):
            return _longest_run(roll) > length
    return False


def _near_miss(hit: Dice, meeting: set[Dice]) -> Dice | None:
    """Returns the roll `hit` with one die changed as little as possible to miss a goal, or None.

    `meeting` holds all sorted rolls that meet the goal. The result is sorted too.
    """
    changes = sorted(
        (abs(face - hit[position]), -position, (*hit[:position], face, *hit[position + 1 :]))
        for position in POSITIONS
        for face in FACES
    )
    rolls = (tuple(sorted(roll)) for _, _, roll in changes)
    return next((roll for roll in rolls if roll not in meeting), None)


def _faces_used(roll: Dice, goal: Goal) -> set[int]:
    """Returns the faces of the dice with which a roll meets the goal."""
    return {roll[position] for position in goal.matching_dice(roll) or ()}


def _most_alike(roll: Dice) -> int:
    return max(map(roll.count, roll))


def _longest_run(roll: Dice) -> int:
    marks = "".join("x" if face in roll else " " for face in FACES)
    return max(map(len, marks.split()))
