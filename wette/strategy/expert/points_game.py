"""Solves a round approximately for the lead in points, which works for any deck, rules and seats.

Regret matching solves the round over a few of the thrower's pure strategies. The best responses to
that solution are added to them, and the round is solved again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import mul

from wette.strategy.expert.equilibrium import (
    UNRESTRICTED,
    Equilibrium,
    MixedStrategy,
    PureStrategy,
    Restrictions,
    mean_card_chances,
    pure_strategy,
    win_value,
)
from wette.strategy.expert.final_scores import win_chances
from wette.strategy.expert.hand_values import continuation_values
from wette.strategy.expert.payoffs import (
    BetValues,
    Mixes,
    Penalties,
    best_steering,
    bet_values,
    hidden_penalties,
    interpolate,
    thrower_payoffs,
    top_bets,
)
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import CardChances, CardIndices, Payoffs, greedy_plan
from wette.strategy.slicing import SlicedComputation

_ITERATIONS = 12  # of regret matching, between two searches for new strategies
_SEARCHES = 3  # for new strategies, from a cold start; a warm start makes one
_BETS_PER_SEARCH = 2  # how many of the thrower's best bets get a new strategy in each search


@dataclass(frozen=True, eq=False)
class PointsGame:
    """A round to solve, in which each seat maximises its lead over the opponents' mean score.

    `state` holds the round's public facts. `continuations` has, by seat and bet, the points that
    the rest of the hand will earn later. `exact` is false, since the solution is approximate.
    """

    state: RoundState
    continuations: Mapping[int, BetValues]
    seat_weights: Mapping[int, float] | None = None  # how much each opponent matters to the thrower
    # Continuation values with no adjustment for risk. If they are given, as in the last rounds,
    # `payoffs` measures the chance to win.
    endgame_continuations: Mapping[int, BetValues] | None = None
    exact = False

    @property
    def unit(self) -> float:
        return self.state.unit

    def payoffs(self, shown: CardIndices, mixes: Mixes) -> SlicedComputation[Payoffs]:
        """Returns each ending's value to a thrower who bet `shown`, against these hidden bets.

        An ending is a class of final dice that meet the same cards. `mixes` has each face-down
        bet's probability, by seat. Values are in points, later rounds included.
        """
        state, later = self.state, self.continuations[self.state.thrower][shown]
        points = thrower_payoffs(state, shown, hidden_penalties(state, mixes, self.seat_weights))
        if self.endgame_continuations is None:
            return [now + later for now in points]
        wins = yield from win_chances(state, self.endgame_continuations, shown, mixes)
        return [win_value(w, now + later, state.unit) for w, now in zip(wins, points, strict=True)]

    def hidden_bet_values(self, seat: int, thrower_strategy: MixedStrategy) -> BetValues:
        """Returns the value in points of each bet that `seat` can make face down.

        The thrower is assumed to bet and re-roll by `thrower_strategy`.
        """
        chances = mean_card_chances(thrower_strategy)
        return bet_values(self.state.hidden_gains, chances, self.continuations[seat])

    def solve(
        self, restrictions: Restrictions = UNRESTRICTED, warm_start: Sequence[PureStrategy] = ()
    ) -> SlicedComputation[Equilibrium]:
        """Returns an approximate Nash equilibrium of the round, by regret matching.

        `restrictions` make some seats play partly as predicted. `warm_start` holds the thrower's
        strategies from an earlier solution, to start from.
        """
        state, solver = self.state, _Solver(self, restrictions)
        for strategy in warm_start:
            solver.add(strategy)
        if not warm_start:
            for card in sorted(set(state.hands[state.thrower])):
                solver.add(pure_strategy(state, (), (yield from greedy_plan(state.deck, (card,)))))
        for search in range(1 if warm_start else _SEARCHES):
            mixes = (yield from solver.iterate(_ITERATIONS)).mixes
            penalties = hidden_penalties(state, mixes, self.seat_weights)
            bets = top_bets(solver.thrower_bet_values(penalties), _BETS_PER_SEARCH)
            # The empty bet finds the steering that only spoils, for a card that is given up.
            for bet in bets + [()] * (search % 2 == 0):
                yield
                solver.add(pure_strategy(state, bet, best_steering(state, bet, penalties), mixes))
        return (yield from solver.iterate(2 * _ITERATIONS))


def make_points_game(state: RoundState) -> SlicedComputation[PointsGame]:
    """Returns the round as a game to solve for the lead in points.

    Each bet's value includes what the rest of the hand will earn in later rounds.
    """
    continuations = {}
    for seat in state.seats:
        continuations[seat] = yield from continuation_values(state, seat)
    return PointsGame(state, continuations)


class _RegretMatcher:
    """One player's state in regret matching+, which plays actions in proportion to their regret.

    `actions` is how many actions there are. `current` has their probabilities to play next.
    `average` approaches an equilibrium strategy, and gives the later iterations more weight.
    """

    def __init__(self, actions: int) -> None:
        self.regrets = [0.0] * actions
        self.current = self.average = [1 / max(actions, 1)] * actions

    def update(self, values: Sequence[float], iteration: int) -> None:
        """Updates the regrets and both mixes from `values`, what each action would have earned.

        `iteration` counts from 0, and sets the new mix's weight in the average.
        """
        expected = sum(map(mul, self.current, values))
        pairs = zip(self.regrets, values, strict=True)
        self.regrets = [r + value - expected if r + value > expected else 0.0 for r, value in pairs]
        if total := sum(self.regrets):
            self.current = [regret / total for regret in self.regrets]
        self.average = interpolate(self.average, self.current, 2 / (iteration + 2))

    def add_action(self) -> None:
        """Adds an action with no regret yet, and restarts the average from the current mix."""
        self.regrets = [*self.regrets, 0.0]
        self.current = self.average = [*self.current, 0.0 if self.current else 1.0]


class _Solver:
    """A regret matching solver of one round: the thrower's known strategies against the bets.

    The bets are the other seats' face-down ones. `game` is the round, and `restrictions` make some
    seats play partly as predicted.
    """

    def __init__(self, game: PointsGame, restrictions: Restrictions) -> None:
        """Starts with no strategy for the thrower. `restrictions` predict some seats' play."""
        self.game, self.state, self.restrictions = game, game.state, restrictions
        self.predicted_chances = mean_card_chances(restrictions.thrower_strategy)
        self.strategies: list[PureStrategy] = []
        # For each strategy, what each bet of the thrower would be worth with its steering.
        self.own_values: list[BetValues] = []
        self.chances_by_card: list[tuple[float, ...]] = []  # then by strategy
        self.thrower = _RegretMatcher(0)
        self.hidden = {s: _RegretMatcher(len(game.state.bets(s))) for s in game.state.hidden_seats}

    def add(self, strategy: PureStrategy) -> None:
        """Adds a strategy's way of re-rolling, if it is new, with the bet that suits it best."""
        if any(known.card_chances == strategy.card_chances for known in self.strategies):
            return
        continuation = self.game.continuations[self.state.thrower]
        values = bet_values(self.state.deck.points, strategy.card_chances, continuation)
        self.strategies.append(replace(strategy, bet=top_bets(values, 1)[0]))
        self.own_values.append(values)
        self.chances_by_card = list(zip(*(s.card_chances for s in self.strategies), strict=True))
        self.thrower.add_action()

    def thrower_bet_values(self, penalties: Penalties) -> BetValues:
        """Returns each bet's value to the thrower, with the best re-rolling found so far.

        `penalties` has, by card, the points that the thrower expects to lose if the dice meet it.
        """
        losses = [sum(map(mul, penalties, pure.card_chances)) for pure in self.strategies]
        pairs = list(zip(self.own_values, losses, strict=True))
        return {bet: max(own[bet] - loss for own, loss in pairs) for bet in self.own_values[0]}

    def iterate(self, iterations: int) -> SlicedComputation[Equilibrium]:
        """Runs `iterations` more steps of regret matching, and returns the average strategies."""
        state, continuations = self.state, self.game.continuations
        pairs = zip(self.own_values, self.strategies, strict=True)
        rows = [(own[pure.bet], pure.card_chances) for own, pure in pairs]
        for iteration in range(iterations):
            yield
            chances = self._card_chances()
            for seat, matcher in self.hidden.items():
                values = bet_values(state.hidden_gains, chances, continuations[seat])
                matcher.update(list(values.values()), iteration)
            mixes = self._hidden_mixes(average=False)
            penalties = hidden_penalties(state, mixes, self.game.seat_weights)
            self.thrower.update([own - sum(map(mul, penalties, c)) for own, c in rows], iteration)
        weights, mixes = self.thrower.average, self._hidden_mixes(average=True)
        return self.restrictions.make_equilibrium(state.thrower, self.strategies, weights, mixes)

    def _card_chances(self) -> CardChances:
        """Returns, by card, the chance that the final dice meet it.

        The thrower plays the solver's current mixed strategy, blended with any predicted play.
        """
        free = [sum(map(mul, self.thrower.current, chances)) for chances in self.chances_by_card]
        if not self.restrictions.thrower_strategy:
            return free
        probability = self.restrictions.probabilities[self.state.thrower]
        return interpolate(free, self.predicted_chances, probability)

    def _hidden_mixes(self, *, average: bool) -> Mixes:
        """Returns each bet's probability for each seat but the thrower, by seat.

        These are the solver's running averages if `average`, and else its current strategies,
        blended with any predicted bets.
        """
        mixes = {}
        for seat, matcher in self.hidden.items():
            weights = matcher.average if average else matcher.current
            free = dict(zip(self.game.continuations[seat], weights, strict=True))
            mixes[seat] = self.restrictions.restrict_mix(seat, free)
        return mixes
