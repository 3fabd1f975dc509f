"""The kinds of player that the coach expects at a family's table, and the habits of each.

The weights are fitted to simulated games of many styles, and rounded.
"""

from typing import NamedTuple

from wette.strategy.expert.habits import (
    EQUILIBRIUM,
    FIXED_PRICE,
    GREEDY,
    RANDOM,
    SPOILS_ALL,
    SPOILS_OBVIOUS,
    ByHabit,
    Role,
)
from wette.strategy.opponents.casual_bets import (
    ANY_FIT,
    BEST_FIT,
    CHEAPEST_FIT,
    ROUGHLY,
    SPOILS_LIKELY,
    SUREST,
    WITHIN_REACH,
)
from wette.strategy.opponents.casual_steering import BY_EYE, LOOSELY, ONCE, SHAKES, STANDS

EXPERT = "expert"  # plays as the expert would in that seat, and so adapts to the others


class Kind(NamedTuple):
    """A kind of player: its `prior` probability, and in each role the weights of its `habits`."""

    prior: float
    habits: dict[Role, ByHabit]


# Most people hide a card that fits, however they throw.
_HIDES_A_FIT = {
    GREEDY: 3,
    ANY_FIT: 3,
    BEST_FIT: 2,
    CHEAPEST_FIT: 1,
    ROUGHLY: 2,
    "no price, dice stay": 2,
    "fixed price, dice stay": 3,
}
_WHIMS = {RANDOM: 4, "highest card": 4, "lowest card": 3, WITHIN_REACH: 3, ROUGHLY: 4}

KINDS = (
    Kind(  # knows the odds, and minds the own card alone
        0.42,
        {
            Role.SHOWN_BET: {GREEDY: 18, "fixed price, chased": 1, BEST_FIT: 1},
            Role.HIDDEN_BET: {**_HIDES_A_FIT, ANY_FIT: 5},
            Role.STEERING: {GREEDY: 18, BY_EYE: 1.5, ONCE: 0.7},
        },
    ),
    Kind(  # guesses the odds
        0.11,
        {
            Role.SHOWN_BET: {ROUGHLY: 9, GREEDY: 5, "fixed price, chased": 4, WITHIN_REACH: 3},
            Role.HIDDEN_BET: _HIDES_A_FIT,
            Role.STEERING: {BY_EYE: 7, SPOILS_OBVIOUS: 6, GREEDY: 5, SHAKES: 2},
        },
    ),
    Kind(  # takes what the dice offer
        0.26,
        {
            Role.SHOWN_BET: {BEST_FIT: 8, SUREST: 5, WITHIN_REACH: 3, CHEAPEST_FIT: 3, ANY_FIT: 2},
            Role.HIDDEN_BET: {**_HIDES_A_FIT, WITHIN_REACH: 2, SUREST: 1.5},
            Role.STEERING: {BY_EYE: 13, SHAKES: 4, ONCE: 1.5, GREEDY: 1, STANDS: 0.3},
        },
    ),
    Kind(  # follows whims
        0.115,
        {
            Role.SHOWN_BET: _WHIMS,
            Role.HIDDEN_BET: _WHIMS,
            Role.STEERING: {LOOSELY: 4, BY_EYE: 3, GREEDY: 2, RANDOM: 1},
        },
    ),
    Kind(  # thinks of the others' cards too
        0.07,
        {
            Role.SHOWN_BET: {FIXED_PRICE: 6, SPOILS_LIKELY: 3, GREEDY: 1},
            Role.HIDDEN_BET: {
                FIXED_PRICE: 5,
                GREEDY: 4,
                EQUILIBRIUM: 2,
                "fixed price, greedy thrower": 2,
                "fixed price, spoiling thrower": 2,
            },
            Role.STEERING: {SPOILS_LIKELY: 9, SPOILS_OBVIOUS: 5, SPOILS_ALL: 3, FIXED_PRICE: 3},
        },
    ),
    Kind(0.025, {role: {EXPERT: 4, EQUILIBRIUM: 1} for role in Role}),
)
