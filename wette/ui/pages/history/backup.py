"""Everything on the device in one file."""

from dataclasses import asdict

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.backups import backup_parts, left_to_play
from wette.formats.errors import RecordError
from wette.ui.i18n import plural, say, tr
from wette.ui.pages.history.actions import HistoryAction
from wette.ui.pages.shared.history_jobs import Records
from wette.ui.pages.shared.parts import file_name, fox_says, tip, waiting
from wette.ui.state.controls import Control
from wette.ui.state.effects import Download
from wette.ui.state.model import Model
from wette.ui.state.saving import finished
from wette.ui.widgets.controls import button


def made(model: Model, records: Records | None, now: str) -> tuple[tuple[Download, ...], str]:
    """The files, and what to tell the player. `records` is None if the history cannot be read."""
    games: list[Game | str] = list(records.readable if records else ())
    # A finished game that may yet be corrected is not among the records.
    if model.game and model.game.phase is Phase.OVER and not (records and finished(model)):
        games.append(model.game)
    if model.game and model.is_playing and (unfinished := left_to_play(model.game, now)):
        games.append(unfinished)
    try:
        parts = backup_parts(games, model.decks, asdict(model.settings))
    except RecordError as error:
        return (), tr("No backup was made: {cause}.", cause=say(error.phrase))
    files = tuple(
        Download(file_name("backup", now[:10] + f" part {number}" * (len(parts) > 1)), text)
        for number, text in enumerate(parts, 1)
    )
    return files, _report(records, len(games))


def _report(records: Records | None, games: int) -> str:
    if records is None:
        return tr("The backup is made, but without the history, which cannot be read here.")
    if records.unreadable:
        return plural(
            "The backup is made, but without {count} game that cannot be read.",
            "The backup is made, but without {count} games that cannot be read.",
            records.unreadable,
        )
    return plural(
        "The backup is made, with {count} game.", "The backup is made, with {count} games.", games
    )


def draw(announcement: str, busy: bool, parts: int) -> Node:
    return fox_says(
        "sly",
        tr("Keep it all safe"),
        h.p[tr("One file holds your games, decks and settings.")],
        button(tr("Make a backup"), Control(HistoryAction.BACK_UP), "download", "main"),
        button(tr("Restore a backup"), Control(HistoryAction.PICK_FILE), "upload"),
        busy and waiting(tr("One moment…")),
        announcement and tip(announcement, "download"),
        parts > 1
        and [
            h.p[tr("It is too large for one file. Save each part, and restore each by itself.")],
            (
                button(
                    tr("Save part {number} of {count}", number=part + 1, count=parts),
                    Control(HistoryAction.SAVE_PART, part),
                    "download",
                )
                for part in range(parts)
            ),
        ],
        tip(
            tr(
                "Everything is kept in this browser only. Safari may erase it after seven days "
                "without a visit, unless Wette is on your home screen. There it starts empty, "
                "so make a backup first and restore it there."
            )
        ),
    )
