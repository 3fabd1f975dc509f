"""Keeps finished games in the browser's database, and reads them back."""

from collections.abc import Generator
from contextlib import suppress

import js
from pyscript.ffi import to_js

from wette.browser import tasks
from wette.browser.history import ledger
from wette.browser.history.database import Refused, Stores, Work, transact
from wette.browser.loop import Send
from wette.browser.storage import Storage
from wette.engine.game import Game
from wette.formats.backups import game_key
from wette.formats.errors import RecordError
from wette.formats.matches import match_games
from wette.formats.records import loads
from wette.ui.pages.shared import history_jobs as jobs
from wette.ui.pages.shared.history_jobs import Entry
from wette.ui.state.effects import Archive
from wette.ui.state.messages import ProblemFound, ProblemsSolved, StorageChanged
from wette.ui.state.saving import DECKS, SETTINGS

# A game is offered several times, but the player hears only of the first refusal and the last.
_told: set[tuple[str, bool]] = set()


async def archive(effect: Archive, send: Send) -> None:
    try:
        await transact("readwrite", lambda stores: ledger.add_once(stores, effect.game))
    except Refused:
        if (offer := (game_key(effect.game), effect.leaving)) not in _told:
            _told.add(offer)
            send(ProblemFound(jobs.LAST_NOT_KEPT if effect.leaving else jobs.NOT_KEPT))
    else:
        send(ProblemsSolved((jobs.NOT_KEPT,)))


async def answer(job: jobs.HistoryJob, storage: Storage, send: Send) -> object:
    """A refused change is a notice as well, because the player may have left the page."""
    changes = isinstance(job, jobs.KeepGame | jobs.DeleteGame | jobs.Restore)
    try:
        result = await _answer(job, storage, send)
    except Refused:
        if changes:
            send(
                ProblemFound(jobs.NOT_RESTORED if isinstance(job, jobs.Restore) else jobs.UNCHANGED)
            )
        return None
    if changes:
        send(ProblemsSolved((jobs.NOT_RESTORED, jobs.UNCHANGED)))
    return result


async def _answer(job: jobs.HistoryJob, storage: Storage, send: Send) -> object:
    match job:
        case jobs.ListGames(count, language, before, finished):
            if finished:
                await archive(Archive(finished), send)
            rows = await transact("readonly", lambda db: ledger.newest(db, before, count + 1))
            return await tasks.in_slices(_listed(rows, count, language))
        case jobs.ReadTotals():
            with suppress(Refused):  # With no room to keep a recount, it can still be shown.
                return await transact("readwrite", ledger.mended_totals)
            return await transact("readonly", ledger.read_totals)
        case jobs.ReadRecords(finished):
            records = await transact("readonly", lambda db: ledger.records(db, finished))
            return await tasks.in_slices(_sifted(records))
        case jobs.KeepGame(game):
            await transact("readwrite", lambda stores: ledger.add(stores, [game]))
            return True
        case jobs.DeleteGame(key):
            await transact("readwrite", lambda stores: ledger.remove(stores, key))
            return True
        case jobs.Restore():
            return await _restore(job, storage, send)


def _listed(
    rows: list[tuple[str, str, str]], count: int, language: str
) -> Generator[None, None, jobs.Listed]:
    entries = []
    for key, order, record in rows[:count]:
        entries.append(_entry(key, order, record, language))
        yield
    return jobs.Listed(tuple(entries), more=len(rows) > count)


def _sifted(records: list[str]) -> Generator[None, None, jobs.Records]:
    readable = []
    for record in records:
        if ledger.is_readable(record):
            readable.append(record)
        yield
    return jobs.Records(tuple(readable), len(records) - len(readable))


async def _restore(job: jobs.Restore, storage: Storage, send: Send) -> jobs.Restored:
    """Two kinds of storage must change as one. localStorage is written at the last moment before
    the database commits, and put back if that fails.
    """
    before: dict[str, str | None] = {}

    def merge(stores: Stores) -> Work[jobs.Restored]:
        games = yield from ledger.add(stores, job.games)
        before.update({key: storage.read(key) for key in (DECKS, SETTINGS)})
        try:
            changes, decks = job.merged(before)
        except RecordError:
            raise Refused from None
        if not all(storage.store(change.key, change.text) for change in changes):
            raise Refused
        return jobs.Restored(games, decks)

    try:
        restored = await transact("readwrite", merge)
    except Refused:
        for key, text in before.items():
            storage.store(key, text)
        raise
    send(StorageChanged({key: now for key in before if (now := storage.read(key)) != before[key]}))
    return restored


def _entry(key: str, order: str, record: str, language: str) -> Entry:
    try:
        game = loads(record)
    except RecordError:
        return Entry(key, order, record)
    return Entry(key, order, record, game, _date(game, language), match_games(game))


def _date(game: Game, language: str) -> str:
    """Only the browser knows the time zone, and how its owner writes a date."""
    started = game.meta.get("started")
    if not isinstance(started, str) or not (moment := js.Date.new(started)).toJSON():
        return ""
    locale = next((tag for tag in js.navigator.languages if tag.startswith(language)), language)
    return str(moment.toLocaleString(locale, to_js({"dateStyle": "medium", "timeStyle": "short"})))
