"""The pages that make this phone one player's hand, in a game that runs on another device.

Like cards on paper, the hand has no connection to that device. The player shows it their bet.
"""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

import htpy as h
from htpy import Node

from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, RULE_VALUES, Rules, Seat, Table
from wette.formats.hands import Hand, accept_deal
from wette.formats.settings import clean_name
from wette.ui.i18n import tr
from wette.ui.menu import rules
from wette.ui.pages.own_hand import screens
from wette.ui.pages.own_hand.screens import HandAction, Offer
from wette.ui.pages.shared.widgets import tip
from wette.ui.state.controls import Action, Control, render
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.state.effects import Sound
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.notices import HAND_ASIDE
from wette.ui.widgets.choices import rule_switch, swatches
from wette.ui.widgets.controls import aria_bool, button, labelled, name_input
from wette.ui.widgets.hand import toggle_card
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.seats import colour_name

# The form's key for the deck of the stored hand, if that came by link and is not on this phone.
SAME_DECK = "same"


class TakeAction(Action):
    """The actions of the form on which a player sets up this phone as their hand of cards."""

    NAME = "name"  # sets the player's name
    COLOUR = "colour"  # chooses the player's colour
    DECK = "deck"  # chooses the deck
    RULE = "rule"  # toggles a house rule
    PLAYERS = "players"  # sets the number of players
    TAKE = "take-hand"  # submits the form, and opens the hand


def open_hand(model: Model, dealt: Hand | None = None) -> Model:
    """Returns the model with the page open on which this phone is a player's hand of cards.

    The hand is the one `dealt` by a link, or the one already stored. The form that sets one up
    opens if there is neither, or if the stored one was put aside after its game.
    """
    hand, model = model.hand, model.without_notice(HAND_ASIDE)
    page: Page = OwnHandPage()
    if dealt is None:
        if not (hand and (hand.is_in_play or model.opens_on_hand)):
            page = TakeHandPage.like(hand, model) if hand else TakeHandPage()
    elif taken := accept_deal(dealt, hand):
        is_caught_up = hand is not None and (hand.deal, hand.colour) == (taken.deal, taken.colour)
        page, hand = page if is_caught_up else _page_after_replacing(hand, taken), taken
    else:
        page = OwnHandPage(offer=Offer(dealt, is_undo=False))
    return replace(model, hand=hand, pages=(page,))


def _page_after_replacing(old: Hand | None, new: Hand) -> "OwnHandPage":
    """Returns the page for a `new` hand. It offers the `old` one back, if that was in mid-game."""
    if old and old.cards_due and (old.played, old.laid) not in [((), ()), (new.played, new.laid)]:
        return OwnHandPage(offer=Offer(old, is_undo=True))
    return OwnHandPage()


@dataclass(frozen=True)
class OwnHandPage(Page):
    """The page on which this phone is one player's cards, for a game on another device.

    The cards are in `model.hand`, which is saved and holds the bet once it is laid face down.
    """

    shows_hand: ClassVar[bool] = True

    picked: tuple[str, ...] = ()  # the ids of the cards chosen and not yet laid; never saved
    dialog: Literal["card", "menu", "rules"] | None = None  # the open dialog; "card" is its help
    offer: Offer | None = None  # another hand that one tap would put in place of this one

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a tap on this phone's hand, such as picking, laying or turning up a card.

        Returns the changed page, or a `Step` with the next model and its sounds.
        """
        hand = _hand_of(model)

        def change_hand(changed: Hand, *sounds: Sound, page: Page | None = None) -> Step:
            """Returns a step that stores `changed` and plays `sounds`, by default on a new page."""
            return Step(replace(model, hand=changed).swap_page(self, page or OwnHandPage()), sounds)

        match HandAction(tap.action):
            case HandAction.CARD if hand.turned:  # It begins the next round, which saves a tap.
                page = OwnHandPage((tap.value_as(str),))
                return change_hand(hand.after_round(), Sound("pick"), page=page)
            case HandAction.CARD:
                copies = hand.rules.sets - hand.played.count(tap.value_as(str))
                picked = toggle_card(self.picked, tap.value_as(str), copies, hand.cards_due)
                return change_hand(hand, Sound("pick"), page=replace(self, picked=picked))
            case HandAction.CONFIRM:
                return change_hand(replace(hand, laid=self.picked), Sound("place"))
            case HandAction.TURN:
                return change_hand(replace(hand, turned=True), Sound("flip"))
            case HandAction.NEXT:
                return change_hand(hand.after_round())
            case HandAction.TAKE_BACK:
                return change_hand(hand.with_played(hand.played))
            case HandAction.REMATCH:
                fresh = replace(hand.with_played(()), deal=0)
                return change_hand(fresh, page=_page_after_replacing(hand, fresh))
            case HandAction.ACCEPT:
                return change_hand(tap.value_as(Hand))
            case HandAction.DECLINE:
                return replace(self, offer=None)
            case HandAction.EXPLAIN:
                return replace(self, dialog="card")
            case HandAction.MENU:
                return replace(self, picked=(), dialog="menu")
            case HandAction.RULES:
                return replace(self, dialog="rules")
            case HandAction.MARK_PLAYED:
                return change_hand(tap.value_as(Hand), page=self)
            case HandAction.ANOTHER:
                return Step(replace(model, pages=(OwnHandPage(), TakeHandPage.like(hand, model))))

    def back(self) -> Page | None:
        return replace(self, dialog=None) if self.dialog else None

    def without_secrets(self) -> Page:
        return OwnHandPage(offer=self.offer) if self.picked else self

    def draw(self, model: Model) -> Frame:
        """Draws the cards that this phone holds, with any dialog that is open over them."""
        hand = _hand_of(model)
        frame = screens.draw(hand, self.picked)
        if self.offer:
            frame = replace(frame, html=render(screens.draw_offer(hand, self.offer), frame.html))
        match self.dialog:
            case "card":
                return replace(frame, dialog=screens.draw_card_dialog(hand, self.picked[-1]))
            case "menu":
                return replace(frame, dialog=screens.draw_menu(hand))
            case "rules":
                return replace(frame, dialog=rules.draw(hand.deck, hand.rules))
            case None:
                return frame


def _hand_of(model: Model) -> Hand:
    assert model.hand is not None  # The page is closed if another tab removes the hand.
    return model.hand


@dataclass(frozen=True)
class TakeHandPage(Page):
    """The form that makes this phone a player's hand of cards, when there is no QR code to scan.

    Its fields are the choices so far: the player's name and colour, the deck's key, the house rules
    and the number of players.
    """

    name: str = ""
    colour: str = COLOURS[0]
    deck: str = "standard"
    rules: Rules = Rules()
    players: int = 3  # With the house rule of equal turns, the number of rounds depends on it.

    @staticmethod
    def like(hand: Hand, model: Model) -> "TakeHandPage":
        """Returns the form filled in as for the stored `hand`."""
        keys = (
            k for k in deck_names(model.decks) if chosen_deck(k, model.decks).cards == hand.deck
        )
        counts = (n for n in (3, 4, 5, 2) if len(hand.deck) // n * n == hand.rounds)
        return TakeHandPage(
            hand.name, hand.colour, next(keys, SAME_DECK), hand.rules, next(counts, 3)
        )

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Returns the form with a field changed or, on submit, a `Step` that opens the new hand."""
        match TakeAction(tap.action):
            case TakeAction.NAME:
                return replace(self, name=clean_name(tap.text))
            case TakeAction.COLOUR:
                return replace(self, colour=tap.value_as(str))
            case TakeAction.DECK:
                return replace(self, deck=tap.value_as(str))
            case TakeAction.RULE:
                return replace(self, rules=tap.value_as(Rules))
            case TakeAction.PLAYERS:
                return replace(self, players=tap.value_as(int))
            case TakeAction.TAKE:
                old, cards = model.hand, chosen_deck(self.deck, model.decks).cards
                cards = old.deck if old and self.deck == SAME_DECK else cards
                players = 2 if self.rules.sets == 2 else self.players
                table = Table((Seat("", self.colour),) * players, cards, self.rules)
                hand = Hand(self.name, self.colour, cards, self.rules, table.rounds)
                return Step(replace(model, hand=hand, pages=(_page_after_replacing(old, hand),)))

    def draw(self, model: Model) -> Frame:
        """Draws the form for the player's name and colour, the deck and the house rules."""
        name = name_input(
            Control(TakeAction.NAME, id="hand-name"),
            self.name,
            placeholder=colour_name(self.colour),
            enterkeyhint="next",
        )
        same = {SAME_DECK: tr("The same cards as before")} if self.deck == SAME_DECK else {}
        deck = Control(TakeAction.DECK).select(same | deck_names(model.decks), self.deck)
        html = page_layout(
            "take-hand",
            tr("This phone as a hand"),
            h.div(".panel.stack")[
                tip(tr("Another device has the dice and the score. Choose what it plays with.")),
                labelled(tr("Your name"), name),
                swatches(TakeAction.COLOUR, [self.colour]),
                labelled(tr("Deck"), deck),
                self._rule_controls(),
                button(tr("Take the cards"), Control(TakeAction.TAKE), "cards", "main"),
            ],
        )
        return Frame(Screen.TAKE_HAND, html)

    def _rule_controls(self) -> Node:
        """Draws a switch for each house rule, and asks for the number of players if it matters."""
        switches = [rule_switch(TakeAction.RULE, self.rules, rule) for rule in RULE_VALUES]
        if self.rules.rounds != "equal" or self.rules.sets == 2:
            return switches
        numbers = (
            Control(TakeAction.PLAYERS, count, quick=True).button(
                ".option", aria_pressed=aria_bool(count == self.players)
            )[count]
            for count in range(MIN_SEATS, MAX_SEATS + 1)
        )
        choice = h.div(".swatches", role="group", aria_labelledby="players")[numbers]
        return switches, h.b("#players")[tr("How many play?")], choice
