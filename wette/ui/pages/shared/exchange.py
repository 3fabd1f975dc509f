"""Jobs that exchange data with other apps, through a file, the clipboard or the share sheet.

Browsers allow these only just after a tap, so a page must ask for them in answer to one. They
compare by identity, so that a second tap starts a new job. `wette.browser.exchange` runs them.
"""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.ui.state.jobs import Job
from wette.ui.state.notices import Notice

UNREADABLE_FILE = Notice(Phrase("This device could not read that file."))
SLOW_FILE = Notice(Phrase("That file is slow to arrive. Wait for it, or choose it again."))


@dataclass(frozen=True, eq=False)
class PickFile(Job):
    """A job that opens the file chooser. Its result is the file's bytes, or None without a file.

    Reading stops one byte past `limit`, so that a huge file is refused without being loaded.
    """

    limit: int = MAX_BACKUP_BYTES


@dataclass(frozen=True, eq=False)
class ShareText(Job):
    """A job that opens the share sheet. Its result tells whether that worked.

    It is None if the sheet closed with nothing sent, or had no app to send to.
    """

    text: str


@dataclass(frozen=True, eq=False)
class CopyText(Job):
    """A job that puts text on the clipboard. Its result tells whether that worked."""

    text: str


class PasteText(Job):
    """A job that reads the clipboard. Its result is the text, or None if the browser refuses."""


ExchangeJob = PickFile | ShareText | CopyText | PasteText
