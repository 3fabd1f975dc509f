"""Goes through a game move by move, and picks the moments that mattered."""

from dataclasses import replace

from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw
from wette.engine.scoring import Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.expert.forecast import forecast, has_forecast
from wette.strategy.expert.position import positions
from wette.strategy.expert.study import study
from wette.strategy.options import Choice, weigh
from wette.strategy.outlook import lay_out
from wette.strategy.review.lessons import lesson
from wette.strategy.review.luck import opening_luck, reroll_luck
from wette.strategy.review.report import Decision, Moment, Review, Swing
from wette.strategy.slicing import SlicedComputation

_MOMENTS = 3
_WORTH_A_WORD = 0.5  # points
_DOUBT = 0.001


def review(game: Game) -> SlicedComputation[Review]:
    """Of the settled rounds only, so a game in progress gives no card away."""
    game = game.before_this_round()
    table, steps, replay = game.table, list[Moment](), Game(game.table)
    starts = [replay.view(None)]
    for move in game.moves:
        yield
        steps.append((yield from _step(replay, move, game.settled[len(replay.settled)])))
        replay = replay.play(move)
        if len(replay.settled) == len(starts):
            starts.append(replay.view(None))
    swings = [step for step in steps if isinstance(step, Swing)]
    decisions = [step for step in steps if isinstance(step, Decision)]
    seats = range(len(table.seats))
    return Review(
        scores=tuple(start.scores for start in starts),
        wins=(yield from _wins(table, starts)),
        luck=tuple(sum((swing.luck[seat] for swing in swings), 0.0) for seat in seats),
        cost=tuple(sum((d.cost for d in decisions if d.seat == seat), 0.0) for seat in seats),
        steps=tuple(steps),
        moments=_moments(table, decisions, swings),
    )


def _step(before: Game, move: Move, settled: Round) -> SlicedComputation[Moment]:
    index, at = len(before.settled), len(before.moves)
    if isinstance(move, Throw):
        turn = len(before.view(None).rolls)
        thrown = before if turn else before.play(move)
        studied = yield from study((yield from positions(thrown.view(None)))[-1])
        luck = (
            reroll_luck(studied, settled, turn - 1) if turn else (yield from opening_luck(studied))
        )
        return Swing(index, at, settled.rolls[turn], luck)
    return (yield from judged(before, move))


def judged(before: Game, move: Choice) -> SlicedComputation[Decision]:
    """A move, from what its player could know in the game before it."""
    index, at = len(before.settled), len(before.moves)
    seat = move.seat if isinstance(move, Bet) else before.view(None).active
    view = before.view(seat)
    options = yield from weigh(view)
    forced = len(options.by_move) == 1
    decision = Decision(index, at, seat, view.dice, move, forced, options.matters)
    if not options.is_mistake(move):
        return decision
    taught = lesson(options, options.of(move))
    return replace(decision, better=options.best.move, cost=options.loss(move), lesson=taught)


def _wins(table: Table, starts: list[View]) -> SlicedComputation[tuple[tuple[float, ...], ...]]:
    layout, wins = (yield from lay_out(table.deck)), []
    if not has_forecast(layout, table.rules, len(table.seats)):
        return ()
    for start in starts:
        thrower = table.active_in(len(start.settled))
        hands = (layout.places(start.hand(seat)) for seat in (thrower, 1 - thrower))
        curve = yield from forecast(layout, *hands)
        chance = curve(start.scores[thrower] - start.scores[1 - thrower])
        if start.winner is None:  # only the end of the game is certain
            chance = min(max(chance, _DOUBT), 1 - _DOUBT)
        wins.append((1 - chance, chance) if thrower else (chance, 1 - chance))
    return tuple(wins)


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
