"""The history's games and their totals, which change together in one transaction."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import js
from pyscript.ffi import to_js

from wette.browser.history.database import Stores, Work
from wette.engine.game import Game
from wette.formats.backups import game_key
from wette.formats.errors import RecordError
from wette.formats.records import dumps, loads
from wette.formats.totals import Totals, dumps_totals, loads_totals, totals_of


def add(stores: Stores, games: Iterable[Game]) -> Work[int]:
    """Gives the number of games that were new."""
    totals, added = (yield from read_totals(stores)), 0
    for game in games:
        if not (yield stores.games.count(key := game_key(game))):
            value = {"order": f"{_time(game)} {key}", "record": dumps(game)}
            stores.games.put(to_js(value), key)
            totals.update(totals_of(game))
            added += 1
    stores.notes.put(dumps_totals(totals), "totals")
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
            totals.subtract(totals_of(loads(value.record)))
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
        found.append((cursor.primaryKey, cursor.key, cursor.value.record))
        cursor.continue_()
    return found


def records(stores: Stores, finished: Game | None) -> Work[list[str]]:
    found = [value.record for value in (yield stores.games.index("order").getAll())]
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
            totals.update(totals_of(loads(cursor.value.record)))
        cursor.continue_()
    return totals


def _time(game: Game) -> str:
    """When it began, or else now."""
    started = game.meta.get("started")
    return str(
        (isinstance(started, str) and js.Date.new(started).toJSON()) or js.Date.new().toJSON()
    )
