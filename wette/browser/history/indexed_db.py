"""The history's `Database` on IndexedDB, which may be blocked, full, silent, or shared."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from wette.browser import tasks
from wette.browser.history.database import (
    Mode,
    Refused,
    Row,
    Silent,
    Transaction,
    Unconfirmed,
    Work,
)

NAME, VERSION = "wette-history", 1
STORES = ["games", "notes"]  # The second holds named texts. Existing databases fix both names.
# How long the database may go without any answer before a transaction is given up.
SILENT_SECONDS = 10
# How many games one request reads, so that even a slow device answers well within that time.
BATCH_SIZE = 500

T = TypeVar("T")


class IndexedDatabase:
    """The `Database` of a real browser."""

    in_slices = staticmethod(tasks.in_slices)

    async def transact(self, mode: Mode, work: Callable[[Transaction], Work[T]]) -> T:
        """Runs `work` in a transaction, for as long as the database keeps answering this tab.

        The seconds of silence are counted one by one, so time in which the tab slept is not.
        """
        runner, heard, silence = _Runner(mode, work), _Runner.answers, 0
        while not runner.outcome.done():
            if silence == SILENT_SECONDS:
                runner.give_up()
            await asyncio.wait([runner.outcome], timeout=1)
            heard, silence = _Runner.answers, silence + 1 if heard == _Runner.answers else 0
        return runner.outcome.result()

    def local_date(self, time: str, language: str) -> str:
        """Formats an ISO 8601 time for the local form of `language`. A bad one gives nothing."""
        if not (moment := window.Date.new(time)).toJSON():
            return ""
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        for locale in window.navigator.languages:
            with suppress(JsException):  # Browsers report tags that they refuse, like en-US@posix.
                if locale.startswith(language):
                    return str(moment.toLocaleString(locale, style))
        return str(moment.toLocaleString(language, style))


class _IndexedTransaction:
    """A `Transaction` on the database's two object stores."""

    def __init__(self, transaction: Any) -> None:
        self._games, self._texts = map(transaction.objectStore, STORES)

    def row(self, key: str) -> Work[Row | None]:
        value = yield self._games.get(key)
        return Row(key, str(getattr(value, "order", "")), _record(value)) if value else None

    def all_records(self) -> Work[list[str]]:
        """Returns every game's record, oldest first."""
        records: list[str] = []
        index, later = self._games.index("order"), None
        while batch := list((yield index.getAll(later, BATCH_SIZE))):
            records += map(_record, batch)
            later = window.IDBKeyRange.lowerBound(batch[-1].order, True)
        return records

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

    answers = 0  # counts the answers to all runners, since one may wait in line behind another

    def __init__(self, mode: str, work: Callable[[Transaction], Work[T]]) -> None:
        """Starts `work` in a transaction of this mode. `outcome` resolves to its result."""
        self.outcome: asyncio.Future[T] = asyncio.get_event_loop().create_future()
        self._transaction: Any = None
        self._steps = self._run(mode, work)
        self.outcome.add_done_callback(lambda _: self._release())
        self._resume(None)

    def give_up(self) -> None:
        """Aborts the transaction and fails the outcome, because the database has fallen silent."""
        self._fail(Silent() if self._abort() else Unconfirmed())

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
        transaction.oncomplete = lambda _: self._succeed(result)

    def _resume(self, result: object) -> None:
        """Hands the last request's result to the steps, and listens for that of their next one."""
        _Runner.answers += 1
        try:
            request = self._steps.send(result)
        except StopIteration:
            return
        except Exception as error:
            self._fail(Refused() if isinstance(error, JsException) else error)
            self._abort()
        else:
            request.onsuccess = lambda event: self._resume(event.target.result)
            request.onerror = lambda _: self._fail(Refused())

    def _abort(self) -> bool:
        """Undoes the transaction's writes, and tells whether it was still in time for that."""
        self._steps.close()
        with suppress(JsException):
            if self._transaction:
                self._transaction.abort()
            return True
        return False

    def _release(self) -> None:
        """Breaks the reference cycle between this object and its callbacks in JavaScript."""
        self._steps.close()
        self._transaction = None

    def _succeed(self, result: T) -> None:
        if not self.outcome.done():
            self.outcome.set_result(result)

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
