"""The game round by round: each player's score, and for two players the chance to win."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Element, Node

from wette.engine.scoring import ranking, tally
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.i18n import tr
from wette.ui.words.coach import percent
from wette.ui.words.seats import seat_name

WIDTH, HEIGHT = 320, 190
LEFT, TOP, BOTTOM = 34, 12, 170
TOKEN = 16

Point = tuple[float, float]

_group, _path, _text, _circle, _use = map(Element, ("g", "path", "text", "circle", "use"))
_clip = Element("clipPath")


def score_chart(view: View) -> Node:
    """A line ends in its player's symbol, so that it can be told without its colour."""
    table, rounds = view.table, len(view.settled)
    courses = list(zip(*(tally(table, view.settled[:n]) for n in range(rounds + 1)), strict=True))
    top = max(*view.scores, 5)
    ends = {seat: _height(view.scores[seat] / top) for seat in ranking(table, view.scores)}
    columns = _columns(ends)
    xs = _across(rounds, WIDTH - TOKEN * (max(columns.values()) + 1) - 8)
    lines, symbols = [], []
    for seat in reversed(ends):
        colour = table.seats[seat].colour
        course = _through([(x, _height(s / top)) for x, s in zip(xs, courses[seat], strict=True)])
        lines.append(_group(".chart-line", data_colour=colour)[_path(d=course), _path(d=course)])
        symbols.append(_symbol(colour, xs[-1] + TOKEN * (columns[seat] + 0.75), ends[seat]))
    levels = {_height(score / top): str(score) for score in range(0, top + 1, _interval(top))}
    told = [[str(score) for score in course[1:]] for course in courses]
    label = _label(tr("Scores after each round"), table, told)
    return _chart(label, _grid(xs, levels), lines, symbols)


def win_chart(table: Table, wins: Sequence[Sequence[float]]) -> Node:
    """One line, which the first seat pulls up and the second down."""
    xs, even = _across(len(wins) - 1, WIDTH - TOKEN - 8), _height(0.5)
    course = _through([(x, _height(first)) for x, (first, _) in zip(xs, wins, strict=True)])
    sides = [
        _group(data_colour=seat.colour)[
            _clip(id=f"ahead-{goal}")[_path(d=f"M0 {even}H{WIDTH}V{goal}H0Z")],
            _path(".chart-share", d=f"{course}V{even}H{LEFT}Z", clip_path=f"url(#ahead-{goal})"),
            _symbol(seat.colour, xs[-1] + TOKEN * 0.75, goal),
        ]
        for seat, goal in zip(table.seats, (TOP, BOTTOM), strict=True)
    ]
    levels = {TOP: percent(1), even: percent(0.5), BOTTOM: percent(1)}
    told = [list(map(percent, chances)) for chances in zip(*wins[1:], strict=True)]
    label = _label(tr("The chance to win"), table, told)
    return _chart(label, sides, _grid(xs, levels), _path(".chart-edge", d=course))


def _chart(label: str, *parts: Node) -> Node:
    return h.svg(".chart", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)[parts]


def _label(title: str, table: Table, told: Sequence[Sequence[str]]) -> str:
    seats = (f"{seat_name(table, seat)}: {', '.join(words)}." for seat, words in enumerate(told))
    return f"{title}. {' '.join(seats)}"


def _grid(xs: Sequence[float], levels: Mapping[float, str]) -> Node:
    return _group(".chart-grid")[
        [
            [_path(d=f"M{LEFT} {y}H{xs[-1]}"), _text(x=LEFT // 2, y=f"{y + 4:.1f}")[name]]
            for y, name in levels.items()
        ],
        [_text(x=str(x), y=HEIGHT - 4)[number] for number, x in enumerate(xs) if number],
    ]


def _symbol(colour: str, x: float, y: float) -> Node:
    return _group(".chart-symbol", data_colour=colour, transform=f"translate({x:.1f} {y})")[
        _circle(r=TOKEN // 2), _use(href=f"#art-{colour}", transform="translate(-5 -5)scale(.42)")
    ]


def _across(rounds: int, right: float) -> list[float]:
    return [round(LEFT + (right - LEFT) * number / rounds, 1) for number in range(rounds + 1)]


def _height(share: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * share, 1)


def _through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _interval(top: int) -> int:
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if top <= 5 * step)


def _columns(ends: Mapping[int, float]) -> dict[int, int]:
    """Symbols that would cover one another stand side by side, each at its own height."""
    columns: dict[int, int] = {}
    for seat, y in ends.items():
        taken = {column for other, column in columns.items() if abs(ends[other] - y) < TOKEN}
        columns[seat] = min(set(range(len(ends))) - taken)
    return columns
