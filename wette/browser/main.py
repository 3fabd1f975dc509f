"""Where the page starts: index.html calls `start`."""

from collections.abc import Iterable

import js
from pyscript.ffi import create_proxy

from wette.browser.durable import Durable
from wette.browser.local_storage import LocalStorage
from wette.browser.loop import Loop
from wette.browser.storage import Storage
from wette.browser.window import Window
from wette.ui.i18n import preferred
from wette.ui.state.device import Device
from wette.ui.state.messages import Back, Blurred, Input, LinkOpened, VisibilityChanged


def start() -> None:
    js.wettePage.copies.read(create_proxy(_start))


def _start(copies: Iterable[str], closed: bool) -> None:
    disk = Durable(LocalStorage(), js.wettePage.copies.keep)
    # Then the early frame was of an older moment, and a tap on it must not count for this one.
    outdated = disk.recover(copies, closed)
    storage = Storage(disk)
    window = Window(storage)
    loop = Loop(_device(), storage, window)

    def hear(event: str, action: str = "", value: str = "", text: str = "", time: str = "") -> None:
        match event:
            case "input" if not outdated:
                loop.send(Input(action, value, text, time))
            case "likely":
                loop.rehearse(Input(action, value))
            case "idle":
                window.keep_paint(loop.model)
            case "link":
                loop.send(LinkOpened(action))
            case "back":
                loop.send(Back())
            case "hidden" | "visible":
                loop.send(VisibilityChanged(event == "visible"))
            case "blur":
                loop.send(Blurred())
            case "storage":
                loop.send()

    # What was typed and tapped while Python loaded comes first, so the first frame has it.
    with loop.holding_back():
        if window.link.text:
            loop.send(LinkOpened(window.link.text))
        js.wettePage.connect(create_proxy(hear))
    outdated = False
    js.document.documentElement.toggleAttribute("data-ready", True)


def _device() -> Device:
    here, navigator = js.location, js.navigator
    return Device(
        language=preferred(navigator.languages),
        address=here.origin + here.pathname if here.protocol.startswith("http") else "",
        download=js.wetteBoot.download or None,
        licences=js.wetteBoot.licences or None,
        deck=js.wetteBoot.deck or None,
        can_share=bool(getattr(navigator, "share", None)),
        can_paste=hasattr(getattr(navigator, "clipboard", None), "readText"),
    )
