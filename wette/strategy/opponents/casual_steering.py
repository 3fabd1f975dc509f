"""How people re-roll: where each habit leaves the dice, and how to recognise it.

At each decision a person takes one of a few *ways* to choose the dice to keep. A habit is how often
they take each way in each *situation*: while they chase a bet, once it is made, and on a Joker.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.goals import Groups
from wette.engine.scoring import Round
from wette.strategy.expert.habits import ByHabit, Role, steering_decisions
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
BEST = "best"  # keeps any of the best holds for the bet
BY_EYE = "by eye"  # keeps dice that look good for it
ROUGHLY = "roughly"  # the same, with half an eye
SHAKE = "shake"  # re-rolls the dice that a made bet does not need, and else all five
ALIKE = "alike"  # collects the commonest face, whatever the bet
SPOIL = "spoil"  # steers against the likely hidden cards, and may risk the own bet for that
ANY = "any"  # keeps any dice
WAYS = (STAND, BEST, BY_EYE, ROUGHLY, SHAKE, ALIKE, SPOIL, ANY)
SITUATIONS = CHASING, MADE, ON_A_JOKER = range(3)

_ALL_DICE = tuple(POSITIONS)
_OVERLOOKED = {BY_EYE: 0.1, ROUGHLY: 0.3}  # as a share of the best hold's value
_SHARP, _ROUGH = 0.05, 0.4  # what two spoilers may overlook, in points of the standard deck
_SUSPICION = 1.5  # A spoiler expects a seat's n-th safest card in proportion to 1 / n ** this.
# A second re-roll in each way is taken as the best one with this probability, and else as none.
_SKILL = {BEST: 1, BY_EYE: 0.85, ROUGHLY: 0.55, ALIKE: 0.5, SPOIL: 0.7}
_RARE = 0.005  # To save time, the endings leave out a hold or spoiling that is less probable.

Holds = Mapping[Positions, float]  # a probability or a value for each set of dice to keep


class Style(NamedTuple):
    """A habit in one situation: the probability of `going_on` after a re-roll, and each way's."""

    going_on: float
    ways: Mapping[str, float]


class Decision(NamedTuple):
    """A re-roll or stand: the `situation` in which it was made, and its probability `by_way`."""

    situation: int
    by_way: Mapping[str, float]


# By the name of a habit, its style in each situation.
CASUAL_HABITS = {
    str(habit): [Style(on, dict(zip(WAYS, shares, strict=True))) for on, *shares in styles]
    for habit, styles in enumerate(fitted("habits")[Role.STEERING.value])
}


def casual_endings(
    state: RoundState, bet: CardIndices, habits: ByHabit
) -> SlicedComputation[EndingChances]:
    """Returns the chance of each class of final dice, for a thrower who has bet `bet`.

    `habits` has, for each of the CASUAL_HABITS, the probability of that habit and this bet.
    """
    deck, dice = state.deck, state.dice
    plan = yield from greedy_plan(deck, bet)
    situation, by_way = _holds_by_way(state, plan, dice)
    once, twice = (
        dict(zip(WAYS, weighted_sum(list(habits.values()), by_habit), strict=True))
        for by_habit in zip(*(_once_and_twice(habit, situation) for habit in habits), strict=True)
    )
    groups = tuple(at for at, card in enumerate(deck.cards) if isinstance(card.goal, Groups))
    results, least = [], _RARE * (sum(once.values()) + sum(twice.values()))
    for then, rerolls, ways in (
        (plan, 1, {way: once[way] for way in by_way if way != ANY}),
        (plan, REROLLS, {way: twice[way] for way in by_way if way not in (ALIKE, ANY)}),
        ((yield from greedy_plan(deck, groups)), REROLLS, {ALIKE: twice[ALIKE]}),
    ):
        holds = blend((share, by_way[way]) for way, share in ways.items())
        results += [(p, then.value(dice, held, rerolls)) for held, p in holds.items() if p > least]
    if (spoiling := once[SPOIL] + twice[SPOIL]) >= _RARE:
        yield
        results.append((spoiling, _spoiling_plan(state, bet).best_value(dice, REROLLS)))
    weights = [once[ANY] + twice[ANY], *(probability for probability, _ in results)]
    rows = [state.random_endings, *(deck.unpack_endings(packed) for _, packed in results)]
    total = sum(weights)
    return weighted_sum([weight / total for weight in weights], rows)


def decisions_in(state: RoundState, settled: Round) -> SlicedComputation[list[Decision]]:
    """Returns the thrower's one or two decisions in a settled round."""
    bet, decisions = state.bet_in(settled, state.thrower), []
    plan, spoiling = (yield from greedy_plan(state.deck, bet)), _spoiling_plan(state, bet)
    for index, (dice, holds, held) in enumerate(steering_decisions(settled)):
        yield
        situation, likely = _holds_by_way(state, plan, dice)
        by_way, left = {way: p.get(held, 0) for way, p in likely.items()}, REROLLS - index
        values = {h: state.deck.unpack_payoff(spoiling.value(dice, h, left)) for h in holds}
        by_way[SPOIL] = sum(softmax(values, t * state.unit)[held] for t in (_SHARP, _ROUGH)) / 2
        decisions.append(Decision(situation, by_way))
    return decisions


def casual_likelihoods(decisions: list[Decision]) -> ByHabit:
    """Returns, for each casual habit, the probability of a thrower's decisions in one round."""
    likelihoods = dict.fromkeys(CASUAL_HABITS, 1.0)
    for index, (situation, by_way) in enumerate(decisions):
        for habit, styles in CASUAL_HABITS.items():
            going_on, ways = styles[situation]
            found = sum(share * by_way[way] for way, share in ways.items())
            likelihoods[habit] *= found + index * (1 - going_on) * (by_way[STAND] - found)
    return likelihoods


def spoiling_share(habit: str) -> float:
    """Returns how often a thrower with one of the CASUAL_HABITS steers against hidden cards."""
    return (CASUAL_HABITS[habit][CHASING].ways[SPOIL] + CASUAL_HABITS[habit][MADE].ways[SPOIL]) / 2


@cache
def _once_and_twice(habit: str, situation: int) -> tuple[list[float], list[float]]:
    """Returns the probability of each of the WAYS without a second re-roll, and with one."""
    going_on, ways = CASUAL_HABITS[habit][situation]
    skill, once, twice = sum(ways[way] * each for way, each in _SKILL.items()), [], []
    for way, share in ways.items():
        again = going_on * (1 if way == ALIKE else skill)
        once.append(share * (1 - again))
        twice.append(share * again)
    return once, twice


def _holds_by_way(state: RoundState, plan: Plan, dice: Dice) -> tuple[int, dict[str, Holds]]:
    """Returns the situation on these dice, and for each way but SPOIL, each hold's probability.

    `plan` steers for the thrower's bet, which counts as made if no re-roll can improve on it. Holds
    that have the same faces count as one.
    """
    at_random, alike = _aimless_holds(dice)
    values = {held: state.deck.unpack_payoff(plan.value(dice, held, 1)) for held in at_random}
    top = max(values.values())
    best = [held for held, value in values.items() if value == top]
    if _ALL_DICE in best:
        fewest = min(map(len, best))
        situation = MADE if fewest else ON_A_JOKER
        after_shaking = [held for held in best if len(held) == fewest]
    else:
        situation, after_shaking = CHASING, [()]
    return situation, {
        STAND: {_ALL_DICE: 1},
        BEST: _evenly(best),
        **{way: softmax(values, share * top or 1) for way, share in _OVERLOOKED.items()},
        SHAKE: _evenly(after_shaking),
        ALIKE: alike,
        ANY: at_random,
    }


@lru_cache(4)
def _aimless_holds(dice: Dice) -> tuple[Holds, Holds]:
    """Returns each hold's probability in the ways ANY and ALIKE, which ignore the bet."""
    faces = [dice_index(tuple(dice[die] for die in held)) for held in HOLD_CHOICES]
    holds = dict(zip(faces, HOLD_CHOICES, strict=True))
    most = max(map(dice.count, dice))
    alike = [holds[dice_index((face,) * most)] for face in set(dice) if dice.count(face) == most]
    return {holds[kept]: n / len(faces) for kept, n in Counter(faces).items()}, _evenly(alike)


def _evenly(holds: list[Positions]) -> Holds:
    return dict.fromkeys(holds, 1 / len(holds))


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
