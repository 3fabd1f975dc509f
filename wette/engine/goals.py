"""The kinds of goal, which is what a card asks of the dice.

Every goal has a method `matching_dice(dice)`. It returns the positions of the dice that meet
the goal, or None if the dice miss it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, permutations, product, repeat

from wette.engine.dice import DICE, FACES, POSITIONS, Dice, Positions


@dataclass(frozen=True)
class Joker:
    """The goal of a card that ignores the dice: any dice meet it.

    Only the thrower scores a Joker, unless a house rule lets everyone: see `scoring.succeeds`.
    """

    def matching_dice(self, dice: Dice) -> Positions | None:
        return ()


@dataclass(frozen=True)
class Groups:
    """A goal of groups of equal faces with these `sizes`: (2,) is a pair, (3, 2) a full house.

    If `distinct`, each group must have a different face. Otherwise four alike count as two pairs.
    """

    sizes: tuple[int, ...]
    distinct: bool = False

    def matching_dice(self, dice: Dice) -> Positions | None:
        """Returns the indexes of the dice that form the groups, or None if the dice lack them."""
        if sum(self.sizes) > DICE:
            return None  # Searching would find nothing, and take minutes for many groups.
        present, count = sorted(set(dice)), len(self.sizes)
        # Each choice gives every group a face.
        choices = permutations(present, count) if self.distinct else product(present, repeat=count)
        layouts = (chain(*map(repeat, faces, self.sizes)) for faces in choices)
        return _find_any(dice, layouts)


@dataclass(frozen=True)
class Run:
    """The goal of a straight: `length` consecutive faces among the dice."""

    length: int

    def matching_dice(self, dice: Dice) -> Positions | None:
        return _find_any(dice, (range(low, low + self.length) for low in FACES))


@dataclass(frozen=True)
class Total:
    """The goal that all five dice add up to between `low` and `high`, both included."""

    low: int
    high: int

    def matching_dice(self, dice: Dice) -> Positions | None:
        return tuple(POSITIONS) if self.low <= sum(dice) <= self.high else None


@dataclass(frozen=True)
class Only:
    """The goal that each of the five dice shows one of `faces`: (2, 4, 6) means all even."""

    faces: tuple[int, ...]

    def matching_dice(self, dice: Dice) -> Positions | None:
        return tuple(POSITIONS) if set(dice) <= set(self.faces) else None


@dataclass(frozen=True)
class Show:
    """The goal that the dice include `faces`, each on a die of its own: (6, 6) is two sixes."""

    faces: tuple[int, ...]

    def matching_dice(self, dice: Dice) -> Positions | None:
        return _find(dice, self.faces)


Goal = Joker | Groups | Run | Total | Only | Show


def meets(dice: Dice, goal: Goal) -> bool:
    return goal.matching_dice(dice) is not None


def _find(dice: Dice, faces: Iterable[int]) -> Positions | None:
    """Returns the positions of a separate die for each of `faces`, or None if one is missing."""
    left: list[int | None] = list(dice)
    for face in faces:
        if face not in left:
            return None
        left[left.index(face)] = None
    return tuple(position for position, face in enumerate(left) if face is None)


def _find_any(dice: Dice, layouts: Iterable[Iterable[int]]) -> Positions | None:
    """Returns the indexes of the dice that show the first of `layouts` that the dice contain.

    Each layout is a list of faces that need a die each. The result is None if no layout fits.
    """
    for faces in layouts:
        if (positions := _find(dice, faces)) is not None:
            return positions
    return None
