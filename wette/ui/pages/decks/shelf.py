"""All the decks: the player's own, and those that come with the game."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.formats.decks import SHIPPED, is_playable
from wette.ui.art.marks import icon
from wette.ui.effects import KeepStorage
from wette.ui.flow.values import number_in
from wette.ui.frame import Frame
from wette.ui.i18n import tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.decks.deck import DeckPage
from wette.ui.pages.decks.edits import deck_at
from wette.ui.pages.open import PICK_FILE, open_file
from wette.ui.pages.parts import cards_counted, fan, undo_line
from wette.ui.pages.shelving import free_name, shelved
from wette.ui.shelf import deck_names, own_key
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import leaf
from wette.ui.words.seats import isolated


def enter(model: Model, argument: str) -> Step:
    """The argument may name one of the player's decks, to go straight to it."""
    named = next((deck for deck in model.decks if deck.name == argument), None)
    return Step(replace(model, page=DeckPage(own_key(named), Shelf()) if named else Shelf()))


@dataclass(frozen=True)
class Shelf(Page):
    deleted: tuple[Deck, ...] = ()

    def without(self, model: Model, deck: Deck) -> Model:
        decks = tuple(other for other in model.decks if other is not deck)
        return replace(model, decks=decks, page=Shelf((*self.deleted, deck)))

    def adding(self, model: Model, deck: Deck) -> Step:
        """Puts a deck on the shelf and opens it."""
        deck = replace(deck, name=free_name(deck.name, model.decks))
        model = shelved(model, (*model.decks, deck))
        if deck not in model.decks:
            return Step(model)
        return Step(replace(model, page=DeckPage(own_key(deck), self)), (KeepStorage(),))

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        match message:
            case Input("open-deck", key) if deck_at(model, key):
                return Step(replace(model, page=DeckPage(key, self)))
            case Input("new-deck"):
                return self.adding(model, Deck(tr("My deck"), ()))
            case Input("undo", value):
                if (place := number_in(value, range(len(self.deleted)))) is not None:
                    rest = Shelf(self.deleted[:place] + self.deleted[place + 1 :])
                    return rest.adding(model, self.deleted[place])
            case Input("pick-file"):
                return Step(model, (PICK_FILE,))
            case Reply("file", bytes(content)):
                return open_file(model, content, self)
        return Step(model)

    def draw(self, model: Model) -> Frame:
        gone = [tr("Deleted: {name}", name=isolated(deck.name)) for deck in self.deleted]
        own = [_box(model, own_key(deck)) for deck in model.decks]
        invitation = tr("Do you own the boxed game? Tap in its cards, or invent your own.")
        html = leaf(
            "decks",
            tr("Decks"),
            (undo_line(text, acts("undo", place)) for place, text in enumerate(gone)),
            h.h2(".heading")[tr("Your decks")],
            h.ul(".boxes")[own] if own else h.p[invitation],
            h.div(".pair.narrow")[
                button(tr("New deck"), acts("new-deck"), "plus", "main"),
                button(tr("Import"), acts("pick-file"), "upload"),
            ],
            h.h2(".heading")[tr("Wette’s decks")],
            h.ul(".boxes")[(_box(model, key) for key in SHIPPED)],
        )
        return Frame("decks", html, news=gone[-1] if gone else "")


def _box(model: Model, key: str) -> Node:
    deck = deck_at(model, key)
    assert deck is not None
    badge: Node = None
    if not is_playable(deck):
        badge = h.span(".badge")[icon("pencil"), tr("Not finished")]
    elif key == (model.lineup.deck if model.lineup.deck in deck_names(model.decks) else "standard"):
        badge = h.span(".badge.gold")[icon("check"), tr("Chosen")]
    return h.li[
        h.button(".box.panel", acts("open-deck", key))[
            fan(deck.cards),
            h.span[h.b[h.bdi[deck.name]], " ", h.small[cards_counted(deck.cards)], " ", badge],
        ]
    ]
