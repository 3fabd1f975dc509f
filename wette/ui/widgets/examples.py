"""Rolls that teach a goal: two that meet it, a better one, and the nearest misses."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from wette.engine.dice import DICE, FACES, POSITIONS, Dice
from wette.engine.goals import Goal, Groups, Run, Total, meets


@dataclass(frozen=True)
class Examples:
    hits: tuple[Dice, ...]
    better: Dice | None
    misses: tuple[Dice, ...]


@lru_cache(maxsize=32)
def examples(goal: Goal) -> Examples:
    # High faces come first and so win ties: a row of ones makes a dull picture.
    rolls = [roll for roll in combinations_with_replacement(FACES, DICE) if meets(roll, goal)][::-1]
    if not rolls:
        return Examples((), None, ())
    first = min(rolls, key=lambda roll: _showiness(roll, goal))
    better = min((roll for roll in rolls if _is_better(roll, goal)), key=_alike, default=None)
    second = min(
        (roll for roll in rolls if roll != first and not _is_better(roll, goal)),
        key=lambda roll: (_likeness(roll, first, goal), _showiness(roll, goal)),
        default=None,
    )
    hits = (first, second) if second else (first,)
    meeting = set(rolls)
    misses = dict.fromkeys(miss for hit in hits if (miss := _near_miss(hit, meeting)))
    return Examples(hits, better, tuple(misses))


def _showiness(roll: Dice, goal: Goal) -> tuple[int, ...]:
    """Low for a roll that only just meets the goal and has no other pattern to distract."""
    spare = 0
    if isinstance(goal, Total):
        limit = goal.high if goal.low <= DICE else goal.low
        spare = abs(sum(roll) - limit)
    return spare, _alike(roll), -len(set(roll)), _longest_run(roll)


def _likeness(roll: Dice, first: Dice, goal: Goal) -> int:
    """Low for a roll that meets the goal in another way, which shows how much is left free."""
    if isinstance(goal, Total):
        return -min(abs(sum(roll) - sum(first)), 4)
    return len(_lit(roll, goal) & _lit(first, goal))


def _is_better(roll: Dice, goal: Goal) -> bool:
    match goal:
        case Groups(sizes, distinct):
            return _alike(roll) > max(sizes, default=0) and (distinct or len(_lit(roll, goal)) == 1)
        case Run(length):
            return _longest_run(roll) > length
    return False


def _near_miss(hit: Dice, meeting: set[Dice]) -> Dice | None:
    """The hit with one die turned, by as little as spoils it."""
    turns = sorted(
        (abs(face - hit[position]), -position, (*hit[:position], face, *hit[position + 1 :]))
        for position in POSITIONS
        for face in FACES
    )
    rolls = (tuple(sorted(roll)) for _, _, roll in turns)
    return next((roll for roll in rolls if roll not in meeting), None)


def _lit(roll: Dice, goal: Goal) -> set[int]:
    return {roll[position] for position in goal.matching_dice(roll) or ()}


def _alike(roll: Dice) -> int:
    return max(map(roll.count, roll))


def _longest_run(roll: Dice) -> int:
    marks = "".join("x" if face in roll else " " for face in FACES)
    return max(map(len, marks.split()))
