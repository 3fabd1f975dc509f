"""Jobs that take things to and from other apps: files, the clipboard and the share sheet.

Browsers allow these only just after a tap, so ask for them in answer to one. No two are equal,
so a second tap asks again.
"""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.ui.state.jobs import Job
from wette.ui.state.notices import Notice

UNREADABLE_FILE = Notice(Phrase("This device could not read that file."))


@dataclass(frozen=True, eq=False)
class PickFile(Job):
    """The result is the chosen file's bytes, or None if the player cancels.

    It stops one byte past `limit`, which lets the reader refuse a file of any size at once.
    """

    limit: int = MAX_BACKUP_BYTES


@dataclass(frozen=True, eq=False)
class ShareText(Job):
    """Opens the share sheet. The result is False if that failed; to cancel is not to fail."""

    text: str


@dataclass(frozen=True, eq=False)
class CopyText(Job):
    """The result is whether the text is now on the clipboard."""

    text: str


class PasteText(Job):
    """The result is the clipboard's text, or None if we may not read it."""


Exchange = PickFile | ShareText | CopyText | PasteText
