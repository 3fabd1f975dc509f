"""A deck that was opened, to look at before it goes on the shelf."""

from dataclasses import dataclass

import htpy as h

from wette.engine.cards import Deck
from wette.ui.art.cards import card_face
from wette.ui.effects import KeepStorage
from wette.ui.frame import Frame
from wette.ui.i18n import tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.parts import cards_counted, tip
from wette.ui.pages.shelving import merged_decks, shelved, twin
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import leaf
from wette.ui.words.outcomes import card_label


@dataclass(frozen=True)
class DeckOffer(Page):
    deck: Deck
    parent: Page | None

    def back(self) -> Page | None:
        return self.parent

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        if isinstance(message, Input) and message.action == "keep-deck":
            return Step(shelved(model, merged_decks(model.decks, [self.deck])), (KeepStorage(),))
        return Step(model)

    def draw(self, model: Model) -> Frame:
        deck, kept = self.deck, twin(self.deck, model.decks)
        news = tr("It is with your decks.") if kept else ""
        cards = (
            h.li[h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")]]
            for card in deck.cards
        )
        html = leaf(
            "offer",
            tr("A deck for you"),
            h.h2(".heading")[h.bdi[deck.name], " ", h.small[cards_counted(deck.cards)]],
            h.ol(".spread-cards")[cards],
            news and tip(news, "check", "good"),
            h.div(".bar")[
                button(tr("Go to the deck"), acts("page", f"decks {kept.name}"), "cards", "main")
                if kept
                else button(tr("Add to my decks"), acts("keep-deck"), "plus", "main")
            ],
        )
        return Frame("open", html, moment=f"deck {bool(kept)}", news=news)
