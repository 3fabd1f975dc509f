"""Dice, flat and solid."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup

from wette.ui.art.pen import GOLD, INK, IVORY, RED, picture, stroke
from wette.ui.art.sprite import image

# Places on a three by three grid, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_PIP = "url(#art-pip)"
# With a face to the front, those on top and to the right. Opposite sides add up to seven.
_NEIGHBOURS = {1: (3, 2), 2: (1, 3), 3: (2, 1), 4: (1, 2), 5: (3, 1), 6: (2, 3)}
# A solid die's top, right side, front and the light on it. Wide strokes round their corners.
_BODY = (
    stroke("M15 27 25 16l59 1.5-10 11z", 25, "#ecdfc0")
    + stroke("m75 29 9-10v57L74 87z", 24, "#cfbb92")
    + stroke("m15 27 59 1.5v59L15 86z", 25, "#f1e4c4")
    + stroke("m15 27 57 1.5v57L15 84z", 19, "#fffbef", "#fffbef")
)


@lru_cache(maxsize=8)
def pips(face: int) -> Markup:
    return picture("pips", 24, 24, flat_dice([(face, 1, 1)], 22))


def dice_row(dice: Sequence[int], lit: Iterable[int] | None = None) -> Markup:
    """Flat dice side by side. With `lit` positions, the others are dimmed."""
    return _dice_row(tuple(dice), None if lit is None else frozenset(lit))


@lru_cache(maxsize=128)
def _dice_row(dice: tuple[int, ...], lit: frozenset[int] | None) -> Markup:
    row = [(face, 1 + 26 * position, 1) for position, face in enumerate(dice)]
    if lit is None:
        drawing = flat_dice(row, 22)
    else:
        bright = [die for position, die in enumerate(row) if position in lit]
        dim = [(face, x + 2, y + 2) for face, x, y in row if (face, x, y) not in bright]
        drawing = f'{flat_dice(bright, 22, GOLD)}<g opacity=".55">{flat_dice(dim, 18)}</g>'
    return picture("dice-row", max(26 * len(dice) - 2, 1), 24, drawing)


@lru_cache(maxsize=32)
def cube(face: int, *, tumbling: bool = False) -> Markup:
    """A die on the table. As it tumbles, it shows another side in turn."""
    pictures = _solid(face) + _solid(_NEIGHBOURS[face][0]) * tumbling
    return Markup(f'<span class="cube" data-shows="{face}" aria-hidden="true">{pictures}</span>')


def _solid(face: int) -> Markup:
    top, right = _NEIGHBOURS[face]
    # Each side is a square of 100 units, which its matrix lays onto the die.
    sides = (
        (top, ".74 .02 -.1 .11 19 6", "#6b5640"),
        (right, ".1 -.11 0 .74 85 24", "#5c4733"),
        (face, ".82 .02 0 .82 3.5 14.5", RED if face == 1 else _PIP),
    )
    drawing = "".join(
        f'<path d="{_dots(side, 0, 0, 100)}" transform="matrix({matrix})" stroke="{colour}" '
        f'stroke-width="{27 if side == 1 else 19}"/>'
        for side, matrix, colour in sides
    )
    return image("solid", 100, 100, _BODY + drawing)


def flat_dice(dice: Sequence[tuple[int, float, float]], size: float, fill: str = IVORY) -> str:
    """Any number of dice, each a face and its top left corner, in two paths."""
    dots = "".join(_dots(face, x, y, size) for face, x, y in dice)
    return blanks([(x, y) for _, x, y in dice], size, fill) + stroke(dots, size * 0.195, _PIP)


def _dots(face: int, x: float, y: float, size: float) -> str:
    return "".join(
        f"M{x + size * (0.26 + 0.24 * (place % 3)):.4g} "
        f"{y + size * (0.26 + 0.24 * (place // 3)):.4g}h0"
        for place in map(int, _PIPS.get(face, ""))
    )


def blanks(corners: Iterable[tuple[float, float]], size: float, fill: str) -> str:
    r, side = f"{size * 0.22:.3g}", f"{size * 0.56:.3g}"
    square = (
        f"m{r} 0h{side}q{r} 0 {r} {r}v{side}q0 {r}-{r} {r}"
        f"h-{side}q-{r} 0-{r}-{r}v-{side}q0-{r} {r}-{r}z"
    )
    path = "".join(f"M{x:.4g} {y:.4g}{square}" for x, y in corners)
    return stroke(path, min(size * 0.07, 1.6), INK, fill)
