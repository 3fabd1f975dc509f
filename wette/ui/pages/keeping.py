"""Effects on the history. Each replies with None if the browser refuses."""

from dataclasses import dataclass, fields, replace

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.formats.settings import Settings
from wette.ui.effects import Effect, Store
from wette.ui.messages import Stored
from wette.ui.model import Model
from wette.ui.notices import Notice
from wette.ui.pages.shelving import merged_decks
from wette.ui.saving import restored, saves

NOT_KEPT = Notice(
    Phrase("This browser cannot keep the game in the history."), Phrase("Export"), "export"
)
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


@dataclass(frozen=True)
class Listed:
    before: str
    entries: tuple[Entry, ...]
    more: bool


@dataclass(frozen=True)
class ListGames(Effect):
    """The reply is `Listed`: the newest games, or those older than the order `before`."""

    reply: str
    count: int
    language: str
    before: str = ""


@dataclass(frozen=True)
class ReadTotals(Effect):
    reply: str


@dataclass(frozen=True)
class Records:
    """The unreadable are only counted: one of them in a backup would refuse all of it."""

    readable: tuple[str, ...]
    unreadable: int = 0


@dataclass(frozen=True)
class ReadRecords(Effect):
    """The reply is all the `Records`, with that of `finished` if it was never kept."""

    reply: str
    finished: Game | None


@dataclass(frozen=True)
class KeepGame(Effect):
    """The reply is the game's key."""

    reply: str
    game: Game


@dataclass(frozen=True)
class DeleteGame(Effect):
    """The reply is the key."""

    reply: str
    key: str


@dataclass(frozen=True)
class Restored:
    """How many were new."""

    games: int
    decks: int


@dataclass(frozen=True)
class Restore(Effect):
    """Adds all of a backup or none of it. The reply is `Restored`."""

    reply: str
    games: tuple[Game, ...]
    decks: tuple[Deck, ...]
    settings: Settings

    def merged(self, stored: Stored) -> tuple[tuple[Store, ...], int]:
        """What to write over these keys, and the number of new decks. Raises RecordError."""
        before = restored(Model(), stored).model
        decks = merged_decks(before.decks, self.decks)
        # A setting that was changed on this device stays.
        untouched = {
            field.name: getattr(self.settings, field.name)
            for field in fields(Settings)
            if getattr(before.settings, field.name) == field.default
        }
        after = replace(before, decks=decks, settings=replace(before.settings, **untouched))
        return saves(before, after), len(decks) - len(before.decks)
