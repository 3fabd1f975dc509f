"""Measures the computer players for docs/strategy.md. Seats are rotated, and the seeds are new.

The rows against perfect play need NumPy and the table that tools/solve.py writes.
"""

import argparse
import json
import sys
from itertools import pairwise
from math import sqrt
from statistics import mean, stdev

import wette
from tests.bench.figures import HEAD, Figure
from tests.strategy import sparring
from tests.strategy.judging import SAMPLE, wins
from wette.strategy.arena.standings import interval

FIRST_SEED = 1_000_000  # the players were tuned on seeds from 0
SAMPLE_GAMES = 16


def against_perfect_play(options):
    for level, least in ("expert", 0.48), ("steady", 0):
        games = (losses(level, options.table, seed) for seed in seeds(options.games))
        shares = [0.5 - sum(lost[move] for _, move, lost in decisions) for _, decisions in games]
        share, reach = mean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
        result = f"{share:.1%} ({share - reach:.1%} to {share + reach:.1%}) in {len(shares)} games"
        target = f"{least:.0%}" if least else ""
        yield Figure(f"`{level}` against perfect play", result, target, share >= least)


def against_others(options):
    yield row("expert", ["steady"], options.games, 0.8)
    yield row("expert", ["steady"] * 3, options.games, 0.6)
    for name in sparring.__all__:
        yield row("expert", [name], options.games, 0.55)


def ladder(options):
    for below, above in pairwise(wette.LEVELS):
        quick = wette.LEVELS.index(above) <= wette.LEVELS.index("steady")
        yield row(above, [below], options.games * (5 if quick else 1), 0.55, 0.78)


def row(level, rivals, games, least, most=None):
    won = sum(
        wins([level, *(player(name, seed) for name in rivals)], seed) for seed in seeds(games)
    )
    low, high = interval(won, games)
    return Figure(
        f"`{level}` against {'three ' * (len(rivals) == 3)}`{rivals[0]}`",
        f"{won / games:.1%} ({low:.1%} to {high:.1%}) in {games:,} games",
        f"{least:.0%}" + (f" to {most:.0%}" if most else ""),
        least <= won / games <= (most or 1),
    )


def player(name, seed):
    if name in wette.LEVELS:
        return name
    sparrer = getattr(sparring, name)
    return sparrer(seed) if name in ("bluffer", "gambler") else sparrer


def seeds(games):
    return range(FIRST_SEED, FIRST_SEED + games)


def losses(level, table, seed):
    """A game against perfect play; and each view, its move, and what every move would lose."""
    from tests.strategy.sparring.perfect import Perfect

    bot, perfect, decisions = wette.bot(level, seed), Perfect(table, seed), []

    def choose(view):
        decisions.append((view, bot.choose(view), perfect.solved(view).losses(view)))
        return decisions[-1][1]

    return wette.simulate(wette.new_game(first=seed % 2), [choose, perfect], seed), decisions


def write_sample(table):
    """For the quick check, which has no table. The losses are in hundredths of a per cent."""
    lines = []
    for seed in seeds(SAMPLE_GAMES):
        game, decisions = losses("expert", table, seed)
        lost = [[round(1e4 * x[move]) for move in view.legal_moves()] for view, _, x in decisions]
        sample = {"first": game.table.first, "moves": list(map(str, game.moves)), "losses": lost}
        lines.append(json.dumps(sample, separators=(",", ":")) + "\n")
    SAMPLE.write_text("".join(lines), "utf-8")


PARTS = {"perfect": against_perfect_play, "others": against_others, "ladder": ladder}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.strength", description=__doc__)
    parser.add_argument("parts", nargs="+", choices=[*PARTS, "sample"])
    parser.add_argument("--table", help="for `perfect`, and for the `sample` that the tests use")
    parser.add_argument("--games", type=int, default=400)
    options, missed = parser.parse_args(), False
    if {"perfect", "sample"} & set(options.parts) and not options.table:
        parser.error("perfect play needs --table")
    if "sample" in options.parts:
        write_sample(options.table)
    print(HEAD)
    for part in filter(None, map(PARTS.get, options.parts)):
        for figure in part(options):
            print(figure, flush=True)
            missed |= not figure.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
