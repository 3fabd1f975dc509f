"""Infers a person's habits from the evidence on them, by Bayes' rule.

A game shows little of each person: at a table of five, one or two turns as the thrower. So the
priors are those of a family's table, and evidence carries over in two ways. A hidden *kind* of
player links a person's habits in the three roles, and people at one table tend to play alike.
"""

from collections.abc import Mapping, Sequence
from math import prod
from operator import mul

from wette.strategy.expert.habits import EQUILIBRIUM, FIXED_PRICE, Belief, ByHabit, Role
from wette.strategy.expert.payoffs import interpolate, weighted_sum
from wette.strategy.opponents.fitted import fitted
from wette.strategy.slicing import SlicedComputation

EXPERT = "expert"  # plays as the expert would in that seat, and so adapts to the others
STRONG_HABITS = {EXPERT: 4 / 7, EQUILIBRIUM: 1 / 7, FIXED_PRICE: 2 / 7}  # those of the strong kind

_STRONG = 0.02  # the prior probability of the strong kind; the others are casual
_TRUE_TO_KIND = 0.98  # the probability that a habit is drawn from the player's own kind
_ALIKE = 5  # the odds, before any move, that another person at the table has the same habits

Habits = Mapping[Role, ByHabit]  # in each role, the probability of each habit
_Evidence = Mapping[Role, Sequence[float]]  # each habit's likelihood, in the order of `_NAMES`

_KINDS: Sequence[Habits] = [
    {role: {str(habit): p for habit, p in enumerate(kind[role.value])} for role in Role}
    for kind in fitted("habits")["kinds"]
] + [dict.fromkeys(Role, STRONG_HABITS)]
_KIND_PRIORS = [(1 - _STRONG) * kind["prior"] for kind in fitted("habits")["kinds"]] + [_STRONG]
_NAMES = {role: [*_KINDS[0][role], *STRONG_HABITS] for role in Role}


def _habit_priors(role: Role) -> list[list[float]]:
    """Returns, for each kind, the prior probability of each habit in a role."""
    own = [[kind[role].get(habit, 0) for habit in _NAMES[role]] for kind in _KINDS]
    anybody = weighted_sum(_KIND_PRIORS, own)
    return [interpolate(anybody, shares, _TRUE_TO_KIND) for shares in own]


_PRIORS = {role: _habit_priors(role) for role in Role}


def likely_habits(own: Belief, others: Sequence[Belief]) -> SlicedComputation[Habits]:
    """Returns the probability of each habit of a person.

    `own` is the evidence on that person, and `others` that on other people at the table. Each of
    them either has the same habits, so that their moves count as this person's, or is unrelated.
    """
    cases = [(1.0, _evidence(own))]  # for each choice of who is alike: its weight, and the evidence
    for other in map(_evidence, others):
        odds = _ALIKE / sum(map(prod, zip(_KIND_PRIORS, *_by_kind(other).values(), strict=True)))
        for weight, evidence in list(cases):
            cases.append((weight * odds, {r: list(map(mul, evidence[r], other[r])) for r in Role}))
    rows: dict[Role, list[list[float]]] = {role: [] for role in Role}
    for _, evidence in cases:
        yield
        by_kind = _by_kind(evidence)
        for role in Role:
            elsewhere = [found for other, found in by_kind.items() if other is not role]
            kinds = list(map(prod, zip(_KIND_PRIORS, *elsewhere, strict=True)))
            rows[role].append(list(map(mul, evidence[role], weighted_sum(kinds, _PRIORS[role]))))
    joint = {role: weighted_sum([weight for weight, _ in cases], rows[role]) for role in Role}
    return {role: _normalised(dict(zip(_NAMES[role], joint[role], strict=True))) for role in Role}


def if_casual(habits: ByHabit) -> ByHabit:
    """Returns the probabilities of one role's habits, given that the person is not strong."""
    return _normalised({habit: p for habit, p in habits.items() if habit not in STRONG_HABITS})


def _normalised(weights: ByHabit) -> ByHabit:
    total = sum(weights.values())
    return {habit: weight / total for habit, weight in weights.items()}


def _evidence(belief: Belief) -> _Evidence:
    seen = {role: belief.likelihoods.get(role, {}) for role in Role}
    return {role: [by_habit.get(h, 1) for h in _NAMES[role]] for role, by_habit in seen.items()}


def _by_kind(evidence: _Evidence) -> dict[Role, list[float]]:
    """Returns, for each role and kind, the probability of the moves seen in that role."""
    return {r: [sum(map(mul, priors, evidence[r])) for priors in _PRIORS[r]] for r in Role}
