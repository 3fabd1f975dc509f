"""Jobs that read or change the history of finished games, with their results.

`wette.browser.history` runs them. The result of any of them is None if the browser refuses.
"""

from dataclasses import dataclass

from wette.engine.game import Game
from wette.engine.view import View
from wette.ui.state.archiving import ArchiveGames
from wette.ui.state.jobs import FindRestore, Job, ReadTotals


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
    """A job that reads the `count` newest games, or the newest whose order is below `before`."""

    count: int
    language: str
    before: str = ""


@dataclass(frozen=True)
class Records:
    """The result of `ReadRecords`.

    Unreadable records are only counted, because a backup with one in it could not be restored.
    """

    readable: tuple[str, ...]
    unreadable: int = 0


@dataclass(frozen=True)
class ReadRecords(Job):
    """A job that reads every record, for a backup."""


@dataclass(frozen=True)
class AddGame(Job):
    """A job that stores a finished game, in place of any copy of it. Its result is True."""

    game: Game


@dataclass(frozen=True)
class FindGame(Job):
    """A job that looks for a finished copy of this game. Its result is that copy, or None."""

    game: Game


@dataclass(frozen=True)
class DeleteGame(Job):
    """A job that deletes the entry with this key. Its result is True."""

    key: str


@dataclass(frozen=True, eq=False)
class RestoreGames(Job):
    """A job that adds a backup's games, and records that this was done for the restore's `journal`.

    Its result is the number of new games. It is False if none was added, and None if the browser
    has not said whether they were.
    """

    games: tuple[Game, ...]
    journal: str


# The jobs that change the history at a player's request.
HistoryChange = AddGame | DeleteGame | RestoreGames
HistoryJob = (
    ListGames | ReadTotals | ReadRecords | FindGame | FindRestore | ArchiveGames | HistoryChange
)
