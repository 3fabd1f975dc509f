"""One deck, spread out on the table."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.formats.decks import MAX_CARDS, MIN_CARDS, SHIPPED, is_playable
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.flow.values import number_in
from wette.ui.frame import Frame
from wette.ui.i18n import plural, tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.notes import noted
from wette.ui.pages.decks import edits
from wette.ui.pages.decks.card import CardPage, new_card
from wette.ui.pages.decks.fields import gone, name_field
from wette.ui.pages.decks.odds import can_be_met, odds
from wette.ui.pages.decks.printing import Printing
from wette.ui.pages.open import is_playing
from wette.ui.pages.parts import tip, undo_line
from wette.ui.pages.share import download, share
from wette.ui.pages.shelving import free_name
from wette.ui.shelf import own_key
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import acts, button, icon_button, unseen
from wette.ui.widgets.sheet import leaf, sheet
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import isolated

if TYPE_CHECKING:
    from wette.ui.pages.decks.shelf import Shelf


@dataclass(frozen=True)
class DeckPage(Page):
    key: str
    shelf: "Shelf"
    removed: tuple[tuple[int, Card], ...] = ()  # each with the place that it had
    explained: Card | None = None  # one of our cards, which cannot be changed

    def back(self) -> Page | None:
        return replace(self, explained=None) if self.explained else self.shelf

    def without(self, model: Model, deck: Deck, card: Card) -> Model:
        page = replace(self, removed=(*self.removed, (deck.cards.index(card), card)))
        rest = tuple(other for other in deck.cards if other is not card)
        return replace(edits.with_cards(model, deck, rest), page=page)

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        deck = edits.deck_at(model, self.key)
        if deck is None or not isinstance(message, Input):
            return Step(model)
        match message.action:
            case "copy-deck":
                name = tr("Copy of {name}", name=deck.name)
                return self.shelf.adding(model, replace(deck, name=edits.typed_name(name)))
            case "play-deck" if is_playable(deck):
                return Step(self._play(model))
            case "share-deck" if is_playable(deck):
                return share(model, deck, self)
            case "save-file" if is_playable(deck):
                return Step(model, (download(deck),))
            case "print-deck" if deck.cards:
                return Step(replace(model, page=Printing(deck, self)))
            case "edit-card" if self.key in SHIPPED:
                return Step(replace(model, page=replace(self, explained=_card(deck, message))))
        return Step(model if self.key in SHIPPED else self._edit(model, deck, message))

    def _play(self, model: Model) -> Model:
        """On to the set-up. A game in progress stays, and the deck waits for the next."""
        model = edits.chosen(model, self.key)
        if is_playing(model.game):
            return model
        return replace(model, page=None, game=model.game and noted(model.game, screen="setup"))

    def _edit(self, model: Model, deck: Deck, tap: Input) -> Model:
        room = len(deck.cards) < MAX_CARDS
        match tap.action:
            case "deck-name":
                return self._rename(model, deck, edits.typed_name(tap.text) or tr("My deck"))
            case "add-card" if room:
                return new_card(model, deck, self)
            case "edit-card" if card := _card(deck, tap):
                return replace(model, page=CardPage(self, card))
            case "undo" if room and self.removed:
                place, card = self.removed[-1]
                card = replace(card, id=edits.free_id(deck.cards, card.id))
                cards = (*deck.cards[:place], card, *deck.cards[place:])
                page = replace(self, removed=self.removed[:-1])
                return replace(edits.with_cards(model, deck, cards), page=page)
            case "delete-deck":
                return self.shelf.without(model, deck)
        return model

    def _rename(self, model: Model, deck: Deck, name: str) -> Model:
        new = replace(deck, name=free_name(name, (d for d in model.decks if d is not deck)))
        model = edits.renamed(model, deck, new.name)
        return replace(model, page=replace(self, key=own_key(new))) if new in model.decks else model

    def draw(self, model: Model) -> Frame:
        deck = edits.deck_at(model, self.key)
        if deck is None:
            return gone()
        own = self.key not in SHIPPED
        waits = is_playable(deck) and model.lineup.deck == self.key and is_playing(model.game)
        news = tr("Your next new game will use this deck.") if waits else ""
        html = leaf(
            "deck",
            tr("Your deck") if own else deck.name,
            own and _name_field(deck),
            self._undo(deck),
            _cards(deck, own),
            _warnings(deck) if own else tip(tr("To change these cards, make a copy.")),
            own
            and model.unsaved
            and tip(tr("This browser cannot save. Export the deck to keep it."), "cross", "bad"),
            news and tip(news, "check", "good"),
            h.div(".deck-actions")[_main_button(deck), _tools(deck, own)],
            tools=own and icon_button(tr("Delete this deck"), acts("delete-deck"), "trash"),
        )
        # Not the key, which changes with each letter of the name.
        moment = f"{own} {len(model.decks)}"
        return Frame("deck", html, moment=moment, dialog=self._sheet(model), news=news)

    def _undo(self, deck: Deck) -> Node:
        if not self.removed:
            return None
        text = tr("Deleted: {name}", name=isolated(card_name(self.removed[-1][1])))
        return undo_line(text, acts("undo", enabled=len(deck.cards) < MAX_CARDS))

    def _sheet(self, model: Model) -> str:
        if (card := self.explained) is None:
            return ""
        return sheet(card_name(card), card_help(card, "blue", model.lineup.rules), odds(card.goal))


def _card(deck: Deck, tap: Input) -> Card | None:
    place = number_in(tap.value, range(len(deck.cards)))
    return None if place is None else deck.cards[place]


def _whole(deck: Deck, action: str) -> dict[str, str | bool | None]:
    return acts(action, enabled=is_playable(deck))


def _name_field(deck: Deck) -> Node:
    return h.label(".deck-name")[
        unseen(tr("Deck name")), icon("pencil"), name_field("deck-name", deck.name)
    ]


def _cards(deck: Deck, own: bool) -> Node:
    adding = h.button(".blank-card", acts("add-card"))[icon("plus"), h.span[tr("Add a card")]]
    return h.ol(".spread-cards")[
        (
            h.li[
                h.button(acts("edit-card", place))[
                    unseen(card_label(card)),
                    card_face(card, "blue"),
                    not can_be_met(card.goal) and h.i(".flaw", aria_hidden="true")["!"],
                ]
            ]
            for place, card in enumerate(deck.cards)
        ),
        own and len(deck.cards) < MAX_CARDS and h.li[adding],
        [h.li(aria_hidden="true")[h.span(".blank-card")]] * (MIN_CARDS - len(deck.cards) - 1),
    ]


def _warnings(deck: Deck) -> Node:
    missing = MIN_CARDS - len(deck.cards)
    more = plural(
        "This deck needs {count} more card.", "This deck needs {count} more cards.", missing
    )
    hopeless = (isolated(card_name(card)) for card in deck.cards if not can_be_met(card.goal))
    return [
        missing > 0 and tip(more),
        (tip(tr("Nobody can ever make “{card}”.", card=n), "cross", "bad") for n in hopeless),
    ]


def _main_button(deck: Deck) -> Node:
    if is_playable(deck):
        return button(tr("Play with this deck"), acts("play-deck"), "play", "main")
    return button(tr("Add a card"), acts("add-card"), "plus", "main")


def _tools(deck: Deck, own: bool) -> Node:
    return h.div(".tiles.even")[
        button(tr("Copy"), acts("copy-deck"), "copy"),
        button(tr("Share"), _whole(deck, "share-deck"), "share"),
        button(tr("Export"), _whole(deck, "save-file"), "download"),
        button(tr("Print"), acts("print-deck", enabled=bool(deck.cards)), "print"),
    ]
