"""How people bet: each habit is a set of weights on a few things that anybody sees in a card."""

from operator import mul
from typing import NamedTuple

from wette.engine.dice import DICE, REROLLS
from wette.engine.goals import Joker
from wette.strategy.expert.analysis import CACHED_ROUNDS
from wette.strategy.expert.habits import Role
from wette.strategy.expert.payoffs import Mix, softmax
from wette.strategy.expert.response import betting_role
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import greedy_plan
from wette.strategy.opponents.fitted import fitted
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import HOLD_CHOICES

_FAR = 3  # A card that lacks more dice than this looks no further off.


class Looks(NamedTuple):
    """What a card looks like on the first throw. Points are those of the standard deck."""

    joker: float
    fits: float  # The dice meet it, and it is no Joker.
    points: float
    fitting_points: float
    chance: float  # if it is chased; 0 for a Joker
    expected_points: float
    dice_lacking: float


@cached(10)  # A round's bets are first predicted, and later learnt from.
def casual_bets(state: RoundState, seat: int) -> SlicedComputation[dict[str, Mix]]:
    """Returns, for each casual habit, each bet's probability if `seat` went by it.

    One more of the weighted sum of its looks makes a bet e times as likely.
    """
    looks = yield from card_looks(state)
    role, bets, mixes = betting_role(state, seat), state.bets(seat), dict[str, Mix]()
    if role is Role.HIDDEN_BET:  # A house rule can make a hidden Joker a card that always fits.
        sure = Looks(0, 1, 0, 0, 1, 0, 0)
        pairs = zip(looks, state.can_score_hidden, strict=True)
        looks = [sure if card.joker and scores else card for card, scores in pairs]
    for habit, (whim, weights) in enumerate(fitted("habits")[role.value]):
        yield
        appeal = [sum(map(mul, weights, card)) for card in looks]
        mix = softmax({bet: sum(appeal[card] for card in bet) for bet in bets}, 1)
        mixes[str(habit)] = {bet: (1 - whim) * p + whim / len(bets) for bet, p in mix.items()}
    return mixes


@cached(CACHED_ROUNDS)
def card_looks(state: RoundState) -> SlicedComputation[list[Looks]]:
    """Returns the looks of each card of the deck."""
    deck, dice, looks = state.deck, state.dice, []
    for index, card in enumerate(deck.cards):
        plan = yield from greedy_plan(deck, (index,))
        hopeful = (held for held in HOLD_CHOICES if deck.unpack_payoff(plan.value(dice, held, 1)))
        lacking = min(DICE - len(next(hopeful, ())), _FAR)
        joker, points = isinstance(card.goal, Joker), card.points / state.unit
        fits = state.met[index] and not joker
        chance = 0 if joker else deck.unpack_chance(plan.best_value(dice, REROLLS), index)
        looks.append(Looks(joker, fits, points, fits * points, chance, chance * points, lacking))
    return looks
