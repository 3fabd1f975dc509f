"""A game that was opened. Nothing changes until the player says so."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.backups import game_key
from wette.ui.effects import KeepStorage
from wette.ui.flow.moves import fresh_turn, with_forced_bets
from wette.ui.frame import Frame
from wette.ui.i18n import tr
from wette.ui.match import match_games
from wette.ui.messages import Done, Input, Reply
from wette.ui.model import Model, Page, Step
from wette.ui.notes import end_screen, noted
from wette.ui.pages.keeping import KeepGame
from wette.ui.pages.parts import game_title, scoreboard, tip
from wette.ui.widgets.controls import acts, button
from wette.ui.widgets.sheet import leaf


def is_playing(game: Game | None) -> bool:
    """A match between two of its games is in progress too."""
    if game is None or game.phase is not Phase.OVER:
        return game is not None
    return end_screen(game) != "setup" and 0 < len(match_games(game)) < len(game.table.seats)


@dataclass(frozen=True)
class GameOffer(Page):
    game: Game
    parent: Page | None
    kept: bool = False

    def back(self) -> Page | None:
        return self.parent

    def update(self, model: Model, message: Input | Reply | Done) -> Step:
        over = self.game.phase is Phase.OVER
        match message:
            case Input("review-game") if over:
                from wette.ui.pages import review  # It brings the strategy with it.

                return review.of(model, self.game, self)
            case Input("keep-game") if over:
                return Step(model, (KeepGame("kept", noted(self.game, screen=None)), KeepStorage()))
            case Reply("kept", str(key)) if key == game_key(self.game):
                return Step(replace(model, page=replace(self, kept=True)))
            case Input("play-on") if not over and not is_playing(model.game):
                return self._play(model)
            case Input("replace-game") if not over:
                return self._play(model)
            case Input("keep-playing"):
                return Step(replace(model, page=None))
        return Step(model)

    def _play(self, model: Model) -> Step:
        game = with_forced_bets(self.game)
        return Step(replace(model, game=game, turn=fresh_turn(game), page=None), (KeepStorage(),))

    def draw(self, model: Model) -> Frame:
        view = self.game.view(None)
        over = view.phase is Phase.OVER
        news = tr("It is in your history.") if self.kept else ""
        html = leaf(
            "open",
            tr("A finished game") if over else tr("A game to play on"),
            h.div(".parcel.panel")[h.h2[game_title(view)], scoreboard(view)],
            h.div(".panel.stack")[self._finished(news) if over else _unfinished(model)],
        )
        return Frame("open", html, moment="game", news=news)

    def _finished(self, news: str) -> Node:
        return [
            button(tr("Replay and review"), acts("review-game"), "play", "main"),
            button(tr("Add to my history"), acts("keep-game", enabled=not self.kept), "plus"),
            news and tip(news, "check", "good"),
        ]


def _unfinished(model: Model) -> Node:
    if not is_playing(model.game):
        return button(tr("Play on from here"), acts("play-on"), "play", "main")
    return [
        h.h2[tr("Replace the game you are playing?")],
        h.p[tr("There is room for one game only. Yours would end here.")],
        button(tr("Keep my game"), acts("keep-playing"), "play", "main"),
        button(tr("Export my game first"), acts("export"), "download"),
        button(tr("Replace my game"), acts("replace-game"), "flag", "danger"),
    ]
