"""Effects: what `update` asks the browser to do once, without waiting for an answer."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Store:
    """A request to write `text` under the storage `key`. None removes the key."""

    key: str
    text: str | None


@dataclass(frozen=True)
class SetAside:
    """A request to back up the unparsable text under a storage `key`, before it is overwritten."""

    key: str


@dataclass(frozen=True)
class PersistStorage:
    """Asks the browser to make the app's storage persistent, so that it is not evicted."""


@dataclass(frozen=True)
class Sound:
    """A request to play the sound effect `name` after `delay` seconds."""

    name: Literal["dice", "flip", "hold", "pick", "place", "score", "win"]
    delay: float = 0


@dataclass(frozen=True)
class Download:
    """Offers `text` to the player as a file called `name`."""

    name: str
    text: str


@dataclass(frozen=True)
class Print:
    """Opens the browser's print dialog."""


# The effects that the loop passes to the browser. It performs the other two on its storage.
BrowserEffect = PersistStorage | Sound | Download | Print
Effect = Store | SetAside | BrowserEffect
