"""Pictures of dice: flat ones for lists and cards, and 3D ones for the table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup

from wette.engine.dice import Dice, Positions
from wette.ui.art.sprite import image
from wette.ui.art.svg import GOLD, INK, IVORY, RED, picture, stroke

# The pips of each face, as cells of a three by three grid, numbered 0 to 8 in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
# A gradient in sprite.svg, which stays dark in a browser that forces dark colours on a site.
_PIP_COLOUR = "url(#art-pip)"
# For each face at the front of a die, the faces on its top and on its right side.
_NEIGHBOURS = {1: (3, 2), 2: (1, 3), 3: (2, 1), 4: (1, 2), 5: (3, 1), 6: (2, 3)}
# A 3D die without pips: its top, right side, front and highlight. Wide strokes round the corners.
_BLANK_CUBE = (
    stroke("M15 27 25 16l59 1.5-10 11z", 25, "#ecdfc0")
    + stroke("m75 29 9-10v57L74 87z", 24, "#cfbb92")
    + stroke("m15 27 59 1.5v59L15 86z", 25, "#f1e4c4")
    + stroke("m15 27 57 1.5v57L15 84z", 19, "#fffbef", "#fffbef")
)


@lru_cache(maxsize=8)
def pips(face: int) -> Markup:
    """Draws one flat die that shows `face`."""
    return picture("pips", 24, 24, flat_dice([(face, 1, 1)], 22))


@lru_cache(maxsize=128)
def dice_row(dice: Dice, highlighted: Positions | None = None) -> Markup:
    """Draws flat dice in a row. If `highlighted` gives positions, the other dice are dimmed."""
    row = [(face, 1 + 26 * position, 1) for position, face in enumerate(dice)]
    if highlighted is None:
        drawing = flat_dice(row, 22)
    else:
        bright = [die for position, die in enumerate(row) if position in highlighted]
        dim = [(face, x + 2, y + 2) for face, x, y in row if (face, x, y) not in bright]
        drawing = f'{flat_dice(bright, 22, GOLD)}<g opacity=".55">{flat_dice(dim, 18)}</g>'
    return picture("dice-row", max(26 * len(dice) - 2, 1), 24, drawing)


@lru_cache(maxsize=32)
def cube(face: int, *, tumbling: bool = False) -> Markup:
    """Draws a 3D die that shows `face`.

    A `tumbling` die gets a second image with another face, and dice.css alternates the two.
    """
    pictures = _cube_image(face) + _cube_image(_NEIGHBOURS[face][0]) * tumbling
    return Markup(f'<span class="cube" data-shows="{face}" aria-hidden="true">{pictures}</span>')


def _cube_image(face: int) -> Markup:
    """Returns an `<img>` of a 3D die with `face` (1 to 6) at the front."""
    top, right = _NEIGHBOURS[face]
    # Each side is a square of 100 units, which its matrix projects onto the die.
    sides = (
        (top, ".74 .02 -.1 .11 19 6", "#6b5640"),
        (right, ".1 -.11 0 .74 85 24", "#5c4733"),
        (face, ".82 .02 0 .82 3.5 14.5", RED if face == 1 else _PIP_COLOUR),
    )
    drawing = "".join(
        f'<path d="{_pips_path(side, 0, 0, 100)}" transform="matrix({matrix})" stroke="{colour}" '
        f'stroke-width="{27 if side == 1 else 19}"/>'
        for side, matrix, colour in sides
    )
    return image("solid", 100, 100, _BLANK_CUBE + drawing)


def flat_dice(dice: Sequence[tuple[int, float, float]], size: float, fill: str = IVORY) -> str:
    """Returns SVG paths for dice of side `size` and colour `fill`, each (face, left, top)."""
    dots = "".join(_pips_path(face, x, y, size) for face, x, y in dice)
    corners = [(x, y) for _, x, y in dice]
    return blank_dice(corners, size, fill) + stroke(dots, size * 0.195, _PIP_COLOUR)


def _pips_path(face: int, x: float, y: float, size: float) -> str:
    """Returns SVG path data for the pips of `face`, on a die of side `size` with top left (x, y).

    The pips are lines of no length, which round caps turn into dots.
    """
    return "".join(
        f"M{x + size * (0.26 + 0.24 * (cell % 3)):.4g} "
        f"{y + size * (0.26 + 0.24 * (cell // 3)):.4g}h0"
        for cell in map(int, _PIPS.get(face, ""))
    )


def blank_dice(corners: Iterable[tuple[float, float]], size: float, fill: str) -> str:
    """Returns an SVG path of blank dice of side `size` and colour `fill`, at top left `corners`."""
    r, side = f"{size * 0.22:.3g}", f"{size * 0.56:.3g}"
    square = (
        f"m{r} 0h{side}q{r} 0 {r} {r}v{side}q0 {r}-{r} {r}"
        f"h-{side}q-{r} 0-{r}-{r}v-{side}q0-{r} {r}-{r}z"
    )
    path = "".join(f"M{x:.4g} {y:.4g}{square}" for x, y in corners)
    return stroke(path, min(size * 0.07, 1.6), INK, fill)
