"""One deck, spread out on the table."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.formats.decks import MAX_CARDS, MIN_CARDS, SHIPPED, is_playable
from wette.formats.own_decks import free_name
from wette.formats.settings import typed_name
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.pages.decks import edits
from wette.ui.pages.decks.actions import DeckAction
from wette.ui.pages.decks.card import CardPage, add_card
from wette.ui.pages.decks.fields import gone, name_field
from wette.ui.pages.decks.odds import can_be_met, odds
from wette.ui.pages.decks.printing import Printing
from wette.ui.pages.share import Share
from wette.ui.pages.shared.own_decks import with_decks
from wette.ui.pages.shared.parts import tip, undo_line
from wette.ui.state.controls import Control, Html
from wette.ui.state.deck_choice import own_key
from wette.ui.state.effects import KeepStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.saving import DECKS
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import button, icon_button, unseen
from wette.ui.widgets.layouts import dialog_layout, page_layout
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import isolated


def add_deck(model: Model, deck: Deck) -> Step:
    """Adds a deck to the player's own, and opens it."""
    deck = replace(deck, name=free_name(deck.name, model.decks))
    model = with_decks(model, (*model.decks, deck))
    if deck not in model.decks:
        return Step(model)
    return Step(model.with_page(DeckPage(own_key(deck))), (KeepStorage(),))


@dataclass(frozen=True)
class DeckPage(Page):
    key: str
    removed: tuple[tuple[int, Card], ...] = ()  # each with the place that it had
    explained: Card | None = None  # one of our cards, which cannot be changed
    deleted: Deck | None = None  # for the shelf to undo

    def back(self) -> Page | None:
        return replace(self, explained=None) if self.explained else None

    def resumed(self, left: Page) -> Page:
        if isinstance(left, CardPage) and left.deleted:
            return replace(self, removed=(*self.removed, left.deleted))
        return self

    def update(self, model: Model, tap: Tap) -> Page | Step:
        deck = edits.deck_at(model, self.key)
        assert deck is not None
        match DeckAction(tap.action):
            case DeckAction.NAME:
                return Step(self._rename(model, deck, typed_name(tap.text) or tr("My deck")))
            case DeckAction.ADD_CARD:
                return Step(add_card(model, self.key, deck))
            case DeckAction.EDIT_CARD if self.key in SHIPPED:
                return replace(self, explained=tap.value_as(Card))
            case DeckAction.EDIT_CARD:
                return Step(model.with_page(CardPage(self.key, tap.value_as(Card))))
            case DeckAction.UNDO:
                place, card = self.removed[-1]
                card = replace(card, id=edits.free_id(deck.cards, card.id))
                model = model.swapping(self, replace(self, removed=self.removed[:-1]))
                cards = (*deck.cards[:place], card, *deck.cards[place:])
                return Step(edits.with_cards(model, deck, cards))
            case DeckAction.PLAY:  # A game in progress stays, and the deck waits for the next.
                model = edits.chosen(model, self.key)
                return Step(model if model.is_playing else replace(model, pages=(), ending="setup"))
            case DeckAction.COPY:
                name = typed_name(tr("Copy of {name}", name=deck.name))
                return add_deck(model.without_page(), replace(deck, name=name))
            case DeckAction.SHARE:
                return Step(model.with_page(Share.of(deck)))
            case DeckAction.PRINT:
                return Step(model.with_page(Printing(deck)))
            case DeckAction.DELETE:
                model = model.swapping(self, replace(self, deleted=deck)).without_page()
                return Step(with_decks(model, tuple(d for d in model.decks if d is not deck)))

    def _rename(self, model: Model, deck: Deck, name: str) -> Model:
        new = replace(deck, name=free_name(name, (d for d in model.decks if d is not deck)))
        model = edits.renamed(model, deck, new.name)
        page = replace(self, key=own_key(new))
        return model.swapping(self, page) if new in model.decks else model

    def draw(self, model: Model) -> Frame:
        deck = edits.deck_at(model, self.key)
        if deck is None:
            return gone()
        own = self.key not in SHIPPED
        waits = is_playable(deck) and model.lineup.deck == self.key and model.is_playing
        announcement = tr("Your next new game will use this deck.") if waits else ""
        html = page_layout(
            "deck",
            tr("Your deck") if own else deck.name,
            own and _name_field(deck),
            self._undo(deck),
            _cards(deck, own),
            _warnings(deck) if own else tip(tr("To change these cards, make a copy.")),
            own
            and DECKS in model.unsaved
            and tip(tr("This browser cannot save. Share the deck to keep it."), "cross", "bad"),
            announcement and tip(announcement, "check", "good"),
            h.div(".deck-actions")[_main_button(deck), _tools(deck)],
            tools=own and icon_button(tr("Delete this deck"), Control(DeckAction.DELETE), "trash"),
        )
        # Not the key, which changes with each letter of the name.
        moment = f"{own} {len(model.decks)}"
        return Frame(
            Screen.DECK, html, moment=moment, dialog=self._dialog(model), announcement=announcement
        )

    def _undo(self, deck: Deck) -> Node:
        if not self.removed:
            return None
        text = tr("Deleted: {name}", name=isolated(card_name(self.removed[-1][1])))
        return undo_line(text, Control(DeckAction.UNDO, enabled=len(deck.cards) < MAX_CARDS))

    def _dialog(self, model: Model) -> Html:
        if (card := self.explained) is None:
            return Html()
        return dialog_layout(
            card_name(card), card_help(card, "blue", model.lineup.rules), odds(card.goal)
        )


def _name_field(deck: Deck) -> Node:
    return h.label(".deck-name")[
        unseen(tr("Deck name")), icon("pencil"), name_field(DeckAction.NAME, deck.name)
    ]


def _cards(deck: Deck, own: bool) -> Node:
    adding = Control(DeckAction.ADD_CARD).button(".blank-card")[
        icon("plus"), h.span[tr("Add a card")]
    ]
    return h.ol(".spread-cards")[
        (
            h.li[
                Control(DeckAction.EDIT_CARD, card, name=str(place)).button()[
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
        return button(tr("Play with this deck"), Control(DeckAction.PLAY), "play", "main")
    return button(tr("Add a card"), Control(DeckAction.ADD_CARD), "plus", "main")


def _tools(deck: Deck) -> Node:
    return h.div(".tiles.even")[
        button(tr("Copy"), Control(DeckAction.COPY), "copy"),
        button(tr("Share"), Control(DeckAction.SHARE, enabled=is_playable(deck)), "share"),
        button(tr("Print"), Control(DeckAction.PRINT, enabled=bool(deck.cards)), "print"),
    ]
