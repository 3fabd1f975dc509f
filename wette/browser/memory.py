"""Stores what the expert and the coach have learnt in a game, so that they know it after a reload.

It only saves time. So it has no second copy, gives way when storage is full, and is safe to delete.
"""

from collections.abc import Generator

from wette.browser.storage import Disk
from wette.ui.state.jobs import Thinking

_KEY = "wette:memory"


def think(job: Thinking, seed: int, disk: Disk) -> Generator[None, None, object]:
    """Does a job's work from the memory on `disk`, and then stores what has been learnt."""
    from wette.strategy.expert import memory

    history, stored = (yield from memory.history_of(job.view)), disk.read(_KEY) or ""
    memory.recall(history, stored)
    result = yield from job.work(seed)
    if (learnt := memory.dumps(history)) != stored:
        disk.write(_KEY, learnt or None)
    return result


def forget(disk: Disk) -> None:
    disk.write(_KEY, None)
