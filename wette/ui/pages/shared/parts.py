"""What several pages draw."""

import re

import htpy as h
from htpy import Node

from wette.engine.cards import Cards
from wette.engine.scoring import ranking
from wette.engine.table import COLOURS
from wette.engine.view import View
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import pips
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import plural, tr
from wette.ui.state.controls import Control
from wette.ui.words.seats import seat_name


def fox_says(mood: str, title: str, *more: Node) -> Node:
    return h.div(".fox-says.panel")[mascot(mood), h.h2[title], more]


def tip(text: str, picture: str = "bulb", look: str = "") -> Node:
    """`look` is good, bad or plain."""
    return h.p(class_=["tip", look])[icon(picture), h.span[text]]


def waiting(text: str) -> Node:
    return h.p(".waiting")[pips(5), text]


def undo_line(text: str, control: Control) -> Node:
    return control.button(".undo")[h.span[text], " ", h.b[icon("undo"), tr("Undo")]]


def scoreboard(view: View) -> Node:
    return h.ol(".scoreboard")[
        (
            h.li(class_={"leads": seat == view.winner})[
                token(view.table.seats[seat].colour),
                h.span[seat_name(view.table, seat, whole=True)],
                seat == view.winner and icon("crown"),
                h.b[view.scores[seat]],
            ]
            for seat in ranking(view.table, view.scores)
        )
    ]


def game_title(view: View) -> str:
    if view.winner is not None:
        return tr("{name} won", name=seat_name(view.table, view.winner))
    return tr("Round {number} of {count}", number=len(view.settled) + 1, count=view.table.rounds)


def fan(cards: Cards) -> Node:
    """Three cards that stand for a deck. Backs fill in for those it does not have yet."""
    shown = cards if len(cards) < 3 else (cards[1], cards[len(cards) // 2], cards[-1])
    return h.span(".trio")[
        (
            card_face(shown[place], colour) if place < len(shown) else card_back(colour)
            for place, colour in enumerate(COLOURS[:3])
        )
    ]


def cards_counted(cards: Cards) -> str:
    return plural("{count} card", "{count} cards", len(cards))


def games_counted(count: int) -> str:
    return plural("{count} game", "{count} games", count)


def file_name(kind: str, about: str, ending: str = "json") -> str:
    words = re.findall(r"\w+", about[:40].lower())
    return "-".join(["wette", kind, *words]) + f".{ending}"
