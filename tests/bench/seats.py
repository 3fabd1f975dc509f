"""Measures each seat's share of the wins among equal players, for docs/playing.md.

Prints one row for three players and one for four: the shares over all rounds, then with equal
turns. Seat 0 always starts, and the seeds are fixed, so a run repeats exactly.
"""

import argparse
from collections import Counter

import wette
from tests.strategy.sparring import bluffer


def win_shares(player, seats, rounds, games):
    """Returns the seats' shares as text, such as "54, 23, 23%"."""
    start, wins = wette.new_game(seats, rounds=rounds), Counter()
    for seed in range(games):
        seeds = range(seed * seats, (seed + 1) * seats)
        players = map(bluffer, seeds) if player == "bluffer" else [player] * seats
        wins[wette.simulate(start, players, seed).winner] += 1
    return ", ".join(f"{100 * wins[seat] / games:.0f}" for seat in range(seats)) + "%"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.seats", description=__doc__)
    parser.add_argument("player", nargs="?", default="bluffer", choices=["bluffer", *wette.LEVELS])
    parser.add_argument("--games", type=int, default=300, help="for each cell")
    options = parser.parse_args()
    for seats in (3, 4):
        cells = (win_shares(options.player, seats, r, options.games) for r in ("all", "equal"))
        print(f"| {seats} `{options.player}`s | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
