"""A hand from the phone's own menu, for when there is no code to scan or no signal."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, RULE_VALUES, Rules, Seat, Table
from wette.formats.hands import Hand
from wette.formats.settings import NAME_LENGTH, typed_name
from wette.ui.i18n import tr
from wette.ui.pages.own_hand.actions import TakeAction
from wette.ui.pages.shared.parts import tip
from wette.ui.state.controls import Control
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, labelled, state
from wette.ui.widgets.house_rules import rule_switch
from wette.ui.widgets.layouts import page_layout
from wette.ui.widgets.swatches import swatches
from wette.ui.words.seats import colour_name


@dataclass(frozen=True)
class TakeHand(Page):
    then: Page  # where the hand is held, once it is taken
    name: str = ""
    colour: str = COLOURS[0]
    deck: str = "standard"
    rules: Rules = Rules()
    players: int = 3  # Only equal turns need to know.

    @staticmethod
    def like(model: Model, then: Page) -> "TakeHand":
        """The player is who they were last time."""
        hand = model.hand
        return TakeHand(then, hand.name, hand.colour) if hand else TakeHand(then)

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match TakeAction(tap.action):
            case TakeAction.NAME:
                return replace(self, name=typed_name(tap.text))
            case TakeAction.COLOUR:
                return replace(self, colour=tap.value_as(str))
            case TakeAction.DECK:
                return replace(self, deck=tap.value_as(str))
            case TakeAction.RULE:
                return replace(self, rules=tap.value_as(Rules))
            case TakeAction.PLAYERS:
                return replace(self, players=tap.value_as(int))
            case TakeAction.TAKE:
                return Step(replace(model, hand=self._hand(model), pages=(self.then,)))

    def _hand(self, model: Model) -> Hand:
        cards = chosen_deck(self.deck, model.decks).cards
        players = 2 if self.rules.sets == 2 else self.players
        table = Table((Seat("", self.colour),) * players, cards, self.rules)
        return Hand(self.name, self.colour, cards, self.rules, table.rounds)

    def draw(self, model: Model) -> Frame:
        name = Control(TakeAction.NAME, id="hand-name").input(
            type="text",
            value=self.name,
            placeholder=colour_name(self.colour),
            maxlength=NAME_LENGTH,
            autocomplete="off",
            enterkeyhint="next",
        )
        html = page_layout(
            "take-hand",
            tr("This phone as a hand"),
            h.div(".panel.stack")[
                tip(tr("Another device has the dice and the score. Choose what it plays with.")),
                labelled(tr("Your name"), name),
                swatches(TakeAction.COLOUR, [self.colour]),
                labelled(
                    tr("Deck"), Control(TakeAction.DECK).select(deck_names(model.decks), self.deck)
                ),
                self._rules(),
                button(tr("Take the cards"), Control(TakeAction.TAKE), "cards", "main"),
            ],
        )
        return Frame(Screen.TAKE_HAND, html)

    def _rules(self) -> Node:
        strategic, equal = self.rules.sets == 2, self.rules.rounds == "equal"
        numbers = (
            Control(TakeAction.PLAYERS, count, quick=True).button(
                ".option", aria_pressed=state(count == self.players)
            )[count]
            for count in range(MIN_SEATS, MAX_SEATS + 1)
        )
        players = [
            h.b("#players")[tr("How many play?")],
            h.div(".swatches", role="group", aria_labelledby="players")[numbers],
        ]
        return [
            [rule_switch(TakeAction.RULE, self.rules, rule) for rule in RULE_VALUES],
            equal and not strategic and players,
        ]
