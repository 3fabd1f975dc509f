"""Jobs that read or change the history of finished games, with their results and notices.

`wette.browser.history` runs them. The result of any of them is None if the browser refuses.
"""

from dataclasses import dataclass, fields, replace

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.engine.view import View
from wette.formats.own_decks import merge_decks
from wette.formats.settings import Settings
from wette.ui.state.effects import Store
from wette.ui.state.jobs import Job
from wette.ui.state.messages import Stored
from wette.ui.state.model import Model
from wette.ui.state.notices import Notice
from wette.ui.state.saving import load_stored, store_effects

NOT_STORED = Notice(Phrase("This browser cannot keep the game in the history."), Phrase("Export"))
LAST_NOT_STORED = Notice(Phrase("This browser could not keep the last game in the history."))
NOT_CHANGED = Notice(Phrase("The history was not changed: this browser is full or cannot save."))
NOT_RESTORED = Notice(Phrase("Nothing was restored: this browser is full or cannot save."))


@dataclass(frozen=True)
class Entry:
    """One stored game, as the history lists it."""

    key: str
    order: str  # sorts the entries by the time at which their games began
    record: str
    game: Game | None = None  # None if the record cannot be read
    date: str = ""  # written out for the player
    match: tuple[View, ...] = ()  # the games of its match, up to and including this one


@dataclass(frozen=True)
class GameList:
    """The result of `ListGames`."""

    entries: tuple[Entry, ...]  # newest first
    has_more: bool


@dataclass(frozen=True)
class ListGames(Job):
    """A job that reads the `count` newest games, or the newest whose order is below `before`.

    `finished` is the game on the table, if that is over. It is stored first, in case the app was
    closed before it could be.
    """

    count: int
    language: str
    before: str = ""
    finished: Game | None = None


@dataclass(frozen=True)
class ReadTotals(Job):
    """A job that reads the `Totals`, the running counts from which all statistics are made."""


@dataclass(frozen=True)
class Records:
    """The result of `ReadRecords`.

    Unreadable records are only counted, because a backup with one in it could not be restored.
    """

    readable: tuple[str, ...]
    unreadable: int = 0


@dataclass(frozen=True)
class ReadRecords(Job):
    """A job that reads every record for a backup. It adds `finished` if that was never stored."""

    finished: Game | None  # the game on the table, if that is over


@dataclass(frozen=True)
class AddGame(Job):
    """A job that stores a finished game, unless the history has it. Its result is True."""

    game: Game


@dataclass(frozen=True)
class DeleteGame(Job):
    """A job that deletes the entry with this key. Its result is True."""

    key: str


@dataclass(frozen=True)
class RestoreCounts:
    """The result of `RestoreBackup`: how many of its games and decks were new to this device."""

    games: int
    decks: int


@dataclass(frozen=True, eq=False)
class RestoreBackup(Job):
    """A job that adds a backup's finished games, decks and settings: all of them, or none."""

    games: tuple[Game, ...]
    decks: tuple[Deck, ...]
    settings: Settings

    def merge_into(self, stored: Stored) -> tuple[tuple[Store, ...], int]:
        """Returns the writes that add the decks and settings to `stored`, and the new decks' count.

        A setting that was changed on this device stays. Raises RecordError if the decks do not fit.
        """
        before = load_stored(Model(), stored).model
        decks = merge_decks(before.decks, self.decks)
        adopted = {
            field.name: getattr(self.settings, field.name)
            for field in fields(Settings)
            if getattr(before.settings, field.name) == field.default
        }
        after = replace(before, decks=decks, settings=replace(before.settings, **adopted))
        return store_effects(before, after), len(decks) - len(before.decks)


HistoryJob = ListGames | ReadTotals | ReadRecords | AddGame | DeleteGame | RestoreBackup
