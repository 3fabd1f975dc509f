"""The history's backup tab, which saves all games, own decks and settings as a file."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.formats.backups import backup_parts, device_data, game_to_resume
from wette.formats.errors import RecordError
from wette.formats.link_games import link_games_data
from wette.formats.records import dumps_readable, is_readable
from wette.ui.i18n import plural, tr, tr_phrase
from wette.ui.pages.shared.history_jobs import Records
from wette.ui.pages.shared.widgets import busy_line, failure_tip, file_name, fox_panel, tip
from wette.ui.state.archiving import unconfirmed_game
from wette.ui.state.controls import Action, Control
from wette.ui.state.effects import Download
from wette.ui.state.model import Model
from wette.ui.widgets.controls import button


class BackupAction(Action):
    """The actions that make a backup, save one of its files, or choose a file to restore."""

    MAKE = "back-up"
    SAVE_PART = "save-part"
    PICK_FILE = "pick-file"


@dataclass(frozen=True)
class MadeBackup:
    """A backup's files, and the sentence that tells the player how making it went."""

    files: tuple[Download, ...] = ()
    report: str = ""
    is_whole: bool = False  # Nothing had to be left out.


def make_backup(model: Model, records: Records | None, now: str) -> MadeBackup:
    """Returns a backup of all that can be read on this device.

    `records` is None if the history cannot be read. There are several files if one would be too
    large to restore, and none if the backup failed.
    """
    kept = [*(records.readable if records else ()), *filter(is_readable, model.waiting)]
    if finished := unconfirmed_game(model if records else replace(model, archived=None)):
        kept.append(dumps_readable(finished))
    games = list(dict.fromkeys(kept))
    if model.game and model.is_playing and (unfinished := game_to_resume(model.game, now)):
        games.append(dumps_readable(unfinished))
    header = device_data(model.settings, model.people, model.decks)
    if model.link_games:
        header["turns"] = link_games_data(model.link_games)
    try:
        parts = backup_parts(games, model.decks, header)
    except RecordError as error:
        return MadeBackup((), tr("No backup was made: {cause}.", cause=tr_phrase(error.phrase)))
    is_whole = records is not None and not records.unreadable
    about = now[:10] + ("" if is_whole else " incomplete")
    files = tuple(
        Download(file_name("backup", about + f" part {number}" * (len(parts) > 1)), text)
        for number, text in enumerate(parts, 1)
    )
    going = sum(not one.is_over for one in model.link_games)
    return MadeBackup(files, _report_text(records, len(games) + going), is_whole)


def _report_text(records: Records | None, games: int) -> str:
    """Returns the sentence that says how many games a new backup has, or what it had to omit.

    It does not say that the backup is saved, which no browser tells a page.
    """
    if records is None:
        return tr("The backup is ready, but without the history, which cannot be read here.")
    if records.unreadable:
        return plural(
            "The backup is ready, but without {count} game that cannot be read.",
            "The backup is ready, but without {count} games that cannot be read.",
            records.unreadable,
        )
    return plural(
        "The backup is ready, with {count} game.", "The backup is ready, with {count} games.", games
    )


def draw(made: MadeBackup, is_busy: bool) -> Node:
    """Draws the tab. How the last backup went stands above the buttons, where it is in view."""
    files = made.files
    warning = tr(
        "Everything is kept in this browser only. Safari may erase it after seven days "
        "without a visit, unless Wette is on your home screen. There it starts empty, "
        "so make a backup first and restore it there."
    )
    advice = (
        tr("It is too large for one file. Save each part, and restore each by itself.")
        if len(files) > 1
        else tr("Keep the file somewhere safe. If none was saved, save it now.")
    )
    status = tip(made.report, "download") if made.is_whole else failure_tip(made.report)
    about = h.p[tr("One file holds your games, people, decks and settings.")]
    return fox_panel(
        "sly",
        tr("Keep it all safe"),
        busy_line(tr("One moment…")) if is_busy else status or about,
        button(tr("Make a backup"), Control(BackupAction.MAKE), "download", "main"),
        bool(files) and [h.p[advice], (_save_button(files, n) for n in range(len(files)))],
        button(tr("Restore a backup"), Control(BackupAction.PICK_FILE), "upload"),
        tip(warning),
    )


def _save_button(files: tuple[Download, ...], index: int) -> Node:
    part = tr("Save part {number} of {count}", number=index + 1, count=len(files))
    label = part if len(files) > 1 else tr("Save as a file")
    return button(label, Control(BackupAction.SAVE_PART, files[index], name=str(index)), "download")
