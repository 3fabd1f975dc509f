"""Keeps a link that is on offer in the tab's own storage, so that a reload offers it again."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

KEY = "wette:link"


class OfferedLink:
    def __init__(self) -> None:
        self.text = ""
        with suppress(JsException, AttributeError):
            self.text = js.sessionStorage.getItem(KEY) or ""

    def keep(self, text: str) -> None:
        if text == self.text:
            return
        self.text = text
        with suppress(JsException, AttributeError):
            js.sessionStorage.removeItem(KEY)
            if text:
                js.sessionStorage.setItem(KEY, text)
