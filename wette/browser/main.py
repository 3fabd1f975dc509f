"""The app's entry point: index.html calls `start`, which connects the loop to the browser."""

from collections.abc import Iterable

from pyscript import config, document, window
from pyscript.ffi import create_proxy
from pyscript.js_modules import bridge

from wette.browser import memory
from wette.browser.durable import Durable
from wette.browser.first_frame import FirstFrame
from wette.browser.loop import Loop
from wette.browser.storage import Storage
from wette.browser.web_storage import WebStorage
from wette.browser.window import Window
from wette.ui.art.sprite import sprite
from wette.ui.i18n import preferred_language
from wette.ui.state.device import Device
from wette.ui.state.messages import Back, Blurred, Input, LinkOpened, VisibilityChanged


def start() -> None:
    """Starts the app, as soon as the IndexedDB backup of localStorage has been read."""
    if not document.querySelector("body > svg"):  # An export has the sprite in its HTML already.
        document.body.insertAdjacentHTML("afterbegin", sprite())
    bridge.copies.read(create_proxy(_run))


def _run(copies: Iterable[str], closed: bool) -> None:
    """Restores lost writes, creates the app's message loop, and feeds it the browser's events.

    `copies` are the entries of localStorage's backup in IndexedDB. `closed` says that the last
    visit ended in good order.
    """
    first_frame = FirstFrame(getattr(bridge, "firstFrame", None))

    def make_room() -> None:
        """Deletes what is stored only to save time."""
        first_frame.drop()
        memory.forget(WebStorage("localStorage"))

    disk = Durable(WebStorage("localStorage", make_room), bridge.copies.write)
    recovered = disk.recover(copies, closed)
    browser = Window(first_frame)
    loop = Loop(_device(), Storage(disk), browser)

    def hear(event: str, action: str = "", value: str = "", text: str = "", time: str = "") -> None:
        """Passes a browser event, such as "input", "back" or "hidden", to the message loop.

        `action` and `value` identify a tapped control, `text` is a field's content, and `time` is
        when the tap came. For the event "link", `action` holds the link.
        """
        match event:
            case "input":
                loop.send(Input(action, value, text, time))
            case "likely":
                loop.draw_ahead(Input(action, value))
            case "idle":
                loop.send()
                first_frame.store(loop.model)
            case "link":
                loop.send(LinkOpened(action))
            case "back":
                loop.send(Back())
            case "hidden" | "visible":
                loop.send(VisibilityChanged(event == "visible"))
            case "blur":
                loop.send(Blurred())
            case "storage" | "date":
                loop.send()  # With no message, the loop catches up with other tabs and the clock.

    # All that happened while Python loaded is handled together, and results in one frame.
    with loop.batch():
        if browser.on_offer:
            loop.send(LinkOpened(browser.on_offer))
        for tap in first_frame.take_input():
            # The tap may have been made on an earlier moment's frame, or on another game's.
            if not (recovered or browser.on_offer):
                hear("input", *tap)
        bridge.connect(create_proxy(hear))
    document.documentElement.toggleAttribute("data-ready", True)


def _device() -> Device:
    """Returns the browser's language, address and abilities, and the site's configuration."""
    here, navigator = window.location, window.navigator
    is_hosted = here.protocol.startswith("http")
    return Device(
        language=preferred_language(navigator.languages),
        address=here.origin + here.pathname if is_hosted else "",
        # A hosted site is one folder, however its page is addressed. Each single file is its own.
        site=here.pathname.rpartition("/")[0] + "/" if is_hosted else here.pathname,
        can_share=bool(getattr(navigator, "share", None)),
        can_paste=hasattr(getattr(navigator, "clipboard", None), "readText"),
        **config.get("site", {}),  # An export's loader adds its deck and the URLs of its files.
    )
