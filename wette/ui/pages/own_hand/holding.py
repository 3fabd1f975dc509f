"""The page of the hand. What is laid is in the model, and saved; what is only picked is here."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from wette.formats.hands import Hand, taken_up
from wette.ui.menu import rules
from wette.ui.pages.own_hand import dialogs, screens
from wette.ui.pages.own_hand.actions import HandAction
from wette.ui.pages.own_hand.rounds import cards_named, cleared, corrected, due
from wette.ui.pages.own_hand.taking import TakeHand
from wette.ui.state.controls import Html
from wette.ui.state.effects import Sound
from wette.ui.state.frame import Frame
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.hand import picking


def hold(model: Model, dealt: Hand | None = None) -> Model:
    """Goes to the hand that was just dealt, or to the one that this phone has, or asks for one."""
    if dealt:
        model = replace(model, hand=taken_up(dealt, model.hand))
    return replace(model, pages=(OwnHand() if model.hand else TakeHand.like(model, OwnHand()),))


@dataclass(frozen=True)
class OwnHand(Page):
    holds_hand: ClassVar[bool] = True

    picked: tuple[str, ...] = ()
    dialog: Literal["card", "options", "rules"] | None = None

    def update(self, model: Model, tap: Tap) -> Page | Step:
        hand = _hand(model)

        def now(changed: Hand, *sounds: Sound) -> Step:
            return Step(replace(model, hand=changed).swapping(self, OwnHand()), sounds)

        match HandAction(tap.action):
            case HandAction.CARD:
                copies = hand.rules.sets - hand.played.count(tap.value_as(str))
                page = OwnHand(picking(self.picked, tap.value_as(str), copies, due(hand)))
                return Step(model.swapping(self, page), (Sound("pick"),))
            case HandAction.CONFIRM:
                return now(replace(hand, laid=self.picked), Sound("place"))
            case HandAction.TURN:
                return now(replace(hand, turned=True), Sound("flip"))
            case HandAction.NEXT:
                return now(cleared(hand, hand.played + hand.laid))
            case HandAction.TAKE_BACK:
                return now(cleared(hand, hand.played))
            case HandAction.REMATCH:
                return now(cleared(hand, ()))
            case HandAction.EXPLAIN:
                return replace(self, dialog="card")
            case HandAction.OPTIONS:
                return OwnHand(dialog="options")
            case HandAction.RULES:
                return OwnHand(dialog="rules")
            case HandAction.PLAYED:
                return Step(replace(model, hand=corrected(hand, tap.value_as(str))))
            case HandAction.ANOTHER:
                return Step(replace(model, pages=(OwnHand(), TakeHand.like(model, OwnHand()))))

    def back(self) -> Page | None:
        return replace(self, dialog=None) if self.dialog else None

    def concealed(self) -> Page:
        return OwnHand() if self.picked else self

    def draw(self, model: Model) -> Frame:
        hand = _hand(model)
        return replace(screens.draw(hand, self.picked), dialog=self._dialog(hand))

    def _dialog(self, hand: Hand) -> Html:
        match self.dialog:
            case "card":
                return dialogs.draw_card(hand, cards_named(hand, self.picked)[-1])
            case "options":
                return dialogs.draw_options(hand)
            case "rules":
                return rules.draw(hand.deck, hand.rules)
            case None:
                return Html()


def _hand(model: Model) -> Hand:
    assert model.hand is not None  # `pages.synced` closes the page with it.
    return model.hand
