"""Measures the computer players for docs/strategy.md.

The starter rotates, and the seeds were not used in tuning. The parts are:

    perfect    the expert and `steady` against perfect play
    others     the expert against `steady` and the sparring opponents
    ladder     each level against the one below it
    accuracy   the error of the solution that tools/solve.py wrote
    sample     rewrites the stored games that tests/strategy/test_strength.py uses

`perfect`, `accuracy` and `sample` need NumPy and that solution.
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
from tests.strategy.measuring import SAMPLE, wins
from wette.engine.moves import Throw
from wette.strategy.arena.standings import interval

FIRST_SEED = 1_000_000  # the players were tuned on seeds from 0
SAMPLE_GAMES = 16


def against_perfect_play(options):
    """Yields win shares as one half less what a level's moves lose, which leaves out luck."""
    for level, least in ("expert", 0.48), ("steady", 0):
        games = (losses(level, options.solution, seed) for seed in seeds(options.games))
        shares = [0.5 - sum(lost[move] for _, move, lost in decisions) for _, decisions in games]
        share, margin = mean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
        result = (
            f"{share:.1%} ({share - margin:.1%} to {share + margin:.1%}) in {len(shares)} games"
        )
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


def row(level, opponents, games, least, most=None):
    """Plays a level against opponents. `least` and `most` bound the target for its win share."""
    won = sum(
        wins([level, *(player(name, seed) for name in opponents)], seed) for seed in seeds(games)
    )
    low, high = interval(won, games)
    return Figure(
        f"`{level}` against {'three ' * (len(opponents) == 3)}`{opponents[0]}`",
        f"{won / games:.1%} ({low:.1%} to {high:.1%}) in {games:,} games",
        f"{least:.0%}" + (f" to {most:.0%}" if most else ""),
        least <= won / games <= (most or 1),
    )


def player(name, seed):
    """Returns what `simulate` takes for a level's or a sparring opponent's name."""
    if name in wette.LEVELS:
        return name
    sparrer = getattr(sparring, name)
    return sparrer(seed) if name in ("bluffer", "gambler") else sparrer


def seeds(games):
    return range(FIRST_SEED, FIRST_SEED + games)


def losses(level, solution, seed):
    """Plays a level against perfect play, and returns the game and the level's decisions.

    A decision is the view, the move made, and the chance to win that each legal move loses.
    """
    from tests.strategy.sparring.perfect import Perfect

    bot, perfect, decisions = wette.bot(level, seed), Perfect(solution, seed), []

    def choose(view):
        decisions.append((view, bot.choose(view), perfect.solved(view).losses(view)))
        return decisions[-1][1]

    return wette.simulate(wette.new_game(first=seed % 2), [choose, perfect], seed), decisions


def write_sample(solution):
    """Stores games with each legal move's loss, in units of 0.01%, so tests need no solution."""
    lines = []
    for seed in seeds(SAMPLE_GAMES):
        game, decisions = losses("expert", solution, seed)
        lost = [[round(1e4 * x[move]) for move in view.legal_moves()] for view, _, x in decisions]
        sample = {"first": game.table.first, "moves": list(map(str, game.moves)), "losses": lost}
        lines.append(json.dumps(sample, separators=(",", ":")) + "\n")
    SAMPLE.write_text("".join(lines), "utf-8")


def accuracy(options):
    """Yields the solution's largest error over the round starts of one game.

    Each start is solved again exactly, for all 252 first throws, from the solution's values for
    the next round. The error is the difference from the solution's own value for that start.
    """
    from tests.strategy.sparring.perfect import ROLLS, THROW, SolvedRound, chance_to_win, load

    solution, game, errors = load(options.solution), wette.new_game(), []
    for move in wette.simulate(game, ["expert", "expert"], FIRST_SEED).moves:
        if not (view := game.view(None)).rolls:
            rounds = [SolvedRound(solution, game.play(Throw(roll)).view(None)) for roll in ROLLS]
            exact = THROW[-1] @ [solved.value for solved in rounds]
            lead = view.scores[view.active] - view.scores[1 - view.active]
            stored = chance_to_win(solution, rounds[0].shown, rounds[0].hidden, lead)
            errors.append(abs(exact - stored))
        game = game.play(move)
    yield Figure("The solution's error", f"at most {max(errors):.4f} at {len(errors)} round starts")


PARTS = {
    "perfect": against_perfect_play,
    "others": against_others,
    "ladder": ladder,
    "accuracy": accuracy,
}


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.bench.strength",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("parts", nargs="+", choices=[*PARTS, "sample"])
    parser.add_argument("--solution", help="the file that tools/solve.py wrote")
    parser.add_argument("--games", type=int, default=400)
    options, missed = parser.parse_args(), False
    if {"perfect", "accuracy", "sample"} & set(options.parts) and not options.solution:
        parser.error("perfect play needs --solution")
    if "sample" in options.parts:
        write_sample(options.solution)
    print(HEAD)
    for part in filter(None, map(PARTS.get, options.parts)):
        for figure in part(options):
            print(figure, flush=True)
            missed |= not figure.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
