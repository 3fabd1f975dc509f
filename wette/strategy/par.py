"""The par of a game of the day: what the expert scores in the person's seat with that day's dice.

Every browser runs the same WebAssembly, whose arithmetic is fixed, so all find the same par.
"""

from datetime import date

from wette.engine.game import Game
from wette.formats.daily import daily_first, daily_level, daily_seed, daily_throw
from wette.formats.meta import with_meta
from wette.games import new_game
from wette.strategy.players import bot
from wette.strategy.slicing import SlicedComputation, cached


@cached(2)
def par(day: date) -> SlicedComputation[int]:
    return (yield from par_game(day)).scores[0]


def par_game(day: date) -> SlicedComputation[Game]:
    """Plays a day's game with the expert in seat 0, and returns it. The date decides every move."""
    game = with_meta(new_game(first=daily_first(day)), daily=str(day))
    seed = daily_seed(game)
    assert seed is not None
    players = bot("expert", seed), bot(daily_level(day), seed)
    while (view := game.view(None)).winner is None:
        if (seat := view.next_to_decide) is None:
            game = game.play(daily_throw(day, view))
        else:
            game = game.play((yield from players[seat].think(game.view(seat))))
    return game
