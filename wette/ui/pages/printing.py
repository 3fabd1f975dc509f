"""The page that prints a deck as cards to cut out."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.engine.table import COLOURS
from wette.ui.art.cards import card_back, card_face
from wette.ui.i18n import plural, tr
from wette.ui.pages.shared.widgets import tip
from wette.ui.state.controls import Action, Control, MenuAction
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.choices import swatches
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout

CARDS_PER_SHEET = 9


class PrintAction(Action):
    """The print page's only action, which adds or removes one player colour's set of cards."""

    COLOUR = "colour"


@dataclass(frozen=True)
class PrintPage(Page):
    """The print preview of a deck, with one set of its cards for each of the chosen colours."""

    deck: Deck
    colours: frozenset[str] = frozenset(COLOURS[:2])

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Returns the page with the tapped colour added or removed. The last colour stays."""
        match PrintAction(tap.action):
            case PrintAction.COLOUR:
                return replace(self, colours=(self.colours ^ {tap.value_as(str)}) or self.colours)

    def draw(self, model: Model) -> Frame:
        """Draws the choice of colours, the Print button, and both sides of each sheet of cards."""
        cards = [(card, c) for c in COLOURS if c in self.colours for card in self.deck.cards]
        sheets = [cards[n : n + CARDS_PER_SHEET] for n in range(0, len(cards), CARDS_PER_SHEET)]
        announcement = plural("{count} sheet of paper", "{count} sheets of paper", len(sheets))
        html = page_layout(
            "printing",
            tr("Print the cards"),
            h.div(".panel.stack")[
                h.h2("#sets.heading")[tr("One colour for each player"), " ", h.small[announcement]],
                swatches(PrintAction.COLOUR, self.colours, heading="sets"),
                tip(tr("Print on both sides and turn on the long edge. Thick paper is best.")),
                button(tr("Print"), Control(MenuAction.PRINT), "print", "main"),
            ],
            h.div(".papers", aria_hidden="true")[map(_both_sides, sheets)],
        )
        return Frame(Screen.PRINT, html, announcement=announcement)


def _both_sides(cards: list[tuple[Card, str]]) -> Node:
    """Draws the front and the back of one sheet of paper, whose `cards` are (card, colour).

    The style sheet fills the back's rows from the right, so that each back lies behind its front.
    """
    return [
        h.div(".paper")[(h.div[card_face(card, colour)] for card, colour in cards)],
        h.div(".paper.backs")[(h.div[card_back(colour)] for _, colour in cards)],
    ]
