"""Chances and hints for a person, from that person's view alone."""

from dataclasses import dataclass
from enum import Enum
from random import Random

from wette.engine.cards import Card
from wette.engine.goals import Joker, meets
from wette.engine.moves import Bet, Reroll
from wette.engine.view import View
from wette.strategy.expert.play import drawn_from
from wette.strategy.options import Choice, Option, Options, weigh
from wette.strategy.outlook import chasing
from wette.strategy.players import chance_for
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import held_by

_SAFE, _LIKELY, _LONG_SHOT = 0.95, 0.4, 0.15
_NOTICEABLE = 0.01  # of a card's chance


class Reason(Enum):
    SAFE = "safe"  # an active bet that can hardly fail
    WORTH_CHASING = "worth chasing"
    ALREADY_MET = "already met"
    RIDE_ALONG = "ride along"  # the active player's likely chase meets this card too
    SURPRISE = "surprise"  # a bluff: not likely, but nobody will steer against it
    SPARE = "spare"  # given up, to keep better cards
    SACRIFICE = "sacrifice"  # a Joker that is sure to be captured
    LAST_CARD = "last card"
    BEST_CHANCE = "best chance"
    SPOIL = "spoil"  # steers against a card that is likely to lie hidden
    DONE = "done"
    NOTHING_TO_GAIN = "nothing to gain"


@dataclass(frozen=True)
class Advice:
    """The hint, and by id the chance that each card scores: of the hand, or else those shown.

    >>> view = wette.new_game().play("throw 1 1 2 4 4").view(1)
    >>> advice = wette.advise(view, seed=7)
    >>> advice.move in view.legal_moves(), advice.chances["joker"]
    (True, 0.0)
    """

    move: Choice
    chances: dict[str, float]
    reason: Reason
    card: Card  # the one that the reason speaks of


def advise(view: View, seed: int | None = None) -> SlicedComputation[Advice]:
    """The hint for this seat, and why.

    The coach mixes its bets. Give each game its own seed, or a hinted bet can be worked out.
    """
    options = yield from weigh(view)
    seed = Random().getrandbits(64) if seed is None else seed
    reading, chance = options.reading, chance_for(view, options.seat, seed)
    move = yield from drawn_from(reading.stakes, reading.answer, view, options.seat, chance)
    hint = options.of(move) if options.is_good(move) else options.best
    if isinstance(hint.move, Bet):
        card = options.main_card(hint)
        chances, reason = _chances(options), _bet_reason(options, hint, card)
    else:
        chances = {options.card(card).id: options.chance(hint, card) for card in hint.cards}
        reason, card = yield from _hold_reason(options, hint, view)
    return Advice(hint.move, chances, reason, options.card(card))


def _chances(options: Options) -> dict[str, float]:
    """With two cards to a bet, each is taken with its best partner."""
    ranked = sorted(options.by_move.values(), key=lambda option: option.worth)
    chances = {card: options.chance(option, card) for option in ranked for card in option.cards}
    return {options.card(card).id: chances[card] for card in sorted(chances)}


def _bet_reason(options: Options, hint: Option, card: int) -> Reason:
    position, chance, goal = options.position, options.chance(hint, card), options.card(card).goal
    if len(options.by_move) == 1:
        return Reason.LAST_CARD
    if isinstance(goal, Joker):
        return Reason.SAFE if chance else Reason.SACRIFICE
    if chance < _LONG_SHOT:
        return Reason.SPARE
    if meets(position.dice, goal):
        return Reason.ALREADY_MET
    if options.seat == position.active:
        return Reason.SAFE if chance >= _SAFE else Reason.WORTH_CHASING
    return Reason.RIDE_ALONG if chance >= _LIKELY else Reason.SURPRISE


def _hold_reason(
    options: Options, hint: Option, view: View
) -> SlicedComputation[tuple[Reason, int]]:
    layout, own = options.position.layout, options.main_card(hint)
    unmet = [card for card in hint.cards if not meets(view.dice, options.card(card).goal)]
    if not isinstance(hint.move, Reroll):
        return Reason.NOTHING_TO_GAIN if unmet else Reason.DONE, own
    plan, left = (yield from chasing(layout, hint.cards)), view.rerolls_left
    chased = layout.chances(plan.best(view.dice, left))
    # The reason is for this hold alone, whatever a later hint may give up.
    holding = layout.chances(plan.worth(view.dice, held_by(hint.move), left))
    spoiled = options.spoiled(hint, instead_of=chased)
    unhurt = all(holding[card] > chased[card] - _NOTICEABLE for card in hint.cards)
    if max(spoiled) > 0 and not (unmet and unhurt):
        return Reason.SPOIL, spoiled.index(max(spoiled))
    return Reason.BEST_CHANCE, max(unmet or hint.cards, key=lambda c: options.points(hint, c))
