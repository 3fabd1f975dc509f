"""Finds the reason to give for a mistake, by comparing the played move with the best one."""

from collections import Counter

from wette.engine.moves import Bet
from wette.strategy.evaluation import Evaluation, Option
from wette.strategy.expert.equilibrium import WIN_VALUE
from wette.strategy.expert.final_scores import ENDGAME_ROUNDS
from wette.strategy.review.report import CardChance, Explanation, Why

_MIN_GAIN = 0.1  # the least gain that can serve as a reason, in points of the standard deck
_MIN_DIFFERENCE = 0.05  # the least difference between two chances that is worth telling
_WIN_PRECISION = 0.01  # chances to win are not told closer than this to 0, to 1 or to each other


def explain_mistake(evaluation: Evaluation, played: Option) -> Explanation:
    """Returns why the evaluation's best move is better than `played`.

    `evaluation` rates every legal move of one decision, and `played` is the one that was made.
    """
    state, wins = evaluation.state, None
    in_endgame = evaluation.seat == state.thrower and state.rounds_left <= ENDGAME_ROUNDS
    if evaluation.response.game.exact or in_endgame:  # the values then measure the chance to win
        chances = (option.value / (WIN_VALUE * state.unit) for option in (played, evaluation.best))
        low, high = (min(max(chance, _WIN_PRECISION), 1 - _WIN_PRECISION) for chance in chances)
        wins = (low, high) if high >= low + _WIN_PRECISION else None
    return Explanation(*_main_reason(evaluation, played), wins)


def _main_reason(evaluation: Evaluation, played: Option) -> tuple[Why, CardChance, CardChance]:
    """Returns why the evaluation's best move beats `played`, with the evidence.

    The evidence is a card with its chance after the played move, then one after the best move.
    """

    def own_points(option: Option) -> float:
        """Returns the points that the player's own bet is expected to score after this move."""
        return sum(evaluation.expected_points(option, card) for card in option.cards)

    state, better, betting = evaluation.state, evaluation.best, isinstance(played.move, Bet)
    own_gain, min_gain = own_points(better) - own_points(played), _MIN_GAIN * state.unit
    spoiling = evaluation.spoiling_gains(better, played.card_chances)
    target = spoiling.index(max(spoiling))
    old, new = (
        CardChance(evaluation.card(target), o.card_chances[target]) for o in (played, better)
    )
    if sum(spoiling) > max(own_gain, min_gain) and old.chance > new.chance + _MIN_DIFFERENCE:
        return Why.SPOILS, old, new
    played_card, better_card = _cards_to_compare(evaluation, played)
    before = CardChance(evaluation.card(played_card), evaluation.chance(played, played_card))
    after = CardChance(evaluation.card(better_card), evaluation.chance(better, better_card))
    if own_gain > min_gain and after.chance > before.chance + _MIN_DIFFERENCE * betting:
        exposed = evaluation.seat != state.thrower and before.chance > 0 and state.met[played_card]
        return Why.EXPOSED if exposed else Why.LIKELIER, before, after
    if own_gain > min_gain and after.card.points > before.card.points:
        return Why.RICHER, before, after
    if betting:
        return Why.SAVES, before, after
    return (Why.SPOILS, old, new) if max(spoiling) > 0 else (Why.WINS, before, after)


def _cards_to_compare(evaluation: Evaluation, played: Option) -> tuple[int, int]:
    """Returns the deck indices of the cards to name for the played move and for the best move.

    For bets, these are cards in which the two differ. For a re-roll or stand, both are the card of
    the thrower's bet that gains most from the best move.
    """
    better, points = evaluation.best, evaluation.expected_points
    if isinstance(played.move, Bet):
        old, new = Counter(played.cards), Counter(better.cards)
        worst = min(old - new, key=lambda card: points(played, card))
        return worst, max(new - old, key=lambda card: points(better, card))
    card = max(better.cards, key=lambda card: points(better, card) - points(played, card))
    return card, card
