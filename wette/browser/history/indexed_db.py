"""The history's `Database` on IndexedDB, which may be blocked, full, or changed by another tab."""

import asyncio
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from wette.browser import tasks
from wette.browser.history.database import Mode, Refused, Row, Transaction, Work

NAME, VERSION = "wette-history", 1
STORES = ["games", "notes"]  # The second holds named texts. Existing databases fix both names.

T = TypeVar("T")


class IndexedDatabase:
    """The `Database` of a real browser."""

    in_slices = staticmethod(tasks.in_slices)

    async def transact(self, mode: Mode, work: Callable[[Transaction], Work[T]]) -> T:
        return await _Runner(mode, work).outcome

    def local_date(self, time: str, language: str) -> str:
        """Formats an ISO 8601 time for the local form of `language`. A bad one gives nothing."""
        if not (moment := window.Date.new(time)).toJSON():
            return ""
        locale = next(
            (tag for tag in window.navigator.languages if tag.startswith(language)), language
        )
        style = {"dateStyle": "medium", "timeStyle": "short"}
        return str(moment.toLocaleString(locale, to_js(style)))


class _IndexedTransaction:
    """A `Transaction` on the database's two object stores."""

    def __init__(self, transaction: Any) -> None:
        self._games, self._texts = map(transaction.objectStore, STORES)

    def row(self, key: str) -> Work[Row | None]:
        value = yield self._games.get(key)
        return Row(key, str(getattr(value, "order", "")), _record(value)) if value else None

    def all_records(self) -> Work[list[str]]:
        return list(map(_record, (yield self._games.index("order").getAll())))

    def scan(self, visit: Callable[[Row], bool], before: str = "") -> Work[None]:
        """Visits the rows with an order below `before`, newest first, until `visit` is False."""
        earlier = window.IDBKeyRange.upperBound(before, True) if before else None
        request = self._games.index("order").openCursor(earlier, "prev")
        while cursor := (yield request):
            if not visit(Row(cursor.primaryKey, cursor.key, _record(cursor.value))):
                return
            cursor.continue_()

    def put(self, key: str, started: str, record: str) -> str:
        """Stores a record and returns its order: its start in UTC, or else now, and its key."""
        time = window.Date.new(started).toJSON() or window.Date.new().toJSON()
        self._games.put(to_js({"order": f"{time} {key}", "record": record}), key)
        return f"{time} {key}"

    def delete(self, key: str) -> None:
        self._games.delete(key)

    def text(self, name: str) -> Work[str | None]:
        text = yield self._texts.get(name)
        return text if isinstance(text, str) else None

    def set_text(self, name: str, text: str | None) -> None:
        """Stores a text under this name, or with None deletes it."""
        if text is None:
            self._texts.delete(name)
        else:
            self._texts.put(text, name)


class _Runner(Generic[T]):
    """Drives the steps of one transaction from IndexedDB's events, and settles `outcome`."""

    def __init__(self, mode: str, work: Callable[[Transaction], Work[T]]) -> None:
        """Starts `work` in a transaction of this mode. `outcome` resolves to its result."""
        self.outcome: asyncio.Future[T] = asyncio.get_event_loop().create_future()
        self._transaction: Any = None
        self._steps = self._run(mode, work)
        self.outcome.add_done_callback(lambda _: self._release())
        self._resume(None)

    def _run(self, mode: str, work: Callable[[Transaction], Work[T]]) -> Work[None]:
        """Opens the database and runs `work` in a transaction. The outcome waits for the commit."""
        if not getattr(window, "indexedDB", None):
            raise Refused
        opening = window.indexedDB.open(NAME, VERSION)
        opening.onupgradeneeded = lambda event: _create_stores(event.target.result)
        database = yield opening
        transaction = self._transaction = database.transaction(to_js(STORES), mode)
        database.close()  # Closing waits for the transaction, and lets a newer release upgrade.
        transaction.onabort = lambda _: self._fail(Refused())
        result = yield from work(_IndexedTransaction(transaction))
        transaction.oncomplete = lambda _: self.outcome.set_result(result)

    def _resume(self, result: object) -> None:
        """Hands the last request's result to the steps, and listens for that of their next one."""
        try:
            request = self._steps.send(result)
        except StopIteration:
            return
        except Exception as error:
            self._fail(Refused() if isinstance(error, JsException) else error)
            if self._transaction:
                self._transaction.abort()
        else:
            request.onsuccess = lambda event: self._resume(event.target.result)
            request.onerror = lambda _: self._fail(Refused())

    def _release(self) -> None:
        """Breaks the reference cycle between this object and its callbacks in JavaScript."""
        self._steps.close()
        self._transaction = None

    def _fail(self, error: Exception) -> None:
        if not self.outcome.done():
            self.outcome.set_exception(error)


def _create_stores(database: Any) -> None:
    database.createObjectStore("games").createIndex("order", "order")
    database.createObjectStore("notes")


def _record(value: Any) -> str:
    """Returns a stored game's record. A damaged entry gives all it has, so it can be exported."""
    record = getattr(value, "record", None)
    return record if isinstance(record, str) else str(window.JSON.stringify(value))
