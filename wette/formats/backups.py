"""Everything on a device in one file.

A backup is JSON Lines: a header, then a deck or a game on each line. So each line passes the same
reader and limits as a file of its own, and the page can breathe between games.
"""

import hashlib
import re
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.formats.decks import deck_data, deck_from
from wette.formats.documents import (
    BACKUP,
    DECK,
    VERSION,
    as_json,
    document,
    is_backup,
    parse,
    read_document,
)
from wette.formats.errors import RecordError, within
from wette.formats.records import dumps, loads
from wette.formats.text import MAX_BYTES, MEGABYTE, Source, check_size, decoded, lines_of

MAX_BACKUP_BYTES = 32 * MEGABYTE
MAX_ENTRIES = 10_000
# Games and decks never get this far within the size limit. Empty lists in `meta` do, and each takes
# forty times its size in memory.
MAX_VALUES = 4_000_000


@dataclass(frozen=True)
class Backup:
    games: tuple[Game, ...]
    decks: tuple[Deck, ...]
    settings: Mapping[str, object]


def dumps_backup(
    games: Iterable[Game | str], decks: Iterable[Deck], settings: Mapping[str, object]
) -> str:
    """A game may come as its stored record, which spares replaying it.

    Raises RecordError rather than write a backup that is too large to restore.
    """
    records = [_one_line(game) for game in games]
    deck_lines = [as_json(deck_data(deck)) for deck in decks]
    counts = {"decks": len(deck_lines), "games": len(records)}
    if max(counts.values()) > MAX_ENTRIES:
        raise RecordError("a backup holds at most {limit} games or decks", limit=MAX_ENTRIES)
    header = as_json({"format": BACKUP, "version": VERSION, **counts, "settings": dict(settings)})
    lines = (header, *deck_lines, *records)
    for line in lines:
        check_size(line, MAX_BYTES)
    text = "\n".join(lines) + "\n"
    check_size(text, MAX_BACKUP_BYTES)
    return _within_reason(text)


def loads_backup(source: Source) -> Backup:
    steps = reading_backup(source)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            backup: Backup = end.value
            return backup


def reading_backup(source: Source) -> Generator[None, None, Backup]:
    """Pauses after each deck and game. Only a wholly sound backup is returned."""
    lines = lines_of(_within_reason(decoded(source, MAX_BACKUP_BYTES)))
    header = document(parse(next(lines, "") if is_backup(source) else source), BACKUP)
    header.only("format", "version", "decks", "games", "settings")
    deck_count = header["decks"].integer(0, MAX_ENTRIES)
    game_count = header["games"].integer(0, MAX_ENTRIES)
    settings = header.optional("settings", {}).opaque()
    decks, games = [], []
    for number in range(1, deck_count + 1):
        with within(Phrase("deck {number}", number=number)):
            decks.append(deck_from(read_document(_next(lines), DECK), fewest=0))
        yield
    for number in range(1, game_count + 1):
        with within(Phrase("game {number}", number=number)):
            games.append(loads(_next(lines)))
        yield
    if next(lines, None):
        raise RecordError("the backup holds more than its first line announces")
    return Backup(tuple(games), tuple(decks), settings)


def game_key(game: Game) -> str:
    """The same for the same table and moves, whatever `meta` says."""
    return hashlib.sha256(dumps(replace(game, meta={})).encode()).hexdigest()[:32]


def _within_reason(text: str) -> str:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise RecordError("a backup holds at most {limit} values", limit=MAX_VALUES)
    return text


def _one_line(game: Game | str) -> str:
    # In JSON a line break is never part of a value.
    return re.sub(r"[\r\n]", " ", game) if isinstance(game, str) else dumps(game)


def _next(lines: Iterator[str]) -> str:
    if (line := next(lines, None)) is None:
        raise RecordError("the backup is cut short")
    return line
