"""What the page is waiting for. It is the one way to get an answer from the browser.

A job follows from the model and is never fired and forgotten. The loop starts those that are due
and drops those that no longer are, so a reload, another tab or a late answer needs no care.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal


class Job:
    """Its result comes back as `Done(job, result)`."""


@dataclass(frozen=True)
class Roll(Job):
    """Throws `count` dice. The result is the `Throw`."""

    moment: str  # of the game, so that each throw is a job of its own
    count: int


@dataclass(frozen=True)
class Pause(Job):
    """Give people time to follow what `reason` names."""

    moment: str
    reason: Literal["dice", "plan", "throw"]
    seconds: float


class Computation(Job, ABC):
    """Long work in Python. It yields often, and is run in slices between frames."""

    @abstractmethod
    def work(self, seed: int) -> Generator[None, None, object]: ...


@dataclass(frozen=True)
class FindVoice(Job):
    """The result is True. It may come late, and never where the language has no voice."""

    language: str


@dataclass(frozen=True)
class Speak(Job):
    """It has no result. The voice stops as soon as the job is no longer due."""

    text: str
    language: str


VoiceJob = FindVoice | Speak
