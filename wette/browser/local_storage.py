"""localStorage as a `Disk`. It may be blocked, and some web views have null for it."""

import js
from pyodide.ffi import JsException


class LocalStorage:
    def names(self) -> list[str]:
        try:
            return list(js.Object.keys(js.localStorage))
        except (JsException, TypeError):
            return []

    def read(self, key: str) -> str | None:
        try:
            text = js.localStorage.getItem(key)
        except (JsException, AttributeError):
            return None
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> bool:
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
