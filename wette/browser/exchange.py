"""Runs the jobs that use the file chooser, the clipboard and the share sheet.

Browsers allow these only during a tap, so each job calls the browser before its first `await`.
No page is blocked meanwhile, and another tap starts another job. The file chooser and the share
sheet wait for a person, for however long that takes. Every other wait has a deadline.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from wette.browser.loop import Send
from wette.ui.pages.shared.exchange import (
    SLOW_FILE,
    UNREADABLE_FILE,
    CopyText,
    ExchangeJob,
    PasteText,
    PickFile,
    ShareText,
)
from wette.ui.state.messages import ProblemFound, ProblemsSolved

ANSWER_SECONDS = 5
PASTE_SECONDS = 30  # The browser may first ask the player for permission.


def answer(job: ExchangeJob, send: Send) -> Awaitable[object]:
    """Starts a file, clipboard or share job, and returns an awaitable of its result.

    Each job says what its result is. `send` tells the app how reading a file goes.
    """
    clipboard = getattr(window.navigator, "clipboard", None)
    match job:
        case PickFile(limit):
            return _read_file(_choose_file(), limit, send)
        case ShareText(text):
            kind = "url" if text.startswith("http") else "text"
            return _was_shared(window.navigator.share(to_js({"title": "Wette", kind: text})))
        case CopyText(text) if clipboard:
            return _was_copied(clipboard.writeText(text))
        case CopyText(text):
            return asyncio.sleep(0, _copy_by_selecting(text))
        case PasteText():
            return _pasted(window.navigator.clipboard.readText())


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
    clear its notice about a slow or unreadable file. A slow one is not given up on, because the
    device may be fetching it from a cloud.
    """
    chooser = (await closed).target
    chooser.remove()
    if not chooser.files.length:
        return None
    reading = asyncio.ensure_future(chooser.files.item(0).slice(0, limit + 1).arrayBuffer())
    await asyncio.wait([reading], timeout=ANSWER_SECONDS)
    if not reading.done():
        send(ProblemFound(SLOW_FILE))
    try:
        content: bytes = (await reading).to_bytes()
    except JsException:
        send(ProblemFound(UNREADABLE_FILE))
        return None
    send(ProblemsSolved((SLOW_FILE, UNREADABLE_FILE)))
    return content


def _copy_by_selecting(text: str) -> bool:
    """Copies the text to the clipboard with `execCommand`, and tells whether that worked.

    This is for plain HTTP, where the Clipboard API is missing.
    """
    focused, field = document.activeElement, document.createElement("textarea")
    field.value, field.className, field.readOnly = text, "unseen", True
    # Outside an open dialog nothing can be selected, and yet `execCommand` reports success.
    (document.querySelector("dialog[open]") or document.body).append(field)
    field.focus(to_js({"preventScroll": True}))
    field.select()
    copied = bool(document.activeElement == field and document.execCommand("copy"))
    field.remove()
    focused.focus()
    return copied


async def _pasted(reading: Awaitable[str]) -> str | None:
    """Awaits a read of the clipboard. Returns its text, or None if it is refused or too late."""
    try:
        return await asyncio.wait_for(reading, PASTE_SECONDS)
    except (JsException, TimeoutError):
        return None


async def _was_copied(writing: Awaitable[object]) -> bool:
    """Awaits a write to the clipboard, and tells whether it succeeded in time."""
    try:
        await asyncio.wait_for(writing, ANSWER_SECONDS)
    except (JsException, TimeoutError):
        return False
    return True


async def _was_shared(sharing: Awaitable[object]) -> bool | None:
    """Awaits the share sheet, and tells whether it took the text. None means that it was closed.

    While an earlier sheet has not answered, the browser refuses another, so a second tap ends a
    silent wait with the advice to copy.
    """
    try:
        await sharing
    except JsException as error:
        return None if error.name == "AbortError" else False
    return True
