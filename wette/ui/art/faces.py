"""The computer players' faces, 120 units square like the fox.

They are drawn in place and not from the sprite, which every first visit has to wait for.
"""

from functools import cache

from markupsafe import Markup

from wette.ui.art.pen import GOLD, INK, IVORY, RED, outlined, picture, placed, stroke

_CREAM, _PINK, _ORANGE, _MOUTH = "#fff8e7", "#ffb3ae", "#f58a2c", "#8f2119"


@cache
def face(level: str) -> Markup:
    """A level that the page does not have is played by the expert, and looks like it."""
    return picture("mascot portrait", 120, 120, outlined(_CAST.get(level, _owl)(), 2.6))


def _chick() -> str:
    down = "#ffe270"
    shell = "m19 84 12 9 9-8 10 10 10-8 10 8 10-10 9 8 12-9c0 22-17 32-41 32s-41-10-41-32z"
    return (
        _both(_shape("M27 80C14 78 7 68 7 57q5 0 8 3 0-5 2-8 9 5 12 14z", down))
        + _shape("M25 98C16 58 26 22 60 22s44 36 35 76z", down)
        + _shape("M35 31C38 9 56 1 70 6c14 4 22 18 19 33l-10-7-9 6-7-9-10 6-7-9z", IVORY)
        + _shape(shell, IVORY)
        + _dots("#e8d5ae", 4, (60, 14), (74, 18), (36, 103), (80, 104), (72, 108))
        + _dots("#ffab7e", 10, (33, 69), (87, 69))
        + _eye(44, 54, 10, (2, 1))
        + _eye(76, 55, 8.5, (-1, -2))
        + _shape("M53 69q7 19 14 0z", _MOUTH)
        + _shape("M50 68q10-12 20 0-10 6-20 0z", _ORANGE)
    )


def _sheep() -> str:
    skin, night = "#f6d7b8", "#8a6bd6"
    fleece = (
        "M28 44a12 12 0 0 0-7 21 12 12 0 0 0 2 22 12 12 0 0 0 15 16 13 13 0 0 0 22 6 "
        "13 13 0 0 0 22-6 12 12 0 0 0 15-16 12 12 0 0 0 2-22 12 12 0 0 0-7-21z"
    )
    return (
        _shape(fleece, IVORY)
        + _both(
            _shape("M35 52C22 48 8 56 5 70c13 4 26-2 31-9z", skin)
            + stroke("M28 58q-8 1-14 7", 4, _PINK)
        )
        + _shape("M33 46C28 76 38 98 60 98s32-22 27-52z", skin)
        + _shape("M30 40C33 16 50 5 70 6c17 1 30 12 36 28l-6 3q-5-8-13-11 3 7 3 14z", night)
        + _stars((50, 24, 1.2), (69, 16, 0.9), (74, 29, 0.8))
        + _disc(105, 39, 7, GOLD)
        + _shape(
            "M30 37a7 7 0 0 0 4 14 8 8 0 0 0 13 1 8 8 0 0 0 13 0 8 8 0 0 0 13 0 "
            "8 8 0 0 0 13-1 7 7 0 0 0 4-14q-30-7-60 0z",
            IVORY,
        )
        + _dots("#ff9f92", 9, (41, 78), (79, 78))
        + _both(stroke("M40 66q6 7 13 0", 3) + stroke("m41 68-3 3", 1.8))
        + stroke("M60 81v4M52 86q4 4 8-1 4 5 8 1", 2.2)
        + _shape("M56 77h8l-4 4z", "#f0707a", 2)
        + _stars((14, 26, 1.7), (24, 10, 1))
    )


def _rabbit() -> str:
    fur, strap = "#fff", "#a8522e"
    return (
        _shape("M39 48C24 24 27 3 37 3c12 0 19 20 19 40z", fur)
        + stroke("M45 35q-6-10-7-21", 6, _PINK)
        + _shape("M65 43C66 22 74 7 86 7c11 0 22 11 25 24-9 3-18-1-23-7q-1 13-7 24z", fur)
        + stroke("M74 35q2-11 8-18", 6, _PINK)
        + _shape("M84 97q14-10 31-8l-7 7 8 8q-14 3-30 0z", RED)
        + _shape("M32 92q28 10 56 0c3 12-12 18-28 25-16-7-31-13-28-25z", RED)
        + _dots(_CREAM, 3.5, (48, 106), (60, 110), (72, 106))
        + _shape("M60 36c-20 0-31 12-33 28-8 18 5 36 33 36s41-18 33-36c-2-16-13-28-33-28z", fur)
        + _shape("M31 47q29-8 58 0l3 8q-32-8-64 0z", strap)
        + _both(_disc(48, 46, 10, GOLD) + _disc(48, 46, 6, "#9fd8ff", 1.8))
        + _dots(_PINK, 10, (35, 81), (85, 81))
        + _eye(45, 69, 7.5, (2, 0))
        + _eye(75, 69, 7.5, (2, 0))
        + _shape("M49 85q11 21 22 0-7 3-11-2-4 5-11 2z", _MOUTH, 2)
        + _shape("M55 86v6h10v-6l-5-2z", fur, 1.8)
        + _shape("M56 77h8l-4 5z", "#f0707a", 2)
        + stroke("M5 60h12M3 70h11M7 80h9", 3, "#d9941a")
    )


def _elephant() -> str:
    hide, cap = "#bccbdc", "#3f9a4d"
    return (
        _both(
            _shape("M38 38C20 20 1 34 4 58c2 20 14 32 32 22z", hide)
            + _shape("M30 44C20 35 10 42 12 57c1 12 8 19 18 16z", "#f5b9bd", 0)
        )
        + _shape("M37 86q-9 10-10 23 33 12 66 0-1-13-10-23z", cap)
        + stroke("M33 102q27 11 54 0", 4, GOLD)
        + _shape("M60 24c-22 0-32 16-32 36 0 21 13 34 32 34s32-13 32-34c0-20-10-36-32-36z", hide)
        + _shape("M36 31C35 2 85 2 84 31z", cap)
        + stroke("M38 25q22-5 44 0", 4.5, GOLD)
        + _shape("M29 33q31-11 62 0 0 6-6 5-25-6-50 0-6 1-6-5z", cap)
        + _dots("#f5a3a8", 9, (38, 70), (82, 70))
        + _both(_shape("M44 77q0 10-7 15 13 1 15-11z", IVORY, 2) + stroke("M40 47q5-3 10-1", 2.4))
        + _dots(INK, 9, (46, 57), (74, 57))
        + _dots("#fff", 3, (47.5, 55.5), (75.5, 55.5))
        + _shape("M51 66c-2 22 2 40 19 39 9-1 14-7 14-14l-9-2q-1 6-4 5c-4-2-3-16-2-28", hide)
        + stroke("M56 73q4 2 8 0M56 80q4 2 8 0", 1.8)
    )


def _raccoon() -> str:
    fur, mask = "#aaa39f", "#4b4043"
    head = (
        "M60 27C39 27 25 37 21 51q-3 10-13 17l8 2-3 5c14 8 27 21 47 21"
        "s33-13 47-21l-3-5 8-2q-10-7-13-17C95 37 81 27 60 27z"
    )
    return (
        _shape("M38 86q-12 9-13 23 35 12 70 0-1-14-13-23z", IVORY)
        + stroke("M33 96q27 12 54 0M29 105q31 11 62 0", 4, RED)
        + _both(
            _shape("M23 48C13 34 15 18 23 12c13 1 23 9 27 19z", fur)
            + _shape("M28 39q-6-9-2-18 9 2 15 11z", mask, 0)
        )
        + _shape(head, fur)
        + _both(
            _shape("M57 52C48 34 28 42 23 58z", _CREAM, 0)
            + _shape("M61 56C48 42 28 48 17 70q13 10 27 4l17-9z", mask, 0)
        )
        + _shape("M60 63C50 63 40 76 39 87q10 8 21 8t21-8C80 76 70 63 60 63z", _CREAM, 0)
        + _shape("M56 28h8l-4 19z", mask, 0)
        + stroke(head, 2.6)
        + _eye(42, 60, 8, (-2.5, 1))
        + _eye(78, 60, 8, (-2.5, 1))
        + _both(_shape("m32 49 21 2v7l-21-5z", mask, 0))
        + _shape("M47 81q14 5 28-3c-2 15-22 16-28 3z", "#fff", 2.2)
        + stroke("M56 83v6M65 82v7", 1.4)
        + _shape("M54 70q6-3 12 0-1 6-6 6t-6-6z", INK)
    )


def _cat() -> str:
    fur, stripe, silk = "#ffcf8f", "#d97a26", "#7a3fb8"
    hat = (
        _shape("M46 32 43 7q17-5 34 0l-3 25z", silk)
        + _shape("M45 22h30l-1 9H46z", GOLD, 2)
        + _shape("M36 31q24-3 48 0 1 6-6 6H42q-7 0-6-6z", silk)
    )
    return (
        _both(
            _shape("M22 58C15 44 15 28 19 17c12 3 23 11 29 21z", fur)
            + _shape("M26 46q-4-9-2-20 9 4 15 13z", "#ff9f92", 0)
        )
        + _shape("M60 33c-26 0-42 15-42 35 0 19 18 30 42 30s42-11 42-30c0-20-16-35-42-35z", fur)
        + stroke("M60 42v7M52 42l1 5M68 42l-1 5M21 62l6 1M99 62l-6 1", 3.5, stripe)
        + f'<g transform="rotate(9 60 40)">{hat}</g>'
        + _shape("M60 71c-9-3-19 2-18 12q2 12 18 13 16-1 18-13c1-10-9-15-18-12z", _CREAM, 0)
        + _shape("M33 62q9-13 20 0-9 12-20 0z", "#b5e87a", 2.2)
        + stroke("M44 59v6", 5.5)
        + _dots("#fff", 2.4, (45.5, 59))
        + stroke("M68 64q8-9 18-1M33 61l-3-3", 3.2)
        + _shape("M60 84q2 11 9 7 3-2 1-8z", "#f0707a", 1.8)
        + stroke("M60 77v3M47 80q6 8 13 0 8 8 15-2", 2.2)
        + _shape("M55 72h10l-5 5z", "#f0707a", 2)
        + _both(stroke("M32 76 8 72M33 82l-22 4", 1.8) + _shape("M60 105 39 96q-5 10 0 20z", silk))
        + _disc(60, 105, 5, GOLD)
        + _stars((109, 46, 1.4))
    )


def _owl() -> str:
    feathers, dark = "#b9814f", "#80522e"
    return (
        _shape(
            "M60 26q-12 0-22 3L17 17q-1 14 6 24C12 62 16 116 60 116"
            "s48-54 37-75q7-10 6-24L82 29q-10-3-22-3z",
            feathers,
        )
        + _shape("M60 78c-18 0-26 12-22 28q9 8 22 8t22-8c4-16-4-28-22-28z", "#f3d9a4", 0)
        + _both(
            _shape("M19 74c-7 14 0 32 17 37 4-14-3-30-17-37z", dark)
            + stroke("M44 94q4 5 8 0M49 104q2 3 5 2", 2, dark)
        )
        + stroke("M56 97q4 5 8 0", 2, dark)
        + _shape(
            "M60 45C46 31 21 39 21 60c0 20 24 28 39 15 15 13 39 5 39-15 0-21-25-29-39-15z",
            _CREAM,
            0,
        )
        + _both(
            _disc(42, 60, 14.5, GOLD, 2)
            + _disc(42, 60, 11, "#fff", 1.4)
            + _dots(INK, 13, (44, 61))
            + _shape("M31 57a11.5 11.5 0 0 1 22 0z", feathers, 1.8)
            + _shape("M58 46C48 42 34 42 24 33c14-2 27 2 34 13z", dark, 1.8)
        )
        + _dots("#fff", 3.4, (46.5, 61), (78.5, 61))
        + _shape("M53 71q7-7 14 0-2 9-7 13-5-4-7-13z", _ORANGE, 2.2)
        + _shape("M45 28 41 9l11 8 8-13 8 13 11-8-4 19q-15 4-30 0z", GOLD)
        + _dots(RED, 5, (60, 22))
    )


_CAST = {
    "random": _chick,
    "dreamer": _sheep,
    "hasty": _rabbit,
    "steady": _elephant,
    "meddler": _raccoon,
    "trickster": _cat,
    "expert": _owl,
}


def _shape(path: str, fill: str, outline: float = 2.6) -> str:
    return stroke(path, outline, fill=fill)


def _disc(x: float, y: float, radius: float, fill: str, outline: float = 2.6) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke-width="{outline}"/>'


def _dots(colour: str, width: float, *places: tuple[float, float]) -> str:
    return stroke("".join(f"M{x} {y}h0" for x, y in places), width, colour)


def _eye(x: float, y: float, radius: float, look: tuple[float, float]) -> str:
    across, down = x + look[0], y + look[1]
    pupil = _dots(INK, radius * 1.1, (across, down)) + _dots(
        "#fff", 2.8, (across + 1.5, down - 1.5)
    )
    return _disc(x, y, radius, "#fff", 1.8) + pupil


def _stars(*stars: tuple[float, float, float]) -> str:
    return f'<g fill="{GOLD}" stroke="none">{"".join(placed("spark", *star) for star in stars)}</g>'


def _both(left: str) -> str:
    """The left half of a face, and its mirror image."""
    return f'{left}<g transform="matrix(-1 0 0 1 120 0)">{left}</g>'
