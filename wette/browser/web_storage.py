"""The browser's localStorage and sessionStorage, behind methods that never raise."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

# Blocked or full storage throws in JavaScript. Some web views have null in its place.
_UNAVAILABLE = (JsException, AttributeError, TypeError)


class WebStorage:
    """A key-value store on the browser's "localStorage" or "sessionStorage", as `name` says.

    Its methods never raise. A failed write calls `make_room` to free space, and is tried again.
    """

    def __init__(self, name: str, make_room: Callable[[], None] = lambda: None) -> None:
        self._name, self._make_room = name, make_room

    @cached_property
    def _area(self) -> Any:
        """The browser's object. It is kept, since a tap uses it some twenty times."""
        return getattr(window, self._name)

    def names(self) -> list[str]:
        """Returns all stored keys, or none if storage is blocked."""
        with suppress(*_UNAVAILABLE):
            return list(window.Object.keys(self._area))
        return []

    def read(self, key: str) -> str | None:
        """Returns the text under `key`, or None if it is missing or storage is blocked."""
        with suppress(*_UNAVAILABLE):
            text = self._area.getItem(key)
            return text if isinstance(text, str) else None
        return None

    def write(self, key: str, text: str | None) -> bool:
        """Stores `text` under `key`, or removes the key for None. Tells whether that worked.

        After a failure it frees space and tries once more.
        """
        for _ in range(2):
            with suppress(*_UNAVAILABLE):
                self._area.removeItem(key) if text is None else self._area.setItem(key, text)
                return True
            self._make_room()
        return False
