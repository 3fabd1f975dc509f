"""The page that offers an opened backup. Nothing is stored until it is accepted."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.formats.errors import RecordError
from wette.formats.identity import game_key, with_id
from wette.formats.link_games import LinkGames
from wette.formats.meta import own_deck_key, with_meta
from wette.formats.text import Source
from wette.ui.i18n import plural, tr, tr_phrase
from wette.ui.pages.open.offers import GameOfferPage
from wette.ui.pages.shared import widgets
from wette.ui.pages.shared.history_jobs import FindGame, RestoreGames
from wette.ui.pages.shared.restoring import Contents, complete_restore, journal_for, read_contents
from wette.ui.state import notices
from wette.ui.state.controls import Action, Control, Go, PageName
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Computation, Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout


class BackupOfferAction(Action):
    RESTORE = "restore"
    OPEN_UNFINISHED = "unfinished"  # Its value is the game.


@dataclass(frozen=True, eq=False)
class CheckBackup(Computation):
    """A job that reads a backup and replays its games. Its result is the content or the fault."""

    source: Source

    def work(self, seed: int) -> Generator[None, None, Contents | Phrase]:
        try:
            return (yield from read_contents(self.source))
        except RecordError as error:
            return error.phrase


@dataclass(frozen=True)
class BackupOfferPage(Page):
    """The page that checks a whole backup, asks the player, and then restores all of it."""

    backup: CheckBackup | Contents | Phrase  # the running check, and then its result
    restore: RestoreGames | None = None  # set while the games are being stored
    added: tuple[int, int] | None = None  # how many games and decks were new, once it is restored
    is_finished_here: bool = False  # The history has the backup's unfinished game.

    @property
    def unfinished(self) -> Game | None:
        """The backup's unfinished game, with the id that it gets whenever it is opened."""
        game = self.backup.unfinished if isinstance(self.backup, Contents) else None
        return game and with_id(game)

    @property
    def is_restoring(self) -> bool:
        return self.restore is not None

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Returns the check or the restore. The games are not stored without their journal."""
        if self.restore and self.restore.journal == model.restoring:
            return (self.restore,)
        return (self.backup,) if isinstance(self.backup, CheckBackup) else self.pending_jobs

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Takes in the result of the check, of the restore, or of the search for its game."""
        page = replace(self, restore=None)
        match done.job, done.result:
            case CheckBackup(), Contents() as contents:
                return replace(self, backup=contents)
            case CheckBackup(), Phrase() as fault:
                return replace(self, backup=fault, on_offer="")
            case RestoreGames(), False:
                model = replace(model, restoring=None, notice=notices.NOT_RESTORED)
            case RestoreGames(), int(games):
                before, model = model, complete_restore(model)
                games += len(_going(model.link_games) - _going(before.link_games))
                page = replace(page, added=(games, len(model.decks) - len(before.decks)))
                # The backup stays on offer, through a reload too, for its unfinished game's sake.
                is_left = (game := self.unfinished) and not _is_on_the_table(game, model)
                page = page.with_job(FindGame(game)) if game else page
                page = page if is_left else replace(page, on_offer="")
            case FindGame(), Game():
                return replace(self, is_finished_here=True, on_offer="")
        return Step(model.swap_page(self, page))

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Starts the restore, or offers the unfinished game with this device's copy of its deck."""
        assert isinstance(self.backup, Contents)
        match BackupOfferAction(tap.action):
            case BackupOfferAction.RESTORE:
                try:
                    journal = journal_for(model, self.backup, tap.nonce)
                except RecordError as error:
                    return replace(self, backup=error.phrase, on_offer="")
                page = replace(self, restore=RestoreGames(self.backup.games, journal))
                model = model.without_notice(notices.NOT_RESTORED, notices.RESTORE_DROPPED)
                return Step(
                    replace(model.swap_page(self, page), restoring=journal), (PersistStorage(),)
                )
            case BackupOfferAction.OPEN_UNFINISHED:
                game = tap.value_as(Game)
                key = self.backup.local_deck_key(own_deck_key(game), model.decks)
                return Step(
                    model.with_page(GameOfferPage.create(with_meta(game, deck=key or None)))
                )

    def draw(self, model: Model) -> Frame:
        """Draws how far the restore has come, and announces each step to screen readers."""
        mood, title, body = self._content(model)
        html = page_layout("open", tr("Restore a backup"), widgets.fox_panel(mood, title, body))
        return Frame(Screen.OPEN, html, moment=title, announcement=title)

    def _content(self, model: Model) -> tuple[str, str, Node]:
        """Returns the fox's mood, the title and the body for how far the restoring has come."""
        backup = self.backup
        busy = widgets.busy_line(tr("With many games this takes a little while."))
        if isinstance(backup, CheckBackup):
            return "think", tr("Checking the backup…"), busy
        if isinstance(backup, Phrase):
            fault = tr("That did not open: {cause}.", cause=tr_phrase(backup))
            return "think", tr("Nothing was changed"), widgets.failure_tip(fault)
        if self.jobs(model):
            return "think", tr("Restoring…"), busy
        if not self.added:
            return "sly", tr("The backup is fine"), _backup_offer(backup, not model.restoring)
        if self.is_finished_here:
            finished = widgets.success_tip(tr("Its unfinished game is finished here already."))
            return "cheer", tr("All restored!"), [finished, _restore_report(*self.added, None)]
        if (game := self.unfinished) and not _is_on_the_table(game, model):
            return "sly", tr("One step is left"), _restore_report(*self.added, game)
        return "cheer", tr("All restored!"), _restore_report(*self.added, None)


def _backup_offer(backup: Contents, can_restore: bool) -> Node:
    """Draws how many games and decks a backup holds, and the button that restores it."""
    games = len(backup.games) + bool(backup.unfinished) + len(_going(backup.link_games))
    decks = len(backup.decks)
    restore = Control(BackupOfferAction.RESTORE, enabled=can_restore)
    return [
        h.p[tr("It holds {games} and {decks}.", **_count_texts(games, decks))],
        button(tr("Restore"), restore, "upload", "main"),
        widgets.tip(tr("Nothing here is lost, and nothing comes twice."), "lock"),
    ]


def _going(games: LinkGames) -> set[str]:
    """Returns the ids of the unfinished games by link. The history counts the finished ones."""
    return {one.id for one in games if not one.is_over}


def _is_on_the_table(game: Game, model: Model) -> bool:
    """Tells whether the game on the table is this one, at the same round or a later one."""
    if (mine := model.game) is None:
        return False
    is_same = game_key(mine) == game_key(game) or (mine.table, mine.settled) == (
        game.table,
        game.settled,
    )
    return is_same and len(mine.settled) >= len(game.settled)


def _restore_report(games: int, decks: int, unfinished: Game | None) -> Node:
    """Draws what was restored, and offers the `unfinished` game if that is still to be opened."""
    history = Control(Go.PAGE, PageName.HISTORY)
    opening = Control(BackupOfferAction.OPEN_UNFINISHED, unfinished, name="")
    open_button = button(tr("Open its unfinished game"), opening, "play", "main")
    reminder = h.p[tr("Its unfinished game is not restored until you open it and play on.")]
    return [
        h.p[tr("New here: {games} and {decks}.", **_count_texts(games, decks))],
        [reminder, open_button] if unfinished else None,
        button(tr("Go to the history"), history, "chart", "plain" if unfinished else "main"),
    ]


def _count_texts(games: int, decks: int) -> dict[str, str]:
    """Returns texts such as "3 games" and "1 deck", for the placeholders `games` and `decks`."""
    return {
        "games": widgets.game_count_text(games),
        "decks": plural("{count} deck", "{count} decks", decks),
    }
