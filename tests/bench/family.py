"""Whether the family game is alive to its end, leaves something to bluff about, and rewards skill.

It counts games and not time. The seeds are fixed, so a run repeats exactly on any machine.
"""

from math import sqrt
from statistics import mean, stdev

from tests.bench.figures import Figure
from tests.strategy.liveliness import FAMILY_GAME, captured_share, dead_share, games_among
from tests.strategy.measuring import wins
from wette.strategy.arena.standings import interval

FIRST_SEED = 1_000_000  # The deck was tuned on seeds from 0.
SEATS = (2, 3, 4, 5)
MOST_DEAD, LEAST_CAPTURED, LEAST_WINS = 0.2, 0.15, 0.75


def measure(lab):
    games = 40 if lab.quick else 300
    yield skill(games)
    for habit in ("thrifty", "hasty", "steady", "gambler"):
        tables = play_tables(habit, games, **FAMILY_GAME)
        dead, text = shares(dead_share, tables)
        yield Figure(f"Dead, `{habit}`", text, f"at most {MOST_DEAD:.0%}", max(dead) <= MOST_DEAD)
        captured, text = shares(captured_share, tables)
        target = f"at least {LEAST_CAPTURED:.0%}"
        yield Figure(f"Captured, `{habit}`", text, target, min(captured) >= LEAST_CAPTURED)
    tables = play_tables("meddler", games // 10, **FAMILY_GAME)  # It thinks for far longer.
    yield Figure("Dead, `meddler`", shares(dead_share, tables)[1])
    yield Figure("Captured, `meddler`", shares(captured_share, tables)[1])
    tables = play_tables("steady", games)
    yield Figure("Dead, `steady`, standard deck and all rounds", shares(dead_share, tables)[1])


def play_tables(habit, games, **options):
    """Returns the games of a table of each size."""
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return [games_among(habit, seats, seeds, **options) for seats in SEATS]


def shares(share_of, tables):
    """Returns each table's mean share, and all of them as text with their 95% intervals.

    The rounds of one game depend on each other, so the intervals take a game as one sample.
    """
    samples = [list(map(share_of, games)) for games in tables]
    texts = (f"{mean(s):.1%} ±{196 * stdev(s) / sqrt(len(s)):.1f}" for s in samples)
    return list(map(mean, samples)), ", ".join(texts)


def skill(games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    won = sum(wins(["expert", "steady"], seed, **FAMILY_GAME) for seed in seeds)
    low, high = interval(won, games)
    result = f"{won / games:.1%} ({low:.1%} to {high:.1%})"
    target = f"at least {LEAST_WINS:.0%}"
    return Figure("`expert` wins against `steady`", result, target, won / games >= LEAST_WINS)
