"""A game that was opened. Nothing changes until the player says so."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game, with_forced_bets
from wette.engine.view import Phase
from wette.formats.daily import is_first_try
from wette.formats.matches import match_games, match_goes_on, rematch
from wette.formats.meta import with_meta
from wette.ui.i18n import tr
from wette.ui.pages.shared.history_jobs import KeepGame
from wette.ui.pages.shared.parts import game_title, scoreboard, tip
from wette.ui.state.actions import Action, MenuAction
from wette.ui.state.controls import Control
from wette.ui.state.effects import KeepStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.widgets.standings import match_summary
from wette.ui.words.rivals import first_try_note


class GameOfferAction(Action):
    REVIEW = "review-game"
    KEEP = "keep-game"
    PLAY_ON = "play-on"
    REPLACE = "replace-game"
    KEEP_PLAYING = "keep-playing"


@dataclass(frozen=True)
class GameOffer(Page):
    game: Game
    kept: bool = False

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match GameOfferAction(tap.action):
            case GameOfferAction.REVIEW:
                from wette.ui.pages.review import Reviewing  # It brings the strategy with it.

                return Step(model.with_page(Reviewing.of(self.game)))
            case GameOfferAction.KEEP:
                keeping = self.asking(KeepGame(with_meta(self.game, screen=None)))
                return Step(model.swapping(self, keeping), (KeepStorage(),))
            case GameOfferAction.PLAY_ON | GameOfferAction.REPLACE:
                over = self.game.phase is Phase.OVER  # The match goes on with its next game.
                game = rematch(self.game, tap.time) if over else with_forced_bets(self.game)
                playing = model.with_game(game)
                return Step(replace(playing, pages=(), ending="result"), (KeepStorage(),))
            case GameOfferAction.KEEP_PLAYING:
                return Step(replace(model, pages=()))

    def answered(self, model: Model, done: Done) -> Page:
        taken = done.result and not match_goes_on(self.game)
        return replace(self, kept=bool(done.result), offered="" if taken else self.offered)

    def draw(self, model: Model) -> Frame:
        view = self.game.view(None)
        over, goes_on = view.phase is Phase.OVER, match_goes_on(self.game)
        announcement = tr("It is in your history.") if self.kept else ""
        html = page_layout(
            "open",
            tr("A finished game") if over else tr("A game to play on"),
            h.div(".parcel.panel")[
                h.h2[game_title(view)], scoreboard(view), match_summary(match_games(self.game))
            ],
            (goes_on or not over) and h.div(".panel.stack")[_playing_on(model, over)],
            over and h.div(".panel.stack")[self._finished(announcement, goes_on)],
        )
        return Frame(Screen.OPEN, html, moment="game", announcement=announcement)

    def _finished(self, announcement: str, goes_on: bool) -> Node:
        look = "plain" if goes_on else "main"
        return [
            button(tr("Replay and review"), Control(GameOfferAction.REVIEW), "play", look),
            button(
                tr("Add to my history"),
                Control(GameOfferAction.KEEP, enabled=not self.kept),
                "plus",
            ),
            announcement and tip(announcement, "check", "good"),
        ]


def _playing_on(model: Model, over: bool) -> Node:
    mine = model.game if model.is_playing else None
    in_match = mine is not None and len(match_games(mine)) > (mine.winner is None)
    # Start may have been tapped while the link was loading. That leaves nothing to lose.
    if not (in_match or is_first_try(mine) or (mine and mine.moves)):
        label = tr("Play the match’s next game") if over else tr("Play on from here")
        return button(label, Control(GameOfferAction.PLAY_ON), "play", "main")
    return [
        h.h2[tr("Replace the game you are playing?")],
        h.p[
            tr("There is room for one game only. Your match would end here.")
            if in_match
            else tr("There is room for one game only. Yours would end here.")
        ],
        is_first_try(mine) and h.p[first_try_note()],
        button(tr("Keep my game"), Control(GameOfferAction.KEEP_PLAYING), "play", "main"),
        button(tr("Export my game first"), Control(MenuAction.EXPORT), "download"),
        button(tr("Replace my game"), Control(GameOfferAction.REPLACE), "flag", "danger"),
    ]
