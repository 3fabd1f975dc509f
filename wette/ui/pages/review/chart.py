"""Draws the review's SVG charts: the scores and chances to win by round, and an accuracy."""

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
LEFT, TOP, BOTTOM = 34, 12, 170  # the edges of the plot, inside its labels
SYMBOL_SIZE = 16  # the diameter of a player's symbol

Point = tuple[float, float]

_group, _path, _text, _circle, _use = map(Element, ("g", "path", "text", "circle", "use"))
_clip = Element("clipPath")


def score_chart(view: View) -> Node:
    """Draws an SVG line chart of each player's score by round, in the game that `view` shows.

    Each line ends in the player's symbol, so that colour is not the only cue.
    """
    table, rounds = view.table, len(view.settled)
    series = list(zip(*(tally(table, view.settled[:n]) for n in range(rounds + 1)), strict=True))
    top = max(*view.scores, 5)
    ends = {seat: _y(view.scores[seat] / top) for seat in ranking(table, view.scores)}
    columns = _symbol_columns(ends)
    xs = _round_xs(rounds, WIDTH - SYMBOL_SIZE * (max(columns.values()) + 1) - 8)
    lines, symbols = [], []
    for seat in reversed(ends):
        colour = table.seats[seat].colour
        line = _polyline([(x, _y(s / top)) for x, s in zip(xs, series[seat], strict=True)])
        lines.append(_group(".chart-line", data_colour=colour)[_path(d=line), _path(d=line)])
        symbols.append(_symbol(colour, xs[-1] + SYMBOL_SIZE * (columns[seat] + 0.75), ends[seat]))
    y_labels = {_y(score / top): str(score) for score in range(0, top + 1, _grid_step(top))}
    values = [[str(score) for score in line[1:]] for line in series]
    label = _text_alternative(tr("Scores after each round"), table, values)
    return _chart(label, _grid(xs, y_labels), lines, symbols)


def win_chart(table: Table, wins: Sequence[Sequence[float]]) -> Node:
    """Draws an SVG chart of who is likely to win a two-player game, with the first seat on top.

    `table` has the players, and `wins` both chances (0 to 1) at the start and after each round.
    """
    xs, even = _round_xs(len(wins) - 1, WIDTH - SYMBOL_SIZE - 8), _y(0.5)
    line = _polyline([(x, _y(first)) for x, (first, _) in zip(xs, wins, strict=True)])
    sides = [
        _group(data_colour=seat.colour)[
            _clip(id=f"ahead-{edge}")[_path(d=f"M0 {even}H{WIDTH}V{edge}H0Z")],
            _path(".chart-share", d=f"{line}V{even}H{LEFT}Z", clip_path=f"url(#ahead-{edge})"),
            _symbol(seat.colour, xs[-1] + SYMBOL_SIZE * 0.75, edge),
        ]
        for seat, edge in zip(table.seats, (TOP, BOTTOM), strict=True)
    ]
    y_labels = {TOP: percent(1), even: percent(0.5), BOTTOM: percent(1)}
    values = [list(map(percent, chances)) for chances in zip(*wins[1:], strict=True)]
    label = _text_alternative(tr("The chance to win"), table, values)
    return _chart(label, sides, _grid(xs, y_labels), _path(".chart-edge", d=line))


def accuracy_ring(accuracy: int) -> Node:
    """Draws a ring, of which `accuracy` per cent is filled."""
    ring = {"cx": 20, "cy": 20, "r": 17, "pathLength": 100}
    filled = _circle(ring, stroke_dasharray=f"{accuracy} 100")
    return h.svg(viewBox="0 0 40 40", aria_hidden="true")[_circle(ring), filled]


def _chart(label: str, *parts: Node) -> Node:
    return h.svg(".chart", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)[parts]


def _text_alternative(title: str, table: Table, values: Sequence[Sequence[str]]) -> str:
    """Returns a chart as text for screen readers: the `title`, then each player's values.

    `values[seat]` holds one text for each round, and `table` has the players' names.
    """
    seats = (f"{seat_name(table, seat)}: {', '.join(words)}." for seat, words in enumerate(values))
    return f"{title}. {' '.join(seats)}"


def _grid(xs: Sequence[float], y_labels: Mapping[float, str]) -> Node:
    """Draws a chart's grid: a labelled line at each y in `y_labels`, and round numbers below.

    `xs` holds the x coordinates of the game's start and of each round.
    """
    return _group(".chart-grid")[
        [
            [_path(d=f"M{LEFT} {y}H{xs[-1]}"), _text(x=LEFT // 2, y=f"{y + 4:.1f}")[name]]
            for y, name in y_labels.items()
        ],
        [_text(x=str(x), y=HEIGHT - 4)[number] for number, x in enumerate(xs) if number],
    ]


def _symbol(colour: str, x: float, y: float) -> Node:
    """Draws the SVG badge of the player with this colour, centred on (x, y)."""
    return _group(".chart-symbol", data_colour=colour, transform=f"translate({x:.1f} {y})")[
        _circle(r=SYMBOL_SIZE // 2),
        _use(href=f"#art-{colour}", transform="translate(-5 -5)scale(.42)"),
    ]


def _round_xs(rounds: int, right: float) -> list[float]:
    """Returns the x coordinates of the start and of each round, the last one at `right`."""
    return [round(LEFT + (right - LEFT) * number / rounds, 1) for number in range(rounds + 1)]


def _y(share: float) -> float:
    """Returns the y coordinate at this share of the plot's height, where 0 is the bottom."""
    return round(BOTTOM - (BOTTOM - TOP) * share, 1)


def _polyline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _grid_step(top: int) -> int:
    """Returns the smallest round number of points that reaches `top` in at most five steps."""
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if top <= 5 * step)


def _symbol_columns(ends: Mapping[int, float]) -> dict[int, int]:
    """Returns a column number by seat, so that chart symbols that would overlap stand side by side.

    `ends` holds the y coordinate at which each seat's line ends.
    """
    columns: dict[int, int] = {}
    for seat, y in ends.items():
        taken = {column for other, column in columns.items() if abs(ends[other] - y) < SYMBOL_SIZE}
        columns[seat] = min(set(range(len(ends))) - taken)
    return columns
