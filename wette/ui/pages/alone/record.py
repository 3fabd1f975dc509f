"""What the history's totals say about playing alone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from wette.engine.game import Game
from wette.engine.table import COLOURS
from wette.formats.daily import daily_result
from wette.formats.names import player_key
from wette.formats.tables import LEVELS
from wette.formats.totals import Totals
from wette.ui.words.seats import colour_names


class Record(NamedTuple):
    won: int
    lost: int


def records(totals: Totals, name: str) -> dict[str, Record]:
    """A person's games for two against each rival. All who gave no name count as one person."""
    nameless = {player_key(word) for colour in COLOURS for word in colour_names(colour)}
    keys = {player_key(name)} if player_key(name) else nameless
    return {
        level: Record(
            *(sum(totals["duel", key, level, end] for key in keys) for end in ("won", "lost"))
        )
        for level in LEVELS
    }


def suggested(against: dict[str, Record]) -> str:
    """The rung above the highest that was beaten."""
    beaten = [rung for rung, level in enumerate(LEVELS) if against[level].won]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


@dataclass(frozen=True)
class DayResult:
    won: bool
    own: str
    other: str
    scored: tuple[bool, ...]  # the person's card in each round


def day_results(totals: Totals, on_the_table: Game | None) -> dict[str, DayResult]:
    """By date. Where backups bring several first tries together, the earliest counts."""
    tries = [subject[1:] for subject in +totals if subject[0] == "daily"]
    if on_the_table and (latest := daily_result(on_the_table)):
        tries.append(latest)  # The history may have refused it.
    return {
        day: DayResult(end == "won", own, other, tuple(mark == "1" for mark in marks))
        for day, _, end, own, other, marks in sorted(tries, reverse=True)
    }


def streak(played: Collection[str], today: date) -> int:
    """Days in a row, won or lost. It stands until today is over."""
    last = today if str(today) in played else today - timedelta(1)
    return next(days for days in count() if str(last - timedelta(days)) not in played)
