"""Jobs that read or change the history of finished games, with their results and notices.

`wette.browser.history` runs them. The result of any of them is None if the browser refuses.
"""

from dataclasses import dataclass, fields, replace

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.engine.view import View
from wette.formats.decks import SHIPPED
from wette.formats.identity import people_in
from wette.formats.own_decks import find_copy, merge_decks
from wette.formats.people import People, dumps_people
from wette.formats.settings import Lineup, Settings
from wette.formats.text import MAX_BYTES, check_size
from wette.ui.seating import learn, with_people
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.device import Device
from wette.ui.state.effects import Store
from wette.ui.state.jobs import Job, ReadTotals
from wette.ui.state.lineup_people import with_current_people
from wette.ui.state.messages import Stored
from wette.ui.state.model import Model
from wette.ui.state.notices import Notice
from wette.ui.state.saving import load_stored, store_effects
from wette.ui.state.site_deck import with_site_deck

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


@dataclass(frozen=True)
class RestoreCounts:
    """The result of `RestoreBackup`: how many of its games and decks were new to this device."""

    games: int
    decks: int


@dataclass(frozen=True, eq=False)
class RestoreBackup(Job):
    """A job that adds a backup's finished games, people, decks and settings: all, or none."""

    games: tuple[Game, ...]
    decks: tuple[Deck, ...]
    settings: Settings
    people: People
    device: Device = Device()  # It may have a site's deck, which is not stored yet.

    def merge_into(self, stored: Stored) -> tuple[tuple[Store, ...], int]:
        """Returns the writes that add all but the games to `stored`, and the new decks' count.

        A setting that was changed on this device stays. Raises RecordError if the decks do not fit.
        """
        saved = load_stored(Model(self.device), stored).model
        before = with_site_deck(saved, stored).model
        decks = merge_decks(before.decks, self.decks)
        people = before.people.join(self.people)
        people = learn(people, (person for game in self.games for person in people_in(game)))
        check_size(dumps_people(people), MAX_BYTES)
        after = with_people(replace(before, decks=decks), people)
        after = replace(after, settings=self._merged_settings(after))
        return store_effects(saved, after), len(decks) - len(before.decks)

    def local_deck_key(self, key: str, own: tuple[Deck, ...]) -> str:
        """Returns the key that a deck of this backup has among the own decks, or else ""."""
        theirs = next((deck for deck in self.decks if deck_key(deck) == key), None)
        copy = theirs and find_copy(theirs, own)
        return key if key in SHIPPED else deck_key(copy) if copy else ""

    def _merged_settings(self, model: Model) -> Settings:
        """Returns the device's settings, with the backup's in place of those that are untouched."""
        ours, chosen = model.settings, self.local_deck_key(self.settings.lineup.deck, model.decks)
        adopted = {
            field.name: getattr(self.settings, field.name)
            for field in fields(Settings)
            if getattr(ours, field.name) == field.default
            and field.name not in ("lineup", "knows_people")
        }
        if ours.lineup == Lineup(deck=ours.site_deck or Lineup.deck):
            lineup = with_current_people(self.settings.lineup, self.people, model.people)
            deck = ours.lineup.deck if chosen in ("", Lineup.deck) else chosen
            adopted["lineup"] = replace(lineup, deck=deck)
        return replace(ours, **adopted)


HistoryJob = ListGames | ReadTotals | ReadRecords | FindGame | AddGame | DeleteGame | RestoreBackup
