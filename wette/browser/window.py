"""The real browser behind the loop: it shows frames, performs effects and runs jobs."""

import asyncio
from collections.abc import Awaitable
from datetime import date
from typing import assert_never

from pyscript import window
from pyscript.js_modules import bridge

from wette.browser import memory, tasks
from wette.browser.display import Display
from wette.browser.first_frame import FirstFrame
from wette.browser.loop import Cancel, Send
from wette.browser.web_storage import WebStorage
from wette.engine.throwing import random_throw
from wette.ui.state.effects import BrowserEffect, Download, PersistStorage, Print, Sound
from wette.ui.state.frame import Frame
from wette.ui.state.jobs import (
    Computation,
    FetchUpdate,
    FindVoice,
    Job,
    Pause,
    Roll,
    Speak,
    Thinking,
)
from wette.ui.state.messages import Done
from wette.ui.state.model import Model

# The key in sessionStorage of a link or file that is on offer, so that a reload offers it again.
_LINK = "wette:link"


class Crypto:
    """The app's only source of randomness: it throws all dice and seeds the computer players."""

    def getrandbits(self, count: int) -> int:
        """Returns an integer of `count` secure random bits. `count` is a multiple of 8."""
        return int.from_bytes(window.crypto.getRandomValues(window.Uint8Array.new(count // 8)))


class Window:
    """The real browser tab, which shows frames, performs effects and runs jobs for the app's loop.

    `first_frame` saves the HTML that the next visit shows while it loads.
    """

    log_error = staticmethod(tasks.log_error)
    local_date = staticmethod(date.today)

    def __init__(self, first_frame: FirstFrame) -> None:
        """Connects to the tab, and recalls a link or file that was on offer before a reload."""
        self._first_frame, self._display = first_frame, Display()
        self.prepare = self._display.prepare
        self._session = WebStorage("sessionStorage")
        self.on_offer = self._session.read(_LINK) or ""

    def show(self, model: Model, frame: Frame) -> None:
        """Puts the rendered `frame` of the UI state `model` on the screen.

        It also saves what a reload needs: a link or file that is still on offer and, in a hidden
        tab, the HTML to show while loading.
        """
        self._display.show(model, frame)
        if model.crashed:
            self._first_frame.drop()
        elif not model.visible:  # A visible tab stores its first frame later, when it is idle.
            self._first_frame.store(model)
        if model.on_offer != self.on_offer:
            self.on_offer = model.on_offer
            if not self._session.write(_LINK, self.on_offer or None):
                self._session.write(_LINK, None)

    def perform(self, effect: BrowserEffect) -> None:
        """Starts a side effect that has no result, such as a sound or a download."""
        match effect:
            case PersistStorage():
                bridge.persistStorage()
            case Sound(name, delay):
                bridge.play(name, delay)
            case Download(name, text):
                bridge.download(name, text)
            case Print():
                bridge.print()
            case _:
                assert_never(effect)

    def start(self, job: Job, send: Send) -> Cancel:
        """Starts a job, such as a dice roll or a pause, and returns a function that cancels it.

        The result goes to `send` as `Done(job, result)`, possibly at once; speech sends none.
        Cancelling does not stop a file, clipboard, share or history request.
        """
        match job:
            case Roll(count=count):
                # Answered synchronously, so that a tap and its throw are saved together.
                send(Done(job, random_throw(count, Crypto())))
            case Speak(text, language):
                # Called synchronously, because Safari starts speech only during a tap.
                bridge.voice.speak(text, language)
                return lambda: bridge.voice.stop()
            case Pause() | Computation() | FindVoice():
                return tasks.spawn(_run_cancellable(job, send), send).cancel
            case _:
                # A request to the browser runs to its end, even if the job is no longer due.
                tasks.spawn(_send_result(job, self._request(job, send), send), send)
        return lambda: None

    def _request(self, job: Job, send: Send) -> Awaitable[object]:
        """Starts an update, or a file, clipboard, share or history job. Its result is awaited.

        `send` tells the app of problems. The modules are imported here to keep start-up short.
        """
        from wette.ui.pages.shared.exchange import ExchangeJob

        if isinstance(job, FetchUpdate):
            return _fetch_update()
        if isinstance(job, ExchangeJob):
            from wette.browser import exchange

            return exchange.answer(job, send)
        return _ask_history(job, send)


async def _fetch_update() -> bool | None:
    """Asks an export's loader for a newer release. The plain app has no loader and no cache."""
    is_offline = hasattr(bridge, "fetchUpdate") and await bridge.fetchUpdate() == "offline"
    return None if is_offline else False


async def _ask_history(job: Job, send: Send) -> object:
    """Returns the history's answer to a job. Its modules are imported after the frame is shown."""
    from wette.browser.history.indexed_db import IndexedDatabase
    from wette.browser.history.jobs import History
    from wette.ui.pages.shared.history_jobs import HistoryJob

    assert isinstance(job, HistoryJob)
    return await History(IndexedDatabase(), send).answer(job)


async def _run_cancellable(job: Pause | Computation | FindVoice, send: Send) -> None:
    """Runs a pause, a computation or a wait for a voice, then calls `send(Done(job, result))`."""
    match job:
        case Pause():
            await _send_result(job, asyncio.sleep(job.seconds), send)
        case Thinking():
            work = memory.think(job, Crypto().getrandbits(64), WebStorage("localStorage"))
            await _send_result(job, tasks.in_slices(work), send)
        case Computation():
            await _send_result(job, tasks.in_slices(job.work(Crypto().getrandbits(64))), send)
        case FindVoice():
            await _send_result(job, bridge.voice.whenAvailable(job.language), send)


async def _send_result(job: Job, result: Awaitable[object], send: Send) -> None:
    send(Done(job, await result))
