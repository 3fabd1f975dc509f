"""What `update` asks the browser to do. `wette.browser` has a performer for each kind."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from wette.engine.game import Game


class Effect:
    pass


@dataclass(frozen=True)
class Store(Effect):
    """Keep `text` under a storage key; None removes it."""

    key: str
    text: str | None


@dataclass(frozen=True)
class SetAside(Effect):
    """Copy what we cannot read to a key of its own, before anything overwrites it."""

    key: str


@dataclass(frozen=True)
class Archive(Effect):
    """Put a finished game into the history, unless it was put there before.

    It is `leaving` when another game has just taken its place.
    """

    game: Game
    leaving: bool = False


@dataclass(frozen=True)
class KeepStorage(Effect):
    """Ask the browser not to erase our storage."""


@dataclass(frozen=True)
class Sound(Effect):
    name: str
    delay: float = 0


@dataclass(frozen=True)
class Download(Effect):
    name: str
    text: str


@dataclass(frozen=True)
class Print(Effect):
    pass


@dataclass(frozen=True)
class Compute(Effect):
    """Run `work` in slices between frames, and send what it returns as a `Reply`."""

    reply: str
    work: Callable[[], Generator[None, None, object]]
