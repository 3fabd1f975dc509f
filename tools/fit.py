"""Condenses the solved two-player game into the expert's forecast.json. Needs NumPy.

wette/strategy/expert/forecast.py describes that file. For each hand size, this prints the fit's
error: the mean, over all pairs of hands, of the largest error at any lead.

    python tools/fit.py wins.npz
"""

import argparse
import json
from itertools import combinations
from math import comb, erfc
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

OUTPUT = Path(__file__).parents[1] / "wette/strategy/expert/forecast.json"
CARDS = 10  # in the standard deck
ZERO_LEAD = 56  # the solution's column for a lead of 0
GAUSS_NEWTON_STEPS = 4
PARTS = 50  # with two cards left, chances are rounded to multiples of 1 / PARTS

# The standard normal distribution function on a grid, since NumPy has no erfc.
_GRID = np.linspace(-6, 6, 2401)
_NORMAL_CDF = np.array([erfc(-z / 2**0.5) / 2 for z in _GRID])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solution", type=Path, help="the file that tools/solve.py wrote")
    # A row for each pair of hands, with the thrower's chance to win at each lead.
    wins = np.load(parser.parse_args().solution)["steps"].cumsum(axis=1) / 1000
    sizes = np.array([hand.bit_count() for hand in range(2**CARDS)])
    throwers, others = np.nonzero(sizes[:, None] == sizes)
    weights_by_size = {}
    for size in range(3, CARDS + 1):
        rows = sizes[throwers] == size
        features = pair_features(throwers[rows] | others[rows] << CARDS)
        weights = np.rint(1000 * np.linalg.lstsq(features, fit_curves(wins[rows]), rcond=1e-9)[0])
        error = normal_curves(features @ weights / 1000)[0] - wins[rows]
        print(f"{size} cards: off by {np.abs(error).max(axis=1).mean():.4f} at the worst lead")
        weights_by_size[size] = weights.T.astype(int).tolist()
    by_thrower = np.split(wins[sizes[throwers] == 2], comb(CARDS, 2))
    two_cards = [list(map(step_function, rows)) for rows in by_thrower]
    data = {"weights": weights_by_size, "parts": PARTS, "two_cards": two_cards}
    OUTPUT.write_text(json.dumps(data, separators=(",", ":")) + "\n", "utf-8")


def pair_features(hands: NDArray[np.intp]) -> Floats:
    """Returns, for each 20-bit set of both players' cards, a 1 for each pair of cards in it."""
    in_hand = hands[:, None] >> np.arange(2 * CARDS) & 1
    first, second = np.array(list(combinations(range(2 * CARDS), 2))).T
    return (in_hand[:, first] & in_hand[:, second]).astype(float)


def fit_curves(wins: Floats) -> Floats:
    """Returns the mean and standard deviation of the normal distribution that best fits each row.

    The fit starts from the row's moments, and is refined by damped Gauss-Newton steps.
    """
    rises, leads = np.diff(wins, prepend=0), np.arange(wins.shape[1]) - ZERO_LEAD - 0.5
    mean = rises @ leads
    curves = np.column_stack([mean, np.sqrt(rises @ leads**2 - mean**2 + 0.25)])
    for _ in range(GAUSS_NEWTON_STEPS):
        fitted, z = normal_curves(curves)
        slope = -np.exp(-(z**2) / 2) / (2 * np.pi) ** 0.5 / curves[:, 1:]
        jacobian = np.stack([slope, slope * z], axis=1)
        damped = jacobian @ jacobian.transpose(0, 2, 1) + 1e-2 * np.eye(2)
        curves += np.linalg.solve(damped, jacobian @ (wins - fitted)[..., None])[..., 0]
        curves[:, 1] = curves[:, 1].clip(0.5)
    return curves


def normal_curves(curves: Floats) -> tuple[Floats, Floats]:
    """Returns the chance to win and the z-score at each lead, for rows of (mean, deviation)."""
    z = (np.arange(2 * ZERO_LEAD) - ZERO_LEAD - curves[:, :1]) / curves[:, 1:]
    return np.interp(z, _GRID, _NORMAL_CDF), z


def step_function(wins: Floats) -> list[int]:
    """Returns the lowest lead with a chance to win, then the chance's rise at each lead on."""
    rises = np.diff(np.rint(np.maximum.accumulate(wins) * PARTS).astype(int), prepend=0)
    return [int(np.flatnonzero(rises)[0]) - ZERO_LEAD, *np.trim_zeros(rises).tolist()]


if __name__ == "__main__":
    main()
