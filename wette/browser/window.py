"""The real browser, as the loop needs it: it shows frames, performs effects and runs jobs."""

import asyncio
from collections.abc import Awaitable
from functools import cache
from typing import TYPE_CHECKING, assert_never

import js

from wette.browser import tasks, voice
from wette.browser.display import Display
from wette.browser.loop import Cancel, Send
from wette.browser.offers import OfferedLink
from wette.browser.storage import Storage
from wette.engine.throwing import random_throw
from wette.ui.state.effects import Archive, BrowserEffect, Download, KeepStorage, Print, Sound
from wette.ui.state.frame import Frame
from wette.ui.state.jobs import Computation, Job, Pause, Roll, VoiceJob
from wette.ui.state.messages import Done, ProblemFound
from wette.ui.state.model import Model
from wette.ui.state.notices import ready_to_save

if TYPE_CHECKING:
    from wette.browser.history.jobs import History


class Crypto:
    """The one source of chance, for every seat's dice and for the computer players."""

    def getrandbits(self, count: int) -> int:
        return int.from_bytes(js.crypto.getRandomValues(js.Uint8Array.new(count // 8)))


class Window(Display):
    log_error = staticmethod(tasks.log_error)

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage = storage
        self.link = OfferedLink()

    def show(self, model: Model, frame: Frame) -> None:
        super().show(model, frame)
        self.link.keep(model.offered_link)

    def perform(self, effect: BrowserEffect, send: Send) -> None:
        match effect:
            case Archive():
                tasks.spawn(_history(self._storage, send).archive(effect), send)
            case KeepStorage():
                js.wettePage.keepStorage()
            case Sound(name, delay):
                js.wettePage.play(name, delay)
            case Download(name, text):
                tasks.spawn(_download(effect, js.wettePage.download(name, text), send), send)
            case Print():
                js.wettePage.print()
            case _:
                assert_never(effect)

    def start(self, job: Job, send: Send) -> Cancel:
        if isinstance(job, Roll):
            # At once, so that the throw is saved in the same breath as the tap that asked for it.
            send(Done(job, random_throw(job.count, Crypto())))
            return lambda: None
        if isinstance(job, VoiceJob):
            return voice.start(job, send)
        if isinstance(job, Pause | Computation):
            return tasks.spawn(_work(job, send), send).cancel
        # What the browser has begun goes on to its end, even if nobody waits for it any more.
        tasks.spawn(_report(job, self._request(job, send), send), send)
        return lambda: None

    def _request(self, job: Job, send: Send) -> Awaitable[object]:
        from wette.ui.pages.shared.exchange import Exchange

        if isinstance(job, Exchange):
            from wette.browser import exchange

            return exchange.answer(job, send)
        from wette.ui.pages.shared.history_jobs import HistoryJob

        assert isinstance(job, HistoryJob)
        return _history(self._storage, send).answer(job)


@cache
def _history(storage: Storage, send: Send) -> "History":
    """Returns the tab's history. It is imported on first use, to keep the start short."""
    from wette.browser.history.indexed_db import IndexedDatabase
    from wette.browser.history.jobs import History

    return History(IndexedDatabase(), storage, send)


async def _download(file: Download, handed_over: Awaitable[bool], send: Send) -> None:
    if not await handed_over:
        send(ProblemFound(ready_to_save(file.name, file.text)))


async def _work(job: Pause | Computation, send: Send) -> None:
    if isinstance(job, Pause):
        await _report(job, asyncio.sleep(job.seconds), send)
    else:
        await _report(job, tasks.in_slices(job.work(Crypto().getrandbits(64))), send)


async def _report(job: Job, result: Awaitable[object], send: Send) -> None:
    send(Done(job, await result))
