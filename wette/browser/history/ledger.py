"""The history's games and their running totals, which change together in one transaction."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from wette.browser.history.database import Row, Transaction, Work
from wette.engine.game import Game
from wette.formats.backups import game_key
from wette.formats.documents import GAME, read_document
from wette.formats.errors import RecordError
from wette.formats.meta import start_time
from wette.formats.records import dumps, loads
from wette.formats.totals import Totals, dumps_totals, loads_totals, totals_of

TOTALS = "totals"  # the name of the stored totals
LATEST = "latest"  # the name under which the key of the last game from the table is stored


def add(db: Transaction, games: Iterable[Game]) -> Work[int]:
    """Stores games and returns how many were new. A game replaces a damaged entry of itself."""
    totals, added, has_repaired = (yield from read_totals(db)), 0, False
    for game in games:
        stored = yield from db.record(key := game_key(game))
        if stored is None or not is_readable(stored):
            db.put(key, start_time(game), dumps(game))
            totals.update(totals_of(game))
            added += 1
            has_repaired |= stored is not None
    # The totals may or may not include a damaged entry, so they are then left to be recounted.
    db.set_text(TOTALS, None if has_repaired else dumps_totals(totals))
    return added


def add_once(db: Transaction, game: Game) -> Work[None]:
    """Stores the game on the table, unless it was stored before and perhaps deleted since."""
    if (yield from db.text(LATEST)) != (key := game_key(game)):
        yield from add(db, [game])
        db.set_text(LATEST, key)


def remove(db: Transaction, key: str) -> Work[None]:
    """Deletes a game, and takes it out of the totals."""
    totals = yield from read_totals(db)
    if (record := (yield from db.record(key))) is not None:
        db.delete(key)
        try:
            totals.subtract(totals_of(loads(record)))
        except RecordError:
            db.set_text(TOTALS, None)  # The game's share is unknown, so this forces a recount.
        else:
            db.set_text(TOTALS, dumps_totals(totals))


def newest(db: Transaction, before: str, count: int) -> Work[list[Row]]:
    """Returns up to `count` rows older than the order `before`, and reads no others."""
    rows: list[Row] = []

    def collect(row: Row) -> bool:
        rows.append(row)
        return len(rows) < count

    yield from db.scan(collect, before)
    return rows


def records(db: Transaction, finished: Game | None) -> Work[list[str]]:
    """Returns all records, with that of the `finished` game on the table if it was never stored."""
    found = yield from db.all_records()
    if finished and (yield from db.text(LATEST)) != game_key(finished):
        found.append(dumps(finished))
    return found


def read_totals(db: Transaction, *, store_recount: bool = False) -> Work[Totals]:
    """Returns the stored totals, or recounts them from the games if they cannot be read.

    With `store_recount`, which needs a writable transaction, a recount is stored for next time.
    """
    with suppress(RecordError):
        return loads_totals((yield from db.text(TOTALS)) or "")
    totals: Totals = Counter()

    def count(row: Row) -> bool:
        with suppress(RecordError):
            totals.update(totals_of(loads(row.record)))
        return True

    yield from db.scan(count)
    if store_recount:
        db.set_text(TOTALS, dumps_totals(totals))
    return totals


def is_readable(record: str) -> bool:
    """Tells whether a record is undamaged and of a known version, without replaying its moves."""
    try:
        read_document(record, GAME)
    except RecordError:
        return False
    return True
