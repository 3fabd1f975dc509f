"""Where the page starts: index.html calls `start`."""

import js
from pyscript.ffi import create_proxy

from wette.browser.loop import Loop
from wette.ui.i18n import preferred
from wette.ui.messages import Back, Input, Seen
from wette.ui.model import Device


def start() -> None:
    boot = js.wetteBoot
    language = preferred(js.navigator.languages)
    loop = Loop(Device(language, boot.download or None, boot.licences or None))

    def hear(event: str, action: str = "", value: str = "", text: str = "") -> None:
        match event:
            case "input":
                loop.send(Input(action, value, text, js.Date.new().toISOString()))
            case "back":
                loop.send(Back())
            case "hidden" | "visible":
                loop.send(Seen(event == "visible"))
            case "storage":
                loop.send()

    # What was typed and tapped while Python loaded comes first, so the first frame has it.
    with loop.holding_back():
        js.wettePage.connect(create_proxy(hear))
    js.document.documentElement.toggleAttribute("data-ready", True)
