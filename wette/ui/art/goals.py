"""A goal as a picture of dice, drawn from its data, and the animals that act it out.

White dice with pips mean these very faces. Coloured dice mean any faces that fit the pattern.
"""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.art import scenes
from wette.ui.art.dice import blanks, flat_dice
from wette.ui.art.pen import GOLD, INK, IVORY, RED, TEAL, picture, placed, stroke

WIDTH, HEIGHT = 92, 46
_LARGEST_DIE = 31
# More than this would be specks, and no goal that asks for more can be met.
_MOST = 12
# Light and dark take turns, so that groups differ in greyscale too.
_GROUP_COLOURS = ((GOLD, INK), (TEAL, IVORY), ("#ffbfb8", INK), ("#582a87", IVORY))
_STAIRS = "#8fd3c7"
_UNLIKE = stroke("M78 20h10m0 6H78m8-11-6 16", 2, RED)

Corners = list[tuple[float, float]]


@lru_cache(maxsize=64)
def goal_picture(goal: Goal) -> Markup:
    ground = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#fff8e7"/>'
    return picture("goal", WIDTH, HEIGHT, ground + goal_drawing(goal) + goal_number(goal))


def goal_drawing(goal: Goal) -> str:
    match goal:
        case Joker():
            return _joker()
        case Groups((1, 1, 1, 1, 1), True):
            return _all_different()
        case Groups(sizes, distinct):
            return _groups(sorted(sizes, reverse=True)[:DICE], distinct)
        case Run(length):
            return _stairs(max(1, min(length, _MOST)))
        case Total(low, high):
            return _total(low, high)
        case Only(faces):
            return _only(faces)
        case Show(faces):
            return _show(sorted(faces)[:_MOST])


def goal_number(goal: Goal) -> str:
    """The limit of a total. It is apart from the drawing, since it needs the page's font."""
    if not isinstance(goal, Total):
        return ""
    words, arrow = _limit(goal.low, goal.high)
    x, size = 34 if arrow else 46, min(29, 135 // len(words))
    return f'<text x="{x}" y="41" font-size="{size}" fill="{INK}">{words}</text>'


def goal_scene(goal: Goal) -> str:
    match goal:
        case Joker():
            return scenes.fox()
        case Groups(sizes):
            return scenes.herds(sorted(sizes))
        case Run(length):
            return scenes.ducks(max(1, min(length, DICE)))
        case Total(low, high):
            return scenes.weighed(low, high)
        case Only():
            return scenes.alone("cat")
        case Show():
            return scenes.alone("owl")


def _joker() -> str:
    sparks = placed("spark", 16, 18, 1.6) + placed("spark", 76, 28, 1.6)
    star = placed("yellow", 34.6, 11.6, 0.95)
    die = blanks([(30.5, 7.5)], _LARGEST_DIE, TEAL)
    return f'<g fill="{GOLD}">{sparks}<g transform="rotate(-10 46 23)">{die}{star}</g></g>'


def _groups(sizes: Sequence[int], distinct: bool) -> str:
    """A row for each group: question marks joined by equals signs."""
    unlike = distinct and len(sizes) > 1
    gap = 0.42 if max(sizes, default=0) < 4 else 0.34
    size, rows = _rows([min(count, _MOST) for count in sizes], gap, 16 if unlike else 0)
    drawing, signs = "", ""
    for index, row in enumerate(rows):
        fill, ink = _GROUP_COLOURS[index % len(_GROUP_COLOURS)]
        drawing += blanks(row, size, fill) + stroke(_questions(row, size), size * 0.12, ink)
        dash = size * (gap - 0.22)
        for x, y in row[:-1]:
            signs += f"M{x + size * 1.11:.4g} {y + size * 0.42:.4g}h{dash:.3g}"
            signs += f"m0 {size * 0.17:.3g}h-{dash:.3g}"
    drawing += stroke(signs, size * 0.06)
    return drawing + (_UNLIKE if unlike else "")


def _all_different() -> str:
    size, (upper, lower) = _rows([3, 2], 0.16, 16)
    colours = (*_GROUP_COLOURS, ("#b9dcff", INK))
    dice = "".join(
        blanks([corner], size, fill) + stroke(_questions([corner], size), size * 0.12, ink)
        for corner, (fill, ink) in zip(upper + lower, colours, strict=True)
    )
    return dice + _UNLIKE


def _questions(corners: Corners, size: float) -> str:
    curve = " ".join(f"{size * step:.3g}" for step in (0.02, -0.2, 0.32, -0.19, 0.3, 0.01))
    stem = " ".join(f"{size * step:.3g}" for step in (-0.01, 0.11, -0.15, 0.1, -0.15, 0.2))
    return "".join(
        f"M{x + size * 0.35:.4g} {y + size * 0.36:.4g}c{curve} {stem}m0 {size * 0.2:.3g}h0"
        for x, y in corners
    )


def _stairs(length: int) -> str:
    """Dice that climb a staircase, one more pip with each step."""
    size = min(21, (WIDTH - 4) / (1.08 * length))
    tread, floor = size * 1.08, HEIGHT - 2.5
    rise = min(9, (floor - 5 - size) / max(length - 1, 1))
    left = (WIDTH - tread * length) / 2
    steps = f"v-{rise:.3g}".join([f"h{tread:.3g}"] * length)
    # A short run starts above one, so that it is not taken for these very faces.
    lowest = 2 if length < DICE else 1
    dice = [
        (lowest + step, left + (step + 0.04) * tread, floor - 3.6 - size - step * rise)
        for step in range(length)
    ]
    stairs = stroke(f"M{left:.3g} {floor}v-3{steps}V{floor}z", 1.2, INK, _STAIRS)
    return stairs + flat_dice(dice, size, GOLD)


def _total(low: int, high: int) -> str:
    """Five dice added up, over their limit."""
    corners: Corners = [(4 + 18.25 * position, 4) for position in range(DICE)]
    pluses = "".join(f"M{x + 12.8:g} 9.5h3.6m-1.8-1.8v3.6" for x, _ in corners[:-1])
    _, arrow = _limit(low, high)
    return (
        blanks(corners, 11, GOLD)
        + stroke(pluses + _questions(corners, 11), 1.2)
        + (arrow and stroke(arrow, 1.4, INK, TEAL))
    )


def _limit(low: int, high: int) -> tuple[str, str]:
    """Its words, and an arrow that says on which side of it the dice must land."""
    if low == high:
        return f"= {low}", ""
    if low <= DICE:
        return str(high), "M62 21h8v9h6L66 41 56 30h6z"
    if high >= DICE * max(FACES):
        return str(low), "M62 41h8v-9h6L66 21 56 32h6z"
    return f"{low}…{high}", ""


def _only(faces: Sequence[int]) -> str:
    """All six faces, with the forbidden ones struck out."""
    size, (upper, lower) = _rows([3, 3], 0.3)
    dice = [(face, x, y) for face, (x, y) in zip(FACES, upper + lower, strict=True)]
    barred = [die for die in dice if die[0] not in faces]
    bars = "".join(
        f"M{x + 1:.4g} {y + size - 1:.4g}l{size - 2:.3g}-{size - 2:.3g}" for _, x, y in barred
    )
    return (
        flat_dice([die for die in dice if die[0] in faces], size)
        + f'<g opacity=".3">{flat_dice(barred, size)}</g>'
        + stroke(bars, 2.4, RED)
    )


def _show(faces: Sequence[int]) -> str:
    count = len(faces)
    size, rows = _rows([count] if count <= 4 else [count - count // 2, count // 2], 0.14)
    corners = [corner for row in rows for corner in row]
    return flat_dice([(face, x, y) for face, (x, y) in zip(faces, corners, strict=True)], size)


def _rows(counts: Sequence[int], gap: float, margin: float = 0) -> tuple[float, list[Corners]]:
    """The largest size at which these rows of dice fit, and the corners that centre them."""
    width, longest, lines = WIDTH - margin, max([1, *counts]), max(1, len(counts))
    tall = lines + 0.15 * (lines - 1)
    size = min(_LARGEST_DIE, (width - 4) / (longest + gap * (longest - 1)), (HEIGHT - 5) / tall)
    step, top = size * (1 + gap), (HEIGHT - size * tall) / 2
    return size, [
        [
            ((width - count * step + size * gap) / 2 + place * step, top + line * size * 1.15)
            for place in range(count)
        ]
        for line, count in enumerate(counts)
    ]
