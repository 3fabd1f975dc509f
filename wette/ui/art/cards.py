"""Draws a card's face and its back. A card is 100 units wide and 140 high."""

from functools import lru_cache

from markupsafe import Markup

from wette.engine.cards import Card
from wette.engine.goals import Goal
from wette.engine.text import ISOLATE_START, graphemes
from wette.ui.art.goals import goal_drawing, goal_number, goal_scene
from wette.ui.art.sprite import image, shape
from wette.ui.art.svg import picture, use_drawing
from wette.ui.words.goals import card_name

# For each `data-length` that cards.css styles: the most letters in a word, and in the whole name.
_NAME_LENGTHS = {"short": (8, 15), "medium": (11, 22), "long": (14, 30)}
_SIZE = (100, 140)
# Moves a goal's diagram onto the pale band across the middle of the card.
_ON_PLAQUE = '<g transform="translate(4 63)">{}</g>'
_CARD = Markup('<span class="card" data-colour="{}" aria-hidden="true">{}{}</span>')
_POINTS = Markup('<span class="card-points" data-digits="{}">{}</span>')
_NAME = Markup('<span class="card-name" data-length="{}" dir="auto">{}</span>')


def card_face(card: Card, colour: str) -> Markup:
    """Draws the face of a card in a seat's colour: its points, its goal's picture and its name."""
    return _face(card.goal, card.points, card_name(card), colour)


@lru_cache(maxsize=128)
def _face(goal: Goal, points: int, name: str, colour: str) -> Markup:
    """Draws and caches the face of a card with this goal, points and name, in a seat's colour.

    The name is part of the cache key because it depends on the language.
    """
    field = picture("card-art", *_SIZE, shape("art-field") + _symbol(colour, 78, 7.5, 0.62))
    words = _POINTS.format(len(str(points)), points) + _NAME.format(_length(name), name)
    return _CARD.format(colour, field + _illustration(goal), words)


@lru_cache(maxsize=8)
def card_back(colour: str) -> Markup:
    """Draws the back of a card in a seat's colour, such as "red"."""
    symbols = _symbol(colour, 40.4, 15, 0.8) + _symbol(colour, 40.4, 105.8, 0.8)
    drawing = shape("art-field") + shape("art-back") + symbols
    return _CARD.format(colour, picture("card-art", *_SIZE, drawing), "")


@lru_cache(maxsize=64)
def _illustration(goal: Goal) -> Markup:
    """Draws a goal's animals and diagram as one image, with a total's number as text over it."""
    dice, number = goal_drawing(goal), goal_number(goal)
    scene = use_drawing("sun", 0, 0) + goal_scene(goal) + use_drawing("plaque", 0, 0)
    whole = image("card-picture", *_SIZE, scene + _ON_PLAQUE.format(dice))
    return whole + picture("card-picture", *_SIZE, _ON_PLAQUE.format(number)) if number else whole


def _symbol(colour: str, x: float, y: float, scale: float) -> str:
    return shape(f"art-{colour}", f'transform="translate({x} {y})scale({scale})"')


def _length(name: str) -> str:
    """Returns "short", "medium", "long" or "longest" for a card's name, to choose its type size."""
    # One code point stands for each grapheme, so that accents and isolate marks do not count.
    name = "".join(grapheme[0] for grapheme in graphemes(name.lstrip(ISOLATE_START)))
    longest_word = max(map(len, name.split()), default=0)
    for length, (word, whole) in _NAME_LENGTHS.items():
        if longest_word <= word and len(name) <= whole:
            return length
    return "longest"
