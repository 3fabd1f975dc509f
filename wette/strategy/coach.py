"""The coach: each card's chance and a hint with its reason, from one seat's view alone."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from wette.engine.cards import Card
from wette.engine.goals import Joker, meets
from wette.engine.moves import Bet, Reroll
from wette.engine.view import View
from wette.strategy.evaluation import Choice, Evaluation, Option, evaluate_moves
from wette.strategy.expert.sampling import sample_move
from wette.strategy.indexed_deck import CardChances, greedy_plan
from wette.strategy.players import decision_rng
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import held_by, rolls_meeting

_SAFE, _LIKELY, _LONG_SHOT = 0.95, 0.4, 0.15  # the chances at which a bet's reason changes
_NOTICEABLE = 0.01  # the least drop in a card's chance that a player would see
_WORTH_TELLING = 0.05  # the least such drop that a hint has to own up to


class Reason(Enum):
    """Why the coach suggests a move. The first eight are for bets, and the rest for steering.

    To steer is to hold and re-roll dice, which only the thrower does.
    """

    SAFE = "safe"  # the card can hardly fail
    WORTH_CHASING = "worth chasing"  # the thrower has a fair chance of steering to the card
    ALREADY_MET = "already met"  # the dice meet the card as they lie
    RIDE_ALONG = "ride along"  # the thrower's likely steering meets this hidden card too
    SURPRISE = "surprise"  # a bluff: another card is likelier, and nobody steers against this one
    SPARE = "spare"  # the card is given up, to save better cards for later
    SACRIFICE = "sacrifice"  # a hidden Joker, which is sure to be captured
    LAST_CARD = "last card"  # no other bet is possible
    BEST_CHANCE = "best chance"  # the hold serves the thrower's own card
    SPOIL = "spoil"  # the hold steers away from a card that is likely to lie hidden
    DONE = "done"  # stand, because the thrower's bet is met
    OUT_OF_REACH = "out of reach"  # stand, because no dice meet the thrower's card
    # The rest are trades: a card of the thrower's own is risked, or given up.
    SPOIL_AT_A_RISK = "spoil at a risk"  # as SPOIL
    SPOIL_AT_A_LOSS = "spoil at a loss"  # the same, with hardly a chance left for the own card
    KEEP_SPOILED = "keep spoiled"  # stand, because the dice miss a card that may lie hidden
    KEEP_MADE = "keep made"  # stand, because the dice meet the thrower's other card
    GO_FOR_MORE = "go for more"  # the hold serves the thrower's other card
    FOR_THE_WIN = "for the win"  # the move costs points, but helps the chance to win


class Grounds(NamedTuple):
    """The `reason` for a move, the `card` that it is about, and the own card `traded` for it."""

    reason: Reason
    card: Card
    traded: Card | None = None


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
    traded: Card | None = None  # the thrower's own card that the move risks or gives up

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
        chances = _hand_chances(evaluation)
    else:
        chances = {evaluation.card(card).id: evaluation.chance(hint, card) for card in hint.cards}
    return Advice(hint.move, chances, *(yield from grounds_for(evaluation, hint, view)))


def grounds_for(evaluation: Evaluation, option: Option, view: View) -> SlicedComputation[Grounds]:
    """Returns what speaks for a good move, one of the evaluation's options in this view."""
    if not isinstance(option.move, Bet):
        return (yield from _steering_grounds(evaluation, option, view))
    card = evaluation.main_card(option)
    return Grounds(_bet_reason(evaluation, option, card), evaluation.card(card))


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
    is_likeliest = chance + _NOTICEABLE >= max(_hand_chances(evaluation).values())
    return Reason.RIDE_ALONG if chance >= _LIKELY or is_likeliest else Reason.SURPRISE


def _steering_grounds(
    evaluation: Evaluation, hint: Option, view: View
) -> SlicedComputation[Grounds]:
    """Returns what speaks for a stand or a re-roll, and which own card it trades, if any.

    The move is compared with chasing the thrower's bet. One that is as good as that for an unmet
    card is never called spoiling.
    """
    assert not isinstance(hint.move, Bet)
    deck, left, card_at = evaluation.state.deck, view.rerolls_left, evaluation.card
    plan = yield from greedy_plan(deck, hint.cards)
    chased = deck.unpack_chances(plan.best_value(view.dice, left))
    # Chasing is assumed after this hold, so that a later hint does not colour its reason.
    hinted = deck.unpack_chances(plan.value(view.dice, held_by(hint.move), left))
    gains = evaluation.spoiling_gains(hint, baseline=chased)
    hidden = card_at(gains.index(max(gains))) if max(gains) > 0 else None
    ranked = sorted(hint.cards, key=lambda card: -evaluation.expected_points(hint, card))
    made = [card for card in ranked if meets(view.dice, card_at(card).goal)]
    unmet = [card for card in ranked if card not in made]
    if not isinstance(hint.move, Reroll):
        return (yield from _standing_grounds(evaluation, made, unmet, hidden, chased))
    is_free = all(hinted[card] > chased[card] - _NOTICEABLE for card in hint.cards)
    risked = [card for card in made if hint.card_chances[card] < 1 - _WORTH_TELLING]
    risked += [card for card in unmet if hinted[card] < chased[card] - _WORTH_TELLING]
    if not risked:
        if hidden and not (unmet and is_free):
            return Grounds(Reason.SPOIL, hidden)
        return Grounds(Reason.BEST_CHANCE, card_at((unmet or made)[0]))
    traded, served = card_at(risked[0]), [card for card in unmet if card not in risked]
    if served and (is_free or not hidden):
        return Grounds(Reason.GO_FOR_MORE, card_at(served[0]), traded)
    if not hidden:
        return Grounds(Reason.FOR_THE_WIN, traded, traded)
    is_lost = hinted[risked[0]] < _LONG_SHOT
    return Grounds(Reason.SPOIL_AT_A_LOSS if is_lost else Reason.SPOIL_AT_A_RISK, hidden, traded)


def _standing_grounds(
    evaluation: Evaluation,
    made: list[int],
    unmet: list[int],
    hidden: Card | None,
    chased: CardChances,
) -> SlicedComputation[Grounds]:
    """Returns what speaks for a stand, with the thrower's cards `made` and `unmet`.

    `chased` has each card's chance if the thrower chased the bet instead, and `hidden` is the card
    that this would help most, if it would help any that may lie hidden.
    """
    if not unmet:
        return Grounds(Reason.DONE, evaluation.card(made[0]))
    given_up = evaluation.card(unmet[0])
    if not any((yield from rolls_meeting(given_up.goal))):
        return Grounds(Reason.OUT_OF_REACH, given_up)
    if made and not chased[unmet[0]]:
        return Grounds(Reason.KEEP_MADE, evaluation.card(made[0]), given_up)
    if hidden:
        return Grounds(Reason.KEEP_SPOILED, hidden, given_up)
    return Grounds(Reason.FOR_THE_WIN, given_up, given_up)
