"""A deck as cards to cut out: a sheet of fronts, then the sheet of their backs."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.engine.table import COLOURS
from wette.ui.art.cards import card_back, card_face
from wette.ui.frame import Frame
from wette.ui.i18n import plural, tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.parts import tip
from wette.ui.widgets.controls import acts, button, state
from wette.ui.widgets.players import token
from wette.ui.widgets.sheet import leaf
from wette.ui.words.seats import colour_name

ON_A_SHEET = 9


@dataclass(frozen=True)
class Printing(Page):
    deck: Deck
    parent: Page
    colours: frozenset[str] = frozenset(COLOURS[:2])

    def back(self) -> Page | None:
        return self.parent

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        match message:
            case Input("colour", colour) if colour in COLOURS and self.colours != {colour}:
                return Step(replace(model, page=replace(self, colours=self.colours ^ {colour})))
        return Step(model)

    def draw(self, model: Model) -> Frame:
        cards = [(card, c) for c in COLOURS if c in self.colours for card in self.deck.cards]
        sheets = [cards[first : first + ON_A_SHEET] for first in range(0, len(cards), ON_A_SHEET)]
        news = plural("{count} sheet of paper", "{count} sheets of paper", len(sheets))
        swatches = (
            h.button(
                acts("colour", colour, quick=True),
                aria_pressed=state(colour in self.colours),
                aria_label=colour_name(colour),
            )[token(colour)]
            for colour in COLOURS
        )
        html = leaf(
            "printing",
            tr("Print the cards"),
            h.div(".panel.stack")[
                h.h2("#sets.heading")[tr("One colour for each player"), " ", h.small[news]],
                h.div(".swatches", role="group", aria_labelledby="sets")[swatches],
                tip(tr("Print on both sides and turn on the long edge. Thick paper is best.")),
                button(tr("Print"), acts("print"), "print", "main"),
            ],
            h.div(".papers", aria_hidden="true")[map(_both_sides, sheets)],
        )
        return Frame("print", html, news=news)


def _both_sides(cards: list[tuple[Card, str]]) -> Node:
    """The styles fill the back's rows from the right, so that each back meets its front."""
    return [
        h.div(".paper")[(h.div[card_face(card, colour)] for card, colour in cards)],
        h.div(".paper.backs")[(h.div[card_back(colour)] for _, colour in cards)],
    ]
