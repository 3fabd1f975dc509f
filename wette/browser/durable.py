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
        """Reads a stamp, and ignores further words. A missing or damaged stamp has serial 0."""
        with suppress(ValueError):
            serial, new, old, *_ = (text or "").split()
            return Stamp(int(serial), (new, old))
        return Stamp()

    def __str__(self) -> str:
        return " ".join((str(self.serial), *self.checksums))


class Durable:
    """A `Disk` that wraps another, and also passes each write to `write_copy(key, copy)`."""

    def __init__(self, disk: Disk, write_copy: Callable[[str, str], object]) -> None:
        self.names = disk.names
        self._disk, self._write_copy = disk, write_copy
        self._copied: dict[str, str | None] = {}  # The texts that are known to have a copy.
        # Recovered texts that a full disk refused, each with the text that the disk has instead.
        self._refused: dict[str, tuple[str | None, str | None]] = {}

    def recover(self, copies: Iterable[str], closed: bool) -> bool:
        """Restores the writes that a kill has lost from `copies`, and tells whether there were any.

        `closed` says that the last visit ended in good order. A missing stamp then means that
        someone cleared the storage, and the key is not restored.
        """
        recovered = False
        for key, newest, text in filter(None, map(_parse_copy, copies)):
            stamp, found = self._stamp(key), self._disk.read(key)
            ours = _checksum(found) in stamp.checksums or (found is None and not stamp.serial)
            cleared = closed and not stamp.serial
            if ours and newest.serial > stamp.serial and not cleared:
                if not self._write_stamped(key, text, newest):
                    self._refused[key] = text, found
                recovered |= text != found
            elif text != found:
                self._adopt(key, found)
        return recovered

    def read(self, key: str) -> str | None:
        """Returns a key's text. A text that someone else wrote gets a stamp and a copy."""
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
        """Tells whether the disk took the text. The copy gets it even if the disk is full."""
        stamp, known = self._next_stamp(key, text), self._copied.get(key)
        self._copy(key, text, stamp)
        if stored := self._write_stamped(key, text, stamp):
            self._refused.pop(key, None)
        else:
            self._copied[key] = known
        return stored

    def _adopt(self, key: str, text: str | None) -> None:
        """Stamps and copies someone else's text. Rewriting the text could undo another tab's."""
        stamp = self._next_stamp(key, text)
        self._disk.write(STAMP_PREFIX + key, str(stamp))
        self._copy(key, text, stamp)

    def _next_stamp(self, key: str, text: str | None) -> Stamp:
        # The serial follows the clock, so that it still rises after the stamps were cleared.
        serial = max(self._stamp(key).serial + 1, int(time() * 1000))
        return Stamp(serial, (_checksum(text), _checksum(self._disk.read(key))))

    def _stamp(self, key: str) -> Stamp:
        return Stamp.parse(self._disk.read(STAMP_PREFIX + key))

    def _write_stamped(self, key: str, text: str | None, stamp: Stamp) -> bool:
        """Writes the stamp and then the text. If the text is refused, the old stamp is put back."""
        before = self._disk.read(STAMP_PREFIX + key)
        self._disk.write(STAMP_PREFIX + key, str(stamp))
        if not (stored := self._disk.write(key, text)):
            self._disk.write(STAMP_PREFIX + key, before)
        return stored

    def _copy(self, key: str, text: str | None, stamp: Stamp) -> None:
        self._copied[key] = text
        self._write_copy(key, json.dumps([key, str(stamp), text]))


def _parse_copy(copy: str) -> tuple[str, Stamp, str | None] | None:
    """Returns the key, stamp and text in a second copy, or None if it is damaged."""
    with suppress(ValueError):
        match json.loads(copy):
            case [str(key), str(stamp), str() | None as text]:
                return key, Stamp.parse(stamp), text
    return None


def _checksum(text: str | None) -> str:
    return "-" if text is None else f"{crc32(text.encode(errors='replace')):08x}"
