"""Measures who wins, and whether the coach's chances come true, for tests and benchmarks."""

from collections import defaultdict
from dataclasses import replace
from inspect import signature
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import wette
from tests.strategy import sparring
from wette.engine.scoring import succeeds
from wette.engine.view import Phase

# Games against perfect play, with what each legal move loses. tests/bench/strength.py writes it.
SAMPLE = Path(__file__).with_name("against-perfect-play.jsonl")
REPLAYS = 6


def wins(players, seed, **options):
    """Tells whether the first of `players` wins a game. The seed also decides who starts."""
    start = wette.new_game(len(players), first=seed % len(players), **options)
    return wette.simulate(start, players, seed).winner == 0


def follows_hints(view, advice, rng):
    return advice.move


def takes_the_likeliest(view, advice, rng):
    """Bets the card for which the coach shows the highest chance, and steers as `steady` does."""
    if view.shown:
        return wette.bot("steady").choose(view)
    return f"bet {view.seat} {max(reversed(advice.chances), key=advice.chances.get)}"


def plays_steadily(view, advice, rng):
    return wette.bot("steady").choose(view)


def bets_anything(view, advice, rng):
    return advice.move if view.shown else rng.choice(view.legal_moves())


# The ways in which a coached person may play. Each takes the view, the advice and a generator.
PUPILS = (follows_hints, takes_the_likeliest, plays_steadily, bets_anything)


def seated(names, seed, **options):
    """Returns a new game and its players, with the starter rotated by the seed.

    A name is a level, or a player of `sparring`. A level with a capital, as in `Expert`, is a rival
    whom the table knows. Any other sits in a person's seat.
    """
    game = wette.new_game(len(names), first=seed % len(names), **options)
    seats, players = [], []
    for at, (seat, name) in enumerate(zip(game.table.seats, names, strict=True)):
        seats.append(replace(seat, bot=None if name.islower() else name.lower()))
        players.append(_player(name.lower(), 10 * seed + at))
    return wette.Game(replace(game.table, seats=tuple(seats))), players


def _player(name, seed):
    if name in wette.LEVELS:
        return wette.bot(name, seed).choose
    player = getattr(sparring, name)
    return player(seed) if "seed" in signature(player).parameters else player


class Prediction(NamedTuple):
    """A chance that the coach showed for a card, and how often that card scored."""

    round: int
    throws: bool  # The pupil was the thrower, and bet this card.
    chance: float
    came_true: float


def games_at(opponents, seeds, **options):
    """Returns the predictions of a game for each seed. The pupils take turns in seat 0."""
    games, seats = [], 1 + len(opponents)
    for seed in seeds:
        pupil = PUPILS[seed // seats % len(PUPILS)]
        games.append(predictions(pupil, *seated(["steady", *opponents], seed, **options), seed))
    return games


def predictions(pupil, game, players, seed):
    """Plays a game with a coached pupil in seat 0, and returns each chance that was shown.

    A hidden bet cannot influence the dice, so in such a round every card of the hand is checked.
    Each round's re-rolls are played REPLAYS times, which takes luck out of the result.
    """
    rng, found, chances = Random(seed), [], {}

    def choose(view):
        advice = wette.advise(view, seed)
        if not view.shown:
            chances.clear()
            chances.update(advice.chances)
        return pupil(view, advice, rng)

    players = [choose, *players[1:]]
    while game.phase is not Phase.OVER:
        game = wette.throw(game, rng)
        for seat in game.view(None).waiting:
            game = game.play(players[seat](game.view(seat)))
        view = game.view(0)
        ends = [_steered(game, players[view.active], rng) for _ in range(REPLAYS)]
        game = ends[0]
        for card in dict.fromkeys(view.hand(0)):
            finals = (end.settled[-1].dice for end in ends)
            rate = mean(succeeds(card, view.active == 0, dice, view.table.rules) for dice in finals)
            if view.active or card in view.own:
                found.append(Prediction(len(view.settled), not view.active, chances[card.id], rate))
    return found


def _steered(game, thrower, rng):
    """Returns the game after the thrower has finished the round."""
    while game.phase in (Phase.STEER, Phase.RETHROW):
        view = game.view(game.view(None).active)
        game = game.play(thrower(view)) if game.phase is Phase.STEER else wette.throw(game, rng)
    return game


class Fifth(NamedTuple):
    """The `count` chances in one fifth of the scale: their mean, and how often they came true.

    `margin` is half the 95% interval of the gap between the two, with a game as one sample.
    """

    count: int
    chance: float
    came_true: float
    margin: float


def fifths(games):
    """Sorts the predictions of several games into the fifths of the scale, by index from 0."""
    sorted_in = defaultdict(lambda: defaultdict(list))
    for number, found in enumerate(games):
        for case in found:
            sorted_in[min(int(5 * case.chance), 4)][number].append(case)
    return {index: _fifth(list(sorted_in[index].values())) for index in sorted(sorted_in)}


def _fifth(games):
    cases = [case for found in games for case in found]
    chance, came_true = mean(c.chance for c in cases), mean(c.came_true for c in cases)
    errors = [sum(c.came_true - c.chance - (came_true - chance) for c in found) for found in games]
    variance = sum(error**2 for error in errors) * len(games) / max(len(games) - 1, 1)
    return Fifth(len(cases), chance, came_true, 1.96 * sqrt(variance) / len(cases))
