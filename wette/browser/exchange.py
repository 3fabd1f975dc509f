"""Runs the jobs that use the file chooser, the clipboard and the share sheet.

Browsers allow these only during a tap, so each job calls the browser before its first `await`.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from wette.browser.loop import Send
from wette.ui.pages.shared.exchange import (
    UNREADABLE_FILE,
    CopyText,
    ExchangeJob,
    PasteText,
    PickFile,
    ShareText,
)
from wette.ui.state.messages import ProblemFound, ProblemsSolved


def answer(job: ExchangeJob, send: Send) -> Awaitable[object]:
    """Starts a file, clipboard or share job, and returns an awaitable of its result.

    That is a picked file's bytes or the pasted text (None if there is none), or whether sharing or
    copying worked. `send` tells the app whether a file could be read.
    """
    clipboard = getattr(window.navigator, "clipboard", None)
    match job:
        case PickFile(limit):
            return _read_file(_choose_file(), limit, send)
        case ShareText(text):
            kind = "url" if text.startswith("http") else "text"
            return _succeeds(window.navigator.share(to_js({"title": "Wette", kind: text})))
        case CopyText(text) if clipboard:
            return _succeeds(clipboard.writeText(text))
        case CopyText(text):
            return asyncio.sleep(0, _copy_by_selecting(text))
        case PasteText():
            return _text_or_none(window.navigator.clipboard.readText())


def _choose_file() -> Any:
    """Opens the file chooser, and returns a promise of its `change` or `cancel` event."""
    # There is no `accept`, because phones would grey out a file that a messenger has renamed.
    chooser = document.createElement("input")
    chooser.type, chooser.hidden = "file", True
    document.body.append(chooser)  # Safari may drop the events of a detached element.

    def listen(resolve: object, _reject: object) -> None:
        chooser.onchange = chooser.oncancel = resolve

    closed = window.Promise.new(listen)
    chooser.click()
    return closed


async def _read_file(closed: Awaitable[Any], limit: int, send: Send) -> bytes | None:
    """Returns up to `limit` + 1 bytes of the chosen file, or None if there is none to read.

    `closed` resolves to the event that closes the file chooser. `send` tells the app to show or
    clear its notice about an unreadable file.
    """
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


def _copy_by_selecting(text: str) -> bool:
    """Copies the text to the clipboard with `execCommand`, and tells whether that worked.

    This is for plain HTTP, where the Clipboard API is missing.
    """
    focused, field = document.activeElement, document.createElement("textarea")
    field.value, field.className, field.readOnly = text, "unseen", True
    document.body.append(field)
    field.select()
    copied = bool(document.execCommand("copy"))
    field.remove()
    focused.focus()
    return copied


async def _text_or_none(reading: Awaitable[str]) -> str | None:
    """Awaits a read of the clipboard. Returns its text, or None if the browser refuses."""
    try:
        return await reading
    except JsException:
        return None


async def _succeeds(attempt: Awaitable[object]) -> bool:
    """Awaits a share or copy, and tells whether it worked. Cancelling counts as success."""
    try:
        await attempt
    except JsException as error:
        # These mean that the player closed the share sheet, or tapped again while it opened.
        return error.name in ("AbortError", "InvalidStateError")
    return True
