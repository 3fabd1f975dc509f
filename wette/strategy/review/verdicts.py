"""Judges one decision, by the coach's evaluation of all the moves that were legal."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp

from wette.engine.game import Game
from wette.engine.moves import Bet
from wette.engine.view import View
from wette.strategy.coach import grounds_for
from wette.strategy.evaluation import Choice, evaluate_moves
from wette.strategy.review.explanations import explain_mistake
from wette.strategy.review.report import Decision
from wette.strategy.slicing import SlicedComputation

_ACCURACY_SCALE = 0.6  # the cost, in points of the standard deck, that divides an accuracy by e


def judge(
    before: Game, move: Choice, earlier_bots: Sequence[Sequence[str | None]] = ()
) -> SlicedComputation[Decision]:
    """Returns the verdict on a move in the game `before`, from what its player could know.

    That includes who plays the other seats. If seats have changed hands, `earlier_bots` has their
    levels before each change, and a move is a mistake only if it is one at all of those tables.
    """
    seat = move.seat if isinstance(move, Bet) else before.view(None).active
    view, index = before.view(seat), len(before.moves)
    verdict = yield from _verdict(view, seat, move, index)
    for bots in earlier_bots:
        if verdict.better:
            seats = tuple(
                replace(s, bot=bot) for s, bot in zip(view.table.seats, bots, strict=True)
            )
            then = replace(view, table=replace(view.table, seats=seats))
            verdict = min(verdict, (yield from _verdict(then, seat, move, index)), key=_cost)
    return verdict


def _cost(decision: Decision) -> float:
    return decision.cost


def _verdict(view: View, seat: int, move: Choice, index: int) -> SlicedComputation[Decision]:
    """Returns the verdict on the move of `seat` in this view, which is the game's move `index`."""
    evaluation = yield from evaluate_moves(view)
    options, played = evaluation.options, evaluation.option_for(move)
    mattered = any(map(evaluation.is_mistake, options))
    decision = Decision(
        len(view.settled), index, seat, view.dice, move, len(options) == 1, mattered
    )
    if evaluation.is_mistake(move):
        cost = evaluation.loss(move)
        return replace(
            decision,
            better=evaluation.best.move,
            cost=cost,
            explanation=explain_mistake(evaluation, played),
            accuracy=100 * exp(-cost / (_ACCURACY_SCALE * evaluation.state.unit)),
        )
    if not mattered:
        return decision
    merit = played.value - sum(option.value for option in options.values()) / len(options)
    return replace(
        decision, grounds=(yield from grounds_for(evaluation, played, view)), merit=merit
    )
