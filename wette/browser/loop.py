"""The app's main loop: it passes messages to `update`, performs effects, runs jobs and draws.

Storage and the browser are passed in, so tests run this same loop on fakes of both.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from itertools import count
from os import urandom
from time import time_ns
from typing import Protocol

from wette.browser.rehearsal import Rehearsal, rehearse
from wette.browser.storage import Storage
from wette.ui.draw import draw
from wette.ui.play.scene_builder import turns_up_a_card
from wette.ui.state.device import Device
from wette.ui.state.effects import BrowserEffect, SetAside, Store
from wette.ui.state.frame import Frame
from wette.ui.state.jobs import Job
from wette.ui.state.messages import (
    Crashed,
    DateChanged,
    Done,
    Input,
    Message,
    SaveAttempted,
    StorageChanged,
    Tap,
)
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import BOOKMARK, GAME, TURNS, WAITING
from wette.ui.update import jobs, update

# A callback that delivers a message to the loop.
Send = Callable[[Message], None]
# A callback that stops a running job.
Cancel = Callable[[], object]


class Browser(Protocol):
    """All that the loop needs from a browser, apart from storage."""

    def show(self, model: Model, frame: Frame) -> None:
        """Puts a frame on the screen."""

    def prepare(self, model: Model, frame: Frame) -> None:
        """Parses a frame and loads its images, so that showing it later is quick."""

    def perform(self, effect: BrowserEffect) -> None:
        """Performs an effect."""

    def start(self, job: Job, send: Send) -> Cancel:
        """Starts a job, and sends `Done` when it has finished, which may be at once."""

    def local_date(self) -> date:
        """Returns today's date by the device's clock and time zone."""

    def log_error(self) -> None:
        """Logs the exception that is being handled."""


class Loop:
    """The owner of the current `model`, which it loads from storage and changes by messages."""

    def __init__(self, device: Device, storage: Storage, browser: Browser) -> None:
        """Loads the model from storage, or starts on the crash screen if that raises."""
        self.model = Model(device, today=browser.local_date())
        # With the clock as well, so that ids stay unique where a browser's randomness is fixed.
        visit = f"{urandom(8).hex()} {time_ns()}"
        self._nonces = (f"{visit} {tap}" for tap in count())
        self._storage, self._browser = storage, browser
        self._queue: deque[Input | Message] = deque()
        self._unsaved: dict[str, str | None] = {}  # refused writes, retried at each `send`
        self._running: list[tuple[Job, Cancel]] = []  # the started jobs
        self._drawn: tuple[Model, Frame] | None = None  # the latest frame, and its model
        self._rehearsal: Rehearsal | None = None  # of the latest likely tap
        self._shown: Model | None = None  # the model that is on the screen
        self._busy = False  # While it is set, `send` only queues its messages.
        try:
            self._apply_step(update(self.model, StorageChanged(storage.everything(), first=True)))
        except Exception:
            browser.log_error()
            self._apply_step(Step(Model(device, crashed=True), (SetAside(GAME),)))

    @property
    def frame(self) -> Frame:
        """The frame of the current model. It is drawn at most once."""
        if self._drawn is None or self._drawn[0] is not self.model:
            self._drawn = self.model, draw(self.model)
        return self._drawn[1]

    def draw_ahead(self, report: Input) -> None:
        """Rehearses a likely tap, and lets the browser prepare its frame.

        A frame that turns up a card is not handed to the browser. Taps on pages are left out,
        because they may be long work that is not worth doing twice.
        """
        if self.model.pages or not (tap := self.frame.tap_for(report)):
            return
        if self._rehearsal and self._rehearsal.is_of(self.model, tap):
            return
        with suppress(Exception):  # Only a real tap may bring the crash screen.
            _, _, step, frame = self._rehearsal = rehearse(self.model, tap)
            if step and frame and not turns_up_a_card(self.model, step.model):
                self._browser.prepare(step.model, frame)

    def send(self, *messages: Input | Message) -> None:
        """Handles the messages and all that follows from them at once, then shows one frame.

        With no message, it still catches up with the clock and with storage. An exception leads to
        the crash screen.
        """
        self._queue.extend(messages)
        if self._busy:
            return
        self._busy = True
        try:
            self._sync_with_clock()
            self._sync_with_storage()
            self._run_until_idle()
        except Exception:
            self._browser.log_error()
            self._queue = deque([Crashed()])
            self._run_until_idle()
        finally:
            self._busy = False

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Queues the messages sent inside a `with` block, and handles them together at its end."""
        self._busy = True
        yield
        self._busy = False
        self.send()

    def _sync_with_clock(self) -> None:
        """Tells the model of a new date. Taps on a screen that showed the old one are dropped."""
        if (today := self._browser.local_date()) != self.model.today:
            shown = self.frame
            self._handle(DateChanged(today))
            if self.frame != shown:
                self._queue = deque(sent for sent in self._queue if not isinstance(sent, Input))

    def _sync_with_storage(self) -> None:
        """Queues what other tabs have stored, and retries the writes that were refused.

        If another tab has moved the game on, the queued taps were made on an outdated screen and
        are dropped.
        """
        changes = self._storage.changes()
        if changes.keys() & {GAME, BOOKMARK, TURNS}:
            self._queue = deque(sent for sent in self._queue if not isinstance(sent, Input))
        # A refused write also wakes other tabs, so being woken must not lead to another try.
        if self._unsaved and (self._queue or changes):
            self._unsaved = {key: text for key, text in self._unsaved.items() if key not in changes}
            self._write_unsaved()
            self._queue_save_result(frozenset())
        if changes:
            self._queue.appendleft(StorageChanged(changes))

    def _run_until_idle(self) -> None:
        """Handles messages and starts jobs until the queue stays empty, and shows the frame."""
        while True:
            while self._queue:
                self._handle(self._queue.popleft())
            self._sync_jobs(jobs(self.model))
            if not self._queue and self.model is not self._shown:
                self._shown = self.model
                self._browser.show(self.model, self.frame)
            if not self._queue:  # Showing a frame can blur a field, which then sends an `Input`.
                return

    def _handle(self, sent: Input | Message) -> None:
        """Passes one message to `update`. An `Input` that matches no control is dropped."""
        message = self.frame.tap_for(sent) if isinstance(sent, Input) else sent
        if message is None:
            return
        if isinstance(message, Done):
            self._sync_jobs(tuple(job for job, _ in self._running if job != message.job))
        step = self._answer(message) if isinstance(message, Tap) else update(self.model, message)
        self._apply_step(step)

    def _answer(self, tap: Tap) -> Step:
        """Returns the step for a tap. One that was rehearsed is not worked out or drawn again."""
        ahead, self._rehearsal = self._rehearsal, None
        if not (ahead and ahead.step and ahead.is_of(self.model, tap)):
            return update(self.model, replace(tap, nonce=next(self._nonces)))
        if ahead.frame:
            self._drawn = ahead.step.model, ahead.frame
        return ahead.step

    def _sync_jobs(self, due: tuple[Job, ...]) -> None:
        """Cancels the running jobs that are not `due`, and starts the due ones that are new."""
        for job, cancel in self._running:
            if job not in due:
                cancel()
        self._running = [(job, cancel) for job, cancel in self._running if job in due]
        for job in due:
            if all(job != running for running, _ in self._running):
                self._running.append((job, self._browser.start(job, self.send)))

    def _apply_step(self, step: Step) -> None:
        """Makes a step's model the current one, and performs its effects."""
        self.model = step.model
        stored = set()
        for effect in step.effects:
            match effect:
                case Store(key, text):
                    self._unsaved.pop(key, None)  # The order of the writes matters.
                    self._unsaved[key] = text
                    stored.add(key)
                case SetAside(key):
                    self._storage.set_aside(key)
                case _:
                    self._browser.perform(effect)
        if stored:
            self._write_unsaved()
            self._queue_save_result(frozenset(stored & self._unsaved.keys()))

    def _write_unsaved(self) -> None:
        """Tries the owed writes in order, and again if one worked, since that may have made room.

        The stored game is not overwritten while it is the only copy of a game that waits for the
        history. Until then, the new game goes only to the second copy.
        """
        owed = len(self._unsaved)
        for key, text in list(self._unsaved.items()):
            if key in (GAME, BOOKMARK) and self._unsaved.get(WAITING):
                self._storage.back_up(key, text)
            elif self._storage.store(key, text):
                del self._unsaved[key]
        if 0 < len(self._unsaved) < owed:
            self._write_unsaved()

    def _queue_save_result(self, failed: frozenset[str]) -> None:
        """Tells the model which writes failed, before any queued message is handled."""
        if failed or self._unsaved.keys() != self.model.unsaved:
            self._queue.appendleft(SaveAttempted(frozenset(self._unsaved), failed))
