"""What the history's controls do. It reads a few games at a time, and the totals on request."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.backups import game_key
from wette.ui.art.marks import icon
from wette.ui.effects import Archive, Download, Effect
from wette.ui.frame import Frame
from wette.ui.i18n import tr
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.notes import noted
from wette.ui.pages.history import backup, dice, games, players
from wette.ui.pages.history.statistics import Statistics, statistics
from wette.ui.pages.keeping import (
    DeleteGame,
    Entry,
    KeepGame,
    Listed,
    ListGames,
    ReadRecords,
    ReadTotals,
    Records,
)
from wette.ui.pages.open import PICK_FILE, open_file
from wette.ui.pages.parts import fox_says, waiting
from wette.ui.pages.share import download, share
from wette.ui.widgets.controls import acts, state
from wette.ui.widgets.sheet import leaf

AT_A_TIME = 12
TABS = {"games": "list", "players": "crown", "dice": "die", "backup": "download"}


def enter(model: Model, argument: str) -> Step:
    # The page may have been closed before the game on the table was written.
    finished = (Archive(game),) if (game := _finished(model)) else ()
    listing = ListGames("listed", AT_A_TIME, model.language)
    return Step(replace(model, page=History()), (*finished, listing))


def _finished(model: Model) -> Game | None:
    game = model.game
    return noted(game, screen=None) if game and game.phase is Phase.OVER else None


@dataclass(frozen=True)
class History(Page):
    tab: str = "games"
    entries: tuple[Entry, ...] | None = None
    more: bool = False
    deleted: frozenset[str] = frozenset()  # They keep their place in the list, to be brought back.
    statistics: Statistics | None = None
    players_shown: int = AT_A_TIME
    chosen: str | None = None  # the key of the game or the player whose sheet is open
    refused: bool = False
    saving: str | None = None  # the day of the backup that is being made
    news: str = ""

    def back(self) -> Page | None:
        return None if self.chosen is None else replace(self, chosen=None)

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        match message:
            case Input():
                return self._tapped(model, message)
            case Reply():
                return self._answered(model, message)
        return Step(model)

    def _with(self, model: Model, *effects: Effect, **changes: Any) -> Step:
        return Step(replace(model, page=replace(self, **changes)), effects)

    def _entry(self, key: str | None) -> Entry | None:
        return next((entry for entry in self.entries or () if entry.key == key), None)

    def _tapped(self, model: Model, tap: Input) -> Step:
        match tap.action:
            case "tab" if tap.value in TABS:
                return self._with(model, *self._needs(model, tap.value), tab=tap.value, news="")
            case "more-games" if self.entries:
                older = ListGames("listed", AT_A_TIME, model.language, self.entries[-1].order)
                return Step(model, (older,))
            case "more-players":
                return self._with(model, players_shown=self.players_shown + AT_A_TIME)
            case "game" if entry := self._entry(tap.value):
                if entry.key not in self.deleted:
                    return self._with(model, chosen=entry.key)
                return Step(model, (KeepGame("kept", entry.game),) if entry.game else ())
            case "player" if self.statistics and tap.value in self.statistics.players:
                return self._with(model, chosen=tap.value)
            case "back-up":
                reading = ReadRecords("records", _finished(model))
                return self._with(model, reading, saving=tap.time[:10], news="")
            case "pick-file":
                return Step(model, (PICK_FILE,))
        entry = self._entry(self.chosen)
        return self._with_game(model, entry, tap.action) if entry else Step(model)

    def _needs(self, model: Model, tab: str) -> tuple[Effect, ...]:
        if tab in ("players", "dice"):
            return (ReadTotals("totals"),)
        unread = tab == "games" and self.entries is None
        return (ListGames("listed", AT_A_TIME, model.language),) if unread else ()

    def _with_game(self, model: Model, entry: Entry, action: str) -> Step:
        game, closed = entry.game, replace(self, chosen=None)
        match action:
            case "review-game" if game:
                from wette.ui.pages import review  # It brings the strategy, which a list can spare.

                return review.of(model, game, closed)
            case "share-game" if game:
                return share(model, game, closed)
            case "save-file":
                file = download(game) if game else Download("wette-game.json", entry.record)
                return Step(model, (file,))
            case "delete-game":
                return self._with(model, DeleteGame("deleted", entry.key), chosen=None)
        return Step(model)

    def _answered(self, model: Model, reply: Reply) -> Step:
        shown = self.entries or ()
        match reply.name, reply.result:
            case "listed", Listed(before, entries, more):
                if before == (shown[-1].order if shown else ""):
                    return self._with(model, entries=shown + entries, more=more, refused=False)
            case "totals", Counter() as totals:
                return self._with(model, statistics=statistics(totals), refused=False)
            case "listed" | "totals", None:
                return self._with(model, refused=True)
            case "deleted", str(key):
                return self._with(model, deleted=self.deleted | {key}, news=tr("Game deleted"))
            case "kept", str(key):
                back = {e.key for e in shown if e.game and game_key(e.game) == key}
                return self._with(model, deleted=self.deleted - back, news=tr("The game is back."))
            case "records", Records() | None as records if self.saving is not None:
                files, news = backup.made(model, records, self.saving)
                return self._with(model, *files, saving=None, news=news)
            case "file", bytes(content):
                # What is opened may add games, so the list is read again afterwards.
                return open_file(model, content, History(self.tab))
        return Step(model)

    def draw(self, model: Model) -> Frame:
        html = leaf("history", tr("History"), self._tabs(), self._body())
        return Frame("history", html, dialog=self._sheet(), news=self.news)

    def _tabs(self) -> Node:
        names = (tr("Games"), tr("Players"), tr("Dice"), tr("Backup"))
        return h.div(".tabs", role="group", aria_label=tr("History"))[
            (
                h.button(acts("tab", tab, quick=True), aria_pressed=state(tab == self.tab))[
                    icon(picture), h.span[name]
                ]
                for (tab, picture), name in zip(TABS.items(), names, strict=True)
            )
        ]

    def _body(self) -> Node:
        if self.tab == "backup":
            return backup.draw(self.news, busy=self.saving is not None)
        if self.refused:
            cause = tr("This browser does not let Wette keep games. You can still export each one.")
            return fox_says("think", tr("No history here"), h.p[cause])
        if self.tab == "games" and self.entries:
            return games.draw(self.entries, self.deleted, self.more)
        if self.tab == "players" and self.statistics and self.statistics.players:
            return players.draw(self.statistics, self.players_shown)
        if self.tab == "dice" and self.statistics and self.statistics.faces:
            return dice.draw(self.statistics.faces)
        if (self.entries if self.tab == "games" else self.statistics) is None:
            return waiting(tr("One moment…"))
        return fox_says("sly", tr("No games yet"), h.p[tr("Every game you finish is kept here.")])

    def _sheet(self) -> str:
        if entry := self._entry(self.chosen):
            return games.draw_sheet(entry)
        if self.statistics and self.chosen in self.statistics.players:
            return players.draw_sheet(self.statistics, self.chosen)
        return ""
