"""A backup that was opened: it is checked in full, offered, and then added as a whole."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.backups import game_key, reading_backup
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Fields
from wette.formats.own_decks import dumps_decks, merge_decks
from wette.formats.settings import settings_from
from wette.formats.text import Source
from wette.ui.i18n import plural, say, tr
from wette.ui.pages.open.game import GameOffer
from wette.ui.pages.shared.history_jobs import Restore, Restored
from wette.ui.pages.shared.parts import fox_says, games_counted, tip, waiting
from wette.ui.state.actions import Action, Go, PageName
from wette.ui.state.controls import Control
from wette.ui.state.effects import KeepStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Computation, Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout


@dataclass(frozen=True)
class Checked:
    restore: Restore
    unfinished: Game | None


class BackupAction(Action):
    RESTORE = "restore"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, eq=False)
class CheckBackup(Computation):
    source: Source

    def work(self, seed: int) -> Generator[None, None, Checked | Phrase]:
        try:
            backup = yield from reading_backup(self.source)
            with prefix_errors(Phrase("settings")):
                settings = settings_from(Fields(dict(backup.settings)))
            finished = tuple(game for game in backup.games if game.phase is Phase.OVER)
            unfinished = [game for game in backup.games if game.phase is not Phase.OVER]
            if len(unfinished) > 1:
                raise RecordError("a backup holds only one unfinished game")
        except RecordError as error:
            return error.phrase
        return Checked(Restore(finished, backup.decks, settings), next(iter(unfinished), None))


@dataclass(frozen=True)
class BackupOffer(Page):
    checked: CheckBackup | Checked | Phrase
    restored: Restored | None = None

    def jobs(self, model: Model) -> tuple[Job, ...]:
        return (self.checked,) if isinstance(self.checked, CheckBackup) else self.asked

    def answered(self, model: Model, done: Done) -> Page:
        if isinstance(done.result, Checked | Phrase):
            return replace(self, checked=done.result)
        return replace(self, restored=done.result) if isinstance(done.result, Restored) else self

    def update(self, model: Model, tap: Tap) -> Step:
        assert isinstance(self.checked, Checked)
        match BackupAction(tap.action):
            case BackupAction.RESTORE:
                try:
                    dumps_decks(merge_decks(model.decks, self.checked.restore.decks))
                except RecordError as error:
                    return Step(model.swapping(self, replace(self, checked=error.phrase)))
                busy = self.asking(self.checked.restore)
                return Step(model.swapping(self, busy), (KeepStorage(),))
            case BackupAction.UNFINISHED:
                assert self.checked.unfinished is not None
                return Step(model.with_page(GameOffer(self.checked.unfinished)))

    def draw(self, model: Model) -> Frame:
        mood, title, more = self._stage(model)
        html = page_layout("open", tr("Restore a backup"), fox_says(mood, title, more))
        return Frame(Screen.OPEN, html, moment=title, announcement=title)

    def _stage(self, model: Model) -> tuple[str, str, Node]:
        checked = self.checked
        patience = waiting(tr("With many games this takes a little while."))
        if isinstance(checked, CheckBackup):
            return "think", tr("Checking the backup…"), patience
        if isinstance(checked, Phrase):
            fault = tr("That did not open: {cause}.", cause=say(checked))
            return "think", tr("Nothing was changed"), tip(fault, "cross", "bad")
        if self.asked:
            return "think", tr("Restoring…"), patience
        if self.restored and _is_waiting(checked.unfinished, model):
            return "sly", tr("One step is left"), _report(self.restored, unfinished=True)
        if self.restored:
            return "cheer", tr("All restored!"), _report(self.restored, unfinished=False)
        return "sly", tr("The backup is fine"), _offer(checked)


def _offer(checked: Checked) -> Node:
    games = len(checked.restore.games) + bool(checked.unfinished)
    return [
        h.p[tr("It holds {games} and {decks}.", **_counted(games, len(checked.restore.decks)))],
        button(tr("Restore"), Control(BackupAction.RESTORE), "upload", "main"),
        tip(tr("Nothing here is lost, and nothing comes twice."), "lock"),
    ]


def _is_waiting(unfinished: Game | None, model: Model) -> bool:
    """Not if that very game is on the table."""
    playing = model.game and game_key(model.game.before_this_round())
    return unfinished is not None and game_key(unfinished.before_this_round()) != playing


def _report(restored: Restored, unfinished: bool) -> Node:
    history = Control(Go.PAGE, PageName.HISTORY)
    return [
        h.p[tr("New here: {games} and {decks}.", **_counted(restored.games, restored.decks))],
        unfinished
        and [
            h.p[tr("Its unfinished game is not restored until you open it and play on.")],
            button(
                tr("Open its unfinished game"), Control(BackupAction.UNFINISHED), "play", "main"
            ),
        ],
        button(tr("Go to the history"), history, "chart", "plain" if unfinished else "main"),
    ]


def _counted(games: int, decks: int) -> dict[str, str]:
    return {"games": games_counted(games), "decks": plural("{count} deck", "{count} decks", decks)}
