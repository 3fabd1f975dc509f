"""The deck editor's page for one card of an own deck: its goal, its points and its name."""

from dataclasses import dataclass, replace
from itertools import chain, count

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards, Deck
from wette.engine.goals import Groups
from wette.formats.decks import MAX_CARDS, MAX_POINTS
from wette.formats.settings import clean_name
from wette.strategy.odds import suggested_points
from wette.ui.art.cards import card_face
from wette.ui.i18n import tr
from wette.ui.pages.decks import builder
from wette.ui.pages.shared.own_decks import find_deck, replace_cards, store_and_choose
from wette.ui.pages.shared.widgets import fox_panel
from wette.ui.state.controls import Action, Control, Go
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import aria_bool, button, icon_button, name_input
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.goals import goal_explanation, goal_name
from wette.ui.words.outcomes import card_label, points

_POINTS = range(MAX_POINTS + 1)
_POINTS_WITH_A_BUTTON = range(1, 11)


class CardAction(Action):
    """The actions on the deck editor's page for one card."""

    POINTS = "points"  # sets the card's points to the tap's value
    NAME = "card-name"  # renames the card to the field's text
    UNDO = "undo"  # restores the card as it was when the page opened
    ADD = "add-card"  # adds a card to the deck, and opens it
    NEXT = "next-card"  # opens the deck's next card
    DELETE = "delete-card"  # deletes the card, and closes the page


@dataclass(frozen=True)
class CardPage(Page):
    """The page that edits one card of the player's deck that `deck_key` identifies.

    The edited card lives in the model's deck, not here.
    """

    deck_key: str
    original: Card  # the card as it was when this page opened, for Undo
    auto_points: bool = False  # A new card's points follow its goal until the player sets them.
    is_draft: bool = False  # for the box: the card joins the deck only once it is edited
    deleted: tuple[int, Card] | None = None  # its index and itself, for the deck's page to undo

    def _find(self, model: Model) -> tuple[Deck, int] | None:
        """Returns the deck and this card's index in it, or None if another tab removed either."""
        deck = find_deck(model, self.deck_key)
        if deck and self.is_draft and all(card.id != self.original.id for card in deck.cards):
            deck = replace(deck, cards=(*deck.cards, self.original))
        ids = [card.id for card in deck.cards] if deck else []
        return (deck, ids.index(self.original.id)) if deck and self.original.id in ids else None

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a tap that edits, restores, adds or deletes a card, or goes to the next one.

        Returns the next card's page, or a `Step` with the model that holds the changed deck.
        """
        found = self._find(model)
        assert found is not None
        deck, index = found
        card = deck.cards[index]

        def replace_card(*new: Card, page: Page = self) -> Model:
            cards = (*deck.cards[:index], *new, *deck.cards[index + 1 :])
            after = model.swap_page(self, page)
            if self.is_draft:
                return store_and_choose(after, replace(deck, cards=cards))
            return replace_cards(after, deck, cards)

        if isinstance(tap.action, builder.GoalAction):
            card = replace(card, goal=builder.edit_goal(card.goal, tap))
            if self.auto_points and builder.can_be_met(card.goal):
                card = replace(card, points=suggested_points(card.goal))
            return Step(replace_card(card))
        match CardAction(tap.action):
            case CardAction.POINTS:
                manual = replace(self, auto_points=False)
                return Step(replace_card(replace(card, points=tap.value_as(int)), page=manual))
            case CardAction.NAME:
                return Step(replace_card(replace(card, name=clean_name(tap.text) or None)))
            case CardAction.UNDO:
                return Step(replace_card(self.original))
            case CardAction.ADD:
                add = draft_card if self.is_draft else add_card
                return Step(add(model.without_page(), deck))
            case CardAction.NEXT:
                return CardPage(self.deck_key, deck.cards[index + 1])
            case CardAction.DELETE:
                return Step(replace_card(page=replace(self, deleted=(index, card))).without_page())

    def draw(self, model: Model) -> Frame:
        """Draws the card with its odds, and the controls for its goal, points and name."""
        if not (found := self._find(model)):
            return missing_frame()
        deck, index = found
        card, size = deck.cards[index], len(deck.cards)
        stepper = builder.stepper(tr("Points"), CardAction.POINTS, card.points, _POINTS)
        explanation = h.p(".soft")[goal_explanation(card.goal, model.lineup.rules)]
        name = name_field(CardAction.NAME, card.name or "", placeholder=goal_name(card.goal))
        naming = h.label(".stacked")[h.b[tr("Its own name, if you like")], name]
        delete = icon_button(tr("Delete this card"), Control(CardAction.DELETE), "trash")
        undo = Control(CardAction.UNDO, enabled=card != self.original)
        html = page_layout(
            "card-editor",
            tr("Card {number} of {count}", number=index + 1, count=size),
            h.div(".preview.panel")[
                h.span(role="img", aria_label=card_label(card))[card_face(card, "blue")],
                # The points are repeated beside the card, where a small screen still shows them.
                h.div(".stack")[stepper, builder.odds(card.goal)],
            ],
            h.div(".workbench")[
                h.div(".panel.stack")[builder.goal_builder(card.goal), explanation],
                h.div(".panel.stack")[_points_buttons(card), naming],
            ],
            h.div(".bar")[button(tr("Done"), Control(Go.BACK), "check"), _next_button(index, size)],
            # Delete is not in the corner, where a double tap would also delete the whole deck.
            tools=[delete, icon_button(tr("Undo"), undo, "undo")],
        )
        is_possible = builder.can_be_met(card.goal)
        announcement = card_label(card) if is_possible else tr("Five dice can never do this.")
        return Frame(Screen.CARD, html, moment=card.id, announcement=announcement)


def add_card(model: Model, deck: Deck) -> Model:
    """Returns the model with a new card (a pair) in the player's `deck`, and its editor open.

    If storage has no room, the model gets a notice instead.
    """
    card = _new_card(deck)
    after = replace_cards(model, deck, (*deck.cards, card))
    page = CardPage(deck_key(deck), card, auto_points=True)
    return after if after.decks == model.decks else after.with_page(page)


def draft_card(model: Model, deck: Deck) -> Model:
    """Stores the box's `deck`, and opens a new card that is not added if it is only looked at."""
    after = store_and_choose(model, deck)
    page = CardPage(deck_key(deck), _new_card(deck), auto_points=True, is_draft=True)
    return after.with_page(page) if deck in after.decks else after


def _new_card(deck: Deck) -> Card:
    goal = Groups((2,))
    return Card(free_id(deck.cards), suggested_points(goal), goal)


def free_id(cards: Cards, *preferred: str) -> str:
    """Returns an id that none of the cards has: a `preferred` one, or else one like "card3"."""
    taken = {card.id for card in cards}
    candidates = chain(preferred, (f"card{number}" for number in count(1)))
    return next(candidate for candidate in candidates if candidate not in taken)


def name_field(action: Action, name: str, placeholder: str | None = None) -> Node:
    """Draws the text field for a card's or a deck's `name`. Editing it sends `action`."""
    return name_input(
        Control(action, id=action), name, placeholder=placeholder, enterkeyhint="next"
    )


def missing_frame() -> Frame:
    """Draws the page for a deck or a card that another tab has renamed or deleted."""
    message = fox_panel("think", tr("This was changed in another tab."))
    return Frame(Screen.DECKS, page_layout("decks", tr("Decks"), message))


def _next_button(index: int, size: int) -> Node:
    """Draws the button that leads on from the card at `index` in a deck of `size` cards.

    It opens the next card or, after the last one, adds a card unless the deck is full.
    """
    if index + 1 < size:
        return button(tr("Next card"), Control(CardAction.NEXT), "next", "main")
    return size < MAX_CARDS and button(tr("Add a card"), Control(CardAction.ADD), "plus", "main")


def _points_buttons(card: Card) -> Node:
    """Draws a button for each usual number of points, and one for the suggested number."""
    controls = {n: Control(CardAction.POINTS, n, quick=True) for n in _POINTS_WITH_A_BUTTON}
    coins = (controls[n].button(aria_pressed=aria_bool(n == card.points))[n] for n in controls)
    usual = h.h2[tr("Points")], h.div(".coins", role="group", aria_label=tr("Points"))[coins]
    if not builder.can_be_met(card.goal):
        return usual
    suggested = suggested_points(card.goal)
    label = tr("Suggested: {points}", points=points(suggested))
    return usual, button(label, Control(CardAction.POINTS, suggested, quick=True), "bulb", "quiet")
