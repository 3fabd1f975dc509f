"""Does what `update` asks for. A performer may answer with a message."""

from functools import singledispatch

import js

from wette.browser import storage, tasks
from wette.browser.tasks import Send
from wette.ui.effects import Compute, Download, Effect, KeepStorage, Print, SetAside, Sound, Store
from wette.ui.messages import Reply, Trouble
from wette.ui.notices import UNSAVED


@singledispatch
def perform(effect: Effect, send: Send) -> None:
    """An effect with no performer here has one in `later`, which is downloaded after the start."""
    tasks.spawn(_perform_later(effect, send), send)


async def _perform_later(effect: Effect, send: Send) -> None:
    await tasks.all_parts()
    from wette.browser.later import register_performers

    register_performers()
    if perform.dispatch(type(effect)) is perform.dispatch(Effect):
        raise NotImplementedError(effect)
    perform(effect, send)


@perform.register(Store)
def _store(effect: Store, send: Send) -> None:
    if not storage.store(effect.key, effect.text):
        send(Trouble(UNSAVED))


@perform.register(SetAside)
def _set_aside(effect: SetAside, send: Send) -> None:
    storage.set_aside(effect.key)


@perform.register(KeepStorage)
def _keep_storage(effect: KeepStorage, send: Send) -> None:
    js.wettePage.keepStorage()


@perform.register(Sound)
def _sound(effect: Sound, send: Send) -> None:
    js.wettePage.play(effect.name, effect.delay)


@perform.register(Download)
def _download(effect: Download, send: Send) -> None:
    js.wettePage.download(effect.name, effect.text)


@perform.register(Print)
def _print(effect: Print, send: Send) -> None:
    js.wettePage.print()


@perform.register(Compute)
def _compute(effect: Compute, send: Send) -> None:
    async def work() -> None:
        send(Reply(effect.reply, await tasks.in_slices(effect.work())))

    tasks.spawn(work(), send)
