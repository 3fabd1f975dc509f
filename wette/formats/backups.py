"""Reads and writes backups, which hold a device's games, decks and settings in one file.

A backup is JSON Lines: a header, then a deck or a game on each line. So each has the same reader
and limits as a file of its own, and the app can draw a frame between two of them. A backup that a
tool has indented is read as well.
"""

import re
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.formats.decks import deck_data, deck_from
from wette.formats.documents import (
    BACKUP,
    CUT_SHORT,
    DECK,
    GAME,
    VERSION,
    as_json,
    check_document,
    parse_json,
    split_documents,
)
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Fields
from wette.formats.matches import match_goes_on, rematch
from wette.formats.meta import Copy, copy_for
from wette.formats.own_decks import deck_ids
from wette.formats.people import People, people_data
from wette.formats.records import dumps_readable, game_from
from wette.formats.settings import Settings, settings_data
from wette.formats.text import MAX_BYTES, MEGABYTE, Source, check_size, decode_text

MAX_BACKUP_BYTES = 32 * MEGABYTE
# The most games, and the most decks, in one backup.
MAX_ENTRIES = 10_000
# The most JSON values in one backup. Real games and decks reach the size limit first. This one
# stops a file full of empty lists, each of which takes forty times its size in memory.
MAX_VALUES = 4_000_000


@dataclass(frozen=True)
class Backup:
    """The content of a backup. `settings` is JSON that `settings_from` has yet to check."""

    games: tuple[Game, ...]
    decks: tuple[Deck, ...]
    settings: Mapping[str, object]


def device_data(settings: Settings, people: People, decks: Iterable[Deck]) -> dict[str, object]:
    """Returns what a backup's header holds under `settings`: those, the people and the deck ids."""
    return settings_data(settings) | {"people": people_data(people), "deck_ids": deck_ids(decks)}


def backup_parts(
    games: Iterable[Game | str], decks: Iterable[Deck], settings: Mapping[str, object]
) -> list[str]:
    """Returns the texts of as few backups as the limits allow, which is nearly always one.

    Each can be restored by itself. A game may be given as its record. Raises RecordError if one
    game or deck is too large to be read back.
    """
    parts = [_Part(settings)]
    for kind, lines in (DECK, map(_deck_line, decks)), (GAME, map(_game_line, games)):
        for line in lines:
            while not parts[-1].try_add(kind, line):
                parts.append(_Part(settings))
    return [part.text() for part in parts]


def game_to_resume(game: Game, now: str) -> Game | None:
    """Returns the unfinished game that a backup should hold for the game on the table, if any.

    The round in play is left out, so no card is given away. Between two games of a match, the
    result is the next game, started at the time `now`.
    """
    if game.winner is not None:
        return rematch(game, now) if match_goes_on(game) else None
    return copy_for(Copy.BACKUP, game)


def read_backup(source: Source) -> Generator[None, None, Backup]:
    """Parses a backup as a sliced computation, which yields after each deck and game.

    Raises RecordError if any part of it is wrong.
    """
    text = decode_text(source, MAX_BACKUP_BYTES)
    if _count_values(text) > MAX_VALUES:
        raise RecordError("a backup holds at most {limit} values", limit=MAX_VALUES)
    documents = split_documents(text)
    header = _next_document(documents, BACKUP)
    header.only("format", "version", "decks", "games", "settings")
    deck_count = header["decks"].integer(0, MAX_ENTRIES)
    game_count = header["games"].integer(0, MAX_ENTRIES)
    settings = header.optional("settings", {}).opaque()
    decks, games = [], []
    for number in range(1, deck_count + 1):
        location = Phrase("deck {number}", number=number)
        fields = _next_document(documents, DECK, location)
        with prefix_errors(location):
            decks.append(deck_from(fields, fewest=0))
        yield
    for number in range(1, game_count + 1):
        location = Phrase("game {number}", number=number)
        fields = _next_document(documents, GAME, location)
        with prefix_errors(location):
            games.append(game_from(fields))
        yield
    if next(documents, None):
        raise RecordError("the backup holds more than its first line announces")
    return Backup(tuple(games), tuple(decks), settings)


class _Part:
    """One backup file that is being filled, with its running size and count of values."""

    def __init__(self, settings: Mapping[str, object]) -> None:
        """Begins an empty file, with room set aside for a header that holds `settings`."""
        self._settings = settings
        self._lines: dict[str, list[str]] = {DECK: [], GAME: []}
        header = _header(MAX_ENTRIES, MAX_ENTRIES, settings)
        self._bytes, self._values = len(header.encode()) + 1, _count_values(header)

    def try_add(self, kind: str, line: str) -> bool:
        """Adds a deck's or a game's line and returns True, unless that would exceed a limit.

        An empty part takes any line. `text` refuses one that is too large.
        """
        size = self._bytes + len(line.encode(errors="replace")) + 1
        values = self._values + _count_values(line)
        entries = len(self._lines[kind]) + 1
        full = entries > MAX_ENTRIES or size > MAX_BACKUP_BYTES or values > MAX_VALUES
        if full and any(self._lines.values()):
            return False
        self._lines[kind].append(line)
        self._bytes, self._values = size, values
        return True

    def text(self) -> str:
        """Returns the file. Raises RecordError if one of its lines is too large to be read back."""
        decks, games = self._lines[DECK], self._lines[GAME]
        lines = (_header(len(decks), len(games), self._settings), *decks, *games)
        for line in lines:
            check_size(line, MAX_BYTES)
        return "\n".join(lines) + "\n"


def _header(decks: int, games: int, settings: Mapping[str, object]) -> str:
    counts = {"decks": decks, "games": games}
    return as_json({"format": BACKUP, "version": VERSION, **counts, "settings": dict(settings)})


def _deck_line(deck: Deck) -> str:
    return as_json(deck_data(deck))


def _count_values(text: str) -> int:
    """Returns a quick estimate of how many values a JSON text holds."""
    return sum(map(text.count, ",[{"))


def _game_line(game: Game | str) -> str:
    """Returns a game, or a record that may span lines, as a record on one line."""
    # A line break in JSON is always mere white space, so replacing it changes no value.
    return re.sub(r"[\r\n]", " ", game) if isinstance(game, str) else dumps_readable(game)


def _next_document(documents: Iterator[str], kind: str, location: Phrase | None = None) -> Fields:
    """Parses a backup's next document, which must be of this kind. Raises RecordError.

    An error begins with `location`, unless the fault is that the whole file ends early.
    """
    with prefix_errors(location) if location else nullcontext():
        try:
            if (document := next(documents, None)) is not None:
                return check_document(parse_json(document), kind)
        except RecordError as error:
            if error.phrase.template != CUT_SHORT.template or next(documents, None):
                raise
    raise RecordError("this backup was cut short; its end is missing")
