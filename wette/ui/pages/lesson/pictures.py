"""What the fox shows beside its few words."""

from dataclasses import dataclass

import htpy as h

from wette.engine.dice import Dice
from wette.engine.table import Table
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import pips
from wette.ui.art.marks import icon, token

YOU, FOX = 0, 1


@dataclass(frozen=True)
class Played:
    """A seat's card; with no id, its back."""

    seat: int
    card_id: str | None = None


@dataclass(frozen=True)
class Gain:
    seat: int
    points: int


# Text is an icon's name.
Picture = Dice | Played | Gain | str


def speech(words: str, pictures: tuple[Picture, ...], table: Table) -> h.Node:
    """The words make sense alone, for those who hear them."""
    shown = h.span(".lesson-pictures", aria_hidden="true")[[_drawn(one, table) for one in pictures]]
    return h.span(".lesson-speech")[h.span[words], shown]


def _drawn(picture: Picture, table: Table) -> h.Node:
    match picture:
        case Played(seat, card_id):
            colour = table.seats[seat].colour
            card = next((card for card in table.deck if card.id == card_id), None)
            return card_face(card, colour) if card else card_back(colour)
        case Gain(seat, points):
            return h.b[token(table.seats[seat].colour), f"+{points}"]
        case str():
            return h.span(data_mark=picture)[icon(picture)]
        case tuple():
            return h.span[map(pips, picture)]
