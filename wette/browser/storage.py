"""The loop's access to stored keys. Storage may be blocked, full, or changed by another tab."""

from binascii import crc32
from collections.abc import Iterable
from typing import Protocol

from wette.formats.text import MAX_BYTES
from wette.ui.state.saving import ASIDE_PREFIX, KEYS, RESTORING, WAITING


class Disk(Protocol):
    """A store of texts by key, such as localStorage."""

    def names(self) -> Iterable[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> bool:
        """Stores the text, or removes the key for None. Tells whether that worked."""


class BackedDisk(Disk, Protocol):
    """A `Disk` whose writes also go to a second copy."""

    def back_up(self, key: str, text: str | None) -> object:
        """Gives the text to the second copy alone."""


class Storage:
    """A wrapper of the key-value store `disk` that detects changes made by other tabs.

    It also backs up a text that the app cannot parse, before that text is overwritten.
    """

    def __init__(self, disk: BackedDisk) -> None:
        """Wraps the key-value store `disk`, with none of its keys read yet."""
        self.read, self.back_up = disk.read, disk.back_up
        self._disk = disk
        self._known: dict[str, str | None] = {}  # What this tab last read or wrote.
        self._protected: set[str] = set()  # Unreadable keys that could not be set aside yet.

    def everything(self) -> dict[str, str | None]:
        """Returns the texts to load at start-up by key, including backups of unparsable ones."""
        aside = (key for key in self._disk.names() if key.startswith(ASIDE_PREFIX))
        return self.changes() | {key: self.read(key) for key in aside}

    def changes(self) -> dict[str, str | None]:
        """Returns, by key, the texts that changed since this tab last read or wrote them.

        A key that was removed maps to None.
        """
        found = {key: text for key in KEYS if (text := self.read(key)) != self._known.get(key)}
        self._known.update(found)
        self._protected.difference_update(found)
        return found

    def store(self, key: str, text: str | None) -> bool:
        """Stores `text` under `key`, or removes the key for None. Tells whether that worked.

        An unparsable text under the key is never overwritten before it has a backup. A text that
        is too large to be read again is refused, as by a full disk.
        """
        if key not in (WAITING, RESTORING) and len((text or "").encode()) > MAX_BYTES:
            return False
        if key in self._protected and not self.set_aside(key):
            return False
        stored = self._disk.write(key, text)
        if stored:
            self._known[key] = text
        return stored

    def set_aside(self, key: str) -> bool:
        """Copies the unparsable text under `key` to a backup key. Tells whether that worked.

        The backup key is named after the text's checksum, so repeating this adds no further key.
        """
        text = self.read(key) or ""
        copied = self._disk.write(f"{ASIDE_PREFIX}{crc32(text.encode(errors='replace')):08x}", text)
        (self._protected.discard if copied else self._protected.add)(key)
        return copied
