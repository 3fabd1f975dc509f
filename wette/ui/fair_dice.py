"""Random bytes become dice, with no face favoured."""

from collections.abc import Callable, Iterable

from wette.engine.dice import FACES, Dice

# 252 of a byte's 256 values share out evenly, 42 to a face. The other four are drawn again.
_EVEN = 256 - 256 % len(FACES)


def throw(count: int, random_bytes: Callable[[int], Iterable[int]]) -> Dice:
    faces: list[int] = []
    while missing := count - len(faces):
        faces += [FACES[byte % len(FACES)] for byte in random_bytes(missing) if byte < _EVEN]
    return tuple(faces)
