"""The page that prints a deck as cards to cut out."""

from dataclasses import dataclass, replace
from typing import Literal

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.engine.table import COLOURS, Rules
from wette.ui.art.cards import card_back, card_face
from wette.ui.i18n import plural, tr
from wette.ui.pages.shared.widgets import tip
from wette.ui.state.controls import Action, Control, MenuAction
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.choices import rule_switch, swatches
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout

CARDS_PER_SHEET = 9


class PrintAction(Action):
    """The actions that choose which cards to print."""

    COLOUR = "colour"  # adds or removes one player's cards
    RULE = "rule"  # switches the strategic variant, in which each player has every card twice


@dataclass(frozen=True)
class PrintPage(Page):
    """The print preview of a deck, with `sets` copies of its cards in each chosen colour."""

    deck: Deck
    colours: frozenset[str] = frozenset(COLOURS[:2])
    sets: Literal[1, 2] = 1

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Returns the page with other cards to print. The last colour cannot be removed."""
        match PrintAction(tap.action):
            case PrintAction.COLOUR:
                return replace(self, colours=(self.colours ^ {tap.value_as(str)}) or self.colours)
            case PrintAction.RULE:
                return replace(self, sets=tap.value_as(Rules).sets)

    def draw(self, model: Model) -> Frame:
        """Draws the choice of colours, the Print button, and both sides of each sheet of cards."""
        hand = self.deck.cards * self.sets
        cards = [(card, c) for c in COLOURS if c in self.colours for card in hand]
        sheets = [cards[n : n + CARDS_PER_SHEET] for n in range(0, len(cards), CARDS_PER_SHEET)]
        announcement = plural("{count} sheet of paper", "{count} sheets of paper", len(sheets))
        html = page_layout(
            "printing",
            tr("Print the cards"),
            h.div(".panel.stack")[
                h.h2("#sets.heading")[tr("One colour for each player"), " ", h.small[announcement]],
                swatches(PrintAction.COLOUR, self.colours, heading="sets"),
                rule_switch(PrintAction.RULE, Rules(sets=self.sets), "sets"),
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
