"""Jobs: requests to the browser that have an answer, such as a throw of the dice or a timer.

`jobs(model)` derives the jobs that are due from the model. The loop starts the new ones and cancels
those that are no longer due, so no handler has to deal with a reload, another tab or a late answer.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal

from wette.engine.view import View


class Job:
    """The base of all jobs. A job is compared by value, and answers with `Done(job, result)`."""


@dataclass(frozen=True)
class Roll(Job):
    """Throws `count` random dice. The result is a `Throw`."""

    moment: str  # identifies the game's state, so that two throws are never equal jobs
    count: int


@dataclass(frozen=True)
class Pause(Job):
    """Waits so that people can follow a computer player. It has no result."""

    moment: str  # identifies the game's state, so that two pauses are never equal jobs
    # Whether people are shown the dice, the planned move, or the screen before a throw.
    reason: Literal["dice", "plan", "throw"]
    seconds: float


class Computation(Job, ABC):
    """Long work in Python, which the browser runs in slices between frames."""

    @abstractmethod
    def work(self, seed: int) -> Generator[None, None, object]:
        """Returns a generator that yields often and returns the result. `seed` is random."""


class Thinking(Computation):
    """A computation on the `view` of the game in play, which learns from its earlier rounds.

    The browser stores what was learnt, so that a reload does not have to go through them again.
    """

    view: View


@dataclass(frozen=True)
class FindVoice(Job):
    """Waits until the device can speak a language, which may be never. The result is True."""

    language: str


@dataclass(frozen=True)
class Speak(Job):
    """Reads a text aloud. It never answers, and falls silent when it is no longer due."""

    text: str
    language: str


VoiceJob = FindVoice | Speak


@dataclass(frozen=True)
class FetchUpdate(Job):
    """Fetches a newer release and reloads into it, in which case it never answers.

    The result is False if the host has no newer release, and None if the host cannot be reached.
    """


@dataclass(frozen=True)
class ReadTotals(Job):
    """A job that reads the `Totals`, the running counts from which all statistics are made."""


@dataclass(frozen=True)
class FindRestore(Job):
    """A job that tells whether the history has the games of the restore with this `journal`."""

    journal: str
