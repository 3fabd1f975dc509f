"""What the page is waiting for. It is the one way to get an answer from the browser.

A job follows from the model and is never fired and forgotten. The loop starts those that are due
and drops those that no longer are, so a reload, another tab or a late answer needs no care.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal

from wette.engine.game import Game


class Job:
    """Its result comes back as `Done(job, result)`."""


@dataclass(frozen=True)
class Roll(Job):
    """Make the throw that is due in this game. The result is the `Throw`."""

    game: Game


@dataclass(frozen=True)
class Pause(Job):
    """Give people time to follow what `reason` names."""

    at: int
    reason: Literal["dice", "plan", "throw"]
    seconds: float


class Computation(Job, ABC):
    """Long work in Python. It yields often, and is run in slices between frames."""

    @abstractmethod
    def work(self, seed: int) -> Generator[None, None, object]: ...
