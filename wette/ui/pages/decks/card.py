"""One card of the player's own: its goal, its points and its name."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.engine.goals import Groups
from wette.formats.decks import MAX_CARDS, MAX_POINTS
from wette.strategy.worth import suggested_points
from wette.ui.art.cards import card_face
from wette.ui.flow.values import number_in
from wette.ui.frame import Frame
from wette.ui.i18n import tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.decks import edits
from wette.ui.pages.decks.builder import builder
from wette.ui.pages.decks.fields import gone, name_field, stepper
from wette.ui.pages.decks.goals import changed_goal
from wette.ui.pages.decks.odds import can_be_met, odds
from wette.ui.widgets.controls import acts, button, icon_button, state
from wette.ui.widgets.sheet import leaf
from wette.ui.words.cards import goal_name
from wette.ui.words.goals import goal_explained
from wette.ui.words.outcomes import card_label
from wette.ui.words.outcomes import points as points_named

if TYPE_CHECKING:
    from wette.ui.pages.decks.deck import DeckPage

_ONE_TAP_POINTS = range(1, 11)


def new_card(model: Model, deck: Deck, parent: "DeckPage") -> Model:
    goal = Groups((2,))
    card = Card(edits.free_id(deck.cards), suggested_points(goal), goal)
    after = edits.with_cards(model, deck, (*deck.cards, card))
    if after.decks == model.decks:
        return after
    return replace(after, page=CardPage(parent, card, suggesting=True))


@dataclass(frozen=True)
class CardPage(Page):
    parent: "DeckPage"
    original: Card  # as it was when this page opened
    suggesting: bool = False  # A new card's points follow its goal until the player sets them.

    def back(self) -> Page | None:
        return self.parent

    def _find(self, model: Model) -> tuple[Deck, Card] | None:
        deck = edits.deck_at(model, self.parent.key)
        cards = deck.cards if deck else ()
        card = next((card for card in cards if card.id == self.original.id), None)
        return (deck, card) if deck and card else None

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        if not isinstance(message, Input) or not (found := self._find(model)):
            return Step(model)
        deck, card = found
        match message.action:
            case "add-card" if len(deck.cards) < MAX_CARDS:
                return Step(new_card(model, deck, self.parent))
            case "next-card" if later := deck.cards[deck.cards.index(card) + 1 :]:
                return Step(replace(model, page=CardPage(self.parent, later[0])))
            case "delete-card":
                return Step(self.parent.without(model, deck, card))
            case "points":
                model = replace(model, page=replace(self, suggesting=False))
        new = self._changed(card, message)
        cards = tuple(new if other is card else other for other in deck.cards)
        return Step(model if new == card else edits.with_cards(model, deck, cards))

    def _changed(self, card: Card, tap: Input) -> Card:
        match tap.action:
            case "points" if (points := number_in(tap.value, range(MAX_POINTS + 1))) is not None:
                return replace(card, points=points)
            case "card-name":
                return replace(card, name=edits.typed_name(tap.text) or None)
            case "undo":
                return self.original
        goal = changed_goal(card.goal, tap)
        follows = self.suggesting and can_be_met(goal)
        return replace(card, goal=goal, points=suggested_points(goal) if follows else card.points)

    def draw(self, model: Model) -> Frame:
        if not (found := self._find(model)):
            return gone()
        deck, card = found
        number, count = deck.cards.index(card) + 1, len(deck.cards)
        explained = goal_explained(card.goal, model.lineup.rules)
        html = leaf(
            "card-editor",
            tr("Card {number} of {count}", number=number, count=count),
            h.div(".preview.panel")[
                h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")],
                odds(card.goal),
            ],
            h.div(".workbench")[
                h.div(".panel.stack")[builder(card.goal), h.p(".soft")[explained]],
                h.div(".panel.stack")[_points(card), _name(card)],
            ],
            h.div(".bar")[
                button(tr("Done"), acts("back"), "check"),
                _onward(number, count),
            ],
            tools=[
                icon_button(tr("Undo"), acts("undo", enabled=card != self.original), "undo"),
                icon_button(tr("Delete this card"), acts("delete-card"), "trash"),
            ],
        )
        news = card_label(card) if can_be_met(card.goal) else tr("Five dice can never do this.")
        return Frame("card", html, moment=card.id, news=news)


def _onward(number: int, count: int) -> Node:
    if number < count:
        return button(tr("Next card"), acts("next-card"), "next", "main")
    return count < MAX_CARDS and button(tr("Add a card"), acts("add-card"), "plus", "main")


def _points(card: Card) -> Node:
    suggested = suggested_points(card.goal) if can_be_met(card.goal) else None
    coins = (
        h.button(acts("points", points, quick=True), aria_pressed=state(points == card.points))[
            points
        ]
        for points in _ONE_TAP_POINTS
    )
    return [
        stepper(tr("Points"), "points", card.points, range(MAX_POINTS + 1)),
        h.div(".coins", role="group", aria_label=tr("Points"))[coins],
        suggested is not None
        and button(
            tr("Suggested: {points}", points=points_named(suggested)),
            acts("points", suggested, quick=True),
            "bulb",
            "quiet",
        ),
    ]


def _name(card: Card) -> Node:
    field = name_field("card-name", card.name or "", placeholder=goal_name(card.goal))
    return h.label(".stacked")[h.b[tr("Its own name, if you like")], field]
