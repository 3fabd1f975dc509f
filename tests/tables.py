"""Builds games at chosen moments, for tests that start in the middle of one."""

import random
import string
from dataclasses import replace
from functools import reduce

import wette
from wette.engine.cards import Card
from wette.engine.game import Game
from wette.engine.goals import Total
from wette.engine.table import COLOURS, Seat
from wette.engine.view import Phase

NAMES = ("Ada", "Bo", "Mia", "Theo", "Noor")


def new_game(names=NAMES[:2], bots=(), deck=None, meta=None, **rules):
    """Returns a game before its first throw. `bots` gives the levels of the last seats."""
    levels = [None] * (len(names) - len(bots)) + list(bots)
    seats = [Seat(*seat) for seat in zip(names, COLOURS[: len(names)], levels, strict=True)]
    return replace(wette.new_game(seats, deck or "standard", **rules), meta=meta or {})


def long_deck(letters):
    """Returns the largest deck, with random names of `letters` letters that compress badly."""
    chance = random.Random(1)
    names = ("".join(chance.choices(string.ascii_letters, k=letters)) for _ in range(20))
    return tuple(Card(f"c{n}", n + 1, Total(5 + n, 30), name) for n, name in enumerate(names))


def after(game, moves):
    """Returns the game after these moves, which are written with ", " between them."""
    return reduce(Game.play, moves.split(", "), game)


def next_move(game, chance, level="steady"):
    """Returns the throw that is due, or the move that a computer player of `level` makes."""
    view = game.view(None)
    if game.phase in (Phase.THROW, Phase.RETHROW):
        return wette.throw(game, chance).moves[-1]
    seat = view.waiting[-1] if view.waiting else view.active
    return wette.bot(level, chance.getrandbits(32)).choose(game.view(seat))


def played(game, rounds=None, phase=Phase.THROW, seed=1, level="steady"):
    """Plays on until `rounds` are settled and the next is in `phase`; by default, to the end."""
    chance = random.Random(seed)
    while game.phase is not Phase.OVER and (len(game.settled), game.phase) != (rounds, phase):
        game = game.play(next_move(game, chance, level))
    return game


def stored(game):
    """Returns the storage of a device on which this is the current game."""
    return {"wette:game": wette.dumps(game)}
