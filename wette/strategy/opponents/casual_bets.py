"""How people bet: each habit is a set of weights on a few things that anybody sees in a card."""

from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

from wette.engine.dice import DICE
from wette.engine.goals import Joker
from wette.strategy.expert.analysis import CACHED_ROUNDS, RoundAnalysis
from wette.strategy.expert.habits import Role
from wette.strategy.expert.payoffs import Mix, softmax
from wette.strategy.expert.response import betting_role
from wette.strategy.indexed_deck import greedy_plan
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


# By habit: the probability of betting any card at all, and the weights of a card's looks. One more
# of their weighted sum makes a bet e times as likely. `kinds` says where the numbers come from.
_HABITS: Mapping[Role, Mapping[str, tuple[float, Looks]]] = {
    Role.SHOWN_BET: {
        "surest": (0.03, Looks(-3.2, 4.4, -1.77, 0.07, 10.3, 2.61, -0.8)),
        "high and near": (0.25, Looks(0, -0.9, 1.43, -0.05, 1.6, 0.28, -1.5)),
        "worth chasing": (0.03, Looks(-1.7, -4.3, -0.14, 0.56, 0.9, 2.37, -1.1)),
        "long shot": (0.05, Looks(0, 0.2, 1.78, -0.41, 0.1, -0.09, 2)),
        "best fit": (0.13, Looks(-0.3, 0.1, -0.36, 2.18, 0.3, -0.82, -1)),
        "nearest": (0.32, Looks(-1.3, 1.4, 0.79, -0.12, 0.4, -0.63, -5.2)),
        "whim": (0.72, Looks(0, 1.3, 3.9, -0.46, 1.1, 0.65, 0.1)),
    },
    Role.HIDDEN_BET: {
        "best fit": (0.07, Looks(0.8, -0.3, -0.32, 1.52, 0, 0.17, -0.6)),
        "cheap": (0.25, Looks(-1.1, 1.1, -0.67, 0.85, 0.8, 0.01, 0.5)),
        "high and near": (0.4, Looks(-0.3, -0.1, 0.65, -0.56, -0.5, 0.67, -2.7)),
        "any fit": (0.03, Looks(-4.4, 2.7, 0.02, -0.13, 3.8, -0.68, -1.9)),
        "promising": (0.03, Looks(0.6, 1.3, 0.26, -0.04, 0.9, 0.53, -1.4)),
    },
}


def casual_bets(analysis: RoundAnalysis, seat: int) -> SlicedComputation[dict[str, Mix]]:
    """Returns, for each casual habit, each bet's probability if `seat` went by it."""
    state, looks = analysis.state, (yield from _looks(analysis))
    role, bets, mixes = betting_role(state, seat), state.bets(seat), dict[str, Mix]()
    if role is Role.HIDDEN_BET:  # A house rule can make a hidden Joker a card that always fits.
        sure = Looks(0, 1, 0, 0, 1, 0, 0)
        pairs = zip(looks, state.can_score_hidden, strict=True)
        looks = [sure if card.joker and scores else card for card, scores in pairs]
    for habit, (whim, weights) in _HABITS[role].items():
        yield
        appeal = [sum(map(mul, weights, card)) for card in looks]
        mix = softmax({bet: sum(appeal[card] for card in bet) for bet in bets}, 1)
        mixes[habit] = {bet: (1 - whim) * p + whim / len(bets) for bet, p in mix.items()}
    return mixes


@cached(CACHED_ROUNDS)
def _looks(analysis: RoundAnalysis) -> SlicedComputation[list[Looks]]:
    """Returns the looks of each card of the deck."""
    state, looks = analysis.state, []
    for index, card in enumerate(state.deck.cards):
        plan = yield from greedy_plan(state.deck, (index,))
        hopeful = (
            h for h in HOLD_CHOICES if state.deck.unpack_payoff(plan.value(state.dice, h, 1))
        )
        lacking = min(DICE - len(next(hopeful, ())), _FAR)
        joker, points = isinstance(card.goal, Joker), card.points / state.unit
        fits, chance = state.met[index] and not joker, analysis.chased_chances[index] * (not joker)
        looks.append(Looks(joker, fits, points, fits * points, chance, chance * points, lacking))
    return looks
