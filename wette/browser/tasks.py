"""Work that goes on between messages."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from time import perf_counter
from typing import TypeVar

import js
from pyodide.ffi import JsException

from wette.ui.messages import Crashed, Message, Trouble
from wette.ui.notices import INCOMPLETE

T = TypeVar("T")
Send = Callable[[Message], None]

# Short enough to leave most of a frame for input and drawing.
SLICE_SECONDS = 0.006

_running: set["asyncio.Task[None]"] = set()
_arrived = asyncio.Event()


class Incomplete(Exception):
    """The later part of the download has not arrived."""


def spawn(work: Coroutine[object, None, None], send: Send) -> "asyncio.Task[None]":
    """Runs `work`, and turns its failure into a message."""

    def report(task: "asyncio.Task[None]") -> None:
        _running.discard(task)
        try:
            task.result()
        except asyncio.CancelledError:
            pass
        except Incomplete:
            send(Trouble(INCOMPLETE))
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


def has_all_parts() -> bool:
    return _arrived.is_set()


async def all_parts() -> None:
    """Waits for the modules that a first round does not need. Raises Incomplete."""
    if not has_all_parts():
        try:
            await js.wetteBoot.later()
        except JsException:
            raise Incomplete from None
        _arrived.set()


def log_error() -> None:
    from traceback import format_exc

    js.console.error(format_exc())
