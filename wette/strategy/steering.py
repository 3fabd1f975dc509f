"""The best dice to keep, for any payoff on the final dice.

Order does not matter, so the 7,776 throws are 252 rolls, and there are 462 ways to hold some
dice. Everything is a whole number: payoffs are scaled by CERTAIN, which two re-rolls of five dice
divide exactly.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from operator import itemgetter

from wette.engine.dice import DICE, FACES, POSITIONS, REROLLS, Dice, Positions
from wette.engine.goals import Goal, meets
from wette.engine.moves import Reroll, Stand
from wette.strategy.slicing import SlicedComputation, remembered

THROWS: int = len(FACES) ** DICE
CERTAIN: int = THROWS**REROLLS
ALL = tuple(POSITIONS)

# Larger holds come first, so a roll has the same number as the hold of all its dice.
_HOLDS = [h for size in range(DICE, -1, -1) for h in combinations_with_replacement(FACES, size)]
_NUMBER = {hold: number for number, hold in enumerate(_HOLDS)}
ROLLS = tuple(hold for hold in _HOLDS if len(hold) == DICE)
WAYS = tuple(factorial(DICE) // prod(factorial(roll.count(f)) for f in FACES) for roll in ROLLS)

# Ties between holds go to the first of these: standing, and then the most dice kept.
CHOICES = tuple(held for size in range(DICE, -1, -1) for held in combinations(POSITIONS, size))

_Getter = Callable[[Sequence[int]], tuple[int, ...]]


def number(dice: Dice) -> int:
    """Where these dice stand in every table of rolls or holds."""
    return _NUMBER[tuple(sorted(dice))]


def _one_die_fewer(hold: Dice) -> set[int]:
    return {_NUMBER[hold[:i] + hold[i + 1 :]] for i in range(len(hold))}


_ONE_MORE = [tuple(number((*hold, face)) for face in FACES) for hold in _HOLDS[len(ROLLS) :]]
_ONE_FEWER = [(_NUMBER[hold], part) for hold in reversed(_HOLDS) for part in _one_die_fewer(hold)]


@cache
def _within(roll: int) -> _Getter:
    """Picks out every hold that a roll allows."""
    return itemgetter(*{_NUMBER[tuple(ROLLS[roll][die] for die in held)] for held in CHOICES})


class Plan:
    """What every hold is worth with one or two re-rolls left, if the best play follows.

    `payoff` has a multiple of CERTAIN for each roll. Holding all five dice means standing.
    """

    def __init__(self, payoff: Sequence[int], haste: int = 0) -> None:
        """`haste` is a reward for each re-roll not taken, to settle ties."""
        self._worth = [list(payoff)]
        rolls = self._worth[0]
        for left in range(1, REROLLS + 1):
            holds = _expected(rolls)
            reward = left * haste
            holds[: len(ROLLS)] = [worth + reward for worth in payoff]
            self._worth.append(holds)
            if left < REROLLS:
                rolls = _best(holds)

    def worth(self, dice: Dice, held: Positions, rerolls: int) -> int:
        kept = tuple(dice[position] for position in held) if rerolls else dice
        return self._worth[rerolls][number(kept)]

    def best_hold(self, dice: Dice, rerolls: int) -> Positions:
        return max(CHOICES, key=lambda held: self.worth(dice, held, rerolls))

    def best(self, dice: Dice, rerolls: int) -> int:
        """What the best hold is worth."""
        if not rerolls:
            return self._worth[0][number(dice)]
        return max(_within(number(dice))(self._worth[rerolls]))

    def openings(self, rerolls: int = REROLLS) -> list[int]:
        """What each roll is worth as a first throw."""
        return _best(self._worth[rerolls]) if rerolls else self._worth[0]


def _expected(rolls: Sequence[int]) -> list[int]:
    """The mean over the dice not held. Adding one die at a time takes 1,260 sums in all."""
    w = list(rolls)
    for a, b, c, d, e, f in _ONE_MORE:
        w.append((w[a] + w[b] + w[c] + w[d] + w[e] + w[f]) // 6)
    return w


def _best(holds: Sequence[int]) -> list[int]:
    """For each roll, the best of the holds within it."""
    best = list(holds)
    for hold, part in _ONE_FEWER:
        if best[part] > best[hold]:
            best[hold] = best[part]
    return best[: len(ROLLS)]


@remembered(64)
def rolls_meeting(goal: Goal) -> SlicedComputation[tuple[bool, ...]]:
    met = []
    for roll in ROLLS:
        met.append(meets(roll, goal))
        if len(met) % 21 == 0:
            yield
    return tuple(met)


def move_holding(held: Positions) -> Reroll | Stand:
    free = tuple(position for position in POSITIONS if position not in held)
    return Reroll(free) if free else Stand()


def held_by(move: Reroll | Stand) -> Positions:
    free = move.positions if isinstance(move, Reroll) else ()
    return tuple(position for position in POSITIONS if position not in free)
