"""The page that reviews a game: its scores, each player's luck and mistakes, and its key moments.

`replay` steps through the moves, `retry` lets a player make one again, and `chart` draws charts.
"""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.table import Table
from wette.engine.view import View
from wette.formats.identity import with_names
from wette.formats.people import People
from wette.strategy.review import Moment, Review, review
from wette.strategy.slicing import SlicedComputation
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import tr
from wette.ui.pages.review import replay
from wette.ui.pages.review.chart import score_chart, win_chart
from wette.ui.pages.review.replay import ReviewAction
from wette.ui.pages.review.retry import RetryPage
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Computation, Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.words import review as words
from wette.ui.words.seats import seat_name


@dataclass(frozen=True)
class ReviewGame(Computation):
    """A job that analyses every move of a game. Its result is the `Review`."""

    game: Game

    def work(self, seed: int) -> SlicedComputation[object]:
        return review(self.game)


@dataclass(frozen=True)
class ReviewPage(Page):
    """The overview and the replay. The scores show at once, and the rest when it is computed."""

    game: Game
    analysis: Review | None = None
    move: int | None = None  # the index of the move in the replay, or None on the overview

    @staticmethod
    def create(game: Game, people: People) -> "ReviewPage":
        """Returns the page for a game's settled rounds, so that it shows no face-down card."""
        return ReviewPage(with_names(game.before_this_round(), people))

    def jobs(self, model: Model) -> tuple[Job, ...]:
        return () if self.analysis else (ReviewGame(self.game),)

    def on_done(self, model: Model, done: Done) -> Page:
        assert isinstance(done.result, Review)
        return replace(self, analysis=done.result)

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Returns this page on the tapped move of the replay, or a step that opens its retry."""
        match ReviewAction(tap.action):
            case ReviewAction.REPLAY:
                return replace(self, move=tap.value_as(int))
            case ReviewAction.RETRY:
                return Step(model.with_page(RetryPage.create(model, self.game, tap.value_as(int))))

    def back(self) -> Page | None:
        return None if self.move is None else replace(self, move=None)

    def draw(self, model: Model) -> Frame:
        """Draws the replay if it is open, and else the chart of scores with the analysis's
        findings.
        """
        view, analysis = self.game.view(None), self.analysis
        if analysis and self.move is not None:
            return Frame(Screen.REPLAY, replay.draw(view, analysis, self.move))
        start = Control(ReviewAction.REPLAY, 0, enabled=analysis is not None)
        scores = h.section(".panel")[
            h.h2[tr("Scores after each round")],
            score_chart(view),
            button(tr("Replay move by move"), start, "play", "main"),
        ]
        busy = mascot("think"), tr("Going through every move…")
        rest = (
            _findings(view, analysis) if analysis else h.p(".panel.pondering", role="status")[busy]
        )
        return Frame(Screen.REVIEW, page_layout("review", tr("Review"), scores, rest))


def _findings(view: View, analysis: Review) -> Node:
    """Draws the luck table, the key moments, and the chance to win if the review has that."""
    rows = (_moment_row(view.table, moment) for moment in analysis.moments)
    moments = h.section(".panel.moments")[h.h2[tr("The moments that mattered")], rows]
    if not analysis.wins:
        return _luck_table(view, analysis), moments
    chart, footnote = (
        win_chart(view.table, analysis.wins),
        h.p[h.small[words.win_chance_explanation()]],
    )
    wins = h.section(".panel")[h.h2[tr("The chance to win")], chart, footnote]
    return wins, moments, _luck_table(view, analysis)


def _luck_table(view: View, analysis: Review) -> Node:
    """Draws each player's points, how many came from luck, and how many their mistakes cost."""
    rows = [
        h.tr[
            h.th(scope="row")[h.span[token(player.colour), h.span[seat_name(view.table, seat)]]],
            h.td[h.b[view.scores[seat]]],
            h.td[words.points_text(analysis.luck[seat], signed=True)],
            h.td[words.points_text(analysis.cost[seat])],
        ]
        for seat, player in enumerate(view.table.seats)
    ]
    heads = (tr("Player"), tr("Points"), tr("Luck"), tr("Cost"))
    return h.section(".panel")[
        h.h2[tr("Luck or skill?")],
        h.table(".reckoning")[h.tr[(h.th(scope="col")[head] for head in heads)], rows],
        h.p[
            h.small[
                " ".join(
                    [
                        words.luck_explanation(),
                        words.cost_explanation(),
                        words.accuracy_explanation(),
                    ]
                )
            ]
        ],
    ]


def _moment_row(table: Table, moment: Moment) -> Node:
    """Draws a key moment as a button that opens the replay there, with one to try it again."""
    title = h.b[tr("Round {number}", number=moment.round + 1), dice_row(moment.dice)]
    summary = Control(ReviewAction.REPLAY, moment.move).button(".option")[
        token(table.seats[moment.seat].colour),
        h.span[title, words.moment_text(moment, table)],
        icon("next"),
    ]
    retry = button(tr("Try it again"), Control(ReviewAction.RETRY, moment.move), "reroll")
    return h.div(".moment")[summary, replay.can_retry(moment) and retry]
