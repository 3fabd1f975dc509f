"""What a card asks of the dice.

Each goal's `shown_by` gives the positions of dice that show it, or None if they miss it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations, product

from wette.engine.dice import DICE, FACES, POSITIONS, Dice, Positions


@dataclass(frozen=True)
class Joker:
    """Any dice will do. Who gains by it is a matter of scoring."""

    def shown_by(self, dice: Dice) -> Positions | None:
        return ()


@dataclass(frozen=True)
class Groups:
    sizes: tuple[int, ...]
    distinct: bool = False

    def shown_by(self, dice: Dice) -> Positions | None:
        if sum(self.sizes) > DICE:
            return None  # Trying every layout of many groups would take minutes.
        present, count = sorted(set(dice)), len(self.sizes)
        # Unless they must differ, two groups may share a face: four alike hold two pairs.
        choices = permutations(present, count) if self.distinct else product(present, repeat=count)
        return _first_found(
            dice,
            (
                [face for face, size in zip(faces, self.sizes, strict=True) for _ in range(size)]
                for faces in choices
            ),
        )


@dataclass(frozen=True)
class Run:
    length: int

    def shown_by(self, dice: Dice) -> Positions | None:
        return _first_found(dice, (range(low, low + self.length) for low in FACES))


@dataclass(frozen=True)
class Total:
    low: int
    high: int

    def shown_by(self, dice: Dice) -> Positions | None:
        return tuple(POSITIONS) if self.low <= sum(dice) <= self.high else None


@dataclass(frozen=True)
class Only:
    faces: tuple[int, ...]

    def shown_by(self, dice: Dice) -> Positions | None:
        return tuple(POSITIONS) if set(dice) <= set(self.faces) else None


@dataclass(frozen=True)
class Show:
    faces: tuple[int, ...]

    def shown_by(self, dice: Dice) -> Positions | None:
        return _find(dice, self.faces)


Goal = Joker | Groups | Run | Total | Only | Show


def meets(dice: Dice, goal: Goal) -> bool:
    return goal.shown_by(dice) is not None


def _find(dice: Dice, faces: Iterable[int]) -> Positions | None:
    """A different die for each of the faces."""
    left: list[int | None] = list(dice)
    for face in faces:
        if face not in left:
            return None
        left[left.index(face)] = None
    return tuple(position for position, face in enumerate(left) if face is None)


def _first_found(dice: Dice, layouts: Iterable[Iterable[int]]) -> Positions | None:
    for faces in layouts:
        if (positions := _find(dice, faces)) is not None:
            return positions
    return None
