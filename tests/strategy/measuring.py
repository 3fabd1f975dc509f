"""Measures who wins, and whether the coach's chances come true, for tests and benchmarks."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from inspect import signature
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import wette
from tests.strategy import sparring
from tests.strategy.sparring import friends, relatives, villagers
from wette.engine.goals import Joker
from wette.engine.moves import Reroll
from wette.engine.scoring import succeeds
from wette.engine.view import Phase
from wette.strategy.indexed_deck import index_deck
from wette.strategy.slicing import finish
from wette.strategy.steering import held_by

# Games against perfect play, with what each legal move loses. tests/bench/strength.py writes it.
SAMPLE = Path(__file__).with_name("against-perfect-play.jsonl")
FRIENDS, VILLAGERS, RELATIVES = (
    {person.__name__: person for person in group.PEOPLE}
    for group in (friends, villagers, relatives)
)
REPLAYS, OWN_REPLAYS = 16, 4  # of a round in which an opponent throws, and in which the pupil does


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

    A name is a level, a player of `sparring`, or one of FRIENDS, VILLAGERS or RELATIVES. A level
    with a capital, as in `Expert`, is a rival whom the table knows. Any other has a person's seat.
    """
    game = wette.new_game(len(names), first=seed % len(names), **options)
    seats, players = [], []
    for at, (seat, name) in enumerate(zip(game.table.seats, names, strict=True)):
        seats.append(replace(seat, bot=None if name.islower() else name.lower()))
        players.append(player_named(name.lower(), 10 * seed + at))
    return wette.Game(replace(game.table, seats=tuple(seats))), players


def player_named(name, seed):
    if name in wette.LEVELS:
        return wette.bot(name, seed).choose
    player = (FRIENDS | VILLAGERS | RELATIVES).get(name) or getattr(sparring, name)
    return player(seed) if "seed" in signature(player).parameters else cache(player)


class Prediction(NamedTuple):
    """A chance that the coach showed for a card, and how often that card scored."""

    round: int
    throws: bool  # The pupil was the thrower, and bet this card.
    chance: float
    came_true: float


def games_at(opponents, seeds, **options):
    """Returns the predictions of a game for each seed. The pupils take turns in seat 0."""
    seats = 1 + len(opponents)
    return [
        predictions(PUPILS[seed // seats % len(PUPILS)], opponents, seed, **options)
        for seed in seeds
    ]


def predictions(pupil, opponents, seed, **options):
    """Plays a game with a coached pupil in seat 0, and returns each chance that was shown.

    A hidden bet can influence neither the thrower's bet nor the dice. So every card of a hidden
    hand is checked, against many replays of the thrower's bet and re-rolls.
    """
    rng, found, chances = Random(seed), [], {}
    names = ["steady", *opponents]
    game, players = seated(names, seed, **options)
    advise = cache(partial(wette.advise, seed=seed))  # Replays come to the same views.

    def choose(view):
        advice = advise(view)
        if not view.shown:
            chances.clear()
            chances.update(advice.chances)
        return pupil(view, advice, rng)

    players[0] = choose
    while game.phase is not Phase.OVER:
        game = wette.throw(game, rng)
        active = game.view(None).active
        for seat in game.view(None).waiting:
            if seat != active or seat == 0:
                game = game.play(players[seat](game.view(seat)))
        view, level = game.view(0), names[active].lower()
        throwers = [players[active]] * (REPLAYS if active else OWN_REPLAYS)
        if active and level in wette.LEVELS:  # With one seed, a level would repeat its moves.
            throwers = [wette.bot(level, rng.getrandbits(32)).choose for _ in throwers]
        met = list(map(fmean, zip(*(replay(game, each, rng) for each in throwers), strict=True)))
        for card, rate in zip(view.table.deck, met, strict=True):
            if card in (view.hand(0) if active else view.own):
                scores = succeeds(card, not active, view.dice, view.table.rules)
                came_true = float(scores) if isinstance(card.goal, Joker) else rate
                found.append(Prediction(len(view.settled), not active, chances[card.id], came_true))
        game = finished(game, players[active], rng)
    return found


def finished(game, thrower, rng):
    """Returns the game after the thrower has finished the round."""
    active, rounds = game.view(None).active, len(game.settled)
    while len(game.settled) == rounds:
        is_throw = game.phase is Phase.RETHROW
        game = wette.throw(game, rng) if is_throw else game.play(thrower(game.view(active)))
    return game


def replay(game, thrower, rng):
    """Lets the thrower finish the round, and returns the chance that each card of the deck is met.

    No decision follows the last re-roll, so its outcomes are averaged exactly, and not thrown.
    """
    deck, active = finish(index_deck(game.table.deck)), game.view(None).active
    if game.phase is Phase.BET:
        game = game.play(thrower(game.view(active)))
    while isinstance(move := thrower(view := game.view(active)), Reroll) and view.rerolls_left > 1:
        game = wette.throw(game.play(move), rng)
    return deck.unpack_chances(_aimless_plan(deck).value(view.dice, held_by(move), rerolls=1))


@cache
def _aimless_plan(deck):
    return deck.plan([0] * len(deck.endings))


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
    chance, came_true = fmean(c.chance for c in cases), fmean(c.came_true for c in cases)
    errors = [sum(c.came_true - c.chance - (came_true - chance) for c in found) for found in games]
    variance = sum(error**2 for error in errors) * len(games) / max(len(games) - 1, 1)
    return Fifth(len(cases), chance, came_true, 1.96 * sqrt(variance) / len(cases))
