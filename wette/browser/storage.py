"""The stored keys, which may be blocked, full, or changed by another tab at any time."""

from binascii import crc32
from collections.abc import Iterable
from typing import Protocol

from wette.ui.state.saving import ASIDE, KEYS


class Disk(Protocol):
    def names(self) -> Iterable[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> bool:
        """None removes the key. Says whether it worked."""


class Storage:
    def __init__(self, disk: Disk) -> None:
        self.read = disk.read
        self._disk = disk
        self._known: dict[str, str | None] = {}  # what this tab last read or wrote
        self._protected: set[str] = set()  # unreadable, and no copy could be made yet

    def everything(self) -> dict[str, str | None]:
        aside = (key for key in self._disk.names() if key.startswith(ASIDE))
        return self.changes() | {key: self.read(key) for key in aside}

    def changes(self) -> dict[str, str | None]:
        """The keys that differ from what this tab knew."""
        found = {key: text for key in KEYS if (text := self.read(key)) != self._known.get(key)}
        self._known.update(found)
        self._protected.difference_update(found)
        return found

    def store(self, key: str, text: str | None) -> bool:
        if key in self._protected and not self.set_aside(key):
            return False
        stored = self._disk.write(key, text)
        if stored:
            self._known[key] = text
        return stored

    def set_aside(self, key: str) -> bool:
        """The copy is named after its content, so a second visit makes no second copy."""
        text = self.read(key) or ""
        copied = self._disk.write(f"{ASIDE}{crc32(text.encode(errors='replace')):08x}", text)
        (self._protected.discard if copied else self._protected.add)(key)
        return copied
