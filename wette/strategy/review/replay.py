"""Builds a review by replaying a game move by move, and picks the moments that mattered most."""

from dataclasses import replace

from wette.engine.game import Game
from wette.engine.moves import Bet, Throw
from wette.engine.scoring import Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.evaluation import Choice, evaluate_moves
from wette.strategy.expert.analysis import analyse_round
from wette.strategy.expert.forecast import forecast, has_forecast
from wette.strategy.expert.state import round_states
from wette.strategy.indexed_deck import index_deck
from wette.strategy.review.explanations import explain_mistake
from wette.strategy.review.luck import first_throw_luck, reroll_luck
from wette.strategy.review.report import Decision, Moment, Review, ThrowLuck
from wette.strategy.slicing import SlicedComputation

_MAX_MOMENTS = 3
_MIN_MOMENT_COST = 0.5  # the points that a mistake must cost to be one of those moments
_MIN_WIN_CHANCE = 0.001  # no chance to win comes closer to 0 or 1 until the game is over


def review(game: Game) -> SlicedComputation[Review]:
    """Returns each seat's luck and mistakes over the finished rounds of a game.

    The round in play is left out, to keep it secret.
    """
    game = game.before_this_round()
    table, steps, replayed = game.table, list[Moment](), Game(game.table)
    round_starts = [replayed.view(None)]
    for move in game.moves:
        yield
        if isinstance(move, Throw):
            steps.append((yield from _rate_throw(replayed, move, game.settled)))
        else:
            steps.append((yield from judge(replayed, move)))
        replayed = replayed.play(move)
        if len(replayed.settled) == len(round_starts):
            round_starts.append(replayed.view(None))
    throws = [step for step in steps if isinstance(step, ThrowLuck)]
    decisions = [step for step in steps if isinstance(step, Decision)]
    seats = range(len(table.seats))
    return Review(
        scores=tuple(start.scores for start in round_starts),
        wins=(yield from _win_chances(table, round_starts)),
        luck=tuple(sum((throw.luck[seat] for throw in throws), 0.0) for seat in seats),
        cost=tuple(sum((d.cost for d in decisions if d.seat == seat), 0.0) for seat in seats),
        steps=tuple(steps),
        moments=_key_moments(table, decisions, throws),
    )


def _rate_throw(
    before: Game, throw: Throw, rounds: tuple[Round, ...]
) -> SlicedComputation[ThrowLuck]:
    """Returns the points that `throw` brought each seat beyond an average throw.

    `before` is the game just before it, and `rounds` are all finished rounds of the whole game.
    """
    index, earlier = len(before.settled), len(before.view(None).rolls)
    state = (yield from round_states((before if earlier else before.play(throw)).view(None)))[-1]
    if earlier:
        luck = reroll_luck((yield from analyse_round(state)), rounds[index], earlier - 1)
    else:
        luck = yield from first_throw_luck(state)
    return ThrowLuck(index, len(before.moves), rounds[index].rolls[earlier], luck)


def judge(before: Game, move: Choice) -> SlicedComputation[Decision]:
    """Returns the verdict on a move in the game `before`, from what its player could know.

    For a mistake, the verdict also has the better move, the points lost and the reason.
    """
    seat = move.seat if isinstance(move, Bet) else before.view(None).active
    view, index = before.view(seat), len(before.moves)
    evaluation = yield from evaluate_moves(view)
    forced = len(evaluation.options) == 1
    mattered = any(map(evaluation.is_mistake, evaluation.options))
    decision = Decision(len(view.settled), index, seat, view.dice, move, forced, mattered)
    if not evaluation.is_mistake(move):
        return decision
    better, why = evaluation.best.move, explain_mistake(evaluation, evaluation.option_for(move))
    return replace(decision, better=better, cost=evaluation.loss(move), explanation=why)


def _win_chances(
    table: Table, round_starts: list[View]
) -> SlicedComputation[tuple[tuple[float, ...], ...]]:
    """Returns both seats' chances to win in each of `round_starts`, the views between rounds.

    The result is () unless two players use the standard deck and rules, the only game solved.
    """
    deck, chances = (yield from index_deck(table.deck)), []
    if not has_forecast(deck, table.rules, len(table.seats)):
        return ()
    for start in round_starts:
        thrower = table.active_in(len(start.settled))
        hands = (deck.indices(start.hand(seat)) for seat in (thrower, 1 - thrower))
        curve = yield from forecast(deck, *hands)
        chance = curve(start.scores[thrower] - start.scores[1 - thrower])
        if start.winner is None:
            chance = min(max(chance, _MIN_WIN_CHANCE), 1 - _MIN_WIN_CHANCE)
        chances.append((1 - chance, chance) if thrower else (chance, 1 - chance))
    return tuple(chances)


def _key_moments(
    table: Table, decisions: list[Decision], throws: list[ThrowLuck]
) -> tuple[Moment, ...]:
    """Returns up to three decisions or throws in playing order, one at most per seat and round.

    The costliest mistakes are chosen first, people's before computer players', and then the
    throws with the most luck.
    """
    mistakes = [decision for decision in decisions if decision.cost >= _MIN_MOMENT_COST]
    mistakes.sort(key=lambda mistake: (table.seats[mistake.seat].bot is not None, -mistake.cost))
    luckiest = sorted(throws, key=lambda throw: -abs(throw.luck[throw.seat]))
    chosen: dict[tuple[int, int], Moment] = {}
    for moment in list[Moment]([*mistakes, *luckiest]):
        if len(chosen) < _MAX_MOMENTS:
            chosen.setdefault((moment.round, moment.seat), moment)
    return tuple(sorted(chosen.values(), key=lambda moment: moment.move))
