"""localStorage, which may be blocked, full, or changed by another tab at any time."""

from binascii import crc32

import js
from pyodide.ffi import JsException

from wette.ui.saving import ASIDE, KEPT

# What this tab last read or wrote.
_known: dict[str, str | None] = {}
# Keys that hold something unreadable, of which no copy could be made yet.
_protected: set[str] = set()


def everything() -> dict[str, str | None]:
    try:
        aside = [key for key in js.Object.keys(js.localStorage) if key.startswith(ASIDE)]
    except (JsException, TypeError):
        aside = []
    return changes() | {key: read(key) for key in aside}


def changes() -> dict[str, str | None]:
    """The keys that differ from what this tab knew."""
    found = {key: text for key in KEPT if (text := read(key)) != _known.get(key)}
    _known.update(found)
    _protected.difference_update(found)
    return found


def store(key: str, text: str | None) -> bool:
    if key in _protected and not set_aside(key):
        return False
    stored = _write(key, text)
    if stored:
        _known[key] = text
    return stored


def set_aside(key: str) -> bool:
    """The copy is named after its content, so a second visit makes no second copy."""
    text = read(key) or ""
    copied = _write(f"{ASIDE}{crc32(text.encode(errors='replace')):08x}", text)
    (_protected.discard if copied else _protected.add)(key)
    return copied


def read(key: str) -> str | None:
    try:
        text = js.localStorage.getItem(key)
    except (JsException, AttributeError):  # Some web views have null for localStorage.
        return None
    return text if isinstance(text, str) else None


def _write(key: str, text: str | None) -> bool:
    for _ in range(2):
        try:
            if text is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, text)
        except (JsException, AttributeError):
            js.wettePage.dropPaint()  # It only saves time, and may be what takes the room.
        else:
            return True
    return False
