"""Finds the best dice to hold for any payoff on the final dice, by dynamic programming.

The order of the dice does not matter, so the 7,776 throws reduce to 252 sorted *rolls*, and the
faces that can be held to 462 sorted *holds*. All arithmetic is in integers, and so exact.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from operator import itemgetter

from wette.engine.dice import DICE, FACES, POSITIONS, REROLLS, Dice, Positions
from wette.engine.goals import Goal, meets
from wette.engine.moves import Reroll, Stand
from wette.strategy.slicing import SlicedComputation, cached

THROWS: int = len(FACES) ** DICE
# The integer that stands for a probability of 1. Averaging over two re-rolls divides it exactly.
CERTAIN: int = THROWS**REROLLS

# Larger holds come first, so a roll has the same index as the hold of all its dice.
_HOLDS = [h for size in range(DICE, -1, -1) for h in combinations_with_replacement(FACES, size)]
_INDEX = {hold: index for index, hold in enumerate(_HOLDS)}
ROLLS = tuple(hold for hold in _HOLDS if len(hold) == DICE)
# For each roll, how many of the 7,776 throws give it.
ROLL_COUNTS = tuple(factorial(DICE) // prod(factorial(r.count(f)) for f in FACES) for r in ROLLS)

# The 32 sets of positions that the thrower can hold. A tie goes to the earliest: first standing,
# which is holding all five dice, and then the most dice held.
HOLD_CHOICES = tuple(held for size in range(DICE, -1, -1) for held in combinations(POSITIONS, size))


def dice_index(dice: Dice) -> int:
    """Returns the index of up to five faces, in any order, in every list by roll or by hold."""
    return _INDEX[tuple(sorted(dice))]


def _one_die_fewer(hold: Dice) -> set[int]:
    return {_INDEX[hold[:i] + hold[i + 1 :]] for i in range(len(hold))}


# For each hold of under five dice, the indices of the six holds with one more die.
_ONE_MORE = [tuple(dice_index((*hold, face)) for face in FACES) for hold in _HOLDS[len(ROLLS) :]]
# Pairs of indices: a hold, and the same hold less one die. The smallest holds come first.
_ONE_FEWER = [(_INDEX[hold], part) for hold in reversed(_HOLDS) for part in _one_die_fewer(hold)]


@cache
def _holds_getter(roll: int) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Returns a function that picks out the values of the holds that one roll allows.

    `roll` is an index into ROLLS, and a hold is any subset of its faces. The function takes a list
    with a value for each of the 462 holds.
    """
    return itemgetter(*{_INDEX[tuple(ROLLS[roll][die] for die in held)] for held in HOLD_CHOICES})


class Plan:
    """A table of the expected payoff, or *value*, of keeping any dice and re-rolling the rest.

    Later re-rolls are assumed to be optimal. `payoffs` has a multiple of CERTAIN for each of the
    252 final rolls in ROLLS. `stand_bonus` is added for each re-roll that is left unused, to break
    ties. Holding all five dice means standing, which ends the round.
    """

    def __init__(self, payoffs: Sequence[int], stand_bonus: int = 0) -> None:
        """Fills the table from `payoffs`, which has one entry for each final roll in ROLLS.

        `stand_bonus` is added for each re-roll that is left unused.
        """
        self._values = [list(payoffs)]  # by the number of re-rolls left, then by hold
        for left in range(1, REROLLS + 1):
            holds, bonus = _hold_values(self.roll_values(left - 1)), left * stand_bonus
            holds[: len(ROLLS)] = [payoff + bonus for payoff in payoffs]
            self._values.append(holds)

    def value(self, dice: Dice, held: Positions, rerolls: int) -> int:
        """Returns the expected payoff of keeping the dice at the indexes `held`.

        `rerolls` counts the re-rolls left, this one included. A later one is played optimally.
        """
        faces = tuple(dice[position] for position in held) if rerolls else dice
        return self._values[rerolls][dice_index(faces)]

    def best_hold(self, dice: Dice, rerolls: int) -> Positions:
        return max(HOLD_CHOICES, key=lambda held: self.value(dice, held, rerolls))

    def best_value(self, dice: Dice, rerolls: int) -> int:
        """Returns the expected payoff from these dice, if `rerolls` re-rolls are used optimally."""
        if not rerolls:
            return self._values[0][dice_index(dice)]
        return max(_holds_getter(dice_index(dice))(self._values[rerolls]))

    def roll_values(self, rerolls: int = REROLLS) -> list[int]:
        """Returns the expected payoff from each of the 252 sorted rolls of five dice in ROLLS.

        The `rerolls` re-rolls that are left are assumed to be used optimally.
        """
        if not rerolls:
            return self._values[0]
        best = list(self._values[rerolls])
        for hold, part in _ONE_FEWER:
            if best[part] > best[hold]:
                best[hold] = best[part]
        return best[: len(ROLLS)]


def _hold_values(roll_values: Sequence[int]) -> list[int]:
    """Returns each hold's mean value over the rolls that re-rolling the other dice can give.

    A hold is a set of up to five faces that are kept. `roll_values` goes by ROLLS, and the result
    by `_HOLDS`. A hold's mean is that of the six holds with one more die, so 210 short sums do it
    all.
    """
    v = list(roll_values)
    for a, b, c, d, e, f in _ONE_MORE:
        v.append((v[a] + v[b] + v[c] + v[d] + v[e] + v[f]) // 6)
    return v


@cached(64)
def rolls_meeting(goal: Goal) -> SlicedComputation[tuple[bool, ...]]:
    """Tells, for each of the 252 sorted rolls of five dice in ROLLS, whether it meets the goal."""
    met = []
    for roll in ROLLS:
        met.append(meets(roll, goal))
        if len(met) % 21 == 0:
            yield
    return tuple(met)


def move_for_hold(held: Positions) -> Reroll | Stand:
    """Returns the move that keeps the dice at the indexes `held`: a stand if that is all five."""
    free = tuple(position for position in POSITIONS if position not in held)
    return Reroll(free) if free else Stand()


def held_by(move: Reroll | Stand) -> Positions:
    """Returns the positions of the dice that a move holds: all five for a stand."""
    free = move.positions if isinstance(move, Reroll) else ()
    return tuple(position for position in POSITIONS if position not in free)
