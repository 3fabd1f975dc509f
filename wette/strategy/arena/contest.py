"""Many games with the seats rotated. Each depends on the seed and its own number alone."""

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
from wette.strategy.arena.bout import Chooser, Misplay, next_to_decide, played_on
from wette.strategy.arena.entrants import enter, told
from wette.strategy.arena.workers import in_parallel


class Foul(Exception):
    """A player's illegal move or exception, with the game as it stood before."""

    def __init__(self, seat: int, cause: str, game: Game) -> None:
        super().__init__(seat, cause, game)
        self.seat, self.cause, self.game = seat, cause, game


@dataclass(frozen=True)
class Result:
    """`winner` and `scores` go by the line-up, not by the seats of this game."""

    winner: int
    scores: tuple[int, ...]
    record: str


@dataclass(frozen=True)
class Contest:
    lineup: tuple[str, ...]
    table: Table
    seed: int

    def check(self) -> None:
        with redirect_stdout(sys.stderr):
            for name in self.lineup:
                enter(name, self.seed)

    def game(self, number: int) -> Result:
        """Raises Foul."""
        count = len(self.lineup)
        names = [self.lineup[(seat + number) % count] for seat in range(count)]
        seats = tuple(
            Seat(name, seat.colour, name if name in LEVELS else None)
            for name, seat in zip(names, self.table.seats, strict=True)
        )
        seeds = random.Random(repr((self.seed, number)))
        # For a user's player, who may draw on the shared generator and print as it thinks.
        random.seed(seeds.getrandbits(64))
        with redirect_stdout(sys.stderr):
            players = [enter(name, seeds.getrandbits(32)) for name in names]
            game = _refereed(Game(replace(self.table, seats=seats)), players, seeds.getrandbits(64))
        assert game.winner is not None
        scores = tuple(game.scores[(entrant - number) % count] for entrant in range(count))
        return Result((game.winner + number) % count, scores, dumps(game))

    def results(self, games: int, jobs: int) -> Generator[Result, None, None]:
        """In order, and the same for any number of processes."""
        if jobs == 1:
            yield from map(self.game, range(games))
        else:
            yield from in_parallel(self.game, games, jobs)


def _refereed(game: Game, players: list[Chooser], seed: int) -> Game:
    try:
        for moment in played_on(game, players, seed):
            game = moment
        return game
    except Misplay as error:
        cause = str(error)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        cause = f"seat {next_to_decide(game.view(None))} raised {told(error)} ({place})"
    raise Foul(next_to_decide(game.view(None)), cause, game)
