"""Runs the one chore that is due, and drops it when it no longer is."""

import asyncio
from collections.abc import Iterable
from typing import cast

import js

from wette.browser import tasks
from wette.ui.chores import Chore, Coach, Pause, Roll, Think
from wette.ui.fair_dice import throw
from wette.ui.messages import Done, Trouble
from wette.ui.notices import INCOMPLETE

RETRY_SECONDS = 3


def random_bytes(count: int) -> Iterable[int]:
    """The one source of chance, for every seat's dice and for the computer players."""
    return cast(Iterable[int], js.crypto.getRandomValues(js.Uint8Array.new(count)))


class Runner:
    def __init__(self, send: tasks.Send) -> None:
        self._send = send
        self._chore: Chore | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, due: Chore | None) -> None:
        if due == self._chore:
            return
        if self._task:
            self._task.cancel()
        self._chore, self._task = due, None
        if isinstance(due, Roll):
            # At once, so that the throw is saved in the same breath as the tap that asked for it.
            self._finish(due, throw(due.count, random_bytes))
        elif due:
            self._task = tasks.spawn(self._work(due), self._send)

    async def _work(self, chore: Pause | Think | Coach) -> None:
        if isinstance(chore, Pause):
            await asyncio.sleep(chore.seconds)
            self._finish(chore, None)
            return
        await self._wait_for_strategy()
        from wette.ui.thinking import think

        seed = int.from_bytes(bytes(random_bytes(8)))
        self._finish(chore, await tasks.in_slices(think(chore, seed)))

    async def _wait_for_strategy(self) -> None:
        while not tasks.has_all_parts():
            try:
                await tasks.all_parts()
            except tasks.Incomplete:
                self._send(Trouble(INCOMPLETE))
                await asyncio.sleep(RETRY_SECONDS)

    def _finish(self, chore: Chore, result: object) -> None:
        self._chore, self._task = None, None
        self._send(Done(chore, result))
