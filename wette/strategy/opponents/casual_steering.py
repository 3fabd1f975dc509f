"""How people re-roll: where each habit leaves the dice, and how to recognise it.

At each decision a person takes one of a few *ways* to choose the dice to keep. A habit is how often
they take each way. It has two independent parts: for chasing a bet, and for when it is made.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.scoring import Round
from wette.strategy.expert.habits import ByHabit, steering_decisions
from wette.strategy.expert.payoffs import (
    Penalties,
    best_steering,
    blend,
    hidden_penalties,
    softmax,
    weighted_sum,
)
from wette.strategy.expert.state import RoundState
from wette.strategy.heuristics import rank_by_safety
from wette.strategy.indexed_deck import CardIndices, EndingChances, greedy_plan
from wette.strategy.opponents.fitted import fitted
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import HOLD_CHOICES, Plan, dice_index

STAND = "stand"
BEST = "best"  # keeps the best dice for the next re-roll
BY_EYE = "by eye"  # keeps dice that look good for it
SHAKE = "shake"  # re-rolls the dice that a bet which is made does not need
SPOIL = "spoil"  # steers against the likely hidden cards, and may risk the own bet for that
ANY = "any"  # keeps any dice

# For each part of a habit, the ways that are open.
WAYS = {"chasing": (STAND, BEST, BY_EYE, SPOIL, ANY), "made": (STAND, SHAKE, SPOIL, ANY)}
# By name, the index of each of a habit's parts.
CASUAL_HABITS = {
    f"{chasing} {made}": {"chasing": chasing, "made": made}
    for chasing, made in product(*(range(len(fitted("habits")[part])) for part in WAYS))
}

_ALL_DICE = tuple(POSITIONS)
_EYE_TEMPERATURE = 0.12  # the share of the best hold's value that the eye may overlook
_SHARP, _ROUGH = 0.05, 0.4  # what two spoilers may overlook, in points of the standard deck
_SUSPICION = 1.5  # A spoiler expects a seat's n-th safest card in proportion to 1 / n ** this.
# An imperfect second re-roll is taken as the best one with this probability, and else as none.
_SECOND_REROLL = {BEST: 1, BY_EYE: 0.85}
_RARE = 0.005  # To save time, the endings leave out spoiling that is less probable than this.

Holds = Mapping[Positions, float]  # a probability or a value for each set of dice to keep


class Decision(NamedTuple):
    """A re-roll or stand: the `part` of a habit that it shows, and its probability `by_way`."""

    part: str
    by_way: Mapping[str, float]


def casual_endings(
    state: RoundState, bet: CardIndices, habits: ByHabit
) -> SlicedComputation[EndingChances]:
    """Returns the chance of each class of final dice, for a thrower who has bet `bet`.

    `habits` has, for each of the CASUAL_HABITS, the probability of that habit and this bet.
    """
    plan = yield from greedy_plan(state.deck, bet)
    by_way = _holds_by_way(state, plan, state.dice)
    at_all, twice = defaultdict[str, float](float), defaultdict[str, float](float)  # by way
    for habit, probability in habits.items():
        going_on, ways = _ways_of(habit, _part(by_way))
        for way, share in ways.items():
            at_all[way] += probability * share
            twice[way] += probability * share * going_on * _SECOND_REROLL.get(way, 0)
    once = {way: at_all[way] - twice[way] for way in by_way}
    results = [
        (probability, plan.value(state.dice, held, rerolls))
        for rerolls, shares in ((1, once), (REROLLS, twice))
        for held, probability in blend((shares[way], by_way[way]) for way in by_way).items()
        if probability
    ]
    if at_all[SPOIL] >= _RARE:
        yield
        results.append((at_all[SPOIL], _spoiling_plan(state, bet).best_value(state.dice, REROLLS)))
    total = sum(probability for probability, _ in results)
    rows = [state.deck.unpack_endings(packed) for _, packed in results]
    return weighted_sum([probability / total for probability, _ in results], rows)


def decisions_in(state: RoundState, settled: Round) -> SlicedComputation[list[Decision]]:
    """Returns the thrower's one or two decisions in a settled round."""
    bet, decisions = state.bet_in(settled, state.thrower), []
    plan, spoiling = (yield from greedy_plan(state.deck, bet)), _spoiling_plan(state, bet)
    for index, (dice, holds, held) in enumerate(steering_decisions(settled)):
        yield
        by_way = {way: p.get(held, 0) for way, p in _holds_by_way(state, plan, dice).items()}
        left = REROLLS - index
        values = {h: state.deck.unpack_payoff(spoiling.value(dice, h, left)) for h in holds}
        by_way[SPOIL] = sum(softmax(values, t * state.unit)[held] for t in (_SHARP, _ROUGH)) / 2
        decisions.append(Decision(_part(by_way), by_way))
    return decisions


def casual_likelihoods(decisions: list[Decision]) -> ByHabit:
    """Returns, for each casual habit, the probability of a thrower's decisions in one round."""
    likelihoods = dict.fromkeys(CASUAL_HABITS, 1.0)
    for (index, (part, by_way)), habit in product(enumerate(decisions), CASUAL_HABITS):
        going_on, ways = _ways_of(habit, part)
        found = sum(share * by_way[way] for way, share in ways.items())
        likelihoods[habit] *= found + index * (1 - going_on) * (by_way[STAND] - found)
    return likelihoods


def spoiling_share(habit: str) -> float:
    """Returns how often a thrower with one of the CASUAL_HABITS steers against hidden cards."""
    return sum(_ways_of(habit, part)[1][SPOIL] for part in WAYS) / len(WAYS)


def _ways_of(habit: str, part: str) -> tuple[float, Mapping[str, float]]:
    """Returns a habit's probability of going on after one re-roll, and that of each way."""
    going_on, ways = fitted("habits")[part][CASUAL_HABITS[habit][part]]
    return going_on, ways


def _part(open_ways: Container[str]) -> str:
    return "made" if SHAKE in open_ways else "chasing"


def _holds_by_way(state: RoundState, plan: Plan, dice: Dice) -> dict[str, Holds]:
    """Returns each hold's probability, for each way but SPOIL that is open on these dice.

    `plan` steers for the thrower's bet, which counts as made if no re-roll can improve on it. Holds
    that have the same faces count as one.
    """
    faces = [dice_index(tuple(dice[die] for die in held)) for held in HOLD_CHOICES]
    holds = dict(zip(faces, HOLD_CHOICES, strict=True))
    values = {h: state.deck.unpack_payoff(plan.value(dice, h, 1)) for h in holds.values()}
    at_random = {holds[kept]: count / len(faces) for kept, count in Counter(faces).items()}
    by_way: dict[str, Holds] = {STAND: {_ALL_DICE: 1}, ANY: at_random}
    top = max(values.values())
    best = [held for held, value in values.items() if value == top]
    if _ALL_DICE in best:
        fewest = [held for held in best if len(held) == min(map(len, best))]
        return by_way | {SHAKE: dict.fromkeys(fewest, 1 / len(fewest))}
    by_eye = softmax(values, _EYE_TEMPERATURE * top)
    return by_way | {BEST: dict.fromkeys(best, 1 / len(best)), BY_EYE: by_eye}


def _spoiling_plan(state: RoundState, bet: CardIndices) -> Plan:
    return best_steering(state, bet, _suspected_penalties(state))


@lru_cache(2)
def _suspected_penalties(state: RoundState) -> Penalties:
    """Returns, by card, what a spoiler fears to lose if the dice meet it."""
    deck, mixes = state.deck, {}
    for seat in state.hidden_seats:
        ranked = rank_by_safety(deck.cards_at(state.hands[seat]), state.dice)
        shares = [rank**-_SUSPICION for rank in range(1, len(ranked) + 1)]
        scale = state.rules.sets / sum(shares)
        pairs = zip(shares, ranked, strict=True)
        mixes[seat] = blend((share * scale, {deck.indices([card]): 1}) for share, card in pairs)
    return hidden_penalties(state, mixes)
