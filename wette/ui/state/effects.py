"""What `update` asks the browser to do once, with no answer."""

from dataclasses import dataclass
from typing import Literal

from wette.engine.game import Game


@dataclass(frozen=True)
class Store:
    """Keep `text` under a storage key; None removes it."""

    key: str
    text: str | None


@dataclass(frozen=True)
class SetAside:
    """Copy what we cannot read to a key of its own, before anything overwrites it."""

    key: str


@dataclass(frozen=True)
class Archive:
    """Put a finished game into the history, unless it was put there before.

    It is `leaving` when another game has just taken its place.
    """

    game: Game
    leaving: bool = False


@dataclass(frozen=True)
class KeepStorage:
    """Ask the browser not to erase our storage."""


@dataclass(frozen=True)
class Sound:
    name: Literal["dice", "flip", "hold", "pick", "place", "score", "win"]
    delay: float = 0


@dataclass(frozen=True)
class Download:
    name: str
    text: str


@dataclass(frozen=True)
class Print:
    pass


BrowserEffect = Archive | KeepStorage | Sound | Download | Print
Effect = Store | SetAside | BrowserEffect
