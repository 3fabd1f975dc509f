"""Many games with the seats rotated. Each depends on the seed and its own number alone."""

import random
import signal
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass

from wette.engine.cards import Cards
from wette.engine.errors import WetteError
from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, Rules, Seat, Table
from wette.formats.records import dumps
from wette.strategy.arena.bout import play
from wette.strategy.arena.entrants import enter
from wette.strategy.players import LEVELS

_BATCH = 4  # games sent to a process at a time


@dataclass(frozen=True)
class Result:
    """`winner` and `scores` go by the line-up, not by the seats of this game."""

    winner: int
    scores: tuple[int, ...]
    record: str


@dataclass(frozen=True)
class Contest:
    lineup: tuple[str, ...]
    deck: Cards
    rules: Rules
    seed: int

    def check(self) -> None:
        if not MIN_SEATS <= len(self.lineup) <= MAX_SEATS:
            raise WetteError("a game has 2 to 5 players, not {count}", count=len(self.lineup))
        if self.rules.sets > 1 and len(self.lineup) > MIN_SEATS:
            raise WetteError("two sets are for two players only")
        with redirect_stdout(sys.stderr):
            for name in self.lineup:
                enter(name, self.seed)

    def game(self, number: int) -> Result:
        """Raises Foul."""
        count = len(self.lineup)
        names = [self.lineup[(seat + number) % count] for seat in range(count)]
        seats = tuple(
            Seat(name, colour, name if name in LEVELS else None)
            for name, colour in zip(names, COLOURS, strict=False)
        )
        seeds = random.Random(repr((self.seed, number)))
        # For a user's player, who may draw on the shared generator and print as it thinks.
        random.seed(seeds.getrandbits(64))
        with redirect_stdout(sys.stderr):
            players = [enter(name, seeds.getrandbits(32)) for name in names]
            game = play(Table(seats, self.deck, self.rules), players, seeds.getrandbits(64))
        assert game.winner is not None
        scores = tuple(game.scores[(entrant - number) % count] for entrant in range(count))
        return Result((game.winner + number) % count, scores, dumps(game))

    def batch(self, numbers: range) -> list[Result]:
        return [self.game(number) for number in numbers]

    def results(self, games: int, jobs: int) -> Iterator[Result]:
        """In order, and the same for any number of processes."""
        if jobs == 1:
            yield from map(self.game, range(games))
            return
        pending = deque[Future[list[Result]]]()
        with ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_parent) as pool:
            for first in range(0, games, _BATCH):
                pending.append(pool.submit(self.batch, range(games)[first : first + _BATCH]))
                # Few batches wait, so memory stays flat and a foul or Ctrl-C stops it soon.
                if len(pending) > 2 * jobs:
                    yield from pending.popleft().result()
            for batch in pending:
                yield from batch.result()


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
