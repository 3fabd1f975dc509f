"""The deck editor's list of decks, and its page for one deck. `card` edits a single card.

Each change is stored at once, so the editor has no Save button. A page that deletes something
remembers it as it closes, and the page below then offers to undo that.
"""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.engine.text import isolate, without_direction_controls
from wette.formats.decks import MAX_CARDS, MIN_CARDS, SHIPPED, is_playable
from wette.formats.own_decks import free_name, own_id
from wette.formats.people import new_id
from wette.formats.settings import clean_name
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.pages.decks.builder import can_be_met, odds
from wette.ui.pages.decks.card import CardPage, add_card, free_id, missing_frame, name_field
from wette.ui.pages.open import page_for
from wette.ui.pages.printing import PrintPage
from wette.ui.pages.share import SharePage
from wette.ui.pages.shared import widgets
from wette.ui.pages.shared.exchange import PickFile
from wette.ui.pages.shared.own_decks import find_deck, replace_cards, replace_deck, with_decks
from wette.ui.state.controls import Action, Control, Go, Html, PageName
from wette.ui.state.deck_choice import deck_key, deck_names
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.saving import DECKS
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import button, icon_button, sr_only
from wette.ui.widgets.layouts import dialog_layout, page_layout
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import card_label


class DeckListAction(Action):
    """The actions that open, create, import or bring back a deck."""

    OPEN = "open-deck"
    NEW = "new-deck"
    UNDO = "undo"
    PICK_FILE = "pick-file"


class DeckAction(Action):
    """The actions on one deck's page, which edit, choose, copy, share, print or delete it."""

    NAME = "deck-name"
    ADD_CARD = "add-card"
    EDIT_CARD = "edit-card"
    UNDO = "undo"
    PLAY = "play-deck"
    COPY = "copy-deck"
    SHARE = "share-deck"
    PRINT = "print-deck"
    DELETE = "delete-deck"


@dataclass(frozen=True)
class DeckListPage(Page):
    """The page that lists the player's own decks and the shipped ones."""

    deleted: tuple[Deck, ...] = ()  # Each of these can still be brought back.

    def on_return(self, left: Page) -> Page:
        """Remembers a deck that was deleted on the page just `left`, so that it can be brought
        back.
        """
        if isinstance(left, DeckPage) and left.deleted_deck:
            return replace(self, deleted=(*self.deleted, left.deleted_deck))
        return self

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Opens or creates a deck, brings a deleted one back, or asks for a file to import."""
        match DeckListAction(tap.action):
            case DeckListAction.OPEN:
                return Step(model.with_page(DeckPage(tap.value_as(str))))
            case DeckListAction.NEW:
                return _add_deck(model, Deck(tr("My deck"), (), new_id(tap.nonce)))
            case DeckListAction.UNDO:
                index = tap.value_as(int)
                rest = DeckListPage(self.deleted[:index] + self.deleted[index + 1 :])
                deck = self.deleted[index]
                if find_deck(model, deck_key(deck)):  # A backup has brought its id back meanwhile.
                    deck = replace(deck, id=new_id(tap.nonce))
                return _add_deck(model.swap_page(self, rest), deck)
            case DeckListAction.PICK_FILE:
                return self.with_job(PickFile())

    def on_done(self, model: Model, done: Done) -> Page | Step:
        content = done.result
        return Step(model.with_page(page_for(content))) if isinstance(content, bytes) else self

    def draw(self, model: Model) -> Frame:
        """Draws an Undo for each deleted deck, then the own decks and the shipped ones."""
        deleted = [tr("Deleted: {name}", name=deck.name) for deck in self.deleted]
        chosen = model.lineup.deck if model.lineup.deck in deck_names(model.decks) else "standard"
        own = [_deck_button(deck, deck_key(deck), chosen) for deck in model.decks]
        shipped = [_deck_button(d, key, chosen) for key in SHIPPED if (d := find_deck(model, key))]
        undo = (Control(DeckListAction.UNDO, index) for index in range(len(deleted)))
        html = page_layout(
            "decks",
            tr("Decks"),
            map(widgets.undo_line, deleted, undo),
            h.h2(".heading")[tr("Your decks")],
            h.ul(".boxes")[own] if own else None,
            h.div(".pair.narrow")[
                button(tr("New deck"), Control(DeckListAction.NEW), "plus", "main"),
                button(tr("Import"), Control(DeckListAction.PICK_FILE), "upload"),
            ],
            h.div(".pair.narrow")[
                button(tr("Enter the boxed game’s cards"), Control(Go.PAGE, PageName.BOX), "cards")
            ],
            h.h2(".heading")[tr("Wette’s decks")],
            h.ul(".boxes")[shipped],
        )
        return Frame(Screen.DECKS, html, announcement=deleted[-1] if deleted else "")


@dataclass(frozen=True)
class DeckPage(Page):
    """The page that shows all cards of one deck. Only an own deck can be edited."""

    key: str
    deleted_cards: tuple[tuple[int, Card], ...] = ()  # each with the index that it had
    explained: Card | None = None  # the card of a shipped deck whose dialog is open
    deleted_deck: Deck | None = None  # set as the page closes, for the list to undo
    is_name_taken: bool = False  # The typed name is another deck's, so this one got a number.

    def back(self) -> Page | None:
        return replace(self, explained=None) if self.explained else None

    def on_return(self, left: Page) -> Page:
        """Remembers a card that was deleted on the page just `left`, so that it can be brought
        back.
        """
        if isinstance(left, CardPage) and left.deleted:
            return replace(self, deleted_cards=(*self.deleted_cards, left.deleted))
        return self

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Applies a `DeckAction` to this deck. A name that another deck has gets a number."""
        deck = find_deck(model, self.key)
        assert deck is not None
        match DeckAction(tap.action):
            case DeckAction.NAME:
                wanted = clean_name(tap.text) or tr("My deck")
                name = free_name(wanted, (other for other in model.decks if other is not deck))
                model = model.swap_page(self, replace(self, is_name_taken=name != wanted))
                return Step(replace_deck(model, deck, replace(deck, name=name, id=own_id(deck))))
            case DeckAction.ADD_CARD:
                return Step(add_card(model, deck))
            case DeckAction.EDIT_CARD if self.key in SHIPPED:
                return replace(self, explained=tap.value_as(Card))
            case DeckAction.EDIT_CARD:
                return Step(model.with_page(CardPage(self.key, tap.value_as(Card))))
            case DeckAction.UNDO:
                index, card = self.deleted_cards[-1]
                card = replace(card, id=free_id(deck.cards, card.id))
                model = model.swap_page(self, replace(self, deleted_cards=self.deleted_cards[:-1]))
                cards = (*deck.cards[:index], card, *deck.cards[index:])
                return Step(replace_cards(model, deck, cards))
            case DeckAction.PLAY:  # A game in progress goes on, and the next one gets the deck.
                model = model.with_deck(self.key)
                return Step(model if model.is_playing else replace(model, pages=(), ending="setup"))
            case DeckAction.COPY:
                name = clean_name(without_direction_controls(tr("Copy of {name}", name=deck.name)))
                return _add_deck(
                    model.without_page(), replace(deck, name=name, id=new_id(tap.nonce))
                )
            case DeckAction.SHARE:
                return Step(model.with_page(SharePage.create(deck)))
            case DeckAction.PRINT:
                return Step(model.with_page(PrintPage(deck)))
            case DeckAction.DELETE:
                model = model.swap_page(self, replace(self, deleted_deck=deck)).without_page()
                return Step(with_decks(model, tuple(d for d in model.decks if d is not deck)))

    def draw(self, model: Model) -> Frame:
        """Draws the deck's name, cards and buttons, or a short page if the deck is gone."""
        if (deck := find_deck(model, self.key)) is None:
            return missing_frame()
        own = self.key not in SHIPPED
        is_next = is_playable(deck) and model.lineup.deck == self.key and model.is_playing
        announcement = tr("Your next new game will use this deck.") if is_next else ""
        taken = tr("Another deck has that name, so this one is “{name}”.", name=deck.name)
        name = sr_only(tr("Deck name")), icon("pencil"), name_field(DeckAction.NAME, deck.name)
        html = page_layout(
            "deck",
            tr("Your deck") if own else deck.name,
            own and h.label(".deck-name")[name],
            widgets.tip(taken if self.is_name_taken else ""),
            self._undo_line(deck),
            _card_list(deck, own),
            _warnings(model, deck)
            if own
            else widgets.tip(tr("To change these cards, make a copy.")),
            widgets.success_tip(announcement),
            h.div(".deck-actions")[_buttons(deck)],
            tools=own and icon_button(tr("Delete this deck"), Control(DeckAction.DELETE), "trash"),
        )
        dialog = self._dialog(model)
        return Frame(Screen.DECK, html, moment=self.key, dialog=dialog, announcement=announcement)

    def _undo_line(self, deck: Deck) -> Node:
        """Draws the Undo for the last deleted card, if any. It is disabled while the deck is
        full.
        """
        if not self.deleted_cards:
            return None
        text = tr("Deleted: {name}", name=card_name(self.deleted_cards[-1][1]))
        undo = Control(DeckAction.UNDO, enabled=len(deck.cards) < MAX_CARDS)
        return widgets.undo_line(text, undo)

    def _dialog(self, model: Model) -> Html:
        """Draws the explanation and the odds of the shipped card that was tapped, if any."""
        if (card := self.explained) is None:
            return Html()
        explanation = card_help(card, "blue", model.lineup.rules)
        return dialog_layout(card_name(card), explanation, odds(card.goal))


def _add_deck(model: Model, deck: Deck) -> Step:
    """Adds an own deck under a name that is free, and opens it, if there is room for it."""
    deck = replace(deck, name=free_name(deck.name, model.decks), id=own_id(deck))
    model = with_decks(model, (*model.decks, deck))
    if deck not in model.decks:
        return Step(model)
    return Step(model.with_page(DeckPage(deck_key(deck))), (PersistStorage(),))


def _deck_button(deck: Deck, key: str, chosen_key: str) -> Node:
    """Draws the list item that opens a deck, marked if it is unfinished or is the chosen one."""
    badge: Node = None
    if not is_playable(deck):
        badge = h.span(".badge")[icon("pencil"), tr("Not finished")]
    elif key == chosen_key:
        badge = h.span(".badge.gold")[icon("check"), tr("Chosen")]
    picture, count = widgets.card_fan(deck.cards), widgets.card_count_text(deck.cards)
    about = h.span[h.b[isolate(deck.name)], " ", h.small[count], " ", badge]
    return h.li[Control(DeckListAction.OPEN, key).button(".box.panel")[picture, about]]


def _card_list(deck: Deck, own: bool) -> Node:
    """Draws the cards, a button to add one, and a blank for each card that is still missing."""
    cards = (
        Control(DeckAction.EDIT_CARD, card, name=str(index)).button()[
            sr_only(card_label(card)),
            card_face(card, "blue"),
            not can_be_met(card.goal) and h.i(".flaw", aria_hidden="true")["!"],
        ]
        for index, card in enumerate(deck.cards)
    )
    add = Control(DeckAction.ADD_CARD).button(".blank-card")[icon("plus"), h.span[tr("Add a card")]]
    return h.ol(".spread-cards")[
        (h.li[card] for card in cards),
        own and len(deck.cards) < MAX_CARDS and h.li[add],
        [h.li(aria_hidden="true")[h.span(".blank-card")]] * (MIN_CARDS - len(deck.cards) - 1),
    ]


def _warnings(model: Model, deck: Deck) -> Node:
    """Draws what is wrong with an own deck: too few cards, impossible goals, or a failed save."""
    short = MIN_CARDS - len(deck.cards)
    few = plural("This deck needs {count} more card.", "This deck needs {count} more cards.", short)
    impossible = (card_name(card) for card in deck.cards if not can_be_met(card.goal))
    unsaved = tr("This browser cannot save. Share the deck to keep it.")
    return [
        short > 0 and widgets.tip(few),
        (widgets.failure_tip(tr("Nobody can ever make “{card}”.", card=n)) for n in impossible),
        DECKS in model.unsaved and widgets.failure_tip(unsaved),
    ]


def _buttons(deck: Deck) -> Node:
    """Draws a deck's buttons. The main one plays it, or adds a card while it has too few."""
    play = button(tr("Play with this deck"), Control(DeckAction.PLAY), "play", "main")
    add = button(tr("Add a card"), Control(DeckAction.ADD_CARD), "plus", "main")
    tools = h.div(".tiles.even")[
        button(tr("Copy"), Control(DeckAction.COPY), "copy"),
        button(tr("Share"), Control(DeckAction.SHARE, enabled=is_playable(deck)), "share"),
        button(tr("Print"), Control(DeckAction.PRINT, enabled=bool(deck.cards)), "print"),
    ]
    return play if is_playable(deck) else add, tools
