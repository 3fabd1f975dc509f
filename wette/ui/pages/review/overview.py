"""The review at a glance. The chart is there at once, and the rest when it is worked out."""

import htpy as h
from htpy import Node

from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.review import Moment, Review
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import tr
from wette.ui.pages.review.actions import ReviewAction
from wette.ui.pages.review.chart import score_chart, win_chart
from wette.ui.pages.review.replay import retry_button
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.review import (
    certainty_note,
    cost_note,
    luck_note,
    moment_text,
    points_text,
    wins_note,
)
from wette.ui.words.seats import seat_name


def draw(view: View, found: Review | None) -> Html:
    replay = Control(ReviewAction.REPLAY, 0, enabled=found is not None)
    return page_layout(
        "review",
        tr("Review"),
        h.section(".panel")[
            h.h2[tr("Scores after each round")],
            score_chart(view),
            button(tr("Replay move by move"), replay, "play", "main"),
        ],
        _findings(view, found) if found else _waiting(),
    )


def _waiting() -> Node:
    return h.p(".panel.pondering", role="status")[mascot("think"), tr("Going through every move…")]


def _findings(view: View, found: Review) -> Node:
    table = view.table
    rows = [
        h.tr[
            h.th(scope="row")[h.span[token(sitter.colour), seat_name(table, seat)]],
            h.td[h.b[view.scores[seat]]],
            h.td[points_text(found.luck[seat], signed=True)],
            h.td[points_text(found.cost[seat])],
        ]
        for seat, sitter in enumerate(table.seats)
    ]
    heads = (tr("Player"), tr("Points"), tr("Luck"), tr("Cost"))
    reckoning = h.section(".panel")[
        h.h2[tr("Luck or skill?")],
        h.table(".reckoning")[h.tr[(h.th(scope="col")[head] for head in heads)], rows],
        h.p[h.small[" ".join([luck_note(), cost_note(), certainty_note()])]],
    ]
    moments = h.section(".panel.moments")[
        h.h2[tr("The moments that mattered")], (_moment(table, m) for m in found.moments)
    ]
    if not found.wins:
        return [reckoning, moments]
    wins = h.section(".panel")[
        h.h2[tr("The chance to win")], win_chart(table, found.wins), h.p[h.small[wins_note()]]
    ]
    return [wins, moments, reckoning]


def _moment(table: Table, moment: Moment) -> Node:
    told = Control(ReviewAction.REPLAY, moment.move).button(".option")[
        token(table.seats[moment.seat].colour),
        h.span[
            h.b[tr("Round {number}", number=moment.round + 1), dice_row(moment.dice)],
            moment_text(moment, table),
        ],
        icon("next"),
    ]
    return h.div(".moment")[told, retry_button(moment)]
