"""Effects that take things to and from other apps: files, the clipboard and the share sheet.

Browsers allow these only just after a tap, so ask for them in answer to one.
"""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.ui.effects import Effect
from wette.ui.notices import Notice

UNREADABLE_FILE = Notice(Phrase("This device could not read that file."))


@dataclass(frozen=True)
class PickFile(Effect):
    """The reply is the chosen file's bytes, and there is none if the player cancels.

    It stops one byte past `limit`, which lets the reader refuse a file of any size at once.
    """

    reply: str
    limit: int


@dataclass(frozen=True)
class Outlets:
    """What this browser offers. Over plain HTTP it is little, and from disk there is no address."""

    address: str = ""
    share_sheet: bool = False
    paste: bool = False


@dataclass(frozen=True)
class FindOutlets(Effect):
    """The reply is the `Outlets`."""

    reply: str


@dataclass(frozen=True)
class ShareText(Effect):
    """Opens the share sheet. The reply is False if that failed; to cancel is not to fail."""

    reply: str
    title: str
    text: str


@dataclass(frozen=True)
class CopyText(Effect):
    """The reply is whether the text is now on the clipboard."""

    reply: str
    text: str


@dataclass(frozen=True)
class PasteText(Effect):
    """The reply is the clipboard's text, or None if we may not read it."""

    reply: str
