"""Keeps finished games in the browser's database, and reads them back."""

from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress

import js
from pyscript.ffi import to_js

from wette.browser import storage, tasks
from wette.browser.effects import perform
from wette.browser.later import ledger
from wette.browser.later.database import Refused, Stores, Work, transact
from wette.browser.tasks import Send
from wette.engine.game import Game
from wette.formats.backups import game_key
from wette.formats.documents import GAME, read_document
from wette.formats.errors import RecordError
from wette.formats.records import loads
from wette.ui.effects import Archive
from wette.ui.messages import Reply, Synced, Trouble
from wette.ui.notices import Notice
from wette.ui.pages import keeping
from wette.ui.pages.keeping import Entry
from wette.ui.saving import DECKS, SETTINGS

# A game is offered several times, but the player is told only once that it was refused.
_told: set[str] = set()


@perform.register(Archive)
def _archive(effect: Archive, send: Send) -> None:
    async def work() -> None:
        try:
            await transact("readwrite", lambda stores: ledger.add_once(stores, effect.game))
        except Refused:
            if (key := game_key(effect.game)) not in _told:
                _told.add(key)
                send(Trouble(keeping.LAST_NOT_KEPT if effect.leaving else keeping.NOT_KEPT))

    tasks.spawn(work(), send)


@perform.register(keeping.ListGames)
def _list_games(effect: keeping.ListGames, send: Send) -> None:
    def entries(found: list[tuple[str, str, str]]) -> Generator[None, None, keeping.Listed]:
        listed = []
        for key, order, record in found[: effect.count]:
            listed.append(_entry(key, order, record, effect.language))
            yield
        return keeping.Listed(effect.before, tuple(listed), more=len(found) > effect.count)

    async def work() -> object:
        count = effect.count + 1
        found = await transact("readonly", lambda db: ledger.newest(db, effect.before, count))
        return await tasks.in_slices(entries(found))

    _answer(effect.reply, work, send)


@perform.register(keeping.ReadTotals)
def _read_totals(effect: keeping.ReadTotals, send: Send) -> None:
    _answer(effect.reply, lambda: transact("readonly", ledger.read_totals), send)


@perform.register(keeping.ReadRecords)
def _read_records(effect: keeping.ReadRecords, send: Send) -> None:
    def sifted(found: list[str]) -> Generator[None, None, keeping.Records]:
        readable = []
        for record in found:
            # Each was replayed on its way in, so this looks only for damage and newer versions.
            with suppress(RecordError):
                read_document(record, GAME)
                readable.append(record)
            yield
        return keeping.Records(tuple(readable), len(found) - len(readable))

    async def work() -> object:
        found = await transact("readonly", lambda db: ledger.records(db, effect.finished))
        return await tasks.in_slices(sifted(found))

    _answer(effect.reply, work, send)


@perform.register(keeping.KeepGame)
def _keep_game(effect: keeping.KeepGame, send: Send) -> None:
    async def work() -> object:
        await transact("readwrite", lambda stores: ledger.add(stores, [effect.game]))
        return game_key(effect.game)

    _answer(effect.reply, work, send, keeping.UNCHANGED)


@perform.register(keeping.DeleteGame)
def _delete_game(effect: keeping.DeleteGame, send: Send) -> None:
    async def work() -> object:
        await transact("readwrite", lambda stores: ledger.remove(stores, effect.key))
        return effect.key

    _answer(effect.reply, work, send, keeping.UNCHANGED)


@perform.register(keeping.Restore)
def _restore(effect: keeping.Restore, send: Send) -> None:
    """Two kinds of storage must change as one. localStorage is written at the last moment before
    the database commits, and put back if that fails.
    """
    before: dict[str, str | None] = {}

    def merge(stores: Stores) -> Work[keeping.Restored]:
        games = yield from ledger.add(stores, effect.games)
        before.update({key: storage.read(key) for key in (DECKS, SETTINGS)})
        try:
            changes, decks = effect.merged(before)
        except RecordError:
            raise Refused from None
        if not all(storage.store(change.key, change.text) for change in changes):
            raise Refused
        return keeping.Restored(games, decks)

    async def work() -> object:
        try:
            restored = await transact("readwrite", merge)
        except Refused:
            for key, text in before.items():
                storage.store(key, text)
            raise
        send(Synced({key: now for key in before if (now := storage.read(key)) != before[key]}))
        return restored

    _answer(effect.reply, work, send, keeping.NOT_RESTORED)


def _answer(
    reply: str,
    work: Callable[[], Coroutine[object, None, object]],
    send: Send,
    trouble: Notice | None = None,
) -> None:
    """A refused change is a notice as well, because the player may have left the page."""

    async def answer() -> None:
        try:
            result = await work()
        except Refused:
            result = None
            if trouble:
                send(Trouble(trouble))
        send(Reply(reply, result))

    tasks.spawn(answer(), send)


def _entry(key: str, order: str, record: str, language: str) -> Entry:
    try:
        game = loads(record)
    except RecordError:
        return Entry(key, order, record)
    return Entry(key, order, record, game, _date(game, language))


def _date(game: Game, language: str) -> str:
    """Only the browser knows the time zone, and how its owner writes a date."""
    started = game.meta.get("started")
    if not isinstance(started, str) or not (moment := js.Date.new(started)).toJSON():
        return ""
    locale = next((tag for tag in js.navigator.languages if tag.startswith(language)), language)
    return str(moment.toLocaleString(locale, to_js({"dateStyle": "medium", "timeStyle": "short"})))
