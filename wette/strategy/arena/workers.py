"""Numbered tasks shared out among processes that never outlive their parent.

The standard pools wait for running tasks when they are interrupted, and a player may never return.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from wette.engine.errors import WetteError

T = TypeVar("T")


def in_parallel(task: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Each task's result in order, up to the first exception. Closing it ends the workers."""
    workers, pipes = [], []
    try:
        for first in range(jobs):
            results, outlet = multiprocessing.Pipe(duplex=False)
            share = range(first, count, jobs)
            worker = multiprocessing.Process(target=_work, args=(task, share, outlet))
            with _uninterrupted(), outlet:
                worker.start()
                workers.append(worker)
            pipes.append(results)
        for number in range(count):
            # A full pipe makes its worker wait, so memory stays flat.
            if isinstance(result := pipes[number % jobs].recv(), Exception):
                raise result
            yield result
    except EOFError:
        raise WetteError("a player ended its process; --jobs 1 may show why") from None
    finally:
        with _uninterrupted():
            for worker in workers:
                worker.kill()
                worker.join()


def _work(task: Callable[[int], object], share: range, outlet: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):
        try:
            for number in share:
                outlet.send(task(number))
        except Exception as error:
            outlet.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits, so that no worker is left half started or half stopped."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
