"""Rules of thumb for betting and steering.

The lower levels play by them, and the expert uses them to predict what a plain opponent does.
"""

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS, Dice
from wette.engine.goals import Joker, meets
from wette.engine.moves import Bet
from wette.strategy.odds import plan_for_goal
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import CERTAIN, Plan, rolls_meeting


def rank_by_expected_points(hand: Cards, first_throw: Dice) -> SlicedComputation[Cards]:
    """Sorts a thrower's hand by each card's points × its chance, highest first.

    The chance is from `first_throw`, if both re-rolls are used as well as possible for that card.
    """
    expected = {}
    for card in hand:
        plan = yield from plan_for_goal(card.goal)
        expected[card.id] = card.points * plan.best_value(first_throw, REROLLS)
    return tuple(sorted(hand, key=lambda card: -expected[card.id]))


def rank_by_safety(hand: Cards, dice: Dice) -> Cards:
    """Sorts a hand for a face-down bet, safest first. The first is called the *obvious* bet.

    The cards that the dice meet come first, highest first; then the rest, lowest first; then
    the Jokers.
    """

    def sort_key(card: Card) -> tuple[int, int]:
        """Returns the card's group (0 met, 1 unmet, 2 Joker), and its order within that group."""
        if isinstance(card.goal, Joker):
            return 2, card.points
        return (0, -card.points) if meets(dice, card.goal) else (1, card.points)

    return tuple(sorted(hand, key=sort_key))


@cached(16)
def plan_for_cards(cards: Cards) -> SlicedComputation[Plan]:
    """Returns the plan of which dice to hold that maximises these cards' expected points.

    All other cards are ignored.
    """
    if len(cards) == 1:
        return (yield from plan_for_goal(cards[0].goal))
    payoffs = []
    for card in cards:
        met = yield from rolls_meeting(card.goal)
        payoffs.append([CERTAIN * card.points * hit for hit in met])
    yield
    return Plan(list(map(sum, zip(*payoffs, strict=True))))


def make_bet(seat: int, cards: Cards) -> Bet:
    return Bet(seat, tuple(card.id for card in cards))
