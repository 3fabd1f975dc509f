"""Runs asynchronous work in the background, on Pyodide's event loop."""

import asyncio
import sys
from collections.abc import Coroutine, Generator
from time import perf_counter
from traceback import format_exception
from typing import TypeVar

from pyscript import window

from wette.browser.loop import Send
from wette.ui.state.messages import Crashed

T = TypeVar("T")

# A slice of computation leaves most of a 60 Hz frame for input and drawing.
SLICE_SECONDS = 0.006

# asyncio holds only weak references to tasks, so this set keeps them alive.
_running: set["asyncio.Task[None]"] = set()


def spawn(work: Coroutine[object, None, None], send: Send) -> "asyncio.Task[None]":
    """Starts `work` as a background task, and returns the task.

    If it raises, the error is logged and the app is told with `send(Crashed())`.
    """

    def report(task: "asyncio.Task[None]") -> None:
        """Forgets a finished task. If it raised, logs the error and tells the app it crashed."""
        _running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_error(error)
            send(Crashed())

    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(report)
    return task


async def in_slices(work: Generator[None, None, T]) -> T:
    """Runs the generator `work` to its end, and returns its return value.

    Every few milliseconds it pauses at a `yield`, so that the browser can draw and take input.
    """
    while True:
        until = perf_counter() + SLICE_SECONDS
        try:
            while perf_counter() < until:
                next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        await asyncio.sleep(0)


def log_error(error: BaseException | None = None) -> None:
    """Writes the traceback of this error, or of the one being handled, to the console."""
    window.console.error("".join(format_exception(error or sys.exception())))
