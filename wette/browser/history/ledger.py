"""The history's games and their totals, which change together in one transaction."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import js
from pyscript.ffi import to_js

from wette.browser.history.database import Stores, Work
from wette.engine.game import Game
from wette.formats.backups import game_key
from wette.formats.documents import GAME, read_document
from wette.formats.errors import RecordError
from wette.formats.records import dumps, loads
from wette.formats.totals import Totals, dumps_totals, loads_totals, totals_of


def add(stores: Stores, games: Iterable[Game]) -> Work[int]:
    """Gives the number of games that were new. A sound one takes the place of its damaged entry."""
    totals, added, mended = (yield from read_totals(stores)), 0, False
    for game in games:
        held = yield stores.games.get(key := game_key(game))
        if held and is_readable(_record(held)):
            continue
        stores.games.put(to_js({"order": f"{_time(game)} {key}", "record": dumps(game)}), key)
        totals.update(totals_of(game))
        added += 1
        mended |= bool(held)
    stores.notes.put(dumps_totals(totals), "totals")
    if mended:
        stores.notes.delete("totals")  # There is no telling whether they held it.
    return added


def add_once(stores: Stores, game: Game) -> Work[None]:
    """For the game on the table, which must not come back after it was deleted."""
    if (yield stores.notes.get("latest")) != (key := game_key(game)):
        yield from add(stores, [game])
        stores.notes.put(key, "latest")


def remove(stores: Stores, key: str) -> Work[None]:
    totals = yield from read_totals(stores)
    if value := (yield stores.games.get(key)):
        stores.games.delete(key)
        try:
            totals.subtract(totals_of(loads(_record(value))))
        except RecordError:
            stores.notes.delete("totals")  # There is no telling what it once added.
        else:
            stores.notes.put(dumps_totals(totals), "totals")


def newest(stores: Stores, before: str, count: int) -> Work[list[tuple[str, str, str]]]:
    """The key, order and record of each. It reads these alone, however many there are."""
    earlier = js.IDBKeyRange.upperBound(before, True) if before else None
    request = stores.games.index("order").openCursor(earlier, "prev")
    found: list[tuple[str, str, str]] = []
    while (cursor := (yield request)) and len(found) < count:
        found.append((cursor.primaryKey, cursor.key, _record(cursor.value)))
        cursor.continue_()
    return found


def records(stores: Stores, finished: Game | None) -> Work[list[str]]:
    found = [_record(value) for value in (yield stores.games.index("order").getAll())]
    if finished and (yield stores.notes.get("latest")) != game_key(finished):
        found.append(dumps(finished))
    return found


def read_totals(stores: Stores) -> Work[Totals]:
    """Totals that are missing or unreadable are counted afresh."""
    with suppress(RecordError):
        return loads_totals(str((yield stores.notes.get("totals"))))
    totals: Totals = Counter()
    request = stores.games.openCursor()
    while cursor := (yield request):
        with suppress(RecordError):
            totals.update(totals_of(loads(_record(cursor.value))))
        cursor.continue_()
    return totals


def mended_totals(stores: Stores) -> Work[Totals]:
    """As `read_totals`, and a recount is kept."""
    with suppress(RecordError):
        return loads_totals(str((yield stores.notes.get("totals"))))
    totals = yield from read_totals(stores)
    stores.notes.put(dumps_totals(totals), "totals")
    return totals


def is_readable(record: str) -> bool:
    """Each was replayed on its way in, so this looks only for damage and newer versions."""
    try:
        read_document(record, GAME)
    except RecordError:
        return False
    return True


def _record(value: Any) -> str:
    """An entry without one gives all that it has, which can then be exported."""
    record = getattr(value, "record", None)
    return record if isinstance(record, str) else str(js.JSON.stringify(value))


def _time(game: Game) -> str:
    """When it began, or else now."""
    started = game.meta.get("started")
    return str(
        (isinstance(started, str) and js.Date.new(started).toJSON()) or js.Date.new().toJSON()
    )
