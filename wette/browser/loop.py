"""The loop that every change goes round: message, update, effects, jobs, frame.

It is handed its storage and its browser, so the tests run this very loop without either.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from wette.browser.storage import Storage
from wette.ui.draw import draw
from wette.ui.play.stage import turns_up_a_card
from wette.ui.state.device import Device
from wette.ui.state.effects import BrowserEffect, SetAside, Store
from wette.ui.state.frame import Frame
from wette.ui.state.jobs import Job, Roll
from wette.ui.state.messages import Crashed, Done, Input, Message, Saved, StorageChanged
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import BOOKMARK, GAME
from wette.ui.update import jobs, update

Send = Callable[[Message], None]
Cancel = Callable[[], object]


class Browser(Protocol):
    def show(self, model: Model, frame: Frame) -> None: ...

    def prepare(self, frame: Frame) -> None:
        """It may be shown next."""

    def perform(self, effect: BrowserEffect, send: Send) -> None: ...

    def start(self, job: Job, send: Send) -> Cancel:
        """Sends `Done` when the job is finished, which may be at once."""

    def log_error(self) -> None: ...


class Loop:
    def __init__(self, device: Device, storage: Storage, browser: Browser) -> None:
        self.model = Model(device)
        self._storage, self._browser = storage, browser
        self._queue: deque[Input | Message] = deque()
        self._unsaved: dict[str, str | None] = {}  # tried again at every turn
        self._running: list[tuple[Job, Cancel]] = []
        self._drawn: tuple[Model, Frame] | None = None
        self._rehearsed: tuple[Model, Frame] | None = None
        self._shown: Model | None = None
        self._busy = False
        try:
            self._take(update(self.model, StorageChanged(storage.everything(), first=True)))
        except Exception:
            browser.log_error()
            self._take(Step(Model(device, crashed=True), (SetAside(GAME),)))

    @property
    def frame(self) -> Frame:
        if self._drawn is None or self._drawn[0] is not self.model:
            ahead, self._rehearsed = self._rehearsed, None
            frame = ahead[1] if ahead and ahead[0] == self.model else draw(self.model)
            self._drawn = self.model, frame
        return self._drawn[1]

    def rehearse(self, report: Input) -> None:
        """Draws the frame that a likely tap would bring, so that the real tap finds it ready.

        `update` and `draw` are pure, so nothing is shown, stored or heard. Taps on pages are left
        out, because they may be long work that is not worth doing twice.
        """
        if self.model.pages or not (tap := self.frame.tap_for(report)):
            return
        with suppress(Exception):  # Only a real tap may bring the crash screen.
            after = update(self.model, tap).model
            is_drawn = self._rehearsed and self._rehearsed[0] == after
            if not is_drawn and not any(isinstance(job, Roll) for job in jobs(after)):
                self._rehearsed = after, draw(after)
                if not turns_up_a_card(self.model, after):
                    self._browser.prepare(self._rehearsed[1])

    def send(self, *messages: Input | Message) -> None:
        """Handles the messages and all that follows from them at once, then shows one frame."""
        self._queue.extend(messages)
        if self._busy:
            return
        self._busy = True
        try:
            self._catch_up()
            self._settle()
        except Exception:
            self._browser.log_error()
            self._queue = deque([Crashed()])
            self._settle()
        finally:
            self._busy = False

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        self._busy = True
        yield
        self._busy = False
        self.send()

    def _catch_up(self) -> None:
        """Another tab may have moved on. A tap on the old screen then means nothing."""
        changes = self._storage.changes()
        if GAME in changes or BOOKMARK in changes:
            self._queue = deque(sent for sent in self._queue if not isinstance(sent, Input))
        if self._unsaved:
            self._unsaved = {
                key: text
                for key, text in self._unsaved.items()
                if key not in changes and not self._storage.store(key, text)
            }
            self._report(frozenset())
        if changes:
            self._queue.appendleft(StorageChanged(changes))

    def _settle(self) -> None:
        while True:
            while self._queue:
                self._handle(self._queue.popleft())
            self._follow(jobs(self.model))
            if not self._queue and self.model is not self._shown:
                self._shown = self.model
                self._browser.show(self.model, self.frame)
            if not self._queue:  # Showing can make a field lose its focus, and so report a change.
                return

    def _handle(self, sent: Input | Message) -> None:
        message = self.frame.tap_for(sent) if isinstance(sent, Input) else sent
        if message is None:
            return
        if isinstance(message, Done):
            self._follow(tuple(job for job, _ in self._running if job != message.job))
        self._take(update(self.model, message))

    def _follow(self, due: tuple[Job, ...]) -> None:
        """Drops the jobs that are no longer due, and starts those that are new."""
        for job, cancel in self._running:
            if job not in due:
                cancel()
        self._running = [(job, cancel) for job, cancel in self._running if job in due]
        for job in due:
            if all(job != running for running, _ in self._running):
                self._running.append((job, self._browser.start(job, self.send)))

    def _take(self, step: Step) -> None:
        self.model = step.model
        stored = set()
        for effect in step.effects:
            match effect:
                case Store(key, text):
                    self._unsaved[key] = text
                    if self._storage.store(key, text):
                        del self._unsaved[key]
                    stored.add(key)
                case SetAside(key):
                    self._storage.set_aside(key)
                case _:
                    self._browser.perform(effect, self.send)
        if stored:
            self._report(frozenset(stored & self._unsaved.keys()))

    def _report(self, failed: frozenset[str]) -> None:
        """It goes ahead of what is waiting, which may depend on it."""
        if failed or self._unsaved.keys() != self.model.unsaved:
            self._queue.appendleft(Saved(frozenset(self._unsaved), failed))
