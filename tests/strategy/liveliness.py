"""Measures whether a deck keeps a game alive to its end, for tests and benchmarks.

A round is *dead* when nobody makes a card other than a Joker. People play the cards that fit and
keep the hard ones, so the last rounds are the likeliest to be dead.
"""

from statistics import mean

import wette
from tests.strategy.sparring import gambler, thrifty
from wette.engine.goals import Joker
from wette.engine.scoring import Fate

LAST_ROUNDS = 3
FAMILY_GAME = {"deck": "family", "rounds": "equal"}  # as options of `wette.new_game`


# Each takes a seed, and returns a player for `wette.simulate`.
HABITS = {
    "thrifty": lambda seed: thrifty,
    "hasty": lambda seed: "hasty",
    "steady": lambda seed: "steady",
    "gambler": gambler,
    "meddler": lambda seed: "meddler",
}


def games_among(habit, seats, seeds, **options):
    """Plays a game for each seed, in which all seats have this habit. `options` are new_game's."""
    start = wette.new_game(seats, **options)
    return [
        wette.simulate(start, [HABITS[habit](seed * seats + seat) for seat in range(seats)], seed)
        for seed in seeds
    ]


def dead_share(game):
    """Returns the share of the game's last rounds that were dead."""
    return mean(
        not any(one.fate is Fate.WON and not is_joker(one.card) for one in settled.outcomes)
        for settled in game.settled[-LAST_ROUNDS:]
    )


def captured_share(game):
    """Returns the share of the game's hidden cards that the thrower captured."""
    return mean(
        one.fate is Fate.CAPTURED
        for settled in game.settled
        for one in settled.outcomes
        if one.seat != settled.active
    )


def is_joker(card):
    return isinstance(card.goal, Joker)
