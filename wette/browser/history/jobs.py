"""Answers the jobs that read or change the history of finished games."""

from collections.abc import Generator

from wette.browser.history import ledger
from wette.browser.history.database import Database, Refused, Row, Silent, Unconfirmed
from wette.browser.loop import Send
from wette.formats.errors import RecordError
from wette.formats.matches import match_games
from wette.formats.meta import start_time
from wette.formats.records import is_readable, loads
from wette.formats.totals import Totals
from wette.ui.pages.shared import history_jobs as jobs
from wette.ui.state import notices
from wette.ui.state.archiving import ArchiveGames
from wette.ui.state.jobs import FindRestore, ReadTotals
from wette.ui.state.messages import ProblemFound, ProblemsSolved


class History:
    """The history of one tab. It tells the model of each change that the browser refuses."""

    def __init__(self, database: Database, send: Send) -> None:
        self._database, self._send = database, send

    async def answer(self, job: jobs.HistoryJob) -> object:
        """Returns a job's result, or None if the browser refuses or does not answer.

        A failed change also becomes a notice, because the player may have left its page by then.
        """
        try:
            result = await self._run(job)
        except Refused as error:
            is_certain = not isinstance(error, Unconfirmed)
            if isinstance(job, jobs.RestoreGames) and is_certain:
                return False
            if isinstance(job, jobs.HistoryChange):
                self._send(ProblemFound(notices.NOT_CHANGED if is_certain else notices.UNCONFIRMED))
            return None
        if isinstance(job, jobs.HistoryChange):
            self._send(ProblemsSolved((notices.NOT_CHANGED, notices.UNCONFIRMED)))
        return result

    async def _run(self, job: jobs.HistoryJob) -> object:
        """Runs a job against the database and returns its result. Raises Refused."""
        transact = self._database.transact
        match job:
            case ArchiveGames(waiting, on_table):
                await transact("readwrite", lambda db: ledger.archive(db, waiting, on_table))
                return True
            case jobs.ListGames(count, language, before):
                rows = await transact("readonly", lambda db: ledger.newest(db, before, count + 1))
                entries = await self._database.in_slices(self._entries(rows[:count], language))
                return jobs.GameList(entries, has_more=len(rows) > count)
            case ReadTotals():
                return await self._totals()
            case jobs.FindGame(game):
                row = await transact("readonly", lambda db: ledger.find(db, game))
                row = row or await transact("readonly", lambda db: ledger.find_ending(db, game))
                found = self._entries([row] if row else [], "en")
                return next((one.game for one in await self._database.in_slices(found)), None)
            case jobs.ReadRecords():
                records = await transact("readonly", lambda db: db.all_records())
                return await self._database.in_slices(_without_unreadable(records))
            case jobs.AddGame(game):
                await transact("readwrite", lambda db: ledger.add(db, [game]))
                return True
            case jobs.DeleteGame(key):
                await transact("readwrite", lambda db: ledger.remove(db, key))
                return True
            case jobs.RestoreGames(games, journal):
                return await transact("readwrite", lambda db: ledger.restore(db, games, journal))
            case FindRestore(journal):
                return await transact("readonly", lambda db: ledger.was_restored(db, journal))

    async def _totals(self) -> Totals:
        """Returns the totals, after counting any games that they lack. Raises Refused."""
        transact = self._database.transact
        try:
            while (step := await transact("readwrite", ledger.count_step)).pending:
                pass
        except Silent:
            raise
        except Refused:  # With no room to store a recount, it can still be shown.
            step = await transact("readonly", ledger.count_all)
        return step.totals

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


def _without_unreadable(records: list[str]) -> Generator[None, None, jobs.Records]:
    """Separates the readable records from the others, as a sliced computation."""
    readable = []
    for record in records:
        if is_readable(record):
            readable.append(record)
        yield
    return jobs.Records(tuple(readable), len(records) - len(readable))
