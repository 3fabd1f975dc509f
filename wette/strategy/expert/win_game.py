"""Solves a two-player round for the chance to win the game, as a zero-sum matrix game.

The method is column generation: solve the game over the thrower's known pure strategies, add each
bet's best steering against the opponent's resulting mix, and repeat while that gains something.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from operator import mul

from wette.strategy.expert.equilibrium import (
    UNRESTRICTED,
    WIN_VALUE,
    Equilibrium,
    MixedStrategy,
    PureStrategy,
    Restrictions,
    pure_strategy,
    win_value,
)
from wette.strategy.expert.forecast import forecast, has_forecast, lead_changes
from wette.strategy.expert.payoffs import BetValues, Mix, Mixes, interpolate, weighted_sum
from wette.strategy.expert.simplex import MatrixGame
from wette.strategy.expert.state import RoundState, remove_cards
from wette.strategy.indexed_deck import CardIndices, Payoffs
from wette.strategy.slicing import SlicedComputation

_MAX_PASSES = 6  # over the thrower's bets, in search of new strategies
_MIN_GAIN = 0.01  # the points that a new strategy must gain to be added
_HOPELESS = 0.5  # a bet whose best steering falls this many points short is not tried again


@dataclass(frozen=True, eq=False)
class WinGame:
    """A round to solve, in which each of two players maximises their chance to win the game.

    `state` holds the round's public facts. `payoffs_by_bets` has the value to the thrower of each
    class of final dice, by the thrower's bet and then the opponent's. `unit` is the value of one
    point of lead. `continuations` has, by seat and bet, the rest of the hand's worth in points.
    """

    state: RoundState
    # Each ending's value to the thrower: by the thrower's bet, then by the hidden bet.
    payoffs_by_bets: Mapping[CardIndices, Mapping[CardIndices, Payoffs]]
    unit: float
    continuations: Mapping[int, BetValues]
    exact = True

    def payoffs(self, shown: CardIndices, mixes: Mixes) -> SlicedComputation[Payoffs]:
        """Returns each ending's value to a thrower who bet `shown`, against these hidden bets.

        An ending is a class of final dice that meet the same cards. `mixes` has each face-down
        bet's probability, by seat. A value is about WIN_VALUE × the chance to win.
        """
        yield
        mix = mixes[self.state.hidden_seats[0]]
        return weighted_sum(list(mix.values()), [self.payoffs_by_bets[shown][bet] for bet in mix])

    def hidden_bet_values(self, seat: int, thrower_strategy: MixedStrategy) -> BetValues:
        """Returns the value of each bet that `seat` can make face down, against this thrower.

        A value is about WIN_VALUE × the seat's chance to win the game.
        """
        pairs = zip(self.state.bets(seat), self.mixed_values(thrower_strategy), strict=True)
        return {bet: WIN_VALUE - value for bet, value in pairs}

    def solve(
        self, restrictions: Restrictions = UNRESTRICTED, warm_start: Sequence[PureStrategy] = ()
    ) -> SlicedComputation[Equilibrium]:
        """Returns a Nash equilibrium of the round, by column generation.

        `restrictions` make a seat play partly as predicted. `warm_start` holds the thrower's
        strategies from an earlier solution, to start from.
        """
        state, solver = self.state, _Solver(self, restrictions)
        for strategy in warm_start:
            solver.add(strategy)
        solver.matrix.solve()
        bets = state.bets(state.thrower)
        for index in range(_MAX_PASSES):
            gains = {}
            for bet in bets:
                mixes = {solver.seat: solver.hidden_mix()}
                plan = state.deck.plan((yield from self.payoffs(bet, mixes)))
                gains[bet] = solver.add_if_better(pure_strategy(state, bet, plan, mixes))
            if max(gains.values()) < _MIN_GAIN:
                break
            # In the first pass from a cold start, the mixes are too erratic to rule out a bet.
            bets = [bet for bet in bets if gains[bet] > -_HOPELESS or not (warm_start or index)]
        weights, mixes = solver.matrix.row_mix, {solver.seat: solver.hidden_mix()}
        return restrictions.make_equilibrium(state.thrower, solver.strategies, weights, mixes)

    def pure_values(self, strategy: PureStrategy) -> list[float]:
        """Returns a strategy's value to the thrower against each bet that the opponent can make."""
        by_hidden_bet = self.payoffs_by_bets[strategy.bet].values()
        return [sum(map(mul, strategy.ending_chances, payoffs)) for payoffs in by_hidden_bet]

    def mixed_values(self, mixed: MixedStrategy) -> list[float]:
        """Returns a mixed strategy's value to the thrower against each hidden bet."""
        return weighted_sum([w for w, _ in mixed], [self.pure_values(pure) for _, pure in mixed])


def make_win_game(state: RoundState) -> SlicedComputation[WinGame | None]:
    """Returns the round as a game for the chance to win, or None if that cannot be forecast.

    A forecast needs two players and the standard deck and rules. The game's `unit` is the mean
    slope of the value over the lead. A bet's continuation value is that of a round in which the
    lead does not change, averaged over the opponent's bets.
    """
    deck, thrower = state.deck, state.thrower
    if not has_forecast(deck, state.rules, len(state.seats)):
        return None
    [other] = state.hidden_seats
    lead = state.scores[thrower] - state.scores[other]
    payoffs: dict[CardIndices, dict[CardIndices, Payoffs]] = {}
    unchanged, rise, run = {}, 0.0, 0
    for shown in state.bets(thrower):
        yield
        payoffs[shown], rest = {}, remove_cards(state.hands[thrower], shown)
        for hidden in state.bets(other):
            # The other seat throws next, so the forecast is of their chance, by their lead.
            other_wins = yield from forecast(deck, remove_cards(state.hands[other], hidden), rest)
            changes = lead_changes(deck, *shown, *hidden)
            values = {c: win_value(1 - other_wins(-lead - c), lead + c) for c in {0, *changes}}
            payoffs[shown][hidden] = list(map(values.__getitem__, changes))
            unchanged[shown, hidden] = values[0]
            rise += values[max(values)] - values[min(values)]
            run += max(values) - min(values)
    unit = rise / run
    continuations = {seat: dict.fromkeys(state.bets(seat), 0.0) for seat in state.seats}
    for (shown, hidden), value in unchanged.items():
        continuations[thrower][shown] += value / unit / len(payoffs)
        continuations[other][hidden] -= value / unit / len(payoffs)
    return WinGame(state, payoffs, unit, continuations)


class _Solver:
    """A growing matrix game: the thrower's strategies are rows, and the opponent's bets columns.

    `game` is the round to solve, and `restrictions` make a seat play partly as predicted.
    """

    def __init__(self, game: WinGame, restrictions: Restrictions) -> None:
        """Starts with no strategy for the thrower. `restrictions` predict a seat's play."""
        self.game, self.restrictions, [self.seat] = game, restrictions, game.state.hidden_seats
        self.bets = game.state.bets(self.seat)
        self.predicted_row = game.mixed_values(restrictions.thrower_strategy)
        self.strategies: list[PureStrategy] = []
        payoffs = [p for by_hidden in game.payoffs_by_bets.values() for p in by_hidden.values()]
        self.matrix = MatrixGame(len(self.bets), min(map(min, payoffs)), max(map(max, payoffs)))

    def hidden_mix(self) -> Mix:
        """Returns the probability of each of the opponent's bets, in the solution so far.

        The solution starts out uniform. Any predicted bets are blended in.
        """
        count = len(self.bets)
        weights = self.matrix.column_mix if self.strategies else [1 / count] * count
        free = {bet: weight for bet, weight in zip(self.bets, weights, strict=True) if weight}
        return self.restrictions.restrict_mix(self.seat, free)

    def add(self, strategy: PureStrategy) -> None:
        self.strategies.append(strategy)
        self.matrix.add_row(self._row(strategy))

    def add_if_better(self, strategy: PureStrategy) -> float:
        """Returns the points by which a thrower's strategy beats the solution so far.

        If that is at least `_MIN_GAIN`, the strategy is added and the game is solved again.
        """
        gain = inf
        if self.strategies:
            gain = sum(map(mul, self._row(strategy), self.matrix.column_mix)) - self.matrix.value
            gain /= self.game.unit
        if gain >= _MIN_GAIN:
            self.add(strategy)
            self.matrix.solve()
        return gain

    def _row(self, strategy: PureStrategy) -> list[float]:
        """Returns a strategy's row of the matrix: its value against each of the opponent's bets.

        If a seat's play is predicted, each value is blended with the one that the prediction gives.
        """
        row, probabilities = self.game.pure_values(strategy), self.restrictions.probabilities
        if self.restrictions.thrower_strategy:
            probability, predicted = probabilities[self.game.state.thrower], self.predicted_row
        elif mix := self.restrictions.mixes.get(self.seat):
            mean = sum(mix.get(bet, 0) * value for bet, value in zip(self.bets, row, strict=True))
            probability, predicted = probabilities[self.seat], [mean] * len(row)
        else:
            return row
        return interpolate(row, predicted, probability)
