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

T = TypeVar("T")


class WorkerEnded(Exception):
    """A worker's process ended during the task `number`. A negative `status` is a signal."""

    def __init__(self, number: int, status: int) -> None:
        super().__init__(number, status)
        self.number, self.status = number, status


def map_in_processes(task: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Yields `task(0)` to `task(count - 1)` in order, computed in `jobs` processes.

    A task's exception is raised in its turn, and so is WorkerEnded. What a task prints goes to
    standard error. Closing the generator kills the workers.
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
            try:
                # A full pipe makes its worker wait, so memory stays flat.
                result = pipes[number % jobs].recv()
            except EOFError:
                (worker := workers[number % jobs]).join()
                raise WorkerEnded(number, worker.exitcode or 0) from None
            if isinstance(result, Exception):
                raise result
            yield result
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
    _redirect_output()
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                sender.send(task(number))
        except Exception as error:
            sender.send(error)


def _redirect_output() -> None:
    """Sends standard output to standard error, also that of C code and of child processes."""
    os.dup2(2 if sys.stderr else os.open(os.devnull, os.O_WRONLY), 1)
    sys.stdout = sys.stderr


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
