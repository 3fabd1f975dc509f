"""What the history's controls do. It reads a few games at a time, and the totals on request."""

from collections import Counter
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.pages.history import backup, dice, games, players
from wette.ui.pages.history.actions import GameAction, HistoryAction
from wette.ui.pages.history.statistics import Statistics, statistics
from wette.ui.pages.open.chooser import page_for
from wette.ui.pages.share import Share
from wette.ui.pages.shared.exchange import PickFile
from wette.ui.pages.shared.history_jobs import (
    DeleteGame,
    Entry,
    KeepGame,
    Listed,
    ListGames,
    ReadRecords,
    ReadTotals,
    Records,
)
from wette.ui.pages.shared.parts import fox_says, waiting
from wette.ui.state.controls import Control, Html
from wette.ui.state.effects import Download
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.saving import finished
from wette.ui.widgets.controls import state
from wette.ui.widgets.layouts import page_layout

AT_A_TIME = 12
TABS = {"games": "list", "players": "crown", "dice": "die", "backup": "download"}


@dataclass(frozen=True)
class History(Page):
    tab: str = "games"
    entries: tuple[Entry, ...] | None = None
    more: bool = False
    deleted: frozenset[str] = frozenset()  # They keep their place in the list, to be brought back.
    statistics: Statistics | None = None
    players_shown: int = AT_A_TIME
    chosen: str | None = None  # the key of the game or the player whose dialog is open
    refused: bool = False
    saving: str | None = None  # the time of the backup that is being made
    parts: tuple[Download, ...] = ()  # of the last one
    announcement: str = ""

    def back(self) -> Page | None:
        return None if self.chosen is None else replace(self, chosen=None)

    def jobs(self, model: Model) -> tuple[Job, ...]:
        if self.refused:
            return self.asked
        if self.tab == "games" and self.entries is None:
            return (*self.asked, ListGames(AT_A_TIME, model.language, finished=finished(model)))
        unread = self.tab in ("players", "dice") and self.statistics is None
        return (*self.asked, ReadTotals()) if unread else self.asked

    def update(self, model: Model, tap: Tap) -> Page | Step:
        if isinstance(tap.action, GameAction):
            return self._update_game(model, GameAction(tap.action))
        match HistoryAction(tap.action):
            case HistoryAction.TAB:
                return replace(
                    self, tab=tap.value_as(str), statistics=None, refused=False, announcement=""
                )
            case HistoryAction.MORE_GAMES:
                assert self.entries
                return self.asking(ListGames(AT_A_TIME, model.language, self.entries[-1].order))
            case HistoryAction.MORE_PLAYERS:
                return replace(self, players_shown=self.players_shown + AT_A_TIME)
            case HistoryAction.GAME if tap.value in self.deleted:
                entry = self._entry(tap.value_as(str))
                return self.asking(KeepGame(entry.game)) if entry and entry.game else self
            case HistoryAction.GAME | HistoryAction.PLAYER:
                return replace(self, chosen=tap.value_as(str))
            case HistoryAction.BACK_UP:
                busy = replace(self, saving=tap.time, announcement="", parts=())
                return busy.asking(ReadRecords(finished(model)))
            case HistoryAction.SAVE_PART:
                return Step(model, (self.parts[tap.value_as(int)],))
            case HistoryAction.PICK_FILE:
                return self.asking(PickFile())

    def _entry(self, key: str | None) -> Entry | None:
        return next((entry for entry in self.entries or () if entry.key == key), None)

    def _update_game(self, model: Model, action: GameAction) -> Page | Step:
        entry, closed = self._entry(self.chosen), replace(self, chosen=None)
        assert entry is not None
        match action:
            case GameAction.REVIEW:
                from wette.ui.pages.review import Reviewing  # A list can spare the strategy.

                assert entry.game is not None
                return Step(model.swapping(self, closed).with_page(Reviewing.of(entry.game)))
            case GameAction.SHARE:
                assert entry.game is not None
                return Step(model.swapping(self, closed).with_page(Share.of(entry.game)))
            case GameAction.SAVE:
                return Step(model, (Download("wette-game.json", entry.record),))
            case GameAction.DELETE:
                return closed.asking(DeleteGame(entry.key))

    def answered(self, model: Model, done: Done) -> Page | Step:
        shown = self.entries or ()
        match done.job, done.result:
            case ListGames(), Listed(entries, more):
                return replace(self, entries=shown + entries, more=more)
            case ReadTotals(), Counter() as totals:
                return replace(self, statistics=statistics(totals))
            case ListGames() | ReadTotals(), _:
                return replace(self, refused=True)
            case DeleteGame(key), True:
                return replace(self, deleted=self.deleted | {key}, announcement=tr("Game deleted"))
            case KeepGame(game), True:
                still = self.deleted - {entry.key for entry in shown if entry.game == game}
                return replace(self, deleted=still, announcement=tr("The game is back."))
            case ReadRecords(), Records() | None as records:
                files, said = backup.made(model, records, self.saving or "")
                page = replace(self, saving=None, announcement=said, parts=files)
                # A browser saves one file for a tap, so several parts each get a button.
                return Step(model.swapping(self, page), files if len(files) == 1 else ())
            case PickFile(), bytes(content):
                # What is opened may add games, so the list is read again afterwards.
                return Step(model.swapping(self, History(self.tab)).with_page(page_for(content)))
        return self

    def draw(self, model: Model) -> Frame:
        html = page_layout("history", tr("History"), self._tabs(), self._body())
        return Frame(Screen.HISTORY, html, dialog=self._dialog(), announcement=self.announcement)

    def _tabs(self) -> Node:
        names = (tr("Games"), tr("Players"), tr("Dice"), tr("Backup"))
        return h.div(".tabs", role="group", aria_label=tr("History"))[
            (
                Control(HistoryAction.TAB, tab, quick=True).button(
                    aria_pressed=state(tab == self.tab)
                )[icon(picture), h.span[name]]
                for (tab, picture), name in zip(TABS.items(), names, strict=True)
            )
        ]

    def _body(self) -> Node:
        if self.tab == "backup":
            return backup.draw(self.announcement, self.saving is not None, len(self.parts))
        if self.refused:
            cause = tr("This browser does not let Wette keep games. You can still export each one.")
            return fox_says("think", tr("No history here"), h.p[cause])
        if self.tab == "games" and self.entries:
            return games.draw(self.entries, self.deleted, self.more)
        if self.tab == "players" and self.statistics and self.statistics.players:
            return players.draw(self.statistics, self.players_shown)
        if self.tab == "dice" and self.statistics and self.statistics.players:
            return dice.draw(self.statistics.faces)
        if (self.entries if self.tab == "games" else self.statistics) is None:
            return waiting(tr("One moment…"))
        return fox_says("sly", tr("No games yet"), h.p[tr("Every game you finish is kept here.")])

    def _dialog(self) -> Html:
        if entry := self._entry(self.chosen):
            return games.draw_dialog(entry)
        if self.statistics and self.chosen in self.statistics.players:
            return players.draw_dialog(self.statistics, self.chosen)
        return Html()
