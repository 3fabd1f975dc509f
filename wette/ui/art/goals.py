"""Draws a goal from its data: a diagram of dice, and the animals above it on a card.

White dice with pips stand for exactly those faces. Coloured dice stand for any faces that fit the
pattern.
"""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.art import scenes
from wette.ui.art.dice import blank_dice, flat_dice
from wette.ui.art.svg import GOLD, INK, IVORY, RED, TEAL, picture, stroke, use_drawing

# The size of a goal's diagram, in the units of a card that is 100 wide.
_WIDTH, _HEIGHT = 92, 46
_LARGEST_DIE = 31
# The most dice that are drawn for one group, run or list. More would be too small to see.
_MOST_DICE = 12
# Each group's (die, question mark) colours. Light and dark alternate, to differ in greyscale too.
_GROUP_COLOURS = ((GOLD, INK), (TEAL, IVORY), ("#ffbfb8", INK), ("#582a87", IVORY))
_STAIRS_COLOUR = "#8fd3c7"
_NOT_EQUAL_SIGN = stroke("M78 20h10m0 6H78m8-11-6 16", 2, RED)

# The top left corner of each of several dice.
Corners = list[tuple[float, float]]


@lru_cache(maxsize=64)
def goal_picture(goal: Goal) -> Markup:
    """Draws a goal's diagram as a picture of its own, for use outside a card."""
    background = f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="#fff8e7"/>'
    return picture("goal", _WIDTH, _HEIGHT, background + goal_drawing(goal) + goal_number(goal))


def goal_drawing(goal: Goal) -> str:
    """Returns the SVG shapes of the diagram of dice that explains a card's goal, without text."""
    match goal:
        case Joker():
            return _joker()
        case Groups((1, 1, 1, 1, 1), True):
            return _all_different()
        case Groups(sizes, distinct):
            return _groups(sorted(sizes, reverse=True)[:DICE], distinct)
        case Run(length):
            return _stairs(max(1, min(length, _MOST_DICE)))
        case Total(low, high):
            return _total(low, high)
        case Only(faces):
            return _only(faces)
        case Show(faces):
            return _show(sorted(faces)[:_MOST_DICE])


def goal_number(goal: Goal) -> str:
    """Returns an SVG `<text>` with the sum that a `Total` goal asks for, and "" for other goals.

    The text is separate because a card puts the shapes in an image, which lacks the app's font.
    """
    if not isinstance(goal, Total):
        return ""
    label, arrow = _limit(goal.low, goal.high)
    x, size = 34 if arrow else 46, min(29, 135 // len(label))
    return f'<text x="{x}" y="41" font-size="{size}" fill="{INK}">{label}</text>'


def goal_scene(goal: Goal) -> str:
    """Returns the SVG shapes of the animals that illustrate a goal on its card."""
    match goal:
        case Joker():
            return scenes.fox()
        case Groups(sizes):
            return scenes.herds(sorted(sizes))
        case Run(length):
            return scenes.ducks(max(1, min(length, DICE)))
        case Total(low, high):
            return scenes.animal_for_total(low, high)
        case Only():
            return scenes.one_animal("cat")
        case Show():
            return scenes.one_animal("owl")


def _joker() -> str:
    """Draws a tilted die with a star on it, between two sparks."""
    sparks = use_drawing("spark", 16, 18, 1.6) + use_drawing("spark", 76, 28, 1.6)
    star = use_drawing("yellow", 34.6, 11.6, 0.95)
    die = blank_dice([(30.5, 7.5)], _LARGEST_DIE, TEAL)
    return f'<g fill="{GOLD}">{sparks}<g transform="rotate(-10 46 23)">{die}{star}</g></g>'


def _groups(sizes: Sequence[int], distinct: bool) -> str:
    """Returns SVG with a row of dice joined by equals signs for each group size in `sizes`.

    `distinct` adds a ≠ sign, which says that the groups must show different faces.
    """
    must_differ = distinct and len(sizes) > 1
    gap = 0.42 if max(sizes, default=0) < 4 else 0.34
    counts = [min(count, _MOST_DICE) for count in sizes]
    size, rows = _lay_out(counts, gap, 16 if must_differ else 0)
    drawing, signs = "", ""
    for index, row in enumerate(rows):
        drawing += _mystery_dice(row, size, *_GROUP_COLOURS[index % len(_GROUP_COLOURS)])
        dash = size * (gap - 0.22)
        for x, y in row[:-1]:
            signs += f"M{x + size * 1.11:.4g} {y + size * 0.42:.4g}h{dash:.3g}"
            signs += f"m0 {size * 0.17:.3g}h-{dash:.3g}"
    drawing += stroke(signs, size * 0.06)
    return drawing + (_NOT_EQUAL_SIGN if must_differ else "")


def _all_different() -> str:
    """Draws five dice in five colours, beside a ≠ sign."""
    size, (upper, lower) = _lay_out([3, 2], 0.16, 16)
    colours = (*_GROUP_COLOURS, ("#b9dcff", INK))
    dice = "".join(
        _mystery_dice([corner], size, fill, ink)
        for corner, (fill, ink) in zip(upper + lower, colours, strict=True)
    )
    return dice + _NOT_EQUAL_SIGN


def _mystery_dice(corners: Corners, size: float, fill: str, ink: str) -> str:
    """Returns SVG dice of side `size` and colour `fill`, with a question mark in colour `ink`.

    `corners` holds the top left corner of each.
    """
    marks = stroke(_question_marks_path(corners, size), size * 0.12, ink)
    return blank_dice(corners, size, fill) + marks


def _question_marks_path(corners: Corners, size: float) -> str:
    """Returns SVG path data for a "?" on each die of side `size`, given their top left corners."""
    curve = " ".join(f"{size * step:.3g}" for step in (0.02, -0.2, 0.32, -0.19, 0.3, 0.01))
    stem = " ".join(f"{size * step:.3g}" for step in (-0.01, 0.11, -0.15, 0.1, -0.15, 0.2))
    return "".join(
        f"M{x + size * 0.35:.4g} {y + size * 0.36:.4g}c{curve} {stem}m0 {size * 0.2:.3g}h0"
        for x, y in corners
    )


def _stairs(length: int) -> str:
    """Returns SVG of `length` dice on a staircase, with one more pip on each step."""
    size = min(21, (_WIDTH - 4) / (1.08 * length))
    tread, floor = size * 1.08, _HEIGHT - 2.5
    rise = min(9, (floor - 5 - size) / max(length - 1, 1))
    left = (_WIDTH - tread * length) / 2
    steps = f"v-{rise:.3g}".join([f"h{tread:.3g}"] * length)
    # A short run starts at 2, so that nobody thinks that it has to start at 1.
    lowest = 2 if length < DICE else 1
    dice = [
        (lowest + step, left + (step + 0.04) * tread, floor - 3.6 - size - step * rise)
        for step in range(length)
    ]
    stairs = stroke(f"M{left:.3g} {floor}v-3{steps}V{floor}z", 1.2, INK, _STAIRS_COLOUR)
    return stairs + flat_dice(dice, size, GOLD)


def _total(low: int, high: int) -> str:
    """Returns SVG for a goal of a sum from `low` to `high`: five dice joined by plus signs.

    An arrow below them says "or less" or "or more", if the range is open at one end.
    """
    corners: Corners = [(4 + 18.25 * position, 4) for position in range(DICE)]
    pluses = "".join(f"M{x + 12.8:g} 9.5h3.6m-1.8-1.8v3.6" for x, _ in corners[:-1])
    _, arrow = _limit(low, high)
    return (
        blank_dice(corners, 11, GOLD)
        + stroke(pluses + _question_marks_path(corners, 11), 1.2)
        + (arrow and stroke(arrow, 1.4, INK, TEAL))
    )


def _limit(low: int, high: int) -> tuple[str, str]:
    """Returns a label for the dice sums `low` to `high`, and the SVG path of an arrow beside it.

    The arrow points down for "or less" and up for "or more". For other ranges it is "".
    """
    if low == high:
        return f"= {low}", ""
    if low <= DICE:
        return str(high), "M62 21h8v9h6L66 41 56 30h6z"
    if high >= DICE * max(FACES):
        return str(low), "M62 41h8v-9h6L66 21 56 32h6z"
    return f"{low}…{high}", ""


def _only(faces: Sequence[int]) -> str:
    """Draws all six faces, and strikes out those that are not in `faces`."""
    size, (upper, lower) = _lay_out([3, 3], 0.3)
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
    """Draws exactly these faces, in two rows if there are more than four."""
    count = len(faces)
    size, rows = _lay_out([count] if count <= 4 else [count - count // 2, count // 2], 0.14)
    corners = [corner for row in rows for corner in row]
    return flat_dice([(face, x, y) for face, (x, y) in zip(faces, corners, strict=True)], size)


def _lay_out(counts: Sequence[int], gap: float, margin: float = 0) -> tuple[float, list[Corners]]:
    """Returns the largest size at which rows of dice fit the diagram, and each row's corners.

    `counts` is the number of dice in each row, and `gap` the space between two dice as a fraction
    of their size. The rows are centred, leaving `margin` free on the right.
    """
    width, longest, lines = _WIDTH - margin, max([1, *counts]), max(1, len(counts))
    tall = lines + 0.15 * (lines - 1)
    size = min(_LARGEST_DIE, (width - 4) / (longest + gap * (longest - 1)), (_HEIGHT - 5) / tall)
    step, top = size * (1 + gap), (_HEIGHT - size * tall) / 2
    return size, [
        [
            ((width - count * step + size * gap) / 2 + index * step, top + line * size * 1.15)
            for index in range(count)
        ]
        for line, count in enumerate(counts)
    ]
