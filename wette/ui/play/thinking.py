"""The jobs that need the strategy. They import it on first use, as a game for people needs none."""

from collections.abc import Generator
from dataclasses import dataclass

from wette.engine.view import View
from wette.ui.state.jobs import Computation


@dataclass(frozen=True)
class Think(Computation):
    """Ask a computer player. The result is its move."""

    level: str
    view: View
    seed: int | None = None  # the same for everyone, in the game of the day

    def work(self, seed: int) -> Generator[None, None, object]:
        from wette.strategy.players import LEVELS, bot

        # A record from the arena can name a player that the page does not have.
        return bot(self.level if self.level in LEVELS else "expert", self.seed or seed).think(
            self.view
        )


@dataclass(frozen=True)
class Coach(Computation):
    """Work out the coach's figures, or with `hint` its advice. The result is a `Coaching`."""

    view: View
    language: str
    hint: bool = False

    def work(self, seed: int) -> Generator[None, None, object]:
        from wette.ui.play.coaching import coaching

        return coaching(self.view, self.language, self.hint, seed)
