"""Going back in a game, for a slip of the finger. The moves that stay are played again."""

from collections.abc import Iterable
from functools import reduce

from wette.engine.dice import REROLLS
from wette.engine.game import Game
from wette.engine.moves import Move


def replayed(game: Game, moves: Iterable[Move]) -> Game:
    """The same table and notes, with other moves."""
    return reduce(Game.play, moves, Game(game.table, game.meta))


def latest_round(game: Game) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The moves before the round in play, and its own. Between rounds, it is the last one."""
    start = len(game.before_this_round().moves)
    if start == len(game.moves) and game.settled:
        past = game.settled[-1]
        stood = len(past.rerolls) < REROLLS
        start -= len(past.rolls) + len(past.rerolls) + len(game.table.seats) + stood
    return game.moves[:start], game.moves[start:]
