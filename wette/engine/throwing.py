"""Random bits become dice, with no face favoured. The caller brings the generator."""

from typing import Protocol

from wette.engine.dice import DICE, FACES
from wette.engine.moves import Throw
from wette.engine.view import Phase, View

# 252 of a byte's 256 values share out evenly, 42 to a face. The other four are drawn again.
_EVEN = 256 - 256 % len(FACES)


class Generator(Protocol):
    """Any `random.Random`."""

    def getrandbits(self, count: int, /) -> int: ...


def dice_due(view: View) -> int:
    """How many dice must be thrown now; none while somebody has to decide."""
    if view.phase is Phase.RETHROW:
        return len(view.rerolls[-1])
    return DICE if view.phase is Phase.THROW else 0


def random_throw(count: int, generator: Generator) -> Throw:
    faces: list[int] = []
    while len(faces) < count:
        if (byte := generator.getrandbits(8)) < _EVEN:
            faces.append(FACES[byte % len(FACES)])
    return Throw(tuple(faces))
