"""A game that was opened. Nothing changes until the player says so."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.forced import with_forced_bets
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.ui.i18n import tr
from wette.ui.pages.shared.history_jobs import KeepGame
from wette.ui.pages.shared.parts import game_title, scoreboard, tip
from wette.ui.state.actions import Action, MenuAction
from wette.ui.state.effects import KeepStorage
from wette.ui.state.frame import Frame
from wette.ui.state.messages import Done, Input
from wette.ui.state.meta import with_meta
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.screens import Screen
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import page_layout


class OfferAction(Action):
    REVIEW = "review-game"
    KEEP = "keep-game"
    PLAY_ON = "play-on"
    REPLACE = "replace-game"
    KEEP_PLAYING = "keep-playing"


@dataclass(frozen=True)
class GameOffer(Page):
    game: Game
    kept: bool = False

    def update(self, model: Model, tap: Input) -> Page | Step:
        match OfferAction(tap.action):
            case OfferAction.REVIEW:
                from wette.ui.pages.review import Reviewing  # It brings the strategy with it.

                return Step(model.with_page(Reviewing.of(self.game)))
            case OfferAction.KEEP:
                keeping = self.asking(KeepGame(with_meta(self.game, screen=None)))
                return Step(model.swapping(self, keeping), (KeepStorage(),))
            case OfferAction.PLAY_ON | OfferAction.REPLACE:
                playing = model.with_game(with_forced_bets(self.game))
                return Step(replace(playing, pages=(), ending="result"), (KeepStorage(),))
            case OfferAction.KEEP_PLAYING:
                return Step(replace(model, pages=()))

    def answered(self, model: Model, done: Done) -> Page:
        return replace(self, kept=bool(done.result))

    def draw(self, model: Model) -> Frame:
        view = self.game.view(None)
        over = view.phase is Phase.OVER
        announcement = tr("It is in your history.") if self.kept else ""
        html = page_layout(
            "open",
            tr("A finished game") if over else tr("A game to play on"),
            h.div(".parcel.panel")[h.h2[game_title(view)], scoreboard(view)],
            h.div(".panel.stack")[self._finished(announcement) if over else _unfinished(model)],
        )
        return Frame(Screen.OPEN, html, moment="game", announcement=announcement)

    def _finished(self, announcement: str) -> Node:
        return [
            button(tr("Replay and review"), acts(OfferAction.REVIEW), "play", "main"),
            button(tr("Add to my history"), acts(OfferAction.KEEP, enabled=not self.kept), "plus"),
            announcement and tip(announcement, "check", "good"),
        ]


def _unfinished(model: Model) -> Node:
    if not model.is_playing:
        return button(tr("Play on from here"), acts(OfferAction.PLAY_ON), "play", "main")
    return [
        h.h2[tr("Replace the game you are playing?")],
        h.p[tr("There is room for one game only. Yours would end here.")],
        button(tr("Keep my game"), acts(OfferAction.KEEP_PLAYING), "play", "main"),
        button(tr("Export my game first"), acts(MenuAction.EXPORT), "download"),
        button(tr("Replace my game"), acts(OfferAction.REPLACE), "flag", "danger"),
    ]
