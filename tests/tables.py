"""Games at chosen moments, for tests that start in the middle."""

import random
from functools import reduce

import wette
from wette.engine.game import Game
from wette.engine.moves import Throw
from wette.engine.table import COLOURS, Rules, Seat, Table
from wette.engine.view import Phase
from wette.formats.decks import shipped_deck

NAMES = ("Ada", "Bo", "Mia", "Theo", "Noor")


def new_game(names=NAMES[:2], bots=(), deck=None, meta=None, **rules):
    """`bots` gives the last seats' levels."""
    levels = [None] * (len(names) - len(bots)) + list(bots)
    seats = tuple(map(Seat, names, COLOURS, levels))
    return Game(Table(seats, deck or shipped_deck("standard").cards, Rules(**rules)), meta or {})


def after(game, moves):
    """The game after these moves, written with commas between them."""
    return reduce(Game.play, moves.split(", "), game)


def next_move(game, chance, level="steady"):
    view = game.view(None)
    if game.phase in (Phase.THROW, Phase.RETHROW):
        count = len(view.rerolls[-1]) if view.rerolls else 5
        return Throw(tuple(chance.randint(1, 6) for _ in range(count)))
    seat = view.waiting[-1] if view.waiting else view.active
    return wette.bot(level, chance.getrandbits(32)).choose(game.view(seat))


def played(game, rounds=None, phase=Phase.THROW, seed=1, level="steady"):
    """The game after so many rounds and on to that phase of the next; by default, at its end."""
    chance = random.Random(seed)
    while game.phase is not Phase.OVER and (len(game.settled), game.phase) != (rounds, phase):
        game = game.play(next_move(game, chance, level))
    return game


def stored(game):
    return {"wette:game": wette.dumps(game)}
