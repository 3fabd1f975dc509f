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
from wette.ui.pages.own_hand.screens import HandAction
from wette.ui.pages.shared.widgets import tip
from wette.ui.state.controls import Action, Control
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.state.effects import Sound
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.choices import rule_switch, swatches
from wette.ui.widgets.controls import aria_bool, button, labelled, name_input
from wette.ui.widgets.hand import toggle_card
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.seats import colour_name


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

    The hand is the one `dealt` by a link, or the one already stored. Without either, the form that
    sets one up opens.
    """
    if dealt:
        model = replace(model, hand=accept_deal(dealt, model.hand))
    return replace(model, pages=(OwnHandPage() if model.hand else TakeHandPage(),))


@dataclass(frozen=True)
class OwnHandPage(Page):
    """The page on which this phone is one player's cards, for a game on another device.

    The cards are in `model.hand`, which is saved and holds the bet once it is laid face down.
    """

    shows_hand: ClassVar[bool] = True

    picked: tuple[str, ...] = ()  # the ids of the cards chosen and not yet laid; never saved
    dialog: Literal["card", "menu", "rules"] | None = None  # the open dialog; "card" is its help

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a tap on this phone's hand, such as picking, laying or turning up a card.

        Returns the changed page, or a `Step` with the next model and its sounds.
        """
        hand = _hand_of(model)

        def change_hand(changed: Hand, *sounds: Sound) -> Step:
            """Returns a step that stores `changed`, clears the picks and plays `sounds`."""
            return Step(replace(model, hand=changed).swap_page(self, OwnHandPage()), sounds)

        match HandAction(tap.action):
            case HandAction.CARD:
                copies = hand.rules.sets - hand.played.count(tap.value_as(str))
                picked = toggle_card(
                    self.picked, tap.value_as(str), copies, screens.cards_due(hand)
                )
                return Step(model.swap_page(self, OwnHandPage(picked)), (Sound("pick"),))
            case HandAction.CONFIRM:
                return change_hand(replace(hand, laid=self.picked), Sound("place"))
            case HandAction.TURN:
                return change_hand(replace(hand, turned=True), Sound("flip"))
            case HandAction.NEXT:
                return change_hand(_with_played(hand, hand.played + hand.laid))
            case HandAction.TAKE_BACK:
                return change_hand(_with_played(hand, hand.played))
            case HandAction.REMATCH:
                return change_hand(_with_played(hand, ()))
            case HandAction.EXPLAIN:
                return replace(self, dialog="card")
            case HandAction.MENU:
                return OwnHandPage(dialog="menu")
            case HandAction.RULES:
                return OwnHandPage(dialog="rules")
            case HandAction.MARK_PLAYED:
                return Step(replace(model, hand=_toggle_played(hand, tap.value_as(str))))
            case HandAction.ANOTHER:
                form = TakeHandPage(hand.name, hand.colour)
                return Step(replace(model, pages=(OwnHandPage(), form)))

    def back(self) -> Page | None:
        return replace(self, dialog=None) if self.dialog else None

    def without_secrets(self) -> Page:
        return OwnHandPage() if self.picked else self

    def draw(self, model: Model) -> Frame:
        """Draws the cards that this phone holds, with any dialog that is open over them."""
        hand = _hand_of(model)
        frame = screens.draw(hand, self.picked)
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


def _with_played(hand: Hand, played: tuple[str, ...]) -> Hand:
    """Returns the hand with no bet laid, and with just these card ids played."""
    return replace(hand, played=played, laid=(), turned=False)


def _toggle_played(hand: Hand, card_id: str) -> Hand:
    """Returns the hand with one more copy of a card marked as played, or none if all were."""
    if hand.played.count(card_id) < hand.rules.sets:
        return _with_played(hand, (*hand.played, card_id))
    return _with_played(hand, tuple(other for other in hand.played if other != card_id))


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
                cards = chosen_deck(self.deck, model.decks).cards
                players = 2 if self.rules.sets == 2 else self.players
                table = Table((Seat("", self.colour),) * players, cards, self.rules)
                hand = Hand(self.name, self.colour, cards, self.rules, table.rounds)
                return Step(open_hand(replace(model, hand=hand)))

    def draw(self, model: Model) -> Frame:
        """Draws the form for the player's name and colour, the deck and the house rules."""
        name = name_input(
            Control(TakeAction.NAME, id="hand-name"),
            self.name,
            placeholder=colour_name(self.colour),
            enterkeyhint="next",
        )
        deck = Control(TakeAction.DECK).select(deck_names(model.decks), self.deck)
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
