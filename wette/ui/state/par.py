"""The par of a game of the day, which is never stored: a job works it out when it is wanted."""

from collections.abc import Generator
from dataclasses import dataclass
from datetime import date

from wette.ui.state.jobs import Computation
from wette.ui.state.model import Model


@dataclass(frozen=True)
class FindPar(Computation):
    """Lets the expert play a day's game in the person's seat. The result is its score."""

    day: date

    def work(self, seed: int) -> Generator[None, None, object]:
        from wette.strategy.par import par

        return par(self.day)


def known_par(model: Model, day: date | None) -> int | None:
    return model.par[1] if model.par and model.par[0] == day else None


def par_job(model: Model, day: date | None) -> FindPar | None:
    """Returns the job that finds this day's par, unless there is no day or its par is known."""
    return FindPar(day) if day and known_par(model, day) is None else None
