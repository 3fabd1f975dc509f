"""Helpers for undoing moves, which is done by replaying those that stay."""

from collections.abc import Iterable
from functools import reduce

from wette.engine.dice import REROLLS
from wette.engine.game import Game
from wette.engine.moves import Move


def replayed(game: Game, moves: Iterable[Move]) -> Game:
    """Returns a game with the table and `meta` of `game`, in which only `moves` were played."""
    return reduce(Game.play, moves, Game(game.table, game.meta))


def latest_round(game: Game) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """Splits the game's moves into those before its latest round and those of that round.

    The latest round is the one in play or, between two rounds, the one that was just settled.
    """
    start = len(game.before_this_round().moves)
    if start == len(game.moves) and game.settled:
        past = game.settled[-1]
        stood = len(past.rerolls) < REROLLS
        start -= len(past.rolls) + len(past.rerolls) + len(game.table.seats) + stood
    return game.moves[:start], game.moves[start:]
