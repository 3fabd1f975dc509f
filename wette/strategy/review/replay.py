"""Builds a review by replaying a game move by move, and picks the moments that mattered most."""

from wette.engine.game import Game
from wette.engine.moves import Throw
from wette.engine.scoring import Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.formats.meta import earlier_bots
from wette.strategy.expert.analysis import analyse_round
from wette.strategy.expert.forecast import forecast, has_forecast
from wette.strategy.expert.state import round_states
from wette.strategy.indexed_deck import index_deck
from wette.strategy.review.luck import first_throw_luck, reroll_luck
from wette.strategy.review.report import Decision, Moment, Review, ThrowLuck
from wette.strategy.review.verdicts import judge
from wette.strategy.slicing import SlicedComputation

_MAX_MOMENTS = 3
_MIN_MOMENT_COST = 0.5  # the points that a mistake must cost to be one of those moments
_MIN_WIN_CHANCE = 0.001  # no chance to win comes closer to 0 or 1 until the game is over


def review(game: Game) -> SlicedComputation[Review]:
    """Returns the review of a game's settled rounds.

    The round in play is left out, to keep it secret.
    """
    found = yield from review_next_round(game, None)
    while found.rounds < len(game.settled):
        found = yield from review_next_round(game, found)
    return found


def review_next_round(game: Game, so_far: Review | None) -> SlicedComputation[Review]:
    """Returns the review `so_far` with one more settled round. After None, it has no round yet."""
    so_far = so_far or Review(scores=(), wins=(), steps=(), moments=())
    replayed, steps = Game(game.table), list(so_far.steps)
    for move in game.moves[: len(steps)]:
        yield
        replayed = replayed.play(move)
    while len(replayed.settled) < len(so_far.scores):
        yield
        if isinstance(move := game.moves[len(steps)], Throw):
            steps.append((yield from _rate_throw(replayed, move, game.settled)))
        else:
            steps.append((yield from judge(replayed, move, earlier_bots(game))))
        replayed = replayed.play(move)
    chances = yield from _win_chances(replayed.view(None))
    return Review(
        scores=(*so_far.scores, replayed.scores),
        wins=(*so_far.wins, chances) if chances else (),
        steps=tuple(steps),
        moments=_key_moments(game.table, steps),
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


def _win_chances(start: View) -> SlicedComputation[tuple[float, ...]]:
    """Returns both seats' chances to win in `start`, a view between two rounds.

    The result is () unless two players use the standard deck and rules, the only game solved.
    """
    table, deck = start.table, (yield from index_deck(start.table.deck))
    if not has_forecast(deck, table.rules, len(table.seats)):
        return ()
    thrower = table.active_in(len(start.settled))
    hands = (deck.indices(start.hand(seat)) for seat in (thrower, 1 - thrower))
    curve = yield from forecast(deck, *hands)
    chance = curve(start.scores[thrower] - start.scores[1 - thrower])
    if start.winner is None:
        chance = min(max(chance, _MIN_WIN_CHANCE), 1 - _MIN_WIN_CHANCE)
    return (1 - chance, chance) if thrower else (chance, 1 - chance)


def _key_moments(table: Table, steps: list[Moment]) -> tuple[Moment, ...]:
    """Returns up to three decisions or throws in playing order, one at most per seat and round.

    The costliest mistakes are chosen first, people's before computer players', and then the
    throws with the most luck.
    """
    throws = [step for step in steps if isinstance(step, ThrowLuck)]
    mistakes = [s for s in steps if isinstance(s, Decision) and s.cost >= _MIN_MOMENT_COST]
    mistakes.sort(key=lambda mistake: (table.seats[mistake.seat].bot is not None, -mistake.cost))
    luckiest = sorted(throws, key=lambda throw: -abs(throw.luck[throw.seat]))
    chosen: dict[tuple[int, int], Moment] = {}
    for moment in list[Moment]([*mistakes, *luckiest]):
        if len(chosen) < _MAX_MOMENTS:
            chosen.setdefault((moment.round, moment.seat), moment)
    return tuple(sorted(chosen.values(), key=lambda moment: moment.move))
