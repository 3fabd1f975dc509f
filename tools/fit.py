"""Fits the expert's forecast to the table of the solved game, and writes it as a module.

python tools/fit.py wins.npz
"""

import argparse
import textwrap
from collections.abc import Iterable
from itertools import combinations
from math import erfc
from pathlib import Path
from string import ascii_letters

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

MODULE = Path(__file__).parents[1] / "wette/strategy/expert/fitted.py"
HEAD = '''"""Written by tools/fit.py; `forecast` says what the numbers mean."""

'''
CARDS, EVEN = 10, 56  # EVEN is the table's column for a lead of 0
STEPS = 4
GRAIN = 50  # the chances with two cards left are kept in so many parts

_GRID = np.linspace(-6, 6, 2401)
_BELL = np.array([erfc(-z / 2**0.5) / 2 for z in _GRID])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="the file that tools/solve.py wrote")
    wins = np.load(parser.parse_args().table)["steps"].cumsum(axis=1) / 1000
    sizes = np.array([hand.bit_count() for hand in range(2**CARDS)])
    throwers, others = np.nonzero(sizes[:, None] == sizes)
    text = f"{HEAD}GRAIN = {GRAIN}\nTWO_CARDS = (\n"
    text += quoted(map(staircase, wins[sizes[throwers] == 2]), 4) + "\n)\nWEIGHTS = {\n"
    for size in range(3, CARDS + 1):
        rows = sizes[throwers] == size
        terms = terms_of(throwers[rows] | others[rows] << CARDS)
        weights = np.rint(1000 * np.linalg.lstsq(terms, curves_of(wins[rows]), rcond=1e-9)[0])
        error = bell(terms @ weights / 1000)[0] - wins[rows]
        print(f"{size} cards: off by {np.abs(error).max(axis=1).mean():.4f} at the worst lead")
        even, spread = (quoted(map(str, column), 8) for column in weights.T.astype(int))
        text += f"    {size}: (\n{even},\n{spread},\n    ),\n"
    MODULE.write_text(text + "}\n", "utf-8")


def terms_of(hands: NDArray[np.intp]) -> Floats:
    """For each two of the twenty cards, whether both are held."""
    held = hands[:, None] >> np.arange(2 * CARDS) & 1
    first, second = np.array(list(combinations(range(2 * CARDS), 2))).T
    return (held[:, first] & held[:, second]).astype(float)


def curves_of(wins: Floats) -> Floats:
    """Each row's even lead and spread: from its moments, and then by Gauss-Newton steps."""
    steps, leads = np.diff(wins, prepend=0), np.arange(wins.shape[1]) - EVEN - 0.5
    even = steps @ leads
    curves = np.column_stack([even, np.sqrt(steps @ leads**2 - even**2 + 0.25)])
    for _ in range(STEPS):
        fitted, z = bell(curves)
        slope = -np.exp(-(z**2) / 2) / (2 * np.pi) ** 0.5 / curves[:, 1:]
        jacobian = np.stack([slope, slope * z], axis=1)
        square = jacobian @ jacobian.transpose(0, 2, 1) + 1e-2 * np.eye(2)
        curves += np.linalg.solve(square, jacobian @ (wins - fitted)[..., None])[..., 0]
        curves[:, 1] = curves[:, 1].clip(0.5)
    return curves


def bell(curves: Floats) -> tuple[Floats, Floats]:
    z = (np.arange(2 * EVEN) - EVEN - curves[:, :1]) / curves[:, 1:]
    return np.interp(z, _GRID, _BELL), z


def staircase(wins: Floats) -> str:
    """The lead at which the chance starts to rise, and a letter for its rise at each lead."""
    steps = np.diff(np.rint(np.maximum.accumulate(wins) * GRAIN).astype(int), prepend=0)
    rises = "".join(ascii_letters[step] for step in np.trim_zeros(steps))
    return f"{np.flatnonzero(steps)[0] - EVEN}{rises}"


def quoted(words: Iterable[str], indent: int) -> str:
    lines = textwrap.wrap(" ".join(words), 96 - indent, break_on_hyphens=False)
    return "\n".join(f'{" " * indent}"{line} "' for line in lines)


if __name__ == "__main__":
    main()
