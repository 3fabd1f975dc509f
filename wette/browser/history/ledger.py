"""The history's games and their running totals, which change together in one transaction."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from wette.browser.history.database import Row, Transaction, Work
from wette.engine.game import Game
from wette.formats.documents import GAME, read_document
from wette.formats.errors import RecordError
from wette.formats.identity import (
    STRANGER,
    game_key,
    has_app_id,
    is_someone_elses,
    moves_key,
    person_ids,
)
from wette.formats.meta import game_id, is_by_link, start_time
from wette.formats.people import new_id
from wette.formats.records import dumps_readable, loads
from wette.formats.totals import Count, dumps_count, loads_count, totals_of

TOTALS = "totals"  # the name of the stored totals
LATEST = "latest"  # the name under which the key of the last game from the table is stored
RESTORED = "restored"  # the name under which the id of the last restore's journal is stored
COUNT_STEP = 40  # how many games one transaction counts, while all others have to wait

# Tells from a stored game and another copy of it whether the copy should replace it.
Replaces = Callable[[Game, Game], bool]


def unless_claimed(stored: Game, copy: Game) -> bool:
    """A `Replaces` under which the copy wins, unless that would take the game from its players."""
    return is_someone_elses(stored) or not is_someone_elses(copy)


def if_more_claimed(stored: Game, copy: Game) -> bool:
    """A `Replaces` under which the stored game stays, unless the copy counts for more people here.

    Another ending never replaces one that counts for somebody.
    """
    if is_someone_elses(stored):
        return not is_someone_elses(copy)
    strangers = person_ids(stored).count(STRANGER)
    return person_ids(copy).count(STRANGER) < strangers and copy.moves == stored.moves


def add(db: Transaction, games: Iterable[Game], replaces: Replaces = lambda *_: True) -> Work[int]:
    """Stores games and returns how many were new. A game always replaces a damaged entry."""
    count, added = (yield from _read_count(db)), 0
    if count.pending:  # In a new history, this step is the last.
        yield from _count_older_games(db, count, 1)
    for game in games:
        if row := (yield from find(db, game)):
            stored = _stored_game(row, game)
            if stored and not replaces(stored, game):
                continue
            count = _delete(db, count, row)
            added += stored is None
        else:
            added += 1
        if db.put(game_key(game), start_time(game), dumps_readable(game)) >= count.pending:
            count.totals.update(totals_of(game))
    db.set_text(TOTALS, dumps_count(count))
    return added


def find(db: Transaction, game: Game) -> Work[Row | None]:
    """Returns the stored copy of a game. Earlier releases stored every game under `moves_key`."""
    row = yield from db.row(game_key(game))
    return row or (yield from db.row(moves_key(game))) if game_id(game) else row


def find_ending(db: Transaction, game: Game) -> Work[Row | None]:
    """Returns a stored game that began at the same time as this one, and with the same rounds.

    That finds the ending of an unfinished game from an earlier release, which gave it no id.
    """
    started, rounds, found = start_time(game), game.settled, []
    try:  # Rows are ordered by their time in UTC, which is within a day of the local time.
        day = date.fromisoformat(started[:10])
        first, end = str(day - timedelta(1)), str(day + timedelta(2))
    except (ValueError, OverflowError):
        return None

    def visit(row: Row) -> bool:
        """Collects the row if it is such a game, and tells whether to go on to older ones."""
        with suppress(RecordError):
            if started in row.record and loads(row.record).settled[: len(rounds)] == rounds:
                found.append(row)
        return row.order >= first and not found

    if rounds and game.winner is None:
        yield from db.scan(visit, end)
    return found[0] if found else None


def archive(db: Transaction, waiting: Iterable[str], on_table: Game | None) -> Work[None]:
    """Stores the games that were finished here. A record that cannot be read is stored as it is."""
    for record in waiting:
        try:
            game = loads(record)
            # A game by link was never on the table, so it leaves the mark of the one that is.
            yield from add(db, [game]) if is_by_link(game) else _add_once(db, game)
        except RecordError:
            db.put(new_id(record), "", record)
    if on_table:
        yield from _add_once(db, on_table)


def restore(db: Transaction, games: Iterable[Game], journal: str) -> Work[int]:
    """Stores a backup's games for the restore with this journal, and returns how many were new."""
    db.set_text(RESTORED, new_id(journal))
    return (yield from add(db, games, if_more_claimed))


def was_restored(db: Transaction, journal: str) -> Work[bool]:
    """Tells whether `restore` was committed for this journal."""
    return (yield from db.text(RESTORED)) == new_id(journal)


def remove(db: Transaction, key: str) -> Work[None]:
    """Deletes a game, and takes it out of the totals."""
    count = yield from _read_count(db)
    if row := (yield from db.row(key)):
        db.set_text(TOTALS, dumps_count(_delete(db, count, row)))


def newest(db: Transaction, before: str, count: int) -> Work[list[Row]]:
    """Returns up to `count` rows older than the order `before`, and reads no others."""
    rows: list[Row] = []

    def collect(row: Row) -> bool:
        rows.append(row)
        return len(rows) < count

    yield from db.scan(collect, before)
    return rows


def count_step(db: Transaction) -> Work[Count]:
    """Returns the stored totals. If they lack games, it first counts and stores some more."""
    count = yield from _read_count(db)
    if count.pending:
        yield from _count_older_games(db, count, COUNT_STEP)
        db.set_text(TOTALS, dumps_count(count))
    return count


def count_all(db: Transaction) -> Work[Count]:
    """Returns the totals of all games without storing anything."""
    count = yield from _read_count(db)
    while count.pending:
        yield from _count_older_games(db, count, COUNT_STEP)
    return count


def _add_once(db: Transaction, game: Game) -> Work[None]:
    """Stores a game from the table, unless it was the last to be stored and is perhaps deleted."""
    if (yield from db.text(LATEST)) != _latest_mark(game):
        yield from add(db, [game], unless_claimed)
        db.set_text(LATEST, _latest_mark(game))


def _read_count(db: Transaction) -> Work[Count]:
    """Returns the stored totals, or a count that has yet to begin if they cannot be read."""
    with suppress(RecordError):
        return loads_count((yield from db.text(TOTALS)) or "")
    return Count()


def _count_older_games(db: Transaction, count: Count, most: int) -> Work[None]:
    """Adds up to `most` of the games that the totals lack, one between two database events."""
    orders: list[str] = []

    def visit(row: Row) -> bool:
        """Counts a row's game if it is readable, and tells whether to go on to the next."""
        with suppress(RecordError):
            count.totals.update(totals_of(loads(row.record)))
        orders.append(row.order)
        return len(orders) < most

    yield from db.scan(visit, count.pending)
    count.pending = orders[-1] if len(orders) == most else ""


def _delete(db: Transaction, count: Count, row: Row) -> Count:
    """Deletes a game, and returns the totals without it."""
    db.delete(row.key)
    try:
        if row.order >= count.pending:
            count.totals.subtract(totals_of(loads(row.record)))
    except RecordError:
        return Count()  # The game's share is unknown, so all games have to be counted again.
    return count


def _stored_game(row: Row, copy: Game) -> Game | None:
    """Returns a row's game for a `Replaces` to compare with `copy`, or None if it is damaged.

    To save a replay, it has the moves of `copy`, unless one of its seats is unclaimed.
    """
    try:
        game = replace(copy, meta=read_document(row.record, GAME).optional("meta", {}).opaque())
        return loads(row.record) if STRANGER in person_ids(game) else game
    except RecordError:
        return None


def _latest_mark(game: Game) -> str:
    """Returns what `LATEST` holds for a game. Another ending of the same game has another mark."""
    return moves_key(game) + (f" {game_id(game)}" if has_app_id(game) else "")
