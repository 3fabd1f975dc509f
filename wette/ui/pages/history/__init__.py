"""The history page, with tabs for the finished games, the players and the backup.

It reads the games a few at a time, and the statistics only when one of their tabs is open.
"""

from collections import Counter
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.identity import game_key, people_in
from wette.formats.people import People
from wette.formats.totals import Totals
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.pages.history import backup, games, statistics
from wette.ui.pages.history.backup import BackupAction
from wette.ui.pages.history.games import GameAction
from wette.ui.pages.history.statistics import PlayerAction, Statistics
from wette.ui.pages.open import page_for
from wette.ui.pages.share import SharePage
from wette.ui.pages.shared import history_jobs as history
from wette.ui.pages.shared.claims import Claim, ClaimAction, apply_claim
from wette.ui.pages.shared.exchange import PickFile
from wette.ui.pages.shared.history_jobs import Entry, ListGames
from wette.ui.pages.shared.widgets import busy_line, fox_panel, tip
from wette.ui.state.archiving import refused_games
from wette.ui.state.controls import Action, Control, Html
from wette.ui.state.effects import Download
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Job, ReadTotals
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import aria_bool, button
from wette.ui.widgets.layouts import page_layout

BATCH_SIZE = 12  # how many games or players a list starts with, and grows by
TAB_ICONS = {"games": "list", "players": "crown", "backup": "download"}


class HistoryAction(Action):
    TAB = "tab"
    RETRY = "read-again"


@dataclass(frozen=True)
class HistoryPage(Page):
    """The page that shows what the history holds, and backs it up."""

    tab: str = "games"  # one of `TAB_ICONS`, or "dice", which lies a level below "players"
    entries: tuple[Entry, ...] | None = None  # None until the first ones are read
    has_more: bool = False
    deleted: frozenset[str] = frozenset()  # keys of entries that stay in the list, to be undone
    totals: Totals | None = None  # None until they are read
    players_shown: int = BATCH_SIZE
    opened: Entry | str | None = None  # the game, or the key of the player, whose dialog is open
    is_blocked: bool = False  # The browser refused to read the history.
    backup_time: str | None = None  # when the backup that is being made was asked for
    last_backup: backup.MadeBackup = backup.MadeBackup()
    announcement: str = ""

    def back(self) -> Page | None:
        if self.tab == "dice":
            return replace(self, tab="players")
        return None if self.opened is None else replace(self, opened=None)

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Returns the pending jobs, and the one that reads what the open tab still lacks."""
        if self.is_blocked or not self._is_loading():
            return self.pending_jobs
        if self.tab == "games":
            return (*self.pending_jobs, ListGames(BATCH_SIZE, model.language))
        return (*self.pending_jobs, ReadTotals())

    def _is_loading(self) -> bool:
        """Tells whether the open tab shows something that has not been read yet."""
        content = self.entries if self.tab == "games" else self.totals
        return self.tab != "backup" and content is None

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a tap on any of the tabs, or in the dialog of a game or a player."""
        assert isinstance(
            tap.action, HistoryAction | GameAction | PlayerAction | BackupAction | ClaimAction
        )
        closed = replace(self, opened=None)
        match tap.action:
            case HistoryAction.RETRY:
                return HistoryPage(self.tab)
            case HistoryAction.TAB:
                tab = tap.value_as(str)
                return replace(self, tab=tab, totals=None, is_blocked=False, announcement="")
            case GameAction.MORE:
                return self.with_job(ListGames(BATCH_SIZE, model.language, tap.value_as(str)))
            case GameAction.OPEN_OR_UNDO if isinstance(tap.value, Game):
                return self.with_job(history.AddGame(tap.value))
            case GameAction.OPEN_OR_UNDO:
                return replace(self, opened=tap.value_as(Entry))
            case GameAction.REVIEW:
                from wette.ui.pages.review import ReviewPage  # It imports the whole strategy.

                review = ReviewPage.create(tap.value_as(Game), model.people)
                return Step(model.swap_page(self, closed).with_page(review))
            case GameAction.SHARE:
                share = SharePage.create(tap.value_as(Game), model.people)
                return Step(model.swap_page(self, closed).with_page(share))
            case ClaimAction.CLAIM:
                assert isinstance(self.opened, Entry) and self.opened.game
                people = model.people.including(people_in(self.opened.game))
                game, people = apply_claim(self.opened.game, people, tap.value_as(Claim), tap.nonce)
                page = self.with_job(history.AddGame(game))
                return Step(replace(model.swap_page(self, page), people=people))
            case GameAction.DELETE:
                return closed.with_job(history.DeleteGame(tap.value_as(str)))
            case PlayerAction.MORE:
                return replace(self, players_shown=self.players_shown + BATCH_SIZE)
            case PlayerAction.OPEN:
                return replace(self, opened=tap.value_as(str))
            case BackupAction.MAKE:
                busy = replace(
                    self, backup_time=tap.time, announcement="", last_backup=backup.MadeBackup()
                )
                return busy.with_job(history.ReadRecords())
            case BackupAction.SAVE_PART | GameAction.SAVE:
                return Step(model, (tap.value_as(Download),))
            case BackupAction.PICK_FILE:
                return self.with_job(PickFile())

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Takes in a job's result: games or totals to show, a change, a backup or a chosen file."""
        shown = self.entries or ()
        match done.job, done.result:
            case ListGames(), history.GameList(entries, has_more):
                return replace(self, entries=shown + entries, has_more=has_more)
            case ReadTotals(), Counter() as totals:
                return replace(self, totals=totals)
            case ListGames() | ReadTotals(), _:
                return replace(self, is_blocked=True)
            case history.DeleteGame(key), True:
                return replace(self, deleted=self.deleted | {key}, announcement=tr("Game deleted"))
            case history.AddGame(game), True if not any(entry.game == game for entry in shown):
                return self._with_claimed(game)
            case history.AddGame(game), True:
                deleted = self.deleted - {entry.key for entry in shown if entry.game == game}
                return replace(self, deleted=deleted, announcement=tr("The game is back."))
            case history.ReadRecords(), history.Records() | None as records:
                made = backup.make_backup(model, records, self.backup_time or "")
                page = replace(self, backup_time=None, announcement=made.report, last_backup=made)
                # A browser saves only one file for each tap, so several files get a button each.
                return Step(model.swap_page(self, page), made.files if len(made.files) == 1 else ())
            case PickFile(), bytes(content):
                # The file may add games, so a fresh page reads the list again.
                model = model.swap_page(self, HistoryPage(self.tab))
                return Step(model.with_page(page_for(content)))
        return self

    def _with_claimed(self, game: Game) -> "HistoryPage":
        """Returns the page with a listed game replaced by its copy that counts for other people."""

        def updated(entry: Entry) -> Entry:
            is_same = entry.game and game_key(entry.game) == game_key(game)
            return replace(entry, key=game_key(game), game=game) if is_same else entry

        opened = updated(self.opened) if isinstance(self.opened, Entry) else self.opened
        return replace(self, entries=tuple(map(updated, self.entries or ())), opened=opened)

    def draw(self, model: Model) -> Frame:
        """Draws the row of tabs, the open tab, and the dialog of a game or a player if one is
        open.
        """
        names = (tr("Games"), tr("Players"), tr("Backup"))
        buttons = map(self._tab_button, TAB_ICONS, names)
        tabs = h.div(".tabs", role="group", aria_label=tr("History"))[buttons]
        stats = None if self.totals is None else statistics.from_totals(self.totals, model.people)
        body = self._body(model.people, stats)
        html = page_layout("history", tr("History"), tabs, _waiting_tip(model), body)
        dialog = self._dialog(model.people, stats)
        return Frame(Screen.HISTORY, html, dialog=dialog, announcement=self.announcement)

    def _tab_button(self, tab: str, name: str) -> Node:
        control = Control(HistoryAction.TAB, tab, quick=True)
        pressed = aria_bool(tab == ("players" if self.tab == "dice" else self.tab))
        return control.button(aria_pressed=pressed)[icon(TAB_ICONS[tab]), h.span[name]]

    def _body(self, people: People, stats: Statistics | None) -> Node:
        """Draws the open tab, or why it has nothing to show. `stats` is None until they are
        read.
        """
        if self.tab == "backup":
            return backup.draw(self.last_backup, self.backup_time is not None)
        if self.is_blocked:
            cause = tr("The browser blocks it or does not answer. A backup has all the rest.")
            retry = button(tr("Try again"), Control(HistoryAction.RETRY), "undo", "main")
            return fox_panel("think", tr("The history cannot be read"), h.p[cause], retry)
        if self._is_loading():
            return busy_line(tr("One moment…"))
        if self.tab == "games" and self.entries:
            return games.draw(self.entries, people, self.deleted, self.has_more)
        if self.tab == "players" and stats and stats.players:
            dice = button(tr("Are the dice fair?"), Control(HistoryAction.TAB, "dice"), "die")
            return statistics.draw_players(stats, self.players_shown), dice
        if self.tab == "dice" and stats and stats.games:
            return statistics.draw_dice(stats)
        return fox_panel("sly", tr("No games yet"), h.p[tr("Every game you finish is kept here.")])

    def _dialog(self, people: People, stats: Statistics | None) -> Html:
        """Draws the dialog of the opened game or player, or nothing if neither is open."""
        if isinstance(self.opened, Entry):
            return games.draw_dialog(self.opened, people)
        if stats and self.opened in stats.players:
            return statistics.draw_player_dialog(stats, self.opened)
        return Html()


def _waiting_tip(model: Model) -> Node:
    """Draws how many finished games the history has failed to take, if there are any."""
    if not (games := refused_games(model)):
        return None
    text = plural(
        "{count} finished game is waiting for the history. A backup includes it.",
        "{count} finished games are waiting for the history. A backup includes them.",
        len(games),
    )
    return h.div(".panel")[tip(text, "flag")]
