"""A disk that survives a kill of the browser, made of one that may not and a second copy.

The first stays the public place: what someone else puts there, or takes away, must win over our
copy. So a stamp lies beside each key. A text that fits an older stamp than the copy's is ours, and
later writes never reached the disk. One that does not fit its stamp is someone else's.
"""

import json
from binascii import crc32
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import time
from typing import NamedTuple

from wette.browser.storage import Disk

STAMP = "wette:stamp:"
# Far more than anyone changes by hand between two writes to disk.
MOST_TAKEN = 8


class Stamp(NamedTuple):
    serial: int = 0
    # The checksum of the text and of the one before it, as a kill may come between stamp and text.
    fits: tuple[str, ...] = ()
    # What someone else left, and we have since built on. The disk may still be at any of these.
    taken: tuple[str, ...] = ()

    @staticmethod
    def of(text: str | None) -> "Stamp":
        with suppress(ValueError):
            serial, new, old, *taken = (text or "").split()
            return Stamp(int(serial), (new, old), tuple(taken))
        return Stamp()

    def __str__(self) -> str:
        return " ".join((str(self.serial), *self.fits, *self.taken))

    def beside(self, text: str | None) -> str:
        return f"{self.serial}/{_checksum(text)}"


class Durable:
    def __init__(self, disk: Disk, keep_copy: Callable[[str, str], object]) -> None:
        self.names = disk.names
        self._disk, self._keep_copy = disk, keep_copy
        self._copied: dict[str, str | None] = {}  # texts that are known to have their copy
        # Copies that a full disk cannot take back, each with the text that it has instead.
        self._ahead: dict[str, tuple[str | None, str | None]] = {}

    def recover(self, copies: Iterable[str], closed: bool) -> bool:
        """Makes the writes again that a kill has cost, and says whether there were any.

        After a visit that `closed` in good order, a missing stamp was cleared and not lost.
        """
        recovered = False
        for key, newest, text in filter(None, map(_read_copy, copies)):
            stamp, found = self._stamp(key), self._disk.read(key)
            blank = found is None and not stamp.serial
            ours = blank or _checksum(found) in stamp.fits or stamp.beside(found) in newest.taken
            cleared = closed and not stamp.serial
            if ours and newest.serial > stamp.serial and not cleared:
                if not self._put(key, text, newest):
                    self._ahead[key] = text, found
                recovered |= text != found
            elif text != found:
                self._take_over(key, found)
        return recovered

    def read(self, key: str) -> str | None:
        text = self._disk.read(key)
        if key in self._ahead and text == self._ahead[key][1]:
            return self._ahead[key][0]
        self._ahead.pop(key, None)
        if text != self._copied.get(key):
            self._copied[key] = text
            if _checksum(text) not in self._stamp(key).fits[:1]:
                self._take_over(key, text)
        return text

    def write(self, key: str, text: str | None) -> bool:
        """What the disk refuses still goes into the copy, which may have room."""
        stamp, known = self._next(key, text), self._copied.get(key)
        self._copy(key, text, stamp)
        if stored := self._put(key, text, stamp):
            self._ahead.pop(key, None)
        else:
            self._copied[key] = known
        return stored

    def _take_over(self, key: str, text: str | None) -> None:
        """Only the stamp is written, so this undoes nothing that another tab does meanwhile."""
        stamp = self._next(key, text)
        self._disk.write(STAMP + key, str(stamp))
        self._copy(key, text, stamp)

    def _next(self, key: str, text: str | None) -> Stamp:
        stamp, found = self._stamp(key), self._disk.read(key)
        taken, before = stamp.taken, _checksum(found)
        if before not in stamp.fits:
            taken = (*taken, stamp.beside(found))[-MOST_TAKEN:]
        # By the clock, so that it goes on rising after the stamps were cleared.
        return Stamp(max(stamp.serial + 1, int(time() * 1000)), (_checksum(text), before), taken)

    def _stamp(self, key: str) -> Stamp:
        return Stamp.of(self._disk.read(STAMP + key))

    def _put(self, key: str, text: str | None, stamp: Stamp) -> bool:
        before = self._disk.read(STAMP + key)
        self._disk.write(STAMP + key, str(stamp))
        if not (stored := self._disk.write(key, text)):
            self._disk.write(STAMP + key, before)
        return stored

    def _copy(self, key: str, text: str | None, stamp: Stamp) -> None:
        self._copied[key] = text
        self._keep_copy(key, json.dumps([key, str(stamp), text]))


def _read_copy(copy: str) -> tuple[str, Stamp, str | None] | None:
    with suppress(ValueError):
        match json.loads(copy):
            case [str(key), str(stamp), str() | None as text]:
                return key, Stamp.of(stamp), text
    return None


def _checksum(text: str | None) -> str:
    return "-" if text is None else f"{crc32(text.encode(errors='replace')):08x}"
