"""One move of a game that is over, with all cards face up and the fox's remark."""

from itertools import groupby
from operator import attrgetter

import htpy as h
from htpy import Node

from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.scoring import Outcome, tally
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.review import Decision, Moment, Review
from wette.strategy.steering import held_by
from wette.ui.art.cards import card_face
from wette.ui.art.dice import cube
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import tr
from wette.ui.pages.review.actions import ReviewAction
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button, icon_button, unseen
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import dice_named, verdict
from wette.ui.words.review import moment_text
from wette.ui.words.seats import seat_name


def draw(view: View, found: Review, move: int) -> Html:
    table, step = view.table, found.steps[move]
    past = view.settled[step.round]
    in_round = [other for other in found.steps if other.round == step.round]
    settles = step is in_round[-1]
    have_bet = {other.seat for other in in_round if other.move <= move and _is_bet(other)}
    scores = tally(table, view.settled[: step.round + settles])
    seats = [
        h.li(data_colour=sitter.colour, class_={"turn": seat == past.active})[
            h.span(".who")[token(sitter.colour), h.span[seat_name(table, seat)]],
            h.b[scores[seat]],
            h.span(".laid")[
                [
                    _card(table, outcome, settles) if seat in have_bet else h.span(".gap")
                    for outcome in past.outcomes
                    if outcome.seat == seat
                ]
            ],
        ]
        for seat, sitter in enumerate(table.seats)
    ]
    name = seat_name(table, past.active)
    slip = isinstance(step, Decision) and step.better is not None
    return page_layout(
        "replay",
        tr("Round {number}: {name} threw", number=step.round + 1, name=name),
        _tray(step),
        h.ul(".replayed")[seats],
        h.div(".remark")[
            mascot("think" if slip else "sly"),
            h.p(".speech", role="status")[moment_text(step, table)],
        ],
        _controls(found, step),
        tools=_is_open(step)
        and icon_button(tr("Try it again"), Control(ReviewAction.RETRY, move), "reroll"),
    )


def retry_button(step: Moment) -> Node:
    retry = Control(ReviewAction.RETRY, step.move)
    return _is_open(step) and button(tr("Try it again"), retry, "reroll")


def _is_open(step: Moment) -> bool:
    return isinstance(step, Decision) and not step.forced


def _is_bet(step: Moment) -> bool:
    return isinstance(step, Decision) and isinstance(step.played, Bet)


def _tray(step: Moment) -> Node:
    played = step.played if isinstance(step, Decision) else None
    held = held_by(played) if isinstance(played, Reroll | Stand) else ()
    return h.div(".tray", role="img", aria_label=dice_named(step.dice))[
        (
            h.span(class_=["die", {"held": position in held}])[
                h.span(".die-body")[cube(face)], h.span(".die-lock")[icon("lock")]
            ]
            for position, face in enumerate(step.dice)
        )
    ]


def _card(table: Table, outcome: Outcome, settled: bool) -> Node:
    gains = None if outcome.scorer is None else table.seats[outcome.scorer].colour
    return h.span[
        card_face(outcome.card, table.seats[outcome.seat].colour),
        unseen(card_name(outcome.card)),
        settled
        and h.b(".gain", data_colour=gains)[
            unseen(verdict(table, outcome)),
            gains and token(gains),
            f"+{outcome.points}" if gains else "0",
        ],
    ]


def _controls(found: Review, step: Moment) -> Node:
    openings = [next(moves).move for _, moves in groupby(found.steps, attrgetter("round"))]
    earlier = [move for move in openings if move < step.move]
    later = [move for move in openings if move > step.move]

    def to(moves: list[int], key: str) -> Control:
        possible = [move for move in moves if move in range(len(found.steps))]
        target = possible[0] if possible else step.move
        # The id keeps the focus on this button while its target changes.
        return Control(
            ReviewAction.REPLAY, target, enabled=bool(possible), key=key, quick=True, id=key
        )

    return h.div(".bar")[
        icon_button(tr("Previous round"), to(earlier[::-1], "PageUp"), "first"),
        icon_button(tr("Previous move"), to([step.move - 1], "ArrowLeft"), "back"),
        button(tr("Next move"), to([step.move + 1], "ArrowRight"), "", "main"),
        icon_button(tr("Next round"), to(later, "PageDown"), "last"),
    ]
