"""The two plain levels."""

from random import Random

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS, Dice
from wette.engine.goals import Joker, meets
from wette.engine.moves import Bet, Move
from wette.engine.view import Phase, View
from wette.strategy.odds import chase
from wette.strategy.slicing import SlicedComputation, remembered
from wette.strategy.steering import CERTAIN, CHOICES, Plan, move_holding, rolls_meeting


def at_random(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    """Any legal move."""
    yield
    if view.phase is Phase.BET:
        return bet_of(seat, tuple(chance.sample(view.hand(seat), view.table.rules.sets)))
    return move_holding(chance.choices(CHOICES, k=REROLLS)[len(view.rerolls)])


def steadily(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    """Chases its most promising card, and otherwise bets on the dice as they lie."""
    if view.phase is Phase.STEER:
        plan = yield from chase_cards(view.shown)
        return move_holding(plan.best_hold(view.dice, view.rerolls_left))
    if seat == view.active:
        ranked = yield from by_promise(view.hand(seat), view.dice)
    else:
        ranked = by_safety(view.hand(seat), view.dice)
    return bet_of(seat, ranked[: view.table.rules.sets])


def by_promise(hand: Cards, dice: Dice) -> SlicedComputation[Cards]:
    """The hand by points × chance, highest first."""
    promise = {}
    for card in hand:
        plan = yield from chase(card.goal)
        promise[card.id] = card.points * plan.best(dice, REROLLS)
    return tuple(sorted(hand, key=lambda card: -promise[card.id]))


def by_safety(hand: Cards, dice: Dice) -> Cards:
    """The cards that the dice meet, highest first; then the rest, lowest first; then Jokers."""

    def place(card: Card) -> tuple[int, int]:
        if isinstance(card.goal, Joker):
            return 2, card.points
        return (0, -card.points) if meets(dice, card.goal) else (1, card.points)

    return tuple(sorted(hand, key=place))


@remembered(16)
def chase_cards(cards: Cards) -> SlicedComputation[Plan]:
    """The plan that makes the most of these cards and cares for no others."""
    if len(cards) == 1:
        return (yield from chase(cards[0].goal))
    payoffs = []
    for card in cards:
        met = yield from rolls_meeting(card.goal)
        payoffs.append([CERTAIN * card.points * hit for hit in met])
    yield
    return Plan(list(map(sum, zip(*payoffs, strict=True))))


def bet_of(seat: int, cards: Cards) -> Bet:
    return Bet(seat, tuple(card.id for card in cards))
