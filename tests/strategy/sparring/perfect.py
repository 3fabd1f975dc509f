"""Perfect play for two on the standard deck, from the table that tools/solve.py writes.

It needs NumPy. Its steering and its payoffs are its own; with the expert it shares only the
simplex method, and it checks each solution against the best answers of both players.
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
from wette.strategy.steering import CHOICES, move_holding

EVEN = 56  # the table's column for a lead of 0
EXACT = 1e-6
POINTS = np.array([card.points for card in STANDARD])
HOLDS = [h for size in range(5, -1, -1) for h in combinations_with_replacement(range(1, 7), size)]
NUMBER = {hold: number for number, hold in enumerate(HOLDS)}
ROLLS = HOLDS[:252]
WITHIN = np.array(
    [[NUMBER[h] for n in range(5, -1, -1) for h in combinations(r, n)] for r in ROLLS]
)
SHOWN, HIDDEN = (
    np.array([[succeeds(card, active, roll, Rules()) for roll in ROLLS] for card in STANDARD])
    for active in (True, False)
)
THROW = np.zeros((len(HOLDS), len(ROLLS)))
for row, hold in zip(THROW, HOLDS, strict=True):
    for rest in product(range(1, 7), repeat=5 - len(hold)):
        row[NUMBER[tuple(sorted(hold + rest))]] += 6.0 ** (len(hold) - 5)
SIZES = np.array([hand.bit_count() for hand in range(1024)])
ROW = (np.cumsum(SIZES[:, None] == SIZES) - 1).reshape(1024, 1024)


@cache
def load(path):
    return np.load(path)["steps"].cumsum(axis=1, dtype=np.int16)


def chance_to_win(table, thrower, other, lead):
    """The thrower's, from the start of a round. Hands are places in the deck."""
    row = ROW[sum(1 << card for card in thrower), sum(1 << card for card in other)]
    return table[row, np.clip(EVEN + lead, 0, 2 * EVEN - 1)] / 1000


class Solved:
    """The equilibrium of the round in view."""

    def __init__(self, table, view):
        self.first = NUMBER[tuple(sorted(view.rolls[0]))]
        seats = view.active, 1 - view.active
        self.shown, self.hidden = ([STANDARD.index(c) for c in view.hand(s)] for s in seats)
        lead = view.scores[seats[0]] - view.scores[seats[1]]
        self.wins = np.empty((len(self.shown), len(self.hidden), len(ROLLS)))
        for (i, own), (j, theirs) in product(enumerate(self.shown), enumerate(self.hidden)):
            after = lead + POINTS[own] * SHOWN[own]
            after = after + np.where(HIDDEN[theirs], -POINTS[theirs], CAPTURE_POINTS)
            left = {*self.hidden} - {theirs}, {*self.shown} - {own}
            self.wins[i, j] = 1 - chance_to_win(table, *left, -after)
        self._solve()

    def _solve(self):
        game, self.lines, rows = MatrixGame(len(self.hidden), 0, 1), [], []
        self.mix, self.value = np.full(len(self.hidden), 1 / len(self.hidden)), -1
        while True:
            self.holds = steering(self.mix @ self.wins)
            self.bests = self.holds[2][:, WITHIN[self.first]].max(axis=1)
            if self.bests.max() < self.value + EXACT:
                break
            for i in np.flatnonzero(self.bests >= self.value + EXACT):
                holds = {left: worths[i] for left, worths in self.holds.items()}
                ends = self._ends(holds)
                self.lines.append((i, holds, ends))
                rows.append(self.wins[i] @ ends)
                game.add(rows[-1].tolist())
            game.solve()
            self.mix, self.value = np.array(game.answers), game.value
        self.weights = game.moves
        self.against = self.weights @ np.array(rows)
        assert self.against.min() > self.value - 100 * EXACT

    def _ends(self, holds):
        """The chance of each final roll."""
        hold = WITHIN[self.first, holds[2][WITHIN[self.first]].argmax()]
        if hold == self.first:
            return THROW[hold]
        return THROW[hold] @ THROW[WITHIN[np.arange(len(ROLLS)), holds[1][WITHIN].argmax(axis=1)]]

    def losses(self, view):
        """The chance to win that each move of this seat gives away."""
        if view.shown:
            i = self.shown.index(STANDARD.index(view.shown[0]))
            worths = self.holds[view.rerolls_left][i][hold_numbers(view.dice)]
            return dict(zip(map(move_holding, CHOICES), worths.max() - worths, strict=True))
        if view.seat == view.active:
            cards, losses = self.shown, self.value - self.bests
        else:
            cards, losses = self.hidden, self.against - self.value
        return {Bet(view.seat, (STANDARD[c].id,)): x for c, x in zip(cards, losses, strict=True)}


def steering(payoffs):
    """What each hold is worth with one and with two re-rolls left. Holding all means standing."""
    last = payoffs @ THROW.T
    first = last[:, WITHIN].max(axis=2) @ THROW.T
    first[:, : len(ROLLS)] = payoffs
    return {1: last, 2: first}


def hold_numbers(dice):
    return [NUMBER[tuple(sorted(dice[die] for die in held))] for held in CHOICES]


class Perfect:
    """Plays one game, and can tell what the other seat's moves lose against it."""

    def __init__(self, path, seed):
        self.table, self.chance, self.rounds = load(path), Random(seed), {}

    def solved(self, view):
        if len(view.settled) not in self.rounds:
            self.rounds[len(view.settled)] = Solved(self.table, view)
        return self.rounds[len(view.settled)]

    def choose(self, view):
        solved = self.solved(view)
        if view.shown:
            within = WITHIN[NUMBER[tuple(sorted(view.dice))]]
            hold = within[self.holds[view.rerolls_left][within].argmax()]
            return move_holding(CHOICES[hold_numbers(view.dice).index(hold)])
        if view.seat == view.active:
            [(i, self.holds, _)] = self.chance.choices(solved.lines, solved.weights)
            return Bet(view.seat, (STANDARD[solved.shown[i]].id,))
        [card] = self.chance.choices(solved.hidden, solved.mix)
        return Bet(view.seat, (STANDARD[card].id,))
