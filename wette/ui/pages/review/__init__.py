"""The page that reviews a game: each player's accuracy and best move, then what to learn from.

`overview` draws that, `replay` steps through the moves, `retry` lets a player make one again, and
`chart` draws charts.
"""

from dataclasses import dataclass, replace

from wette.engine.game import Game
from wette.formats.identity import with_names
from wette.formats.people import People
from wette.strategy.review import Review, review_next_round
from wette.strategy.slicing import SlicedComputation
from wette.ui.pages.review import overview, replay
from wette.ui.pages.review.replay import ReviewAction
from wette.ui.pages.review.retry import RetryPage
from wette.ui.seating import faces_in
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Computation, Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step


@dataclass(frozen=True)
class ReviewRound(Computation):
    """A job that analyses the next round of a game. Its result is the `Review` up to there."""

    game: Game
    so_far: Review | None

    def work(self, seed: int) -> SlicedComputation[object]:
        return review_next_round(self.game, self.so_far)


@dataclass(frozen=True)
class ReviewPage(Page):
    """The overview and the replay. The scores show at once, and each round when it is analysed."""

    game: Game
    analysis: Review | None = None  # of the rounds that are done
    move: int | None = None  # the index of the move in the replay, or None on the overview

    @staticmethod
    def create(game: Game, people: People) -> "ReviewPage":
        """Returns the page for a game's settled rounds, so that it shows no face-down card."""
        return ReviewPage(with_names(game.before_this_round(), people))

    def jobs(self, model: Model) -> tuple[Job, ...]:
        is_done = self.analysis and self.analysis.rounds == len(self.game.settled)
        return () if is_done else (ReviewRound(self.game, self.analysis),)

    def on_done(self, model: Model, done: Done) -> Page:
        assert isinstance(done.result, Review)
        return replace(self, analysis=done.result)

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Returns this page on the tapped move of the replay, or a step that opens its retry."""
        match ReviewAction(tap.action):
            case ReviewAction.REPLAY | ReviewAction.ROUND:
                return replace(self, move=tap.value_as(int))
            case ReviewAction.RETRY:
                return Step(model.with_page(RetryPage.create(model, self.game, tap.value_as(int))))

    def back(self) -> Page | None:
        return None if self.move is None else replace(self, move=None)

    def draw(self, model: Model) -> Frame:
        view, analysis = self.game.view(None), self.analysis
        if analysis and self.move is not None:
            return Frame(Screen.REPLAY, replay.draw(view, analysis, self.move))
        return Frame(
            Screen.REVIEW, overview.draw(view, analysis, faces_in(self.game, model.people))
        )
