"""A card's face and its back, drawn 100 units wide and 140 high."""

from functools import lru_cache

from markupsafe import Markup

from wette.engine.cards import Card
from wette.engine.goals import Goal
from wette.ui.art.goals import goal_drawing, goal_number, goal_scene
from wette.ui.art.pen import picture, placed
from wette.ui.art.sprite import image, shape
from wette.ui.words.cards import card_name
from wette.ui.words.widths import ems

# The stylesheet's sizes of name, for ever wider cards: the ems that fit on a line, and the lines.
_FITS = ((4.5, 2), (5.7, 2), (6.7, 2), (9.2, 2), (11.5, 3))
_SIZE = (100, 140)
_ON_PLAQUE = '<g transform="translate(4 63)">{}</g>'
_CARD = Markup('<span class="card" data-colour="{}" aria-hidden="true">{}{}</span>')
_POINTS = Markup('<span class="card-points" data-digits="{}">{}</span>')
_NAME = Markup('<span class="card-name" data-fit="{}" dir="auto">{}</span>')


def card_face(card: Card, colour: str) -> Markup:
    return _face(card.goal, card.points, card_name(card), colour)


@lru_cache(maxsize=128)
def _face(goal: Goal, points: int, name: str, colour: str) -> Markup:
    field = picture("card-art", *_SIZE, shape("art-field") + _symbol(colour, 78, 7.5, 0.62))
    words = _POINTS.format(len(str(points)), points) + _NAME.format(_fit(name), name)
    return _CARD.format(colour, field + _illustration(goal), words)


@lru_cache(maxsize=8)
def card_back(colour: str) -> Markup:
    symbols = _symbol(colour, 40.4, 15, 0.8) + _symbol(colour, 40.4, 105.8, 0.8)
    return _CARD.format(colour, picture("card-art", *_SIZE, placed("back", 0, 0) + symbols), "")


@lru_cache(maxsize=64)
def _illustration(goal: Goal) -> Markup:
    """One image. A number in it stays in the page, which has the font."""
    dice, number = goal_drawing(goal), goal_number(goal)
    scene = placed("sun", 0, 0) + goal_scene(goal) + placed("plaque", 0, 0)
    whole = image("card-picture", *_SIZE, scene + _ON_PLAQUE.format(dice))
    return whole + picture("card-picture", *_SIZE, _ON_PLAQUE.format(number)) if number else whole


def _symbol(colour: str, x: float, y: float, scale: float) -> str:
    return shape(f"art-{colour}", f'transform="translate({x} {y})scale({scale})"')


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
