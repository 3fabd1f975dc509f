"""The coach: each card's chance and a hint with its reason, from one seat's view alone."""

from dataclasses import dataclass
from enum import Enum

from wette.engine.cards import Card
from wette.engine.goals import Joker, meets
from wette.engine.moves import Bet, Reroll
from wette.engine.view import View
from wette.strategy.evaluation import Choice, Evaluation, Option, evaluate_moves
from wette.strategy.expert.sampling import sample_move
from wette.strategy.indexed_deck import greedy_plan
from wette.strategy.players import decision_rng
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import held_by

_SAFE, _LIKELY, _LONG_SHOT = 0.95, 0.4, 0.15  # the chances at which a bet's reason changes
_NOTICEABLE = 0.01  # the least drop in a card's chance that counts as giving something up


class Reason(Enum):
    """Why the coach suggests a move. The first eight are for bets, and the rest for steering.

    To steer is to hold and re-roll dice, which only the thrower does.
    """

    SAFE = "safe"  # the card can hardly fail
    WORTH_CHASING = "worth chasing"  # the thrower has a fair chance of steering to the card
    ALREADY_MET = "already met"  # the dice meet the card as they lie
    RIDE_ALONG = "ride along"  # the thrower's likely steering meets this hidden card too
    SURPRISE = "surprise"  # a bluff: the card is unlikely, but nobody will steer against it
    SPARE = "spare"  # the card is given up, to save better cards for later
    SACRIFICE = "sacrifice"  # a hidden Joker, which is sure to be captured
    LAST_CARD = "last card"  # no other bet is possible
    BEST_CHANCE = "best chance"  # the hold serves the thrower's own card
    SPOIL = "spoil"  # the hold steers away from a card that is likely to lie hidden
    DONE = "done"  # stand, because the thrower's bet is met
    NOTHING_TO_GAIN = "nothing to gain"  # stand, although the thrower's bet is not met


@dataclass(frozen=True)
class Advice:
    """What the coach tells a seat about one decision.

    `move` is the suggested bet, re-roll or stand, `reason` says why, and `card` is the card that
    the reason is about. `chances` maps card ids to their chance of scoring: every card in hand
    while betting, and afterwards the cards that were bet.

    >>> view = wette.new_game().play("throw 1 1 2 4 4").view(1)
    >>> advice = wette.advise(view, seed=7)
    >>> advice.move in view.legal_moves(), advice.chances["joker"]
    (True, 0.0)
    """

    move: Choice  # the hint
    chances: dict[str, float]  # of scoring, by card id: for the hand, or when steering for the bet
    reason: Reason
    card: Card  # the card that the reason is about

    def __repr__(self) -> str:
        return f"<Advice: {self.move}; {self.reason.value}>"


def advise(view: View, seed: int) -> SlicedComputation[Advice]:
    """Returns the coach's advice for the seat that has to decide in this view.

    The hint is drawn from a mixed strategy. Give each game its own seed, or an opponent could
    work out which hidden bet was suggested.
    """
    evaluation = yield from evaluate_moves(view)
    seat, response = evaluation.seat, evaluation.response
    rng = decision_rng(view, seat, seed)
    move = yield from sample_move(response.game, response.solution, view, seat, rng)
    hint = evaluation.option_for(move) if evaluation.is_good(move) else evaluation.best
    if isinstance(hint.move, Bet):
        card = evaluation.main_card(hint)
        chances, reason = _hand_chances(evaluation), _bet_reason(evaluation, hint, card)
    else:
        chances = {evaluation.card(card).id: evaluation.chance(hint, card) for card in hint.cards}
        reason, card = yield from _hold_reason(evaluation, hint, view)
    return Advice(hint.move, chances, reason, evaluation.card(card))


def _hand_chances(evaluation: Evaluation) -> dict[str, float]:
    """Returns each card's chance of scoring, by id, in the best bet that contains the card."""
    ranked = sorted(evaluation.options.values(), key=lambda option: option.value)
    chances = {card: evaluation.chance(option, card) for option in ranked for card in option.cards}
    return {evaluation.card(card).id: chances[card] for card in sorted(chances)}


def _bet_reason(evaluation: Evaluation, hint: Option, card: int) -> Reason:
    """Returns the reason to give for the suggested bet `hint`, one of the evaluation's options.

    `card` is the deck index of the bet's card with the most expected points.
    """
    chance = evaluation.chance(hint, card)
    if len(evaluation.options) == 1:
        return Reason.LAST_CARD
    if isinstance(evaluation.card(card).goal, Joker):
        return Reason.SAFE if chance else Reason.SACRIFICE
    if chance < _LONG_SHOT:
        return Reason.SPARE
    if evaluation.state.met[card]:
        return Reason.ALREADY_MET
    if evaluation.seat == evaluation.state.thrower:
        return Reason.SAFE if chance >= _SAFE else Reason.WORTH_CHASING
    return Reason.RIDE_ALONG if chance >= _LIKELY else Reason.SURPRISE


def _hold_reason(
    evaluation: Evaluation, hint: Option, view: View
) -> SlicedComputation[tuple[Reason, int]]:
    """Returns the reason for `hint`, a suggested stand or re-roll, and its card's deck index.

    That card is the thrower's own, or for SPOIL one that an opponent may have bet face down. A move
    that is also the best one for an unmet card of the thrower is never called spoiling.
    """
    deck, left = evaluation.state.deck, view.rerolls_left
    unmet = [card for card in hint.cards if not meets(view.dice, deck.cards[card].goal)]
    if not isinstance(hint.move, Reroll):
        return Reason.NOTHING_TO_GAIN if unmet else Reason.DONE, evaluation.main_card(hint)
    plan = yield from greedy_plan(deck, hint.cards)
    best = deck.unpack_chances(plan.best_value(view.dice, left))
    # Greedy steering is assumed after this hold, so that a later hint does not colour its reason.
    hinted = deck.unpack_chances(plan.value(view.dice, held_by(hint.move), left))
    gains = evaluation.spoiling_gains(hint, baseline=best)
    costs_nothing = all(hinted[card] > best[card] - _NOTICEABLE for card in hint.cards)
    if max(gains) > 0 and not (unmet and costs_nothing):
        return Reason.SPOIL, gains.index(max(gains))
    chased = max(unmet or hint.cards, key=lambda card: evaluation.expected_points(hint, card))
    return Reason.BEST_CHANCE, chased
