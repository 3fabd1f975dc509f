"""Plays many games between the same players, rotating the seats from one game to the next.

A game depends only on the contest's seed and on its own number, so any process can play it.
"""

import random
import sys
import traceback
from collections.abc import Generator
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path

from wette.engine.game import Game
from wette.engine.table import Seat, Table
from wette.formats.records import dumps
from wette.formats.tables import LEVELS
from wette.strategy.arena.entrants import describe_error, load_player
from wette.strategy.arena.simulation import IllegalPlayerMove, Player, next_to_decide, play_to_end
from wette.strategy.arena.workers import map_in_processes


class Foul(Exception):
    """A player's illegal move or exception, which ends the contest.

    `seat` is the offender, `cause` says what happened, and `game` is as it was before the move.
    """

    def __init__(self, seat: int, cause: str, game: Game) -> None:
        super().__init__(seat, cause, game)
        self.seat, self.cause, self.game = seat, cause, game


@dataclass(frozen=True)
class Result:
    """The result of one game of a contest. `record` is the game as JSON.

    `winner` is an index into the contest's list of players, and `scores` follow that list too,
    whichever seats the players had.
    """

    winner: int
    scores: tuple[int, ...]
    record: str


@dataclass(frozen=True)
class Contest:
    """A series of games between `entrants`, who move on by one seat after each game.

    Each entrant is a computer level's name, or `module:name` for a user's player. `table` gives the
    deck and rules, and `seed` fixes the dice and the players' random choices.
    """

    entrants: tuple[str, ...]
    table: Table
    seed: int

    def check(self) -> None:
        """Loads every player once, to raise WetteError for a wrong name before any game."""
        with redirect_stdout(sys.stderr):
            for name in self.entrants:
                load_player(name, self.seed)

    def play_game(self, number: int) -> Result:
        """Plays the game with this number, counted from 0, and returns its result.

        The number fixes the seating and the dice. Raises Foul if a player raises or moves
        illegally.
        """
        count = len(self.entrants)
        names = [self.entrants[(seat + number) % count] for seat in range(count)]
        seats = tuple(
            Seat(name, seat.colour, name if name in LEVELS else None)
            for name, seat in zip(names, self.table.seats, strict=True)
        )
        seeds = random.Random(repr((self.seed, number)))
        # A user's player may use the global generator, and may print, which must not mix with
        # the results on standard output.
        random.seed(seeds.getrandbits(64))
        with redirect_stdout(sys.stderr):
            players = [load_player(name, seeds.getrandbits(32)) for name in names]
            game = _referee(Game(replace(self.table, seats=seats)), players, seeds.getrandbits(64))
        assert game.winner is not None
        scores = tuple(game.scores[(entrant - number) % count] for entrant in range(count))
        return Result((game.winner + number) % count, scores, dumps(game))

    def results(self, games: int, jobs: int) -> Generator[Result, None, None]:
        """Plays `games` games in `jobs` processes, and yields their results in order.

        The results are the same for any number of processes.
        """
        if jobs == 1:
            yield from map(self.play_game, range(games))
        else:
            yield from map_in_processes(self.play_game, games, jobs)


def _referee(game: Game, players: list[Player], seed: int) -> Game:
    """Returns the game played to its end by `players`, one for each seat. `seed` fixes the dice.

    Raises Foul for a player's illegal move or exception.
    """
    try:
        for latest in play_to_end(game, players, seed):
            game = latest
        return game
    except IllegalPlayerMove as error:
        cause = str(error)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        source = f"{Path(frame.filename).name}, line {frame.lineno}"
        cause = f"seat {next_to_decide(game.view(None))} raised {describe_error(error)} ({source})"
    raise Foul(next_to_decide(game.view(None)), cause, game)
