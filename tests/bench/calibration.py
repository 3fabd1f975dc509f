"""Measures how often the coach's chances come true, for docs/strategy.md.

Four kinds of pupil take turns, and so does the starter. Perfect play needs NumPy and the table
that tools/solve.py writes.
"""

import argparse
import sys

from tests.bench.strength import seeds
from tests.strategy.judging import PUPILS, by_fifth, promises
from wette.strategy.arena.standings import interval

HEAD = "| Against | Cards | 0–20% | 20–40% | 40–60% | 60–80% | 80–100% |\n|---|---|" + "--:|" * 5
ROLES = ("hidden hand", "hidden bet", "open bet")
WITHIN = 0.1


def rivals(name, table, seed):
    if name != "perfect":
        return name.split(",")
    from tests.strategy.sparring.perfect import Perfect

    return [Perfect(table, seed)]


def cell(count, said, came):
    low, high = interval(round(came * count), count)
    text = f"{100 * said:.0f} → {100 * came:.0f} ±{50 * (high - low):.0f}"
    return text if abs(said - came) <= WITHIN else f"**{text}**"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.calibration", description=__doc__)
    parser.add_argument("rivals", nargs="+", help="`perfect`, a level, or levels with commas")
    parser.add_argument("--table")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--pupils", action="store_true", help="add rows for each kind of pupil")
    options, missed = parser.parse_args(), False
    if "perfect" in options.rivals and not options.table:
        parser.error("perfect play needs --table")
    print(HEAD)
    for name in options.rivals:
        found = {pupil: [] for pupil in PUPILS}
        for seed in seeds(options.games):
            seated = rivals(name, options.table, seed)
            pupil = PUPILS[seed // (1 + len(seated)) % len(PUPILS)]
            found[pupil] += promises(pupil, seated, seed)
        groups = {name: [case for cases in found.values() for case in cases]}
        if options.pupils:
            groups |= {f"{name}, {pupil.__name__}": cases for pupil, cases in found.items()}
        for label, cases in groups.items():
            for role in ROLES:
                fifths = by_fifth(case for case in cases if case[0] == role)
                cells = [cell(*fifths[fifth]) if fifth in fifths else "" for fifth in range(5)]
                print("|", " | ".join([label, role, *cells]), "|", flush=True)
                missed |= label == name and any("*" in text for text in cells)
    sys.exit(missed)


if __name__ == "__main__":
    main()
