"""Makes localStorage survive a kill of the browser, by keeping a second copy in IndexedDB.

localStorage stays the public store: a script that writes or removes a key there must win over the
copy. To tell such a change from a lost write, each key has a stamp beside it. A text that matches
its stamp is ours, and is replaced if the copy's stamp is newer. Any other text is someone else's.
"""

import json
from binascii import crc32
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import time
from typing import NamedTuple

from wette.browser.storage import Disk

STAMP_PREFIX = "wette:stamp:"


class Stamp(NamedTuple):
    """The serial number of a write, and the checksums of its text and of the text before it.

    The earlier checksum is needed because a kill may come between writing the stamp and the text.
    """

    serial: int = 0
    checksums: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str | None) -> "Stamp":
        """Parses the text "SERIAL NEW OLD" (a write's number and two checksums), ignoring the rest.

        A missing or damaged text gives a stamp with serial 0.
        """
        with suppress(ValueError):
            serial, new, old, *_ = (text or "").split()
            return Stamp(int(serial), (new, old))
        return Stamp()

    def __str__(self) -> str:
        return " ".join((str(self.serial), *self.checksums))


class Durable:
    """A key-value store (`Disk`) whose writes survive a kill of the browser.

    It wraps `disk`, and also passes each write to `write_copy(key, copy)` for a second store.
    """

    def __init__(self, disk: Disk, write_copy: Callable[[str, str], object]) -> None:
        """Wraps the store `disk`. `write_copy(key, copy)` must back up each write elsewhere."""
        self.names = disk.names
        self._disk, self._write_copy = disk, write_copy
        self._copied: dict[str, str | None] = {}  # The texts that are known to have a copy.
        # Recovered texts that a full disk refused, each with the text that the disk has instead.
        self._refused: dict[str, tuple[str | None, str | None]] = {}

    def recover(self, copies: Iterable[str], closed: bool) -> bool:
        """Restores the writes that a browser kill has lost, and tells whether there were any.

        `copies` are the second store's entries, each the JSON `[key, stamp, text]`; a stamp numbers
        a write. `closed` says that the last visit ended in good order. If no stamp is left, the
        storage was then cleared on purpose, and is not restored.
        """
        recovered = False
        cleared = closed and not any(name.startswith(STAMP_PREFIX) for name in self.names())
        for key, newest, text in filter(None, map(_parse_copy, copies)):
            stamp, found = self._stamp(key), self._disk.read(key)
            ours = _checksum(found) in stamp.checksums or (found is None and not stamp.serial)
            if ours and newest.serial > stamp.serial and not cleared:
                if not self._write_stamped(key, text, newest):
                    self._refused[key] = text, found
                recovered |= text != found
            elif text != found:
                self._adopt(key, found)
        return recovered

    def read(self, key: str) -> str | None:
        """Returns the text stored under `key`, or None if there is none.

        A text that another script wrote is numbered and copied to the second store, like our own.
        """
        text = self._disk.read(key)
        if key in self._refused and text == self._refused[key][1]:
            return self._refused[key][0]
        self._refused.pop(key, None)
        if text != self._copied.get(key):
            self._copied[key] = text
            if _checksum(text) not in self._stamp(key).checksums[:1]:
                self._adopt(key, text)
        return text

    def write(self, key: str, text: str | None) -> bool:
        """Stores `text` under `key`, or removes the key for None. Tells whether that worked.

        The second copy, which survives a browser kill, is written even if the disk is full.
        """
        stamp = self.back_up(key, text)
        if stored := self._write_stamped(key, text, stamp):
            self._copied[key] = text
            self._refused.pop(key, None)
        return stored

    def back_up(self, key: str, text: str | None) -> Stamp:
        """Writes `text` to the second copy alone, and returns the stamp that it has there."""
        stamp = self._next_stamp(key, text)
        self._write_copy(key, json.dumps([key, str(stamp), text]))
        return stamp

    def _adopt(self, key: str, text: str | None) -> None:
        """Numbers and backs up the `text` that another script left under `key` (None: removed).

        The text itself is not rewritten, which could undo another tab's write.
        """
        self._copied[key] = text
        self._disk.write(STAMP_PREFIX + key, str(self.back_up(key, text)))

    def _next_stamp(self, key: str, text: str | None) -> Stamp:
        """Returns a higher serial number and the checksums for writing `text` under `key`."""
        # The serial follows the clock, so that it still rises after the stamps were cleared.
        serial = max(self._stamp(key).serial + 1, int(time() * 1000))
        return Stamp(serial, (_checksum(text), _checksum(self._disk.read(key))))

    def _stamp(self, key: str) -> Stamp:
        return Stamp.parse(self._disk.read(STAMP_PREFIX + key))

    def _write_stamped(self, key: str, text: str | None, stamp: Stamp) -> bool:
        """Stores a write's serial and checksums (`stamp`), and then its `text` under `key`.

        Tells whether the disk took the text. If it did not, the old stamp is put back.
        """
        before = self._disk.read(STAMP_PREFIX + key)
        self._disk.write(STAMP_PREFIX + key, str(stamp))
        if not (stored := self._disk.write(key, text)):
            self._disk.write(STAMP_PREFIX + key, before)
        return stored


def _parse_copy(copy: str) -> tuple[str, Stamp, str | None] | None:
    """Parses a storage key's backup, the JSON `[key, stamp, text]`. Returns None if damaged.

    The stamp numbers the write, and the text is None if the write removed the key.
    """
    with suppress(ValueError):
        match json.loads(copy):
            case [str(key), str(stamp), str() | None as text]:
                return key, Stamp.parse(stamp), text
    return None


def _checksum(text: str | None) -> str:
    return "-" if text is None else f"{crc32(text.encode(errors='replace')):08x}"
