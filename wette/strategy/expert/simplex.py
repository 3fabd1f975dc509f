"""Solves a zero-sum matrix game as a linear program, by the revised simplex method."""

from collections.abc import Sequence
from operator import mul

_EPSILON = 1e-10  # a smaller number counts as zero
_MIN_PIVOT = 1e-7  # a smaller entry may be rounding error, and dividing by it ruins the inverse
_MAX_PIVOTS = 60  # ties can make the method cycle, and by this count the game is solved


class MatrixGame:
    """A zero-sum game whose maximising player can gain rows between one solution and the next.

    All payoffs must lie from `low` to `high`. They are mapped to losses from 2 to 1, so that small
    differences lose no precision. The linear program gives each row an amount, and maximises their
    sum while the total loss against each column is at most 1. The amounts are then in proportion
    to the row player's optimal mix, and the dual prices to the column player's.
    """

    def __init__(self, columns: int, low: float, high: float) -> None:
        """Starts with no rows and `columns` columns. All payoffs must lie from `low` to `high`."""
        self._low, self._span = low, high - low or 1
        self._inverse = [[float(i == j) for j in range(columns)] for i in range(columns)]
        # Each variable's coefficients: first the slack variables, then one for each row.
        self._variables = [list(row) for row in self._inverse]
        self._basis = list(range(columns))
        self._amounts = [1.0] * columns  # of the variables in the basis
        self._prices = [0.0] * columns

    @property
    def value(self) -> float:
        """The row player's expected payoff when both players mix optimally."""
        return self._low + self._span * (2 - 1 / sum(self._prices))

    @property
    def row_mix(self) -> list[float]:
        """The optimal probability of each row, in the order in which the rows were added."""
        amounts = dict(zip(self._basis, self._amounts, strict=True))
        rows = range(len(self._basis), len(self._variables))
        return _normalise([amounts.get(row, 0) for row in rows])

    @property
    def column_mix(self) -> list[float]:
        """The optimal probability of each column."""
        return _normalise(self._prices)

    def add_row(self, payoffs: Sequence[float]) -> None:
        """Adds a row, given its payoff against each column. Call `solve` before reading results."""
        self._variables.append([2 - (payoff - self._low) / self._span for payoff in payoffs])

    def solve(self) -> None:
        """Finds both players' optimal mixes by the simplex method, from the last solution on.

        The results are then in `value`, `row_mix` and `column_mix`.
        """
        for _ in range(_MAX_PIVOTS):
            gains = [
                (index >= len(self._basis)) - sum(map(mul, self._prices, coefficients))
                for index, coefficients in enumerate(self._variables)
            ]
            if (gain := max(gains)) < _EPSILON:
                return
            self._pivot(gains.index(gain), gain)

    def _pivot(self, entering: int, gain: float) -> None:
        """Makes one simplex step: brings the variable with index `entering` into the basis.

        `gain` is its reduced cost. The ratio test picks the variable that leaves.
        """
        inverse, amounts = self._inverse, self._amounts
        rates = [sum(map(mul, row, self._variables[entering])) for row in inverse]
        amount, leaving = min((amounts[i] / r, i) for i, r in enumerate(rates) if r > _MIN_PIVOT)
        pivot = [entry / rates[leaving] for entry in inverse[leaving]]
        for i, rate in enumerate(rates):
            inverse[i] = [entry - rate * p for entry, p in zip(inverse[i], pivot, strict=True)]
            amounts[i] = max(amounts[i] - rate * amount, 0)
        inverse[leaving], amounts[leaving], self._basis[leaving] = pivot, amount, entering
        self._prices = [price + gain * p for price, p in zip(self._prices, pivot, strict=True)]


def _normalise(amounts: Sequence[float]) -> list[float]:
    """Scales amounts to probabilities that sum to 1, after setting rounding errors to zero."""
    cleaned = [amount if amount > _EPSILON else 0.0 for amount in amounts]
    total = sum(cleaned)
    return [amount / total for amount in cleaned]
