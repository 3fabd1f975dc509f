"""Stores finished games in the history, and answers the jobs that read or change it."""

from collections.abc import Generator
from contextlib import suppress

from wette.browser.history import ledger
from wette.browser.history.database import Database, Refused, Row, Transaction, Work
from wette.browser.loop import Send
from wette.browser.storage import Storage
from wette.formats.errors import RecordError
from wette.formats.identity import game_key
from wette.formats.matches import match_games
from wette.formats.meta import start_time
from wette.formats.records import loads
from wette.ui.pages.shared import history_jobs as jobs
from wette.ui.state.effects import Archive
from wette.ui.state.jobs import ReadTotals
from wette.ui.state.messages import ProblemFound, ProblemsSolved, StorageChanged
from wette.ui.state.saving import DECKS, PEOPLE, SETTINGS


class History:
    """The history of one tab. It tells the model of each write that the browser refuses."""

    def __init__(self, database: Database, storage: Storage, send: Send) -> None:
        self._database, self._storage, self._send = database, storage, send
        self._reported: set[tuple[str, bool]] = set()  # each refused game's key, and `leaving`

    async def archive(self, effect: Archive) -> None:
        """Stores the finished game on the table.

        The model asks for this at each step until another game replaces it. If the browser refuses,
        the player is told only twice: the first time, and when the game is replaced.
        """
        try:
            await self._database.transact("readwrite", lambda db: ledger.add_once(db, effect.game))
        except Refused:
            if (refusal := (game_key(effect.game), effect.leaving)) not in self._reported:
                self._reported.add(refusal)
                self._send(
                    ProblemFound(jobs.LAST_NOT_STORED if effect.leaving else jobs.NOT_STORED)
                )
        else:
            self._send(ProblemsSolved((jobs.NOT_STORED,)))

    async def answer(self, job: jobs.HistoryJob) -> object:
        """Returns a job's result, or None if the browser refuses.

        A refused change also becomes a notice, because the player may have left its page by then.
        """
        is_change = isinstance(job, jobs.AddGame | jobs.DeleteGame | jobs.RestoreBackup)
        try:
            result = await self._run(job)
        except Refused:
            if is_change:
                is_restore = isinstance(job, jobs.RestoreBackup)
                self._send(ProblemFound(jobs.NOT_RESTORED if is_restore else jobs.NOT_CHANGED))
            return None
        if is_change:
            self._send(ProblemsSolved((jobs.NOT_RESTORED, jobs.NOT_CHANGED)))
        return result

    async def _run(self, job: jobs.HistoryJob) -> object:
        """Runs a job against the database and returns its result. Raises Refused."""
        transact = self._database.transact
        match job:
            case jobs.ListGames(count, language, before, finished):
                if finished:
                    await self.archive(Archive(finished))
                rows = await transact("readonly", lambda db: ledger.newest(db, before, count + 1))
                entries = await self._database.in_slices(self._entries(rows[:count], language))
                return jobs.GameList(entries, has_more=len(rows) > count)
            case ReadTotals():
                with suppress(Refused):  # With no room to store a recount, it can still be shown.
                    while (step := await transact("readwrite", ledger.count_step)).pending:
                        pass
                    return step.totals
                return (await transact("readonly", ledger.count_all)).totals
            case jobs.FindGame(game):
                row = await transact("readonly", lambda db: ledger.find(db, game))
                row = row or await transact("readonly", lambda db: ledger.find_ending(db, game))
                found = self._entries([row] if row else [], "en")
                return next((one.game for one in await self._database.in_slices(found)), None)
            case jobs.ReadRecords(finished):
                records = await transact("readonly", lambda db: ledger.records(db, finished))
                return await self._database.in_slices(_without_unreadable(records))
            case jobs.AddGame(game):
                await transact("readwrite", lambda db: ledger.add(db, [game]))
                return True
            case jobs.DeleteGame(key):
                await transact("readwrite", lambda db: ledger.remove(db, key))
                return True
            case jobs.RestoreBackup():
                return await self._restore(job)

    def _entries(
        self, rows: list[Row], language: str
    ) -> Generator[None, None, tuple[jobs.Entry, ...]]:
        """Replays each row's record for the list of games, as a sliced computation."""
        entries = []
        for row in rows:
            try:
                game = loads(row.record)
            except RecordError:
                entries.append(jobs.Entry(*row))
            else:
                date = self._database.local_date(start_time(game), language)
                entries.append(jobs.Entry(*row, game, date, match_games(game)))
            yield
        return tuple(entries)

    async def _restore(self, job: jobs.RestoreBackup) -> jobs.RestoreCounts:
        """Adds a backup to the database and to localStorage, or to neither.

        localStorage is written just before the database commits, and is put back if that fails.
        """
        storage = self._storage
        before: dict[str, str | None] = {}

        def merge(db: Transaction) -> Work[jobs.RestoreCounts]:
            """Adds the games, then writes localStorage, whose old texts it leaves in `before`."""
            games = yield from ledger.add(db, job.games, ledger.if_more_claimed)
            before.update({key: storage.read(key) for key in (PEOPLE, DECKS, SETTINGS)})
            try:
                changes, decks = job.merge_into(before)
            except RecordError:
                raise Refused from None
            if not all(storage.store(change.key, change.text) for change in changes):
                raise Refused
            return jobs.RestoreCounts(games, decks)

        try:
            restored = await self._database.transact("readwrite", merge)
        except Refused:
            for key, text in before.items():
                storage.store(key, text)
            raise
        changed = {key: now for key in before if (now := storage.read(key)) != before[key]}
        self._send(StorageChanged(changed))
        return restored


def _without_unreadable(records: list[str]) -> Generator[None, None, jobs.Records]:
    """Separates the readable records from the others, as a sliced computation."""
    readable = []
    for record in records:
        if ledger.is_readable(record):
            readable.append(record)
        yield
    return jobs.Records(tuple(readable), len(records) - len(readable))
