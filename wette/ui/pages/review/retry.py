"""The page on which a player makes one decision of a reviewed game again, and has it judged."""

from dataclasses import dataclass, replace
from functools import reduce

from wette.engine.game import Game
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.view import Phase
from wette.formats.meta import earlier_bots
from wette.strategy.evaluation import Choice
from wette.strategy.review import Decision, judge
from wette.strategy.slicing import SlicedComputation
from wette.ui.i18n import tr
from wette.ui.pages.shared.sandbox import SandboxPage
from wette.ui.play import update as play
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.steer import rerolls_left_text
from wette.ui.seating import faces_in
from wette.ui.state.controls import Action
from wette.ui.state.frame import Frame, PlayScreen
from wette.ui.state.jobs import Computation
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.scene import Guide, Scene
from wette.ui.words.review import retry_text


@dataclass(frozen=True)
class JudgeMove(Computation):
    """A background job that compares `move` with the other moves that are possible in `game`.

    Its result is a `Decision`, which names a better move if there is one.
    """

    game: Game
    move: Choice
    earlier_bots: list[list[str | None]]  # who played the seats before they changed hands

    def work(self, seed: int) -> SlicedComputation[object]:
        return judge(self.game, self.move, self.earlier_bots)


@dataclass(frozen=True)
class RetryPage(SandboxPage):
    """The page on which a player retries one decision of a finished game.

    It shows the game's own screen just before it. The new move is judged, and never played.
    """

    seat: int  # who decides
    faces: dict[int, str]  # the people's, by seat
    earlier_bots: list[list[str | None]]  # who played the seats before they changed hands
    verdict: Decision | None = None  # on the latest try, while its dice or cards stay chosen

    @staticmethod
    def create(model: Model, game: Game, index: int) -> "RetryPage":
        """Returns the page for retrying `game.moves[index]`. `model` supplies the device."""
        before, move = reduce(Game.play, game.moves[:index], Game(game.table)), game.moves[index]
        seat = move.seat if isinstance(move, Bet) else before.view(None).active
        sandbox = Model(model.device).with_game(before)
        return RetryPage(sandbox, seat, faces_in(game, model.people), earlier_bots(game))

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a tap. A bet, re-roll or stop is sent to be judged, instead of being played.

        Returns the page that waits for the verdict or, for other taps, a `Step` with the next
        model.
        """
        scene = self._scene()
        moves: dict[Action, Choice] = {
            PlayAction.CONFIRM: Bet(self.seat, scene.picked),
            PlayAction.REROLL: Reroll(scene.free_dice),
            PlayAction.STAND: Stand(),
        }
        if tap.action in moves:
            return replace(
                self, pending_jobs=(JudgeMove(self.game, moves[tap.action], self.earlier_bots),)
            )
        sandbox, effects = play.update(self.sandbox, scene, tap)
        page = replace(self, sandbox=sandbox)
        if sandbox.selection != self.sandbox.selection:
            page = replace(page, verdict=None, pending_jobs=())
        return Step(model.swap_page(self, page), effects)

    def on_done(self, model: Model, done: Done) -> Page:
        """Returns the page with the verdict on the retried move, which is `done.result`."""
        assert isinstance(done.result, Decision)
        return replace(self, verdict=done.result)

    def draw(self, model: Model) -> Frame:
        """Draws the game just before the retried decision, with the verdict on any new try."""
        scene = replace(self._scene(), faces=self.faces)
        announcement = retry_text(scene.view, self.verdict) if self.verdict else ""
        return replace(self.draw_scene(model, scene, "retry"), announcement=announcement)

    def _scene(self) -> Scene:
        """Returns what to draw: the deciding player's hand or dice, as they knew them then."""
        view, selection = self.game.view(self.seat), self.sandbox.selection
        title = tr("Round {number}", number=len(view.settled) + 1)
        guide = Guide(retry_text(view, self.verdict), None, title)
        if view.phase is Phase.BET:
            return Scene(PlayScreen.HAND, view, selection, chooser=self.seat, guide=guide)
        scene = Scene(PlayScreen.STEER, view, selection)
        return replace(scene, guide=replace(guide, title=f"{title} · {rerolls_left_text(scene)}"))
