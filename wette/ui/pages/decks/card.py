"""One card of the player's own: its goal, its points and its name."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Deck
from wette.engine.goals import Groups
from wette.formats.decks import MAX_CARDS, MAX_POINTS
from wette.formats.settings import typed_name
from wette.strategy.worth import suggested_points
from wette.ui.art.cards import card_face
from wette.ui.i18n import tr
from wette.ui.pages.decks import edits
from wette.ui.pages.decks.actions import CardAction
from wette.ui.pages.decks.builder import GoalAction, builder, changed_goal
from wette.ui.pages.decks.fields import gone, name_field, stepper
from wette.ui.pages.decks.odds import can_be_met, odds
from wette.ui.state.actions import Go
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, icon_button, state
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.goals import goal_explained, goal_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.outcomes import points as points_named

_ONE_TAP_POINTS = range(1, 11)


def add_card(model: Model, key: str, deck: Deck) -> Model:
    """Adds a card to the deck, and opens it."""
    goal = Groups((2,))
    card = Card(edits.free_id(deck.cards), suggested_points(goal), goal)
    after = edits.with_cards(model, deck, (*deck.cards, card))
    if after.decks == model.decks:
        return after
    return after.with_page(CardPage(key, card, suggesting=True))


@dataclass(frozen=True)
class CardPage(Page):
    key: str  # of its deck
    original: Card  # as it was when this page opened
    suggesting: bool = False  # A new card's points follow its goal until the player sets them.
    deleted: tuple[int, Card] | None = None  # with its place, for the deck's page to undo

    def _find(self, model: Model) -> tuple[Deck, Card] | None:
        deck = edits.deck_at(model, self.key)
        cards = deck.cards if deck else ()
        card = next((card for card in cards if card.id == self.original.id), None)
        return (deck, card) if deck and card else None

    def update(self, model: Model, tap: Tap) -> Page | Step:
        found = self._find(model)
        assert found is not None
        deck, card = found
        place = deck.cards.index(card)

        def becomes(*cards: Card, page: Page = self) -> Model:
            cards = (*deck.cards[:place], *cards, *deck.cards[place + 1 :])
            return edits.with_cards(model.swapping(self, page), deck, cards)

        if isinstance(tap.action, GoalAction):
            goal = changed_goal(card.goal, tap)
            points = suggested_points(goal) if self.suggesting and can_be_met(goal) else card.points
            return Step(becomes(replace(card, goal=goal, points=points)))
        match CardAction(tap.action):
            case CardAction.POINTS:
                settled = replace(self, suggesting=False)
                return Step(becomes(replace(card, points=tap.value_as(int)), page=settled))
            case CardAction.NAME:
                return Step(becomes(replace(card, name=typed_name(tap.text) or None)))
            case CardAction.UNDO:
                return Step(becomes(self.original))
            case CardAction.ADD:
                return Step(add_card(model.without_page(), self.key, deck))
            case CardAction.NEXT:
                return CardPage(self.key, deck.cards[place + 1])
            case CardAction.DELETE:
                return Step(becomes(page=replace(self, deleted=(place, card))).without_page())

    def draw(self, model: Model) -> Frame:
        if not (found := self._find(model)):
            return gone()
        deck, card = found
        number, count = deck.cards.index(card) + 1, len(deck.cards)
        explained = goal_explained(card.goal, model.lineup.rules)
        html = page_layout(
            "card-editor",
            tr("Card {number} of {count}", number=number, count=count),
            h.div(".preview.panel")[
                h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")],
                # The points are beside the card, or a small screen would hide them.
                h.div(".stack")[
                    stepper(tr("Points"), CardAction.POINTS, card.points, range(MAX_POINTS + 1)),
                    odds(card.goal),
                ],
            ],
            h.div(".workbench")[
                h.div(".panel.stack")[builder(card.goal), h.p(".soft")[explained]],
                h.div(".panel.stack")[_points(card), _name(card)],
            ],
            h.div(".bar")[
                button(tr("Done"), Control(Go.BACK), "check"),
                _onward(number, count),
            ],
            tools=[
                # Not in the corner, where a second tap would meet the bin of the deck.
                icon_button(tr("Delete this card"), Control(CardAction.DELETE), "trash"),
                icon_button(
                    tr("Undo"), Control(CardAction.UNDO, enabled=card != self.original), "undo"
                ),
            ],
        )
        announcement = (
            card_label(card) if can_be_met(card.goal) else tr("Five dice can never do this.")
        )
        return Frame(Screen.CARD, html, moment=card.id, announcement=announcement)


def _onward(number: int, count: int) -> Node:
    if number < count:
        return button(tr("Next card"), Control(CardAction.NEXT), "next", "main")
    return count < MAX_CARDS and button(tr("Add a card"), Control(CardAction.ADD), "plus", "main")


def _points(card: Card) -> Node:
    suggested = suggested_points(card.goal) if can_be_met(card.goal) else None
    coins = (
        Control(CardAction.POINTS, points, quick=True).button(
            aria_pressed=state(points == card.points)
        )[points]
        for points in _ONE_TAP_POINTS
    )
    return [
        h.h2[tr("Points")],
        h.div(".coins", role="group", aria_label=tr("Points"))[coins],
        suggested is not None
        and button(
            tr("Suggested: {points}", points=points_named(suggested)),
            Control(CardAction.POINTS, suggested, quick=True),
            "bulb",
            "quiet",
        ),
    ]


def _name(card: Card) -> Node:
    field = name_field(CardAction.NAME, card.name or "", placeholder=goal_name(card.goal))
    return h.label(".stacked")[h.b[tr("Its own name, if you like")], field]
