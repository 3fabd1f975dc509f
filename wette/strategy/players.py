"""The computer players: one function for each of the seven levels, and the `Bot` that calls it.

A player stores nothing between moves, so the same seed and view give the same move. Each level
between `random` and `expert` has one weakness that a person can find and exploit. No level sees
a hidden card.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from wette.engine.dice import REROLLS
from wette.engine.errors import WetteError, excerpt
from wette.engine.goals import meets
from wette.engine.moves import Move, Stand
from wette.engine.view import Phase, View
from wette.formats.arguments import DrawnSeed, check_type
from wette.formats.names import RIVAL_NAMES
from wette.formats.tables import LEVELS, level_named
from wette.strategy.expert.equilibrium import Equilibrium, Restrictions
from wette.strategy.expert.hand_values import fixed_price_values
from wette.strategy.expert.points_game import PointsGame, make_points_game
from wette.strategy.expert.response import respond
from wette.strategy.expert.sampling import sample_move
from wette.strategy.expert.state import RoundState, round_states
from wette.strategy.heuristics import (
    make_bet,
    plan_for_cards,
    rank_by_expected_points,
    rank_by_safety,
)
from wette.strategy.slicing import SlicedComputation, cached, finish
from wette.strategy.steering import HOLD_CHOICES, move_for_hold

# A level's way of playing: takes a view, the seat to move and a generator, and computes the move.
Policy = Callable[[View, int, Random], SlicedComputation[Move]]

DREAMER_TOLERANCE = 0.62  # the share of the best hold's value that the dreamer may give away
_TRICKSTER_OBVIOUS_FACTOR = 0.2  # scales the probability that the trickster hides its obvious card
# The probability with which each of these levels, as thrower, expects the obvious hidden bets.
_MEDDLER_SUSPICION, _TRICKSTER_SUSPICION = 0.9, 0.35


def _random(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns a random legal move for `seat`: a bet, a re-roll or a stand."""
    yield
    if view.phase is Phase.BET:
        return make_bet(seat, tuple(rng.sample(view.hand(seat), view.table.rules.sets)))
    # Both re-rolls of a round get the same generator, so each takes a draw of its own.
    return move_for_hold(rng.choices(HOLD_CHOICES, k=REROLLS)[len(view.rerolls)])


def _dreamer(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns the level `dreamer`'s move for `seat`: it bets its highest card on any dice.

    As thrower it stands once its bet is met. Until then it picks at random among the choices of
    dice to keep that fall short of the best by at most the share `DREAMER_TOLERANCE`.
    """
    if view.phase is Phase.BET:
        ranked = sorted(view.hand(seat), key=lambda card: -card.points - rng.random())
        return make_bet(seat, tuple(ranked[: view.table.rules.sets]))
    plan = yield from plan_for_cards(view.shown)
    if all(meets(view.dice, card.goal) for card in view.shown):
        return Stand()
    values = {held: plan.value(view.dice, held, view.rerolls_left) for held in HOLD_CHOICES}
    enough = (1 - DREAMER_TOLERANCE) * max(values.values())
    return move_for_hold(rng.choice([held for held in HOLD_CHOICES if values[held] >= enough]))


def _hasty(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns the level `hasty`'s move for `seat`: as `steady`, but with one re-roll at most.

    It bets and re-rolls for its own points alone, and does not bluff.
    """
    if view.phase is Phase.BET:
        return (yield from _steady(view, seat, rng))
    plan = yield from plan_for_cards(view.shown)
    return Stand() if view.rerolls else move_for_hold(plan.best_hold(view.dice, 1))


def _steady(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns the level `steady`'s move for `seat`, which never bluffs or hinders an opponent.

    As thrower it bets the card with the most expected points, and re-rolls for that card alone.
    Otherwise it bets its highest card that the dice already meet, or else its lowest.
    """
    if view.phase is Phase.STEER:
        plan = yield from plan_for_cards(view.shown)
        return move_for_hold(plan.best_hold(view.dice, view.rerolls_left))
    if seat == view.active:
        ranked = yield from rank_by_expected_points(view.hand(seat), view.dice)
    else:
        ranked = rank_by_safety(view.hand(seat), view.dice)
    return make_bet(seat, ranked[: view.table.rules.sets])


def _meddler(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns the level `meddler`'s move for `seat`, drawn from its solution of the round."""
    game, solution = yield from solve_as_meddler((yield from round_states(view))[-1], seat)
    return (yield from sample_move(game, solution, view, seat, rng))


@cached(5)
def solve_as_meddler(
    state: RoundState, seat: int
) -> SlicedComputation[tuple[PointsGame, Equilibrium]]:
    """Returns a round as the level `meddler` sees it from `seat`, and its solution.

    It does not look ahead to later rounds. As thrower it mostly expects each opponent to bet their
    highest card that the dice already meet, and re-rolls against those cards.
    """
    game = PointsGame(state, {each: fixed_price_values(state, each) for each in state.seats})
    return game, (yield from game.solve(_expect_obvious_bets(state, seat, _MEDDLER_SUSPICION)))


def _trickster(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns the level `trickster`'s move for `seat`, drawn from its solution of the round."""
    game, solution = yield from solve_as_trickster((yield from round_states(view))[-1], seat)
    return (yield from sample_move(game, solution, view, seat, rng))


@cached(5)
def solve_as_trickster(
    state: RoundState, seat: int
) -> SlicedComputation[tuple[PointsGame, Equilibrium]]:
    """Returns a round as the level `trickster` sees it from `seat`, and its solution.

    It looks ahead to later rounds, but learns nothing about its opponents. When not throwing, it
    seldom makes the obvious bet: its highest card that the dice already meet.
    """
    game, obvious = (yield from make_points_game(state)), state.safest_bet(seat)
    solution = yield from game.solve(_expect_obvious_bets(state, seat, _TRICKSTER_SUSPICION))
    if seat != state.thrower and all(state.met[card] for card in obvious):
        mix = solution.mixes[seat]
        mix = {**mix, obvious: _TRICKSTER_OBVIOUS_FACTOR * mix[obvious]}
        solution = replace(solution, mixes={seat: mix})
    return game, solution


def _expert(view: View, seat: int, rng: Random) -> SlicedComputation[Move]:
    """Returns the level `expert`'s move for `seat`, drawn with `rng` from a mixed strategy.

    It infers the opponents' habits from the finished rounds, and solves this one to exploit them.
    """
    response = yield from respond(view, seat)
    return (yield from sample_move(response.game, response.solution, view, seat, rng))


def _expect_obvious_bets(state: RoundState, seat: int, probability: float) -> Restrictions:
    """Returns, for a solver, the prediction that `seat` makes of its opponents' bets.

    A thrower expects each, with this `probability`, to bet their highest card that the dice already
    meet, or else their lowest. Any other seat predicts nothing.
    """
    opponents = state.hidden_seats if seat == state.thrower else ()
    mixes = {opponent: {state.safest_bet(opponent): 1} for opponent in opponents}
    return Restrictions(dict.fromkeys(opponents, probability), mixes)


_POLICIES: dict[str, Policy] = dict(
    zip(LEVELS, (_random, _dreamer, _hasty, _steady, _meddler, _trickster, _expert), strict=True)
)


@dataclass(frozen=True)
class Bot:
    """A computer player of one `level`, such as "expert".

    `seed` fixes its random choices, so the same view always gets the same move.
    """

    level: str
    seed: int

    def __repr__(self) -> str:
        seed = "" if isinstance(self.seed, DrawnSeed) else f", seed {self.seed}"
        return f"<Bot: {self.level} ({RIVAL_NAMES[self.level]}){seed}>"

    def choose(self, view: View) -> Move:
        """Returns the move for the seat whose view this is: a bet, a re-roll or a stand.

        >>> print(wette.bot("steady").choose(wette.new_game().play("throw 2 3 4 5 6").view(0)))
        bet 0 large_straight
        """
        return finish(self.think(view))

    def think(self, view: View) -> SlicedComputation[Move]:
        """Computes the move for the seat whose view this is, as a generator that yields often.

        The generator returns the same move as `choose`.
        """
        seat, policy = seat_to_move(view), _POLICIES[self.level]
        return (yield from policy(view, seat, decision_rng(view, seat, self.seed)))


def bot(name: str, seed: int) -> Bot:
    """Returns the computer player with this level's or rival's `name`, or raises WetteError.

    `seed` fixes its random choices.
    """
    if (level := level_named(name)) is None:
        raise WetteError(
            "there is no computer player “{name}”; the levels are {levels}, or by name {rivals}",
            levels=", ".join(LEVELS),
            rivals=", ".join(RIVAL_NAMES.values()),
            name=excerpt(name),
        )
    return Bot(level, seed)


def decision_rng(view: View, seat: int, seed: int) -> Random:
    """Returns the random generator for one decision, seeded by `seed` and the dice so far.

    Who has bet already is left out, so that the order of betting changes nothing. This round's
    re-rolls are left out too, so that both of them follow the same randomly chosen plan.
    """
    earlier = [settled.rolls for settled in view.settled]
    return Random(repr((seed, seat, view.phase.value, earlier, view.rolls[:1])))


def seat_to_move(view: View) -> int:
    """Returns the seat that has to decide in this view, or raises WetteError if there is none.

    An onlooker's view will do for a re-roll or stand, as the thrower's cards are face up by then.
    """
    check_type("view", view, View, "a view, as from game.view(seat)")
    if view.phase is Phase.STEER and view.seat in (view.active, None):
        return view.active
    if view.phase is Phase.BET and view.seat is not None and view.seat in view.waiting:
        return view.seat
    raise WetteError("this seat has nothing to decide now")
