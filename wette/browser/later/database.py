"""IndexedDB, awaitable. It may be blocked, full, or changed by another tab at any time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript.ffi import to_js

NAME, VERSION = "wette-history", 1
STORES = ("games",)


class Refused(Exception):
    """The browser would not read or write."""


@asynccontextmanager
async def transaction(mode: str) -> AsyncIterator[Any]:
    """All of it is written, or none."""
    try:
        request = js.indexedDB.open(NAME, VERSION)
        request.onupgradeneeded = lambda _: [request.result.createObjectStore(s) for s in STORES]
        await _either(request, "onsuccess", "onerror")
        begun = request.result.transaction(to_js(STORES), mode)
        request.result.close()
        ended = _either(begun, "oncomplete", "onabort")
        yield begun
        await ended
    except (JsException, AttributeError):
        raise Refused from None


def _either(source: Any, success: str, failure: str) -> "asyncio.Future[None]":
    future: asyncio.Future[None] = asyncio.get_event_loop().create_future()
    setattr(source, success, lambda _: future.set_result(None))
    setattr(source, failure, lambda _: future.set_exception(Refused()))
    return future
