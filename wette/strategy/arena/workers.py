"""Runs numbered tasks in worker processes that never outlive their parent.

The standard library's pools will not do: when interrupted they wait for running tasks, and a
user's player may never return.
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


def map_in_processes(task: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Yields `task(0)` to `task(count - 1)` in order, computed in `jobs` processes.

    A task's exception is raised in its turn. Closing the generator kills the workers.
    """
    workers, pipes = [], []
    try:
        for first in range(jobs):
            receiver, sender = multiprocessing.Pipe(duplex=False)
            numbers = range(first, count, jobs)
            worker = multiprocessing.Process(target=_run_worker, args=(task, numbers, sender))
            with _defer_interrupt(), sender:
                worker.start()
                workers.append(worker)
            pipes.append(receiver)
        for number in range(count):
            # A full pipe makes its worker wait, so memory stays flat.
            if isinstance(result := pipes[number % jobs].recv(), Exception):
                raise result
            yield result
    except EOFError:
        raise WetteError("a player ended its process; --jobs 1 may show why") from None
    finally:
        with _defer_interrupt():
            for worker in workers:
                worker.kill()
                worker.join()


def _run_worker(task: Callable[[int], object], numbers: range, sender: Connection) -> None:
    """Runs in a worker process: sends `task(n)` through `sender` for each of `numbers`.

    If a task raises, its exception is sent instead, and the worker stops.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                sender.send(task(number))
        except Exception as error:
            sender.send(error)


def _exit_with_parent() -> None:
    """Waits until the parent process has ended, even by a kill, and then ends this process."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _defer_interrupt() -> Iterator[None]:
    """Delays Ctrl-C until the block ends, so that no worker is left half started or stopped."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
