"""The kinds of player that the coach expects at a family's table, and the habits of each.

The weights, and the numbers of the casual habits, are fitted to simulated games of some hundred
styles of play. The fit minds most the tables at which the coach's chances come true least well.
"""

from itertools import product
from typing import NamedTuple

from wette.strategy.expert.habits import EQUILIBRIUM, FIXED_PRICE, GREEDY, ByHabit, Role
from wette.strategy.opponents.casual_steering import HABIT_NAMES

EXPERT = "expert"  # plays as the expert would in that seat, and so adapts to the others
STRONG_HABITS = {EXPERT: 4, EQUILIBRIUM: 1, FIXED_PRICE: 2}


class Kind(NamedTuple):
    """A kind of player: its `prior` probability, and in each role the weights of its `habits`."""

    prior: float
    habits: dict[Role, ByHabit]


def _casual(prior: float, shown: ByHabit, hidden: ByHabit, chasing: ByHabit, made: ByHabit) -> Kind:
    """Returns a kind from the weights of its habits of betting, and of both parts of steering."""
    steering = {HABIT_NAMES[a, b]: chasing[a] * made[b] for a, b in product(chasing, made)}
    return Kind(prior, {Role.SHOWN_BET: shown, Role.HIDDEN_BET: hidden, Role.STEERING: steering})


KINDS = (
    _casual(  # knows the odds, and minds the own card alone
        0.451,
        shown={"surest": 83, "worth chasing": 7, "long shot": 4, GREEDY: 4},
        hidden={
            "best fit": 79,
            "promising": 13,
            GREEDY: 4,
            "high and near": 2,
            "cheap": 2,
            "any fit": 1,
        },
        chasing={"exact": 83, "by eye": 16},
        made={"stands": 100},
    ),
    _casual(  # takes what the dice offer, and no more
        0.171,
        shown={"surest": 79, "nearest": 20},
        hidden={"any fit": 89, "best fit": 10, GREEDY: 1},
        chasing={"gives up": 84, "by eye": 9, "spoils": 5, "once": 1, "exact": 1},
        made={"stands": 100},
    ),
    _casual(  # bets what the dice nearly show
        0.13,
        shown={
            "nearest": 60,
            "surest": 13,
            "long shot": 10,
            GREEDY: 8,
            "best fit": 7,
            "worth chasing": 1,
        },
        hidden={"cheap": 47, "any fit": 42, "best fit": 10, "promising": 1},
        chasing={"exact": 97, "once": 3},
        made={"stands": 99, "may shake": 1},
    ),
    _casual(  # chases points, and may shake the spare dice
        0.079,
        shown={
            "worth chasing": 69,
            "surest": 14,
            "whim": 11,
            "long shot": 3,
            "nearest": 2,
            "high and near": 1,
        },
        hidden={
            "promising": 38,
            "any fit": 35,
            "best fit": 23,
            GREEDY: 2,
            "high and near": 2,
            "cheap": 1,
        },
        chasing={"exact": 95, "by eye": 3, "gives up": 1, "once": 1},
        made={"may shake": 99, "shakes": 1},
    ),
    _casual(  # thinks of the others' cards too
        0.072,
        shown={"whim": 92, "high and near": 7},
        hidden={
            "promising": 54,
            "high and near": 15,
            "best fit": 11,
            "cheap": 10,
            "any fit": 6,
            GREEDY: 3,
        },
        chasing={"spoils": 98, "exact": 2},
        made={"spoils": 100},
    ),
    _casual(  # likes high cards, and likes to throw
        0.071,
        shown={"high and near": 91, "whim": 6, "worth chasing": 2, "long shot": 1},
        hidden={
            "high and near": 74,
            "promising": 7,
            "best fit": 7,
            "any fit": 6,
            "cheap": 5,
            GREEDY: 2,
        },
        chasing={"by eye": 53, "exact": 46, "gives up": 1},
        made={"shakes": 54, "may shake": 27, "stands": 19},
    ),
    Kind(0.026, dict.fromkeys(Role, STRONG_HABITS)),
)
