"""A card's face and its back, drawn 100 units wide and 140 high."""

from functools import lru_cache

from markupsafe import Markup

from wette.engine.cards import Card
from wette.engine.goals import Goal
from wette.ui.art.goals import goal_drawing, goal_scene
from wette.ui.art.marks import symbol
from wette.ui.art.pen import picture, placed
from wette.ui.art.sprite import image
from wette.ui.words.cards import card_name
from wette.ui.words.widths import ems

# The stylesheet's sizes of name, for ever wider cards: the ems that fit on a line, and the lines.
_FITS = ((4.5, 2), (5.7, 2), (6.7, 2), (9.2, 2), (11.5, 3))
_SIZE = (100, 140)
_CARD = Markup('<span class="card" data-colour="{}" aria-hidden="true">{}{}</span>')
_POINTS = Markup('<span class="card-points" data-digits="{}">{}</span>')
_NAME = Markup('<span class="card-name" data-fit="{}" dir="auto">{}</span>')


def card_face(card: Card, colour: str) -> Markup:
    return _face(card.goal, card.points, card_name(card), colour)


@lru_cache(maxsize=128)
def _face(goal: Goal, points: int, name: str, colour: str) -> Markup:
    corners = _POINTS.format(len(str(points)), points) + symbol(colour)
    return _CARD.format(colour, _illustration(goal) + corners, _NAME.format(_fit(name), name))


@lru_cache(maxsize=8)
def card_back(colour: str) -> Markup:
    drawing = '<use href="#art-back"/>' + _symbols(colour, (40.4, 15), (40.4, 105.8))
    return _CARD.format(colour, picture("card-art", *_SIZE, drawing), "")


@lru_cache(maxsize=64)
def _illustration(goal: Goal) -> Markup:
    scene = image("card-scene", *_SIZE, placed("sun", 0, 0) + goal_scene(goal))
    plaque = placed("plaque", 0, 0)
    dice = f'<g transform="translate(4 63)">{goal_drawing(goal)}</g>'
    if "<text" in dice:  # It needs the page's font.
        return scene + image("card-goal", *_SIZE, plaque) + picture("card-goal", *_SIZE, dice)
    return scene + image("card-goal", *_SIZE, plaque + dice)


def _symbols(colour: str, *corners: tuple[float, float]) -> str:
    shapes = "".join(placed(Markup.escape(colour), x, y, 0.8) for x, y in corners)
    return f'<g fill="currentColor">{shapes}</g>'


def _fit(name: str) -> int:
    """The first size at which the name fits with no word broken."""
    words = [sum(map(ems, word)) for word in name.split()]
    for fit, (line, lines) in enumerate(_FITS):
        if max(words, default=0) <= line and _lines(words, line) <= lines:
            return fit
    return len(_FITS)


def _lines(words: list[float], line: float) -> int:
    count, used = 1, 0.0
    for word in words:
        if used + word > line:
            count, used = count + 1, 0
        used += word + 0.25
    return count
