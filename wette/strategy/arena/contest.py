"""Plays many games between the same players, rotating the seats from one game to the next.

A game depends only on the contest's seed and on its own number, so any process can play it.
"""

import random
from collections.abc import Generator
from dataclasses import dataclass, replace

from wette.engine.errors import WetteError
from wette.engine.game import Game
from wette.engine.table import Seat, Table
from wette.formats.records import dumps
from wette.formats.tables import level_named
from wette.strategy.arena.entrants import load_players
from wette.strategy.arena.referee import play_next_or_foul
from wette.strategy.arena.workers import WorkerEnded, map_in_processes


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

    Each entrant is a level's or a rival's name, or `module:name` for a user's player. `table` gives
    the deck and rules, and `seed` fixes the dice and the players' random choices.
    """

    entrants: tuple[str, ...]
    table: Table
    seed: int

    def play_game(self, number: int) -> Result:
        """Plays the game with this number, counted from 0, and returns its result.

        The number fixes the seating and the dice. Raises Foul if a player raises or moves
        illegally.
        """
        count = len(self.entrants)
        names = [self.entrants[(seat + number) % count] for seat in range(count)]
        seats = tuple(
            Seat(name, seat.colour, level_named(name))
            for name, seat in zip(names, self.table.seats, strict=True)
        )
        seeds = random.Random(repr((self.seed, number)))
        players = dict(enumerate(load_players(names, seeds)))
        game, dice_seed = Game(replace(self.table, seats=seats)), seeds.getrandbits(64)
        while game.winner is None:
            game = play_next_or_foul(game, players, dice_seed)
        scores = tuple(game.scores[(entrant - number) % count] for entrant in range(count))
        return Result((game.winner + number) % count, scores, dumps(game))

    def results(self, games: int, jobs: int) -> Generator[Result, None, None]:
        """Plays `games` games in `jobs` processes, and yields their results in order.

        The results are the same for any number of processes. No user's code runs in this one, not
        even at its import, so none can write among the results or end the run as if all were well.
        """
        try:
            yield from map_in_processes(self.play_game, games, jobs)
        except WorkerEnded as ended:
            raise WetteError(
                "in game {number}, a player ended its process with {how}; the seed was {seed}",
                number=ended.number + 1,
                how=f"signal {-ended.status}" if ended.status < 0 else f"status {ended.status}",
                seed=self.seed,
            ) from None
