"""The scores round by round, as a line for each player."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from wette.engine.scoring import tally
from wette.engine.view import View
from wette.ui.i18n import tr
from wette.ui.words.seats import seat_name

WIDTH, HEIGHT = 320, 190
LEFT, RIGHT, TOP, BOTTOM = 26, 292, 12, 170
TOKEN = 16

_group, _path, _text, _circle, _use = map(Element, ("g", "path", "text", "circle", "use"))


def chart(view: View) -> Node:
    table, rounds = view.table, len(view.settled)
    courses = list(zip(*(tally(table, view.settled[:n]) for n in range(rounds + 1)), strict=True))
    top = max(*view.scores, 5)
    xs = [round(LEFT + (RIGHT - LEFT) * number / rounds, 1) for number in range(rounds + 1)]

    def y(score: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * score / top, 1)

    levels = [
        [
            _path(d=f"M{LEFT} {y(score)}H{RIGHT}"),
            _text(x=LEFT - 13, y=str(y(score) + 4))[score],
        ]
        for score in range(0, top + 1, _interval(top))
    ]
    numbers = [_text(x=str(x), y=HEIGHT - 4)[number] for number, x in enumerate(xs) if number]
    ends = _spread([y(score) for score in view.scores])
    lines = [
        _line(seat.colour, list(zip(xs, map(y, course), strict=True)), end)
        for seat, course, end in zip(table.seats, courses, ends, strict=True)
    ]
    told = " ".join(
        f"{seat_name(table, seat)}: {', '.join(map(str, course[1:]))}."
        for seat, course in enumerate(courses)
    )
    label = f"{tr('Scores after each round')}. {told}"
    return h.svg(".chart", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)[
        _group(".chart-grid")[levels, numbers], lines
    ]


def _line(colour: str, points: Sequence[tuple[float, float]], end: float) -> Node:
    """It ends in the player's symbol, so that it can be told without its colour."""
    middle = RIGHT + TOKEN
    course = "M" + "L".join(f"{x} {y}" for x, y in [*points, (middle, end)])
    return _group(".chart-line", data_colour=colour)[
        _path(d=course),
        _path(d=course),
        _circle(cx=middle, cy=str(end), r=TOKEN // 2),
        _use(href=f"#art-{colour}", transform=f"translate({middle - 5} {end - 5:.1f})scale(.42)"),
    ]


def _interval(top: int) -> int:
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if top <= 5 * step)


def _spread(heights: Sequence[float]) -> list[float]:
    """Moves symbols apart that would cover one another."""
    placed, free = list(heights), float(TOP)
    order = sorted(range(len(heights)), key=heights.__getitem__)
    for rank, seat in enumerate(order):
        lowest = BOTTOM - TOKEN * (len(order) - rank - 1)
        placed[seat] = min(max(heights[seat], free), lowest)
        free = placed[seat] + TOKEN
    return placed
