"""Rules of thumb by which people bet, beside the habits that the expert reckons with."""

from operator import mul

from wette.engine.dice import DICE
from wette.engine.goals import Joker
from wette.strategy.expert.analysis import CACHED_ROUNDS, RoundAnalysis
from wette.strategy.expert.hand_values import fixed_price_values
from wette.strategy.expert.payoffs import (
    Mix,
    Penalties,
    bet_values,
    blend,
    hidden_penalties,
    softmax,
)
from wette.strategy.expert.state import RoundState
from wette.strategy.heuristics import rank_by_safety
from wette.strategy.indexed_deck import greedy_plan
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import HOLD_CHOICES

ANY_FIT = "any fit"  # bets any card that the first throw meets
BEST_FIT = "best fit"  # bets the highest such card; failing that, the most promising one
CHEAPEST_FIT = "cheapest fit"  # bets the lowest such card; failing that, the lowest of all
SUREST = "surest"  # bets the card that is easiest to chase, but saves the Joker
WITHIN_REACH = "within reach"  # bets a high card that lacks one die at most
ROUGHLY = "roughly"  # weighs points and chances, and often misjudges them
SPOILS_LIKELY = "spoils likely"  # bets and steers against the hidden cards, the safest ones most

_FIRST = 30  # an appeal that outweighs any points
_JOKER_SURENESS = 0.6  # SUREST bets the Joker once no other card has this chance
_SPOILER_TEMPERATURE = 0.2  # what a spoiler may overlook, in points of the standard deck


def casual_bets(analysis: RoundAnalysis, seat: int) -> SlicedComputation[dict[str, Mix]]:
    """Returns, for each rule of thumb, each bet's probability if `seat` went by it."""
    state, bets = analysis.state, analysis.state.bets(seat)
    mixes = {
        habit: softmax({bet: sum(appeal[card] for card in bet) for bet in bets}, 1)
        for habit, appeal in (yield from _appeals(analysis)).items()
    }
    can_score = [seat == state.thrower or hidden for hidden in state.can_score_hidden]
    fits = {bet: sum(state.met[card] and can_score[card] for card in bet) for bet in bets}
    mixes[ANY_FIT] = softmax({bet: _FIRST * count for bet, count in fits.items()}, 1)
    if seat == state.thrower:
        yield
        mixes[SPOILS_LIKELY] = _spoilers_bets(analysis)
    return mixes


@cached(CACHED_ROUNDS)
def _appeals(analysis: RoundAnalysis) -> SlicedComputation[dict[str, list[float]]]:
    """Returns each card's appeal, by habit. One more of it makes a bet e times as likely."""
    state, by_card = analysis.state, []
    for index, card in enumerate(state.deck.cards):
        plan = yield from greedy_plan(state.deck, (index,))
        one_short = (plan.value(state.dice, h, 1) for h in HOLD_CHOICES if len(h) >= DICE - 1)
        points, chance = card.points / state.unit, analysis.chased_chances[index]
        is_joker = isinstance(card.goal, Joker)
        fits = state.met[index] and not is_joker
        is_near = state.deck.unpack_payoff(max(one_short)) > 0 and not is_joker
        by_card.append(
            {
                BEST_FIT: _FIRST * fits + 2 * points * chance,
                CHEAPEST_FIT: _FIRST * fits - 2 * points,
                SUREST: 15 * (_JOKER_SURENESS if is_joker else chance) + 0.3 * points,
                WITHIN_REACH: _FIRST * is_near + points,
                ROUGHLY: 1.2 * points * chance,
            }
        )
    return {habit: [appeals[habit] for appeals in by_card] for habit in by_card[0]}


def _spoilers_bets(analysis: RoundAnalysis) -> Mix:
    """Returns each bet's probability for a thrower who picks the one that goes best with spoiling.

    To save time, only the ways of steering that the solvers have found are tried.
    """
    state, penalties = analysis.state, likely_penalties(analysis.state)
    solved = (*analysis.equilibrium.strategies, *analysis.fixed_price_equilibrium.strategies)
    prices = fixed_price_values(state, state.thrower)
    ways = [
        (bet_values(state.deck.points, chances, prices), sum(map(mul, penalties, chances)))
        for chances in (analysis.chances_if_spoiling, *(pure.card_chances for pure in solved))
    ]
    values = {bet: max(own[bet] - lost for own, lost in ways) for bet in prices}
    return softmax(values, _SPOILER_TEMPERATURE * state.unit)


def likely_penalties(state: RoundState) -> Penalties:
    """Returns the penalties if a seat hides its n-th safest card 1/n as often as its safest."""
    deck, mixes = state.deck, {}
    for seat in state.hidden_seats:
        ranked = rank_by_safety(deck.cards_at(state.hands[seat]), state.dice)
        shares = [1 / rank for rank in range(1, len(ranked) + 1)]
        scale = state.rules.sets / sum(shares)
        pairs = zip(shares, ranked, strict=True)
        mixes[seat] = blend((share * scale, {deck.indices([card]): 1}) for share, card in pairs)
    return hidden_penalties(state, mixes)
