"""Draws the review's replay: one move at a time, with all bets face up and the fox's remark."""

from itertools import groupby
from operator import attrgetter

import htpy as h
from htpy import Node

from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.scoring import Fate, Outcome, tally
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.review import Decision, Moment, Review
from wette.strategy.steering import held_by
from wette.ui.art.cards import card_face
from wette.ui.art.dice import cube
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import tr
from wette.ui.state.controls import Action, Control, Html
from wette.ui.widgets.controls import button, icon_button, sr_only
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import dice_label, verdict
from wette.ui.words.review import evidence_text, moment_text
from wette.ui.words.seats import seat_name


class ReviewAction(Action):
    """The actions of the review. The value of each is the index of a move in the game."""

    REPLAY = "replay"  # shows the game just after that move
    ROUND = "round"  # does the same for the first move of a round that is reviewed already
    RETRY = "retry"  # lets the player make that decision again


def draw(view: View, analysis: Review, move: int) -> Html:
    """Draws the finished game `view` just after the move with index `move`, with a remark on it.

    `analysis` holds the verdict on each move. A round's last move also shows its points.
    """
    table, step = view.table, analysis.steps[move]
    past = view.settled[step.round]
    in_round = [other for other in analysis.steps if other.round == step.round]
    settles = step is in_round[-1]
    have_bet = {other.seat for other in in_round if other.move <= move and _is_bet(other)}
    scores = tally(table, view.settled[: step.round + settles])
    seats = [
        h.li(data_colour=player.colour, class_={"turn": seat == past.active})[
            h.span(".who", dir="auto")[seat_name(table, seat, whole=True)],
            h.b[token(player.colour), scores[seat]],
            h.span(".laid")[
                [
                    _bet_card(table, outcome, settles) if seat in have_bet else h.span(".gap")
                    for outcome in past.outcomes
                    if outcome.seat == seat
                ]
            ],
        ]
        for seat, player in enumerate(table.seats)
    ]
    name = seat_name(table, past.active)
    is_mistake = isinstance(step, Decision) and step.better is not None
    return page_layout(
        "replay",
        tr("Round {number}: {name} threw", number=step.round + 1, name=name),
        _dice_tray(step),
        h.ul(".replayed")[seats],
        h.div(".remark")[
            mascot("think" if is_mistake else "sly"),
            h.p(".speech", role="status")[f"{moment_text(step, table)} {evidence_text(step)}"],
        ],
        _navigation(analysis, step),
        tools=can_retry(step)
        and icon_button(tr("Try it again"), Control(ReviewAction.RETRY, move), "reroll"),
    )


def can_retry(step: Moment) -> bool:
    """Tells whether a move was a player's decision, with another move to choose."""
    return isinstance(step, Decision) and not step.forced


def round_starts(analysis: Review) -> list[int]:
    """Returns the index of each reviewed round's first move."""
    return [next(moves).move for _, moves in groupby(analysis.steps, attrgetter("round"))]


def _is_bet(step: Moment) -> bool:
    return isinstance(step, Decision) and isinstance(step.played, Bet)


def _dice_tray(step: Moment) -> Node:
    """Draws the dice at one move of a reviewed game, with a lock on each that is not re-rolled."""
    played = step.played if isinstance(step, Decision) else None
    held = held_by(played) if isinstance(played, Reroll | Stand) else ()
    return h.div(".tray", role="img", aria_label=dice_label(step.dice))[
        (
            h.span(class_=["die", {"held": position in held}])[
                h.span(".die-body")[cube(face)], h.span(".die-lock")[icon("lock")]
            ]
            for position, face in enumerate(step.dice)
        )
    ]


def _bet_card(table: Table, outcome: Outcome, settled: bool) -> Node:
    """Draws the card of `outcome` and, if the round is scored (`settled`), what became of it.

    A captured card points to its captor, since points under it would read as its owner's.
    """
    scorer_colour = None if outcome.scorer is None else table.seats[outcome.scorer].colour
    mark: Node = f"+{outcome.points}" if scorer_colour else "0"
    if scorer_colour and outcome.fate is Fate.CAPTURED:
        mark = [icon("next"), token(scorer_colour)]
    return h.span[
        card_face(outcome.card, table.seats[outcome.seat].colour),
        sr_only(card_name(outcome.card)),
        settled and h.b(".gain", data_colour=scorer_colour)[sr_only(verdict(table, outcome)), mark],
    ]


def _navigation(analysis: Review, step: Moment) -> Node:
    """Draws the buttons that go a move or a round back or on from `step` in a game's review."""
    starts = round_starts(analysis)
    earlier = [move for move in starts if move < step.move]
    later = [move for move in starts if move > step.move]

    def go_to(moves: list[int], key: str) -> Control:
        """Returns a control with the shortcut `key` that shows the first valid index in `moves`.

        It is disabled if there is none.
        """
        target = next((move for move in moves if move in range(len(analysis.steps))), step.move)
        enabled = target != step.move
        # The id keeps the focus on this button while its target changes.
        return Control(ReviewAction.REPLAY, target, enabled=enabled, key=key, quick=True, id=key)

    return h.div(".bar")[
        icon_button(tr("Previous round"), go_to(earlier[::-1], "PageUp"), "first"),
        icon_button(tr("Previous move"), go_to([step.move - 1], "ArrowLeft"), "back"),
        button(tr("Next move"), go_to([step.move + 1], "ArrowRight"), "", "main"),
        icon_button(tr("Next round"), go_to(later, "PageDown"), "last"),
    ]
