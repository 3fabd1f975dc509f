"""A game looked back on: its course, luck and costs, and a replay move by move."""

from dataclasses import dataclass, replace

from wette.engine.game import Game
from wette.strategy.review import Review, review
from wette.strategy.slicing import SlicedComputation
from wette.ui.pages.review import overview, replay
from wette.ui.pages.review.actions import ReviewAction
from wette.ui.pages.review.retry import Retry
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Computation, Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step


@dataclass(frozen=True)
class ReviewGame(Computation):
    game: Game

    def work(self, seed: int) -> SlicedComputation[object]:
        return review(self.game)


@dataclass(frozen=True)
class Reviewing(Page):
    game: Game
    found: Review | None = None
    move: int | None = None  # in the replay

    @staticmethod
    def of(game: Game) -> "Reviewing":
        """It sees the settled rounds only, and so no secret."""
        return Reviewing(game.before_this_round())

    def jobs(self, model: Model) -> tuple[Job, ...]:
        return () if self.found else (ReviewGame(self.game),)

    def answered(self, model: Model, done: Done) -> Page:
        assert isinstance(done.result, Review)
        return replace(self, found=done.result)

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match ReviewAction(tap.action):
            case ReviewAction.REPLAY:
                return replace(self, move=tap.value_as(int))
            case ReviewAction.RETRY:
                return Step(model.with_page(Retry.of(model, self.game, tap.value_as(int))))

    def draw(self, model: Model) -> Frame:
        view = self.game.view(None)
        if self.found is None or self.move is None:
            return Frame(Screen.REVIEW, overview.draw(view, self.found))
        return Frame(Screen.REPLAY, replay.draw(view, self.found, self.move))

    def back(self) -> Page | None:
        return None if self.move is None else replace(self, move=None)
