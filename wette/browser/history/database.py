"""IndexedDB, awaitable. It may be blocked, full, or changed by another tab at any time.

A transaction ends as soon as it has nothing to do, which an `await` would allow. So its work is a
generator that yields each request, and goes on with the result inside the request's own event.
"""

import asyncio
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import js
from pyodide.ffi import JsException
from pyscript.ffi import to_js

NAME, VERSION = "wette-history", 1

T = TypeVar("T")
Work = Generator[Any, Any, T]


class Refused(Exception):
    """The browser would not read or write."""


@dataclass(frozen=True)
class Stores:
    games: Any
    notes: Any


async def transact(mode: str, work: Callable[[Stores], Work[T]]) -> T:
    """All that the work writes is written, or none of it. Raises Refused."""
    return await _Transaction(mode, work).outcome


class _Transaction(Generic[T]):
    def __init__(self, mode: str, work: Callable[[Stores], Work[T]]) -> None:
        self.outcome: asyncio.Future[T] = asyncio.get_event_loop().create_future()
        self._begun: Any = None
        self._steps = self._run(mode, work)
        self.outcome.add_done_callback(lambda _: self._let_go())
        self._go_on(None)

    def _run(self, mode: str, work: Callable[[Stores], Work[T]]) -> Work[None]:
        if not getattr(js, "indexedDB", None):
            raise Refused
        opening = js.indexedDB.open(NAME, VERSION)
        opening.onupgradeneeded = lambda event: _create(event.target.result)
        database = yield opening
        begun = self._begun = database.transaction(to_js(["games", "notes"]), mode)
        database.close()  # It waits for the transaction, and then blocks no newer release.
        begun.onabort = lambda _: self._fail(Refused())
        result = yield from work(Stores(begun.objectStore("games"), begun.objectStore("notes")))
        begun.oncomplete = lambda _: self.outcome.set_result(result)

    def _go_on(self, result: object) -> None:
        try:
            request = self._steps.send(result)
        except StopIteration:
            return
        except Exception as error:
            self._fail(Refused() if isinstance(error, JsException) else error)
            if self._begun:
                self._begun.abort()
        else:
            request.onsuccess = lambda event: self._go_on(event.target.result)
            request.onerror = lambda _: self._fail(Refused())

    def _let_go(self) -> None:
        """The browser's objects hold our callbacks. Neither collector could free such a ring."""
        self._steps.close()
        self._begun = None

    def _fail(self, error: Exception) -> None:
        if not self.outcome.done():
            self.outcome.set_exception(error)


def _create(database: Any) -> None:
    database.createObjectStore("games").createIndex("order", "order")
    database.createObjectStore("notes")
