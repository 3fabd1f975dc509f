"""A deck that was opened, to look at before it joins the player's own."""

from dataclasses import dataclass, replace

import htpy as h

from wette.engine.cards import Deck
from wette.formats.own_decks import find_copy, merge_decks
from wette.ui.art.cards import card_face
from wette.ui.i18n import tr
from wette.ui.pages.shared.own_decks import with_decks
from wette.ui.pages.shared.parts import cards_counted, tip
from wette.ui.state.actions import Action, Go
from wette.ui.state.controls import Control
from wette.ui.state.deck_choice import own_key
from wette.ui.state.effects import KeepStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.outcomes import card_label


class DeckOfferAction(Action):
    KEEP = "keep-deck"


@dataclass(frozen=True)
class DeckOffer(Page):
    deck: Deck

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match DeckOfferAction(tap.action):
            case DeckOfferAction.KEEP:
                model = with_decks(model, merge_decks(model.decks, [self.deck]))
                if find_copy(self.deck, model.decks):
                    model = model.swapping(self, replace(self, offered=""))
                return Step(model, (KeepStorage(),))

    def draw(self, model: Model) -> Frame:
        deck, kept = self.deck, find_copy(self.deck, model.decks)
        announcement = tr("It is with your decks.") if kept else ""
        cards = (
            h.li[h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")]]
            for card in deck.cards
        )
        html = page_layout(
            "offer",
            tr("A deck for you"),
            h.h2(".heading")[h.bdi[deck.name], " ", h.small[cards_counted(deck.cards)]],
            h.ol(".spread-cards")[cards],
            announcement and tip(announcement, "check", "good"),
            h.div(".bar")[
                button(tr("Go to the deck"), Control(Go.DECK, own_key(kept)), "cards", "main")
                if kept
                else button(tr("Add to my decks"), Control(DeckOfferAction.KEEP), "plus", "main")
            ],
        )
        return Frame(Screen.OPEN, html, moment=f"deck {bool(kept)}", announcement=announcement)
