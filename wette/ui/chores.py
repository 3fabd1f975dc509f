"""Work that the game is waiting for.

A chore follows from the model and is never fired and forgotten. The browser runs the one
that is due and drops it when it no longer is, so a reload or another tab needs no special care.
"""

from dataclasses import dataclass

from wette.engine.view import View


@dataclass(frozen=True)
class Roll:
    """Throw `count` dice as move number `at`. The result is their faces."""

    at: int
    count: int


@dataclass(frozen=True)
class Think:
    """Ask a computer player. The result is its move."""

    level: str
    view: View


@dataclass(frozen=True)
class Pause:
    """Give people time to follow what `reason` names."""

    at: int
    reason: str
    seconds: float


@dataclass(frozen=True)
class Coach:
    """Work out the coach's figures, or with `hint` its advice. The result is a `Coaching`."""

    view: View
    language: str
    hint: bool = False


Chore = Roll | Think | Pause | Coach
