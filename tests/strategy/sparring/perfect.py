"""Perfect play for two on the standard deck, from the solution file that tools/solve.py writes.

This module needs NumPy. It computes steering and payoffs by itself, and shares only the simplex
method with the expert. Each round's equilibrium is checked against both players' best responses.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

import numpy as np

from tests.engine.playing import STANDARD
from wette.engine.moves import Bet
from wette.engine.scoring import CAPTURE_POINTS, succeeds
from wette.engine.table import Rules
from wette.strategy.expert.simplex import MatrixGame
from wette.strategy.steering import HOLD_CHOICES, move_for_hold

ZERO_LEAD = 56  # the solution's column for a lead of 0
TOLERANCE = 1e-6  # a best response that gains less chance to win than this final_rolls the search
POINTS = np.array([card.points for card in STANDARD])
HOLDS = [h for size in range(5, -1, -1) for h in combinations_with_replacement(range(1, 7), size)]
INDEX = {hold: index for index, hold in enumerate(HOLDS)}
ROLLS = HOLDS[:252]
# For each roll, the indices of its 32 holds, in the order of HOLD_CHOICES.
HOLDS_OF_ROLL = np.array(
    [[INDEX[h] for n in range(5, -1, -1) for h in combinations(r, n)] for r in ROLLS]
)
# By card and roll, whether the card scores: as the thrower's bet, and as a hidden bet.
SHOWN, HIDDEN = (
    np.array([[succeeds(card, active, roll, Rules()) for roll in ROLLS] for card in STANDARD])
    for active in (True, False)
)
THROW = np.zeros((len(HOLDS), len(ROLLS)))  # from each hold, the chance of each roll
for row, hold in zip(THROW, HOLDS, strict=True):
    for rest in product(range(1, 7), repeat=5 - len(hold)):
        row[INDEX[tuple(sorted(hold + rest))]] += 6.0 ** (len(hold) - 5)
SIZES = np.array([hand.bit_count() for hand in range(1024)])
# The solution's row, by the thrower's hand and the other hand as bit sets.
ROW = (np.cumsum(SIZES[:, None] == SIZES) - 1).reshape(1024, 1024)


@cache
def load(path):
    """Returns the solution: the thrower's chance to win in thousandths, by row and lead."""
    return np.load(path)["steps"].cumsum(axis=1, dtype=np.int16)


def chance_to_win(solution, thrower, other, lead):
    """Returns the thrower's chance to win from the start of a round. Hands are card indices."""
    row = ROW[sum(1 << card for card in thrower), sum(1 << card for card in other)]
    return solution[row, np.clip(ZERO_LEAD + lead, 0, 2 * ZERO_LEAD - 1)] / 1000


class SolvedRound:
    """The exact equilibrium of the round in a view, given the solution for the rounds after it.

    `value` is the thrower's chance to win, `mix` the probability of each hidden card, and
    `weights` that of each of the thrower's `strategies`.
    """

    def __init__(self, solution, view):
        self.first = INDEX[tuple(sorted(view.rolls[0]))]
        seats = view.active, 1 - view.active
        self.shown, self.hidden = ([STANDARD.index(c) for c in view.hand(s)] for s in seats)
        lead = view.scores[seats[0]] - view.scores[seats[1]]
        self.wins = np.empty((len(self.shown), len(self.hidden), len(ROLLS)))
        for (i, own), (j, theirs) in product(enumerate(self.shown), enumerate(self.hidden)):
            after = lead + POINTS[own] * SHOWN[own]
            after = after + np.where(HIDDEN[theirs], -POINTS[theirs], CAPTURE_POINTS)
            left = {*self.hidden} - {theirs}, {*self.shown} - {own}
            self.wins[i, j] = 1 - chance_to_win(solution, *left, -after)
        self._solve()

    def _solve(self):
        """Adds the thrower's best responses to a matrix game until none gains any more."""
        game, self.strategies, rows = MatrixGame(len(self.hidden), 0, 1), [], []
        self.mix, self.value = np.full(len(self.hidden), 1 / len(self.hidden)), -1
        while True:
            self.holds = hold_values(self.mix @ self.wins)
            self.best_values = self.holds[2][:, HOLDS_OF_ROLL[self.first]].max(axis=1)
            if self.best_values.max() < self.value + TOLERANCE:
                break
            for i in np.flatnonzero(self.best_values >= self.value + TOLERANCE):
                holds = {left: values[i] for left, values in self.holds.items()}
                final_rolls = self._final_rolls(holds)
                self.strategies.append((i, holds, final_rolls))
                rows.append(self.wins[i] @ final_rolls)
                game.add_row(rows[-1].tolist())
            game.solve()
            self.mix, self.value = np.array(game.column_mix), game.value
        self.weights = game.row_mix
        self.against = self.weights @ np.array(rows)
        assert self.against.min() > self.value - 100 * TOLERANCE

    def _final_rolls(self, holds):
        """Returns the chance of each final roll, if the thrower steers by these holds' values."""
        hold = HOLDS_OF_ROLL[self.first, holds[2][HOLDS_OF_ROLL[self.first]].argmax()]
        if hold == self.first:
            return THROW[hold]
        return (
            THROW[hold]
            @ THROW[HOLDS_OF_ROLL[np.arange(len(ROLLS)), holds[1][HOLDS_OF_ROLL].argmax(axis=1)]]
        )

    def losses(self, view):
        """Returns, for each legal move in the view, how much chance to win it gives away."""
        if view.shown:
            i = self.shown.index(STANDARD.index(view.shown[0]))
            values = self.holds[view.rerolls_left][i][hold_indices(view.dice)]
            return dict(zip(map(move_for_hold, HOLD_CHOICES), values.max() - values, strict=True))
        if view.seat == view.active:
            cards, losses = self.shown, self.value - self.best_values
        else:
            cards, losses = self.hidden, self.against - self.value
        return {Bet(view.seat, (STANDARD[c].id,)): x for c, x in zip(cards, losses, strict=True)}


def hold_values(payoffs):
    """Returns each hold's value with one and with two re-rolls left. Holding all is standing."""
    last = payoffs @ THROW.T
    first = last[:, HOLDS_OF_ROLL].max(axis=2) @ THROW.T
    first[:, : len(ROLLS)] = payoffs
    return {1: last, 2: first}


def hold_indices(dice):
    return [INDEX[tuple(sorted(dice[die] for die in held))] for held in HOLD_CHOICES]


class Perfect:
    """A perfect player for one game. `solved` also tells what the opponent's moves lose."""

    def __init__(self, path, seed):
        self.solution, self.rng, self.rounds = load(path), Random(seed), {}

    def solved(self, view):
        if len(view.settled) not in self.rounds:
            self.rounds[len(view.settled)] = SolvedRound(self.solution, view)
        return self.rounds[len(view.settled)]

    def choose(self, view):
        solved = self.solved(view)
        if view.shown:
            allowed = HOLDS_OF_ROLL[INDEX[tuple(sorted(view.dice))]]
            hold = allowed[self.holds[view.rerolls_left][allowed].argmax()]
            return move_for_hold(HOLD_CHOICES[hold_indices(view.dice).index(hold)])
        if view.seat == view.active:
            [(i, self.holds, _)] = self.rng.choices(solved.strategies, solved.weights)
            return Bet(view.seat, (STANDARD[solved.shown[i]].id,))
        [card] = self.rng.choices(solved.hidden, solved.mix)
        return Bet(view.seat, (STANDARD[card].id,))
