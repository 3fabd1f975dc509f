"""Measures how often the coach's chances come true, for docs/strategy.md.

The coached seat plays in four ways by turns (its "pupils"), and the starter rotates. A cell that
misses the target is bold. Perfect play needs NumPy and the solution that tools/solve.py writes.
"""

import argparse
import sys

from tests.bench.strength import seeds
from tests.strategy.measuring import PUPILS, calibration_bins, predictions
from wette.strategy.arena.standings import interval

HEAD = "| Against | Cards | 0–20% | 20–40% | 40–60% | 60–80% | 80–100% |\n|---|---|" + "--:|" * 5
ROLES = ("hidden hand", "hidden bet", "shown bet")
WITHIN = 0.1  # the target: how far a bin's mean chance may lie from its hit rate


def opponents(name, solution, seed):
    """Returns the players that a name on the command line stands for."""
    if name != "perfect":
        return name.split(",")
    from tests.strategy.sparring.perfect import Perfect

    return [Perfect(solution, seed)]


def cell(count, predicted, hit_rate):
    """Formats one bin as its mean chance, its hit rate and half of that rate's 95% interval."""
    low, high = interval(round(hit_rate * count), count)
    text = f"{100 * predicted:.0f} → {100 * hit_rate:.0f} ±{50 * (high - low):.0f}"
    return text if abs(predicted - hit_rate) <= WITHIN else f"**{text}**"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.calibration", description=__doc__)
    parser.add_argument("opponents", nargs="+", help="`perfect`, a level, or levels with commas")
    parser.add_argument("--solution", help="the file that tools/solve.py wrote")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--pupils", action="store_true", help="add rows for each kind of pupil")
    options, missed = parser.parse_args(), False
    if "perfect" in options.opponents and not options.solution:
        parser.error("perfect play needs --solution")
    print(HEAD)
    for name in options.opponents:
        found = {pupil: [] for pupil in PUPILS}
        for seed in seeds(options.games):
            seated = opponents(name, options.solution, seed)
            pupil = PUPILS[seed // (1 + len(seated)) % len(PUPILS)]
            found[pupil] += predictions(pupil, seated, seed)
        groups = {name: [case for cases in found.values() for case in cases]}
        if options.pupils:
            groups |= {f"{name}, {pupil.__name__}": cases for pupil, cases in found.items()}
        for label, cases in groups.items():
            for role in ROLES:
                bins = calibration_bins(case for case in cases if case[0] == role)
                cells = [cell(*bins[index]) if index in bins else "" for index in range(5)]
                print("|", " | ".join([label, role, *cells]), "|", flush=True)
                missed |= label == name and any("*" in text for text in cells)
    sys.exit(missed)


if __name__ == "__main__":
    main()
