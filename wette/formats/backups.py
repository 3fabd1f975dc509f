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
    GAME,
    VERSION,
    as_json,
    check_document,
    is_backup,
    parse_json,
    read_document,
)
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.matches import match_goes_on, rematch
from wette.formats.meta import Copy, copy_for
from wette.formats.records import dumps, loads
from wette.formats.text import MAX_BYTES, MEGABYTE, Source, check_size, decode_text, nonblank_lines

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


def backup_parts(
    games: Iterable[Game | str], decks: Iterable[Deck], settings: Mapping[str, object]
) -> list[str]:
    """As few backups as the limits allow, nearly always one. Each can be restored by itself."""
    parts, part = [], _Part(settings)
    for kind, lines in (DECK, map(_deck_line, decks)), (GAME, map(_one_line, games)):
        for line in lines:
            if not part.took(kind, line):
                parts.append(part.text())
                part = _Part(settings)
                part.took(kind, line)
    return [*parts, part.text()]


def left_to_play(game: Game, now: str) -> Game | None:
    """What a backup holds of the game on the table, beside the history.

    It has nothing of the round in play, in its moves or its notes, so no card is given away.
    Between two games of a match it is the next one, started `now`.
    """
    if game.winner is not None:
        return rematch(game, now) if match_goes_on(game) else None
    return copy_for(Copy.BACKUP, game)


def reading_backup(source: Source) -> Generator[None, None, Backup]:
    """Pauses after each deck and game. Only a wholly sound backup is returned."""
    text = decode_text(source, MAX_BACKUP_BYTES)
    if _values(text) > MAX_VALUES:
        raise RecordError("a backup holds at most {limit} values", limit=MAX_VALUES)
    lines = nonblank_lines(text)
    header = check_document(parse_json(next(lines, "") if is_backup(source) else source), BACKUP)
    header.only("format", "version", "decks", "games", "settings")
    deck_count = header["decks"].integer(0, MAX_ENTRIES)
    game_count = header["games"].integer(0, MAX_ENTRIES)
    settings = header.optional("settings", {}).opaque()
    decks, games = [], []
    for number in range(1, deck_count + 1):
        with prefix_errors(Phrase("deck {number}", number=number)):
            decks.append(deck_from(read_document(_next(lines), DECK), fewest=0))
        yield
    for number in range(1, game_count + 1):
        with prefix_errors(Phrase("game {number}", number=number)):
            games.append(loads(_next(lines)))
        yield
    if next(lines, None):
        raise RecordError("the backup holds more than its first line announces")
    return Backup(tuple(games), tuple(decks), settings)


def game_key(game: Game) -> str:
    """The same for the same table and moves, whatever `meta` says."""
    return hashlib.sha256(dumps(replace(game, meta={})).encode()).hexdigest()[:32]


class _Part:
    """A backup that is being filled."""

    def __init__(self, settings: Mapping[str, object]) -> None:
        self._settings = settings
        self._lines: dict[str, list[str]] = {DECK: [], GAME: []}
        header = _header(MAX_ENTRIES, MAX_ENTRIES, settings)
        self._bytes, self._values = len(header.encode()) + 1, _values(header)

    def took(self, kind: str, line: str) -> bool:
        """False if it is full. A line that no backup can hold is refused when it is written."""
        size = self._bytes + len(line.encode(errors="replace")) + 1
        values = self._values + _values(line)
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


def _values(text: str) -> int:
    return sum(map(text.count, ",[{"))


def _one_line(game: Game | str) -> str:
    # In JSON a line break is never part of a value.
    return re.sub(r"[\r\n]", " ", game) if isinstance(game, str) else dumps(game)


def _next(lines: Iterator[str]) -> str:
    if (line := next(lines, None)) is None:
        raise RecordError("the backup is cut short")
    return line
