"""A backup that was opened: it is checked in full, offered, and then added as a whole."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.backups import reading_backup
from wette.formats.errors import RecordError, within
from wette.formats.fields import Fields
from wette.formats.settings import Lineup, settings_from
from wette.formats.text import Source
from wette.ui.effects import Compute, KeepStorage
from wette.ui.frame import Frame
from wette.ui.i18n import plural, say, tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.pages.keeping import Restore, Restored
from wette.ui.pages.open.game import GameOffer
from wette.ui.pages.parts import fox_says, games_counted, tip, waiting
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import leaf


@dataclass(frozen=True)
class Checked:
    restore: Restore
    unfinished: Game | None


def open_backup(model: Model, source: Source, parent: Page | None) -> Step:
    # Named after the file, so that a slow answer about an earlier one is not taken for this one's.
    reply = f"backup {hash(source)}"
    work = Compute(reply, lambda: _checking(source, reply))
    return Step(replace(model, page=BackupOffer(reply, parent)), (work,))


def _checking(source: Source, reply: str) -> Generator[None, None, Checked | Phrase]:
    try:
        backup = yield from reading_backup(source)
        with within(Phrase("settings")):
            settings = settings_from(Fields(dict(backup.settings)))
        finished = tuple(game for game in backup.games if game.phase is Phase.OVER)
        unfinished = [game for game in backup.games if game.phase is not Phase.OVER]
        if len(unfinished) > 1:
            raise RecordError("a backup holds only one unfinished game")
    except RecordError as error:
        return error.phrase
    restore = Restore(f"{reply} restored", finished, backup.decks, settings)
    return Checked(restore, next(iter(unfinished), None))


@dataclass(frozen=True)
class BackupOffer(Page):
    reply: str
    parent: Page | None
    checked: Checked | Phrase | None = None
    restoring: bool = False
    restored: Restored | None = None

    def back(self) -> Page | None:
        return self.parent

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        page = self
        match self.checked, message:
            case None, Reply(self.reply, Checked() | Phrase() as checked):
                page = replace(self, checked=checked)
            case Checked(restore), Input("restore") if not (self.restoring or self.restored):
                busy = replace(model, page=replace(self, restoring=True))
                return Step(busy, (restore, KeepStorage()))
            case Checked(restore), Reply(name, Restored() | None as result) if (
                name == restore.reply
            ):
                page = replace(self, restoring=False, restored=result)
                if model.lineup == Lineup():
                    model = replace(model, lineup=model.settings.lineup)
            case Checked(unfinished=Game() as game), Input("unfinished"):
                return Step(replace(model, page=GameOffer(game, self)))
        return Step(replace(model, page=page))

    def draw(self, model: Model) -> Frame:
        mood, title, more = self._stage()
        html = leaf("open", tr("Restore a backup"), fox_says(mood, title, more))
        return Frame("open", html, moment=title, news=title)

    def _stage(self) -> tuple[str, str, Node]:
        checked = self.checked
        patience = waiting(tr("With many games this takes a little while."))
        if checked is None:
            return "think", tr("Checking the backup…"), patience
        if isinstance(checked, Phrase):
            fault = tr("That did not open: {cause}.", cause=say(checked))
            return "think", tr("Nothing was changed"), tip(fault, "cross", "bad")
        if self.restoring:
            return "think", tr("Restoring…"), patience
        if self.restored:
            return "cheer", tr("All restored!"), _report(self.restored, checked)
        return "sly", tr("The backup is fine"), _offer(checked)


def _offer(checked: Checked) -> Node:
    games = len(checked.restore.games) + bool(checked.unfinished)
    return [
        h.p[tr("It holds {games} and {decks}.", **_counted(games, len(checked.restore.decks)))],
        button(tr("Restore"), acts("restore"), "upload", "main"),
        tip(tr("Nothing here is lost, and nothing comes twice."), "lock"),
    ]


def _report(restored: Restored, checked: Checked) -> Node:
    return [
        h.p[tr("New here: {games} and {decks}.", **_counted(restored.games, restored.decks))],
        button(tr("Go to the history"), acts("page", "history"), "chart", "main"),
        bool(checked.unfinished)
        and button(tr("Open its unfinished game"), acts("unfinished"), "play"),
    ]


def _counted(games: int, decks: int) -> dict[str, str]:
    return {"games": games_counted(games), "decks": plural("{count} deck", "{count} decks", decks)}
