"""The page on which an owner of the boxed game enters its cards: tick goals, set points, play.

The ticked cards are an own deck like any other. It is stored at each tap, and is chosen as soon as
it can be played, so the box's cards are never scored by another deck however the page is left.
"""

from dataclasses import dataclass, replace
from functools import cache

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards, Deck
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.formats.decks import MAX_CARDS, MAX_POINTS, is_playable
from wette.formats.own_decks import free_name
from wette.formats.people import new_id
from wette.strategy.odds import suggested_points
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.pages.decks.card import draft_card
from wette.ui.pages.shared.own_decks import find_deck, store_and_choose
from wette.ui.pages.shared.widgets import card_count_text, success_tip
from wette.ui.state.controls import Action, Control
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import aria_bool, button, icon_button, sr_only, switch
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import card_label

# The deck has the same id on every device, so the page finds it again after a restore.
_EMPTY = Deck("", (), new_id("boxed game"))
# The usual goals of dice poker, by the ids that their cards get.
_GOALS: dict[str, Goal] = {
    "joker": Joker(),
    "pair": Groups((2,)),
    "two_pairs": Groups((2, 2)),
    "three": Groups((3,)),
    "full_house": Groups((3, 2)),
    "four": Groups((4,)),
    "five": Groups((5,)),
    "three_in_a_row": Run(3),
    "small_straight": Run(4),
    "large_straight": Run(5),
    "different": Groups((1, 1, 1, 1, 1), distinct=True),
    "even": Only((2, 4, 6)),
    "odd": Only((1, 3, 5)),
    "low": Total(5, 14),
    "high": Total(21, 30),
    "two_ones": Show((1, 1)),
    "two_sixes": Show((6, 6)),
}


class BoxAction(Action):
    """The actions that put the boxed game's deck together, and say how it is played."""

    TICK = "tick-card"  # adds or removes the card that is its value
    LESS = "fewer-points"  # Its value is the card with one point less.
    MORE = "more-points"  # Its value is the card with one point more.
    OTHER = "add-card"  # opens the card editor for a goal that is not on offer
    OWN_CARDS = "own-cards"
    REAL_DICE = "real-dice"
    PLAY = "play-deck"


@dataclass(frozen=True)
class BoxPage(Page):
    """The page with a card for each usual goal, of which the player ticks those in their box."""

    unticked: Cards = ()  # These stay on offer as they were, so a slip loses no points or goal.
    announcement: str = ""

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Changes the deck or the lineup, or leaves for the set-up screen."""
        deck, lineup = _deck(model), model.lineup
        match BoxAction(tap.action):
            case BoxAction.TICK | BoxAction.LESS | BoxAction.MORE:
                card = tap.value_as(Card)
                others = tuple(other for other in deck.cards if other.id != card.id)
                if tap.action is BoxAction.TICK and card in deck.cards:
                    page, cards = BoxPage((*self.unticked, card), card_count_text(others)), others
                else:
                    page, cards = replace(self, announcement=card_label(card)), (*others, card)
                by_points = tuple(sorted(cards, key=lambda one: one.points))
                after = store_and_choose(
                    model.swap_page(self, page), replace(deck, cards=by_points)
                )
                return Step(after, () if deck.cards else (PersistStorage(),))
            case BoxAction.OTHER:
                return Step(draft_card(model, deck))
            case BoxAction.OWN_CARDS:
                for seat in model.lineup.people:
                    lineup = lineup.with_seat(seat, own_cards=not model.lineup.all_hold_cards)
                return Step(model.with_lineup(lineup))
            case BoxAction.REAL_DICE:
                return Step(model.with_lineup(replace(lineup, real_dice=not lineup.real_dice)))
            case BoxAction.PLAY:  # A game in progress goes on, and the next one gets the deck.
                model = store_and_choose(model, deck)
                return Step(model if model.is_playing else replace(model, pages=(), ending="setup"))

    def draw(self, model: Model) -> Frame:
        """Draws the cards on offer, the switches for the box's cards and dice, and Play."""
        deck, lineup = _deck(model), model.lineup
        offered = {card.id: card for card in (*_usual_cards(), *self.unticked, *deck.cards)}
        order = sorted(offered, key=lambda id_: "" if id_ in _GOALS else id_)
        has_room = len(deck.cards) < MAX_CARDS
        other = Control(BoxAction.OTHER, enabled=has_room).button(".blank-card")
        playing = plural("Play with {count} card", "Play with {count} cards", len(deck.cards))
        label = playing if is_playable(deck) else tr("Tick your cards")
        is_next = model.is_playing and is_playable(deck) and lineup.deck == deck_key(deck)
        html = page_layout(
            "boxed",
            tr("The boxed game"),
            h.p[tr("Tap the goals that are on your cards, and set their points.")],
            h.ol(".spread-cards")[
                (_tile(offered[id_], offered[id_] in deck.cards, has_room) for id_ in order),
                h.li[other[icon("plus"), h.span[tr("Another goal")]]],
            ],
            h.div(".panel.stack")[
                switch(
                    tr("We hold the box’s cards"),
                    tr("The device stays in the middle of the table."),
                    Control(BoxAction.OWN_CARDS, enabled=bool(lineup.people)),
                    lineup.all_hold_cards,
                ),
                switch(
                    tr("We throw the box’s dice"),
                    tr("You tap in what came up."),
                    Control(BoxAction.REAL_DICE),
                    lineup.real_dice,
                ),
            ],
            success_tip(tr("Your next new game will use this deck.") if is_next else ""),
            h.div(".bar")[
                button(label, Control(BoxAction.PLAY, enabled=is_playable(deck)), "play", "main")
            ],
        )
        return Frame(Screen.BOX, html, announcement=self.announcement)


@cache
def _usual_cards() -> Cards:
    return tuple(Card(id_, suggested_points(goal), goal) for id_, goal in _GOALS.items())


def _deck(model: Model) -> Deck:
    """Returns the boxed game's deck, which is empty and not stored until a card is ticked."""
    stored = find_deck(model, deck_key(_EMPTY))
    return stored or replace(_EMPTY, name=free_name(tr("Our box"), model.decks))


def _tile(card: Card, is_ticked: bool, has_room: bool) -> Node:
    """Draws a card as a toggle and, if it is ticked, the buttons that change its points."""

    def step(action: BoxAction, by: int, label: str, picture: str) -> Node:
        changed = replace(card, points=card.points + by)
        is_allowed = 0 <= changed.points <= MAX_POINTS
        control = Control(action, changed, name=card.id, enabled=is_allowed, quick=True)
        return icon_button(label, control, picture)

    name = card_name(card)
    tick = Control(BoxAction.TICK, card, name=card.id, enabled=is_ticked or has_room, quick=True)
    return h.li(id=f"box-{card.id}")[
        tick.button(aria_pressed=aria_bool(is_ticked))[
            sr_only(card_label(card)),
            card_face(card, "blue"),
            is_ticked and h.i(".tick")[icon("check")],
        ],
        h.div(".point-steps")[
            is_ticked
            and (
                step(BoxAction.LESS, -1, tr("{card}: fewer points", card=name), "minus"),
                step(BoxAction.MORE, 1, tr("{card}: more points", card=name), "plus"),
            )
        ],
    ]
