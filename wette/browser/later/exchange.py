"""The file chooser, the clipboard and the share sheet.

Each performer calls the browser before it waits for anything, while the tap still counts.
"""

from collections.abc import Awaitable
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript.ffi import to_js

from wette.browser.effects import perform
from wette.browser.tasks import Send, spawn
from wette.ui.messages import Reply, Trouble
from wette.ui.pages.exchange import (
    UNREADABLE_FILE,
    CopyText,
    FindOutlets,
    Outlets,
    PasteText,
    PickFile,
    ShareText,
)


@perform.register(PickFile)
def _pick_file(effect: PickFile, send: Send) -> None:
    # No `accept`: phones grey out a file whose ending a messenger changed.
    chooser = js.document.createElement("input")
    chooser.type, chooser.hidden = "file", True
    js.document.body.append(chooser)  # Safari may drop the events of one that is not in the page.
    closed = js.Promise.new(lambda resolve, _: _on_close(chooser, resolve))
    chooser.click()

    async def read() -> None:
        await closed
        chooser.remove()
        if not chooser.files.length:
            return
        try:
            content = await chooser.files.item(0).slice(0, effect.limit + 1).arrayBuffer()
        except JsException:
            send(Trouble(UNREADABLE_FILE))
        else:
            send(Reply(effect.reply, content.to_bytes()))

    spawn(read(), send)


def _on_close(chooser: Any, listener: object) -> None:
    chooser.onchange = chooser.oncancel = listener


@perform.register(FindOutlets)
def _find_outlets(effect: FindOutlets, send: Send) -> None:
    here, clipboard = js.location, getattr(js.navigator, "clipboard", None)
    outlets = Outlets(
        address=here.origin + here.pathname if here.protocol.startswith("http") else "",
        share_sheet=bool(getattr(js.navigator, "share", None)),
        paste=hasattr(clipboard, "readText"),
    )
    send(Reply(effect.reply, outlets))


@perform.register(ShareText)
def _share_text(effect: ShareText, send: Send) -> None:
    kind = "url" if effect.text.startswith("http") else "text"
    sharing = js.navigator.share(to_js({"title": effect.title, kind: effect.text}))
    spawn(_report(sharing, effect.reply, send), send)


@perform.register(CopyText)
def _copy_text(effect: CopyText, send: Send) -> None:
    if clipboard := getattr(js.navigator, "clipboard", None):
        spawn(_report(clipboard.writeText(effect.text), effect.reply, send), send)
    else:
        send(Reply(effect.reply, _copy_selected(effect.text)))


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


@perform.register(PasteText)
def _paste_text(effect: PasteText, send: Send) -> None:
    reading = js.navigator.clipboard.readText()

    async def read() -> None:
        try:
            text = await reading
        except JsException:
            text = None
        send(Reply(effect.reply, text))

    spawn(read(), send)


async def _report(attempt: Awaitable[object], reply: str, send: Send) -> None:
    try:
        await attempt
    except JsException as error:
        # The player closed the sheet, or tapped again while it was opening.
        send(Reply(reply, error.name in ("AbortError", "InvalidStateError")))
    else:
        send(Reply(reply, True))
