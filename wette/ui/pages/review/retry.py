"""One decision of a reviewed game, to make again. It has a model of its own, and saves nothing."""

from dataclasses import dataclass, replace
from functools import reduce

from wette.engine.game import Game
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.view import Phase
from wette.strategy.options import Choice
from wette.strategy.review import Decision, judged
from wette.strategy.slicing import SlicedComputation
from wette.ui.i18n import tr
from wette.ui.menu import rules
from wette.ui.play import draw as play_draw
from wette.ui.play import update as play
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.steer import rerolls_left
from wette.ui.state.frame import Frame, PlayScreen
from wette.ui.state.jobs import Computation
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.scene import Guide, Scene
from wette.ui.words.review import retry_text


@dataclass(frozen=True)
class Judge(Computation):
    game: Game
    move: Choice

    def work(self, seed: int) -> SlicedComputation[object]:
        return judged(self.game, self.move)


@dataclass(frozen=True)
class Retry(Page):
    table: Model  # its game stands just before the decision, and stays there
    seat: int
    verdict: Decision | None = None  # on the latest try

    @staticmethod
    def of(model: Model, game: Game, at: int) -> "Retry":
        before, move = reduce(Game.play, game.moves[:at], Game(game.table)), game.moves[at]
        seat = move.seat if isinstance(move, Bet) else before.view(None).active
        return Retry(Model(model.device).with_game(before), seat)

    @property
    def game(self) -> Game:
        assert self.table.game is not None
        return self.table.game

    @property
    def scene(self) -> Scene:
        view, selection = self.game.view(self.seat), self.table.selection
        title = tr("Round {number}", number=len(view.settled) + 1)
        guide = Guide(retry_text(view, self.verdict), None, title)
        if view.phase is Phase.BET:
            return Scene(PlayScreen.HAND, view, selection, chooser=self.seat, guide=guide)
        scene = Scene(PlayScreen.STEER, view, selection)
        return replace(scene, guide=replace(guide, title=f"{title} · {rerolls_left(scene)}"))

    def update(self, model: Model, tap: Tap) -> Page | Step:
        scene = self.scene
        match tap.action:
            case PlayAction.CONFIRM:
                return self._trying(Bet(self.seat, scene.picked))
            case PlayAction.REROLL:
                return self._trying(Reroll(scene.thrown))
            case PlayAction.STAND:
                return self._trying(Stand())
        table, effects = play.update(self.table, scene, tap)
        return Step(model.swapping(self, replace(self, table=table)), effects)

    def answered(self, model: Model, done: Done) -> Page:
        assert isinstance(done.result, Decision)
        return replace(self, verdict=done.result)

    def back(self) -> Page | None:
        return replace(self, table=replace(self.table, dialog=None)) if self.table.dialog else None

    def draw(self, model: Model) -> Frame:
        scene = self.scene
        if model.dialog:
            dialog = rules.draw(scene.table.deck, scene.table.rules)
        else:
            dialog = play_draw.draw_dialog(scene, self.table.dialog)
        said = retry_text(scene.view, self.verdict) if self.verdict else ""
        return replace(play_draw.draw(scene), moment="retry", dialog=dialog, announcement=said)

    def _trying(self, move: Choice) -> Page:
        return replace(self, asked=(Judge(self.game, move),))
