"""Work that goes on between messages."""

import asyncio
from collections.abc import Coroutine, Generator
from time import perf_counter
from typing import TypeVar

import js

from wette.browser.loop import Send
from wette.ui.state.messages import Crashed

T = TypeVar("T")

# Short enough to leave most of a frame for input and drawing.
SLICE_SECONDS = 0.006

_running: set["asyncio.Task[None]"] = set()


def spawn(work: Coroutine[object, None, None], send: Send) -> "asyncio.Task[None]":
    """Runs `work`, and turns its failure into a message."""

    def report(task: "asyncio.Task[None]") -> None:
        _running.discard(task)
        try:
            task.result()
        except asyncio.CancelledError:
            pass
        except Exception:
            log_error()
            send(Crashed())

    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(report)
    return task


async def in_slices(work: Generator[None, None, T]) -> T:
    while True:
        until = perf_counter() + SLICE_SECONDS
        try:
            while perf_counter() < until:
                next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        await asyncio.sleep(0)


def log_error() -> None:
    from traceback import format_exc

    js.console.error(format_exc())
