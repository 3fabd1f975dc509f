"""Turns a player's illegal move or exception into a report that a command can print."""

import traceback
from collections.abc import Mapping
from pathlib import Path

from wette.engine.game import Game
from wette.strategy.arena.entrants import describe_error
from wette.strategy.arena.simulation import IllegalPlayerMove, Player, play_next


class Foul(Exception):
    """A player's illegal move or exception, which ends the game or the contest.

    `seat` is the offender, `cause` says what happened, and `game` is as it was before the move.
    """

    def __init__(self, seat: int, cause: str, game: Game) -> None:
        super().__init__(seat, cause, game)
        self.seat, self.cause, self.game = seat, cause, game


def play_next_or_foul(game: Game, players: Mapping[int, Player], seed: int) -> Game:
    """Returns the game after one more move, as `play_next` does, or raises Foul."""
    if (seat := game.view(None).next_to_decide) is None:
        return play_next(game, players, seed)
    try:
        return play_next(game, players, seed)
    except IllegalPlayerMove as error:
        cause = str(error)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        source = f"{Path(frame.filename).name}, line {frame.lineno}"
        cause = f"seat {seat} raised {describe_error(error)} ({source})"
    raise Foul(seat, cause, game)
