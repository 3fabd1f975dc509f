"""A zero-sum game to which one player keeps adding moves, solved by the revised simplex method."""

from collections.abc import Sequence
from operator import mul

_TINY = 1e-10
_LEAST_RATE = 1e-7  # a smaller one may be rounding, and dividing by it would spoil the inverse
_MOST_PIVOTS = 60  # a tie can send the method round in circles, and by then it is solved


class MatrixGame:
    """Each move is given by what it wins against each of the other player's `answers`.

    Wins from `low` to `high` become losses from 2 to 1, so that small stakes lose no precision. The
    best mix of moves is then in proportion to the largest amounts that lose at most 1 to every
    answer, and the dual prices are the other player's mix.
    """

    def __init__(self, answers: int, low: float, high: float) -> None:
        self._low, self._span = low, high - low or 1
        self._inverse = [[float(i == j) for j in range(answers)] for i in range(answers)]
        self._columns = [list(row) for row in self._inverse]  # the slacks, and then the moves
        self._basis = list(range(answers))
        self._amounts = [1.0] * answers
        self._prices = [0.0] * answers

    @property
    def value(self) -> float:
        return self._low + self._span * (2 - 1 / sum(self._prices))

    @property
    def moves(self) -> list[float]:
        """The chance of each move, in the order in which they were added."""
        amounts = dict(zip(self._basis, self._amounts, strict=True))
        return _shares([amounts.get(at, 0) for at in range(len(self._basis), len(self._columns))])

    @property
    def answers(self) -> list[float]:
        return _shares(self._prices)

    def add(self, wins: Sequence[float]) -> None:
        self._columns.append([2 - (win - self._low) / self._span for win in wins])

    def solve(self) -> None:
        for _ in range(_MOST_PIVOTS):
            gains = [
                (at >= len(self._basis)) - sum(map(mul, self._prices, column))
                for at, column in enumerate(self._columns)
            ]
            if (gain := max(gains)) < _TINY:
                return
            self._pivot(gains.index(gain), gain)

    def _pivot(self, entering: int, gain: float) -> None:
        inverse, amounts = self._inverse, self._amounts
        rates = [sum(map(mul, row, self._columns[entering])) for row in inverse]
        amount, leaving = min((amounts[i] / r, i) for i, r in enumerate(rates) if r > _LEAST_RATE)
        pivot = [entry / rates[leaving] for entry in inverse[leaving]]
        for i, rate in enumerate(rates):
            inverse[i] = [entry - rate * p for entry, p in zip(inverse[i], pivot, strict=True)]
            amounts[i] = max(amounts[i] - rate * amount, 0)
        inverse[leaving], amounts[leaving], self._basis[leaving] = pivot, amount, entering
        self._prices = [price + gain * p for price, p in zip(self._prices, pivot, strict=True)]


def _shares(amounts: Sequence[float]) -> list[float]:
    kept = [amount if amount > _TINY else 0.0 for amount in amounts]
    total = sum(kept)
    return [amount / total for amount in kept]
