"""Draws the review's first screen. Praise comes first, then the mistakes, and then the charts."""

from collections.abc import Mapping
from itertools import zip_longest

import htpy as h
from htpy import Node

from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.review import Moment, Review
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import plural, tr
from wette.ui.pages.review.chart import accuracy_ring, score_chart, win_chart
from wette.ui.pages.review.replay import ReviewAction, can_retry, round_starts
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.widgets.people import player_badge
from wette.ui.words import review as words
from wette.ui.words.seats import seat_name


def draw(view: View, analysis: Review | None, faces: Mapping[int, str]) -> Html:
    """Draws the overview of the game in `view`, of which `analysis` covers the first rounds or all.

    `faces` has the people's faces by seat.
    """
    starts = round_starts(analysis) if analysis else []
    whole = analysis if len(starts) == len(view.settled) else None
    scores = h.section("#scores.panel")[
        h.h2[tr("Scores after each round")],
        score_chart(view),
        _round_buttons(starts, len(view.settled)),
        button(
            tr("Replay move by move"),
            Control(ReviewAction.REPLAY, 0, enabled=bool(starts)),
            "play",
            "main",
        ),
    ]
    return page_layout(
        "review",
        tr("Review"),
        _accuracies(view.table, whole.accuracy if whole else (), faces),
        _findings(view, whole) if whole else _progress(len(starts), len(view.settled)),
        scores,
        _win_chances(view.table, whole) if whole else None,
    )


def _accuracies(table: Table, accuracy: tuple[int, ...], faces: Mapping[int, str]) -> Node:
    """Draws each player with their `accuracy`, which is () until the review is complete."""
    rows = [
        h.li(data_colour=player.colour)[
            player_badge(player, faces.get(seat, "")),
            h.span(".who")[
                h.bdi[seat_name(table, seat, whole=True)],
                " ",
                h.small[
                    bool(accuracy) and not player.bot and words.accuracy_praise(accuracy[seat])
                ],
            ],
            h.span(".accuracy")[
                accuracy_ring(accuracy[seat] if accuracy else 0),
                h.b(data_accuracy=seat)[accuracy[seat]] if accuracy else None,
            ],
        ]
        for seat, player in enumerate(table.seats)
    ]
    return h.section(".panel")[
        h.h2[tr("How well did you choose?")],
        h.ul(".accuracies")[rows],
        h.p[h.small[words.accuracy_explanation()]],
    ]


def _progress(done: int, rounds: int) -> Node:
    """Says which round is being reviewed, since the round buttons may lie below the fold.

    The count is outside the status, or a screen reader would read out every round.
    """
    status = h.p(role="status")[tr("Going through every move…")]
    count = h.b[tr("Round {number} of {count}", number=done + 1, count=rounds)]
    return h.section("#progress.panel.pondering")[mascot("think"), h.div[status, count]]


def _round_buttons(starts: list[int], rounds: int) -> Node:
    """Draws a button for each of the `rounds`. Those that are done open the replay at `starts`.

    They stay when the review is complete, so that none vanishes under a finger or the focus.
    """
    buttons = (
        Control(ReviewAction.ROUND, start, name=str(number), enabled=start is not None).button(
            ".option", aria_label=tr("Round {number}", number=number)
        )[number]
        for number, start in zip_longest(range(1, rounds + 1), starts)
    )
    return h.div(".rounds-done")[buttons]


def _findings(view: View, analysis: Review) -> Node:
    """Draws each person's best move, or else a computer player's, and then the key moments."""
    best = [move for move in analysis.best_moves if not view.table.seats[move.seat].bot]
    best = best or list(analysis.best_moves[:1])
    heading = plural("The best move", "The best moves", len(best))
    praise = h.section(".panel.moments.praise")[
        h.h2[mascot("cheer"), heading], (_moment_button(view, move) for move in best)
    ]
    moments = (
        h.div(".moment")[
            _moment_button(view, moment),
            can_retry(moment)
            and button(tr("Try it again"), Control(ReviewAction.RETRY, moment.move), "reroll"),
        ]
        for moment in analysis.moments
    )
    return bool(best) and praise, h.section(".panel.moments.lessons")[
        h.h2[tr("The moments that mattered")], moments
    ]


def _moment_button(view: View, moment: Moment) -> Node:
    """Draws a move with the remark on it, as a button that opens the replay there."""
    title = h.b[tr("Round {number}", number=moment.round + 1), dice_row(moment.dice)]
    remark = words.moment_text(moment, view.table), words.hindsight_text(moment, view)
    return Control(ReviewAction.REPLAY, moment.move).button(".option")[
        token(view.table.seats[moment.seat].colour),
        h.span[title, " ".join(filter(None, remark))],
        icon("next"),
    ]


def _win_chances(table: Table, analysis: Review) -> Node:
    """Draws the chart of the chance to win, if the review has that."""
    if not analysis.wins:
        return None
    return h.section(".panel")[
        h.h2[tr("The chance to win")],
        win_chart(table, analysis.wins),
        h.p[h.small[words.win_chance_explanation()]],
    ]
