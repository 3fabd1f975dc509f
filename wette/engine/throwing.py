"""Turns random bits from the caller's generator into fair dice."""

from typing import Protocol

from wette.engine.dice import DICE, FACES
from wette.engine.moves import Throw
from wette.engine.view import Phase, View

# The 252 byte values below this limit divide evenly, 42 to a face. The other four are rejected.
_FAIR_LIMIT = 256 - 256 % len(FACES)


class Generator(Protocol):
    """A source of random bits, such as a `random.Random`."""

    def getrandbits(self, count: int, /) -> int: ...


def dice_due(view: View) -> int:
    """Returns how many dice must be thrown now: 0 if the next move is not a throw."""
    if view.phase is Phase.RETHROW:
        return len(view.rerolls[-1])
    return DICE if view.phase is Phase.THROW else 0


def random_throw(count: int, generator: Generator) -> Throw:
    """Returns a throw of `count` fair dice, by rejection sampling on random bytes."""
    faces: list[int] = []
    while len(faces) < count:
        if (byte := generator.getrandbits(8)) < _FAIR_LIMIT:
            faces.append(FACES[byte % len(FACES)])
    return Throw(tuple(faces))
