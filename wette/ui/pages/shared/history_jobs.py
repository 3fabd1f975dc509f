"""Jobs on the history. The result of each is None if the browser refuses."""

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
from wette.ui.state.saving import restored, saves

NOT_KEPT = Notice(Phrase("This browser cannot keep the game in the history."), Phrase("Export"))
LAST_NOT_KEPT = Notice(Phrase("This browser could not keep the last game in the history."))
UNCHANGED = Notice(Phrase("The history was not changed: this browser is full or cannot save."))
NOT_RESTORED = Notice(Phrase("Nothing was restored: this browser is full or cannot save."))


@dataclass(frozen=True)
class Entry:
    """A kept game. `game` is None if its record cannot be read."""

    key: str
    order: str
    record: str
    game: Game | None = None
    date: str = ""
    match: tuple[View, ...] = ()  # its games up to this one


@dataclass(frozen=True)
class Listed:
    entries: tuple[Entry, ...]
    more: bool


@dataclass(frozen=True)
class ListGames(Job):
    """The result is `Listed`: the newest games, or those older than the order `before`.

    The game on the table is kept first if it is `finished`: the page may have closed before it was.
    """

    count: int
    language: str
    before: str = ""
    finished: Game | None = None


@dataclass(frozen=True)
class ReadTotals(Job):
    pass


@dataclass(frozen=True)
class Records:
    """The unreadable are only counted: one of them in a backup would refuse all of it."""

    readable: tuple[str, ...]
    unreadable: int = 0


@dataclass(frozen=True)
class ReadRecords(Job):
    """The result is all the `Records`, with that of `finished` if it was never kept."""

    finished: Game | None


@dataclass(frozen=True)
class KeepGame(Job):
    game: Game


@dataclass(frozen=True)
class DeleteGame(Job):
    key: str


@dataclass(frozen=True)
class Restored:
    """How many were new."""

    games: int
    decks: int


@dataclass(frozen=True, eq=False)
class Restore(Job):
    """Adds all of a backup or none of it. The result is `Restored`."""

    games: tuple[Game, ...]
    decks: tuple[Deck, ...]
    settings: Settings

    def merged(self, stored: Stored) -> tuple[tuple[Store, ...], int]:
        """What to write over these keys, and the number of new decks. Raises RecordError."""
        before = restored(Model(), stored).model
        decks = merge_decks(before.decks, self.decks)
        # A setting that was changed on this device stays.
        untouched = {
            field.name: getattr(self.settings, field.name)
            for field in fields(Settings)
            if getattr(before.settings, field.name) == field.default
        }
        after = replace(before, decks=decks, settings=replace(before.settings, **untouched))
        return saves(before, after), len(decks) - len(before.decks)


HistoryJob = ListGames | ReadTotals | ReadRecords | KeepGame | DeleteGame | Restore
