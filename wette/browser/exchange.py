"""The file chooser, the clipboard and the share sheet.

Each job calls the browser before it waits for anything, while the tap still counts.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript.ffi import to_js

from wette.browser.loop import Send
from wette.ui.pages.shared.exchange import (
    UNREADABLE_FILE,
    CopyText,
    Exchange,
    PasteText,
    PickFile,
    ShareText,
)
from wette.ui.state.messages import ProblemFound, ProblemsSolved


def answer(job: Exchange, send: Send) -> Awaitable[object]:
    clipboard = getattr(js.navigator, "clipboard", None)
    match job:
        case PickFile(limit):
            return _read_file(_choose_file(), limit, send)
        case ShareText(text):
            kind = "url" if text.startswith("http") else "text"
            return _worked(js.navigator.share(to_js({"title": "Wette", kind: text})))
        case CopyText(text) if clipboard:
            return _worked(clipboard.writeText(text))
        case CopyText(text):
            return asyncio.sleep(0, _copy_selected(text))
        case PasteText():
            return _pasted(js.navigator.clipboard.readText())


def _choose_file() -> Any:
    """A promise of the chooser's event."""
    # No `accept`: phones grey out a file whose ending a messenger changed.
    chooser = js.document.createElement("input")
    chooser.type, chooser.hidden = "file", True
    js.document.body.append(chooser)  # Safari may drop the events of one that is not in the page.

    def listen(resolve: object, _reject: object) -> None:
        chooser.onchange = chooser.oncancel = resolve

    closed = js.Promise.new(listen)
    chooser.click()
    return closed


async def _read_file(closed: Awaitable[Any], limit: int, send: Send) -> bytes | None:
    chooser = (await closed).target
    chooser.remove()
    if not chooser.files.length:
        return None
    try:
        content: bytes = (await chooser.files.item(0).slice(0, limit + 1).arrayBuffer()).to_bytes()
    except JsException:
        send(ProblemFound(UNREADABLE_FILE))
        return None
    send(ProblemsSolved((UNREADABLE_FILE,)))
    return content


def _copy_selected(text: str) -> bool:
    """The old way, and the only one over plain HTTP."""
    focused, field = js.document.activeElement, js.document.createElement("textarea")
    field.value, field.className, field.readOnly = text, "unseen", True
    js.document.body.append(field)
    field.select()
    copied = bool(js.document.execCommand("copy"))
    field.remove()
    focused.focus()
    return copied


async def _pasted(reading: Awaitable[str]) -> str | None:
    try:
        return await reading
    except JsException:
        return None


async def _worked(attempt: Awaitable[object]) -> bool:
    try:
        await attempt
    except JsException as error:
        # The player closed the sheet, or tapped again while it was opening.
        return error.name in ("AbortError", "InvalidStateError")
    return True
