"""The loop that every change goes round: message, update, effects, frame."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from wette.browser import storage, tasks
from wette.browser.chores import Runner
from wette.browser.display import Display
from wette.browser.effects import perform
from wette.ui.effects import SetAside
from wette.ui.flow.pace import chore
from wette.ui.messages import Crashed, Input, Message, Synced
from wette.ui.model import Device, Model, Step
from wette.ui.saving import GAME, opened
from wette.ui.update import update


class Loop:
    def __init__(self, device: Device) -> None:
        self._queue: deque[Message] = deque()
        self._busy = True
        self._runner = Runner(self.send)
        self._display = Display()
        try:
            self._take(opened(storage.everything(), device))
        except Exception:
            tasks.log_error()
            self._take(Step(Model(device, crashed=True), (SetAside(GAME),)))

    def send(self, *messages: Message) -> None:
        """Handles the messages and all that follows from them at once, then draws one frame."""
        self._queue.extend(messages)
        if not self._busy:
            self._run()

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        self._busy = True
        yield
        self._run()

    def _run(self) -> None:
        self._busy = True
        try:
            self._catch_up()
            self._settle()
        except Exception:
            tasks.log_error()
            self._queue = deque([Crashed()])
            self._settle()
        finally:
            self._busy = False

    def _catch_up(self) -> None:
        """Another tab may have moved on. A tap on the old screen then means nothing."""
        changes = storage.changes()
        if GAME in changes:
            self._queue = deque(sent for sent in self._queue if not isinstance(sent, Input))
        if changes:
            self._queue.appendleft(Synced(changes))

    def _settle(self) -> None:
        self._runner.follow(chore(self._model))
        while self._queue:
            while self._queue:
                self._handle(self._queue.popleft())
            self._runner.follow(chore(self._model))
        self._display.show(self._model)
        if self._queue:  # Drawing can make a field lose its focus, and so report a change.
            self._settle()

    def _handle(self, message: Message) -> None:
        if isinstance(message, Input) and message.action == "page" and not tasks.has_all_parts():
            tasks.spawn(self._send_with_all_parts(message), self.send)
        else:
            self._take(update(self._model, message))

    async def _send_with_all_parts(self, message: Message) -> None:
        await tasks.all_parts()
        self.send(message)

    def _take(self, step: Step) -> None:
        self._model = step.model
        for effect in step.effects:
            perform(effect, self.send)
