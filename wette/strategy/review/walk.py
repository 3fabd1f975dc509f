"""Goes through a game move by move, and picks the moments that mattered."""

from collections.abc import Sequence

from wette.engine.dice import REROLLS
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Reroll, Stand, Throw
from wette.engine.scoring import Round, tally
from wette.engine.table import Table
from wette.strategy.expert.position import positions
from wette.strategy.expert.study import Study, study
from wette.strategy.review.luck import opening_luck, reroll_luck
from wette.strategy.review.report import Choice, Decision, Moment, Review, Swing
from wette.strategy.review.verdicts import judge_bet, judge_hold
from wette.strategy.simple import bet_of
from wette.strategy.steering import held_by, move_holding
from wette.strategy.thought import Thought

_MOMENTS = 3
_WORTH_A_WORD = 0.5  # points


def review(game: Game) -> Thought[Review]:
    """Of the settled rounds only, so a game in progress gives no card away."""
    game = game.before_this_round()
    table, steps = game.table, list[Moment]()
    for index, position in enumerate((yield from positions(game.view(None)))):
        studied = yield from study(position)
        steps += yield from _round(studied, game.settled[index], index, game.moves, len(steps))
    swings = [step for step in steps if isinstance(step, Swing)]
    decisions = [step for step in steps if isinstance(step, Decision)]
    seats = range(len(table.seats))
    return Review(
        scores=tuple(tally(table, game.settled[:done]) for done in range(len(game.settled) + 1)),
        luck=tuple(sum((swing.luck[seat] for swing in swings), 0.0) for seat in seats),
        cost=tuple(sum((d.cost for d in decisions if d.seat == seat), 0.0) for seat in seats),
        steps=tuple(steps),
        moments=_moments(table, decisions, swings),
    )


def _round(
    studied: Study, settled: Round, index: int, moves: Sequence[Move], first: int
) -> Thought[list[Moment]]:
    opening = yield from opening_luck(studied)
    steps: list[Moment] = [Swing(index, first, settled.rolls[0], opening)]
    turn = 0
    for at, move in enumerate(moves[first + 1 :], first + 1):
        yield
        if isinstance(move, Throw):
            luck = reroll_luck(studied, settled, turn)
            turn += 1
            steps.append(Swing(index, at, settled.rolls[turn], luck))
        else:
            seat = move.seat if isinstance(move, Bet) else settled.active
            better, cost = yield from _judge(studied, settled, turn, move)
            dice = settled.rolls[turn]
            steps.append(Decision(index, at, seat, dice, move, better if cost else None, cost))
        if turn == REROLLS or isinstance(move, Stand):
            break
    return steps


def _judge(
    studied: Study, settled: Round, turn: int, move: Bet | Reroll | Stand
) -> Thought[tuple[Choice, float]]:
    position = studied.position
    if isinstance(move, Bet):
        bet, cost = yield from judge_bet(studied, move.seat, position.bet_in(settled, move.seat))
        return bet_of(move.seat, position.layout.cards(bet)), cost
    shown, dice = position.bet_in(settled, settled.active), settled.rolls[turn]
    held, cost = yield from judge_hold(studied, shown, dice, REROLLS - turn, held_by(move))
    return move_holding(held), cost


def _moments(table: Table, decisions: list[Decision], swings: list[Swing]) -> tuple[Moment, ...]:
    """The costliest decisions, people's before computers', then the greatest strokes of luck."""
    mistakes = [decision for decision in decisions if decision.cost >= _WORTH_A_WORD]
    mistakes.sort(key=lambda mistake: (table.seats[mistake.seat].bot is not None, -mistake.cost))
    strokes = sorted(swings, key=lambda swing: -abs(swing.luck[swing.seat]))
    chosen: dict[tuple[int, int], Moment] = {}
    for moment in list[Moment]([*mistakes, *strokes]):
        if len(chosen) < _MOMENTS:
            chosen.setdefault((moment.round, moment.seat), moment)
    return tuple(sorted(chosen.values(), key=lambda moment: moment.move))
