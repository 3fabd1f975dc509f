"""All the decks: the player's own, and those that come with the game."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.formats.decks import SHIPPED, is_playable
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.pages.decks.actions import ShelfAction
from wette.ui.pages.decks.deck import DeckPage, add_deck
from wette.ui.pages.decks.edits import deck_at
from wette.ui.pages.open.chooser import page_for
from wette.ui.pages.shared.exchange import PickFile
from wette.ui.pages.shared.parts import cards_counted, fan, undo_line
from wette.ui.state.controls import Control
from wette.ui.state.deck_choice import deck_names, own_key
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.seats import isolated


@dataclass(frozen=True)
class Shelf(Page):
    deleted: tuple[Deck, ...] = ()

    def resumed(self, left: Page) -> Page:
        if isinstance(left, DeckPage) and left.deleted:
            return replace(self, deleted=(*self.deleted, left.deleted))
        return self

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match ShelfAction(tap.action):
            case ShelfAction.OPEN:
                return Step(model.with_page(DeckPage(tap.value_as(str))))
            case ShelfAction.NEW:
                return add_deck(model, Deck(tr("My deck"), ()))
            case ShelfAction.UNDO:
                place = tap.value_as(int)
                rest = Shelf(self.deleted[:place] + self.deleted[place + 1 :])
                return add_deck(model.swapping(self, rest), self.deleted[place])
            case ShelfAction.PICK_FILE:
                return self.asking(PickFile())

    def answered(self, model: Model, done: Done) -> Page | Step:
        content = done.result
        return Step(model.with_page(page_for(content))) if isinstance(content, bytes) else self

    def draw(self, model: Model) -> Frame:
        gone = [tr("Deleted: {name}", name=isolated(deck.name)) for deck in self.deleted]
        chosen = model.lineup.deck if model.lineup.deck in deck_names(model.decks) else "standard"
        own = [_box(deck, own_key(deck), chosen) for deck in model.decks]
        invitation = tr("Do you own the boxed game? Tap in its cards, or invent your own.")
        html = page_layout(
            "decks",
            tr("Decks"),
            (undo_line(text, Control(ShelfAction.UNDO, place)) for place, text in enumerate(gone)),
            h.h2(".heading")[tr("Your decks")],
            h.ul(".boxes")[own] if own else h.p[invitation],
            h.div(".pair.narrow")[
                button(tr("New deck"), Control(ShelfAction.NEW), "plus", "main"),
                button(tr("Import"), Control(ShelfAction.PICK_FILE), "upload"),
            ],
            h.h2(".heading")[tr("Wette’s decks")],
            h.ul(".boxes")[(_box(deck_at(model, key), key, chosen) for key in SHIPPED)],
        )
        return Frame(Screen.DECKS, html, announcement=gone[-1] if gone else "")


def _box(deck: Deck | None, key: str, chosen: str) -> Node:
    assert deck is not None
    badge: Node = None
    if not is_playable(deck):
        badge = h.span(".badge")[icon("pencil"), tr("Not finished")]
    elif key == chosen:
        badge = h.span(".badge.gold")[icon("check"), tr("Chosen")]
    return h.li[
        Control(ShelfAction.OPEN, key).button(".box.panel")[
            fan(deck.cards),
            h.span[h.b[h.bdi[deck.name]], " ", h.small[cards_counted(deck.cards)], " ", badge],
        ]
    ]
