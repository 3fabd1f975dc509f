"""Each seat's share of the wins between equal, bluffing players: python -m tests.bench.seats"""

from collections import Counter

import wette

GAMES = 500


def shares(players, rounds):
    start = wette.new_game(players, rounds=rounds)
    games = (wette.simulate(start, ["meddler"] * players, seed) for seed in range(GAMES))
    wins = Counter(game.winner for game in games)
    return ", ".join(f"{100 * wins[seat] / GAMES:.0f}" for seat in range(players)) + "%"


if __name__ == "__main__":
    for players in (3, 4):
        print(f"| {players} | {shares(players, 'all')} | {shares(players, 'equal')} |", flush=True)
