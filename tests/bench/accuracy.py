"""Whether the review's accuracy ranks the levels, and leaves luck out.

It counts games and not time, and the seeds are fixed. Each level sits in a person's seat.
"""

from itertools import pairwise
from math import atanh, sqrt, tanh
from statistics import correlation, mean, stdev

import wette
from tests.bench.calibration import DECKS, FIRST_SEED
from tests.bench.figures import Figure
from tests.strategy.measuring import seated

LEVELS = ("random", "steady", "expert")
LEAST_EXPERT = 90
# Each kind of table is a list of line-ups, in which every level has a seat.
TABLES = {
    "two": [["random", "steady"], ["steady", "expert"], ["expert", "random"]],
    "three": [LEVELS],
    "five": [[*LEVELS, "child", "expert"]],
}


def measure(lab):
    games, by_luck = 6 if lab.quick else 36, []
    for name, lineups in TABLES.items():
        for deck, options in DECKS.items():
            rated = {level: [] for level in LEVELS}
            for names in lineups:
                for seed in range(FIRST_SEED, FIRST_SEED + games // len(lineups)):
                    found = wette.review(wette.simulate(*seated(names, seed, **options), seed))
                    for level in set(names) & set(LEVELS):
                        seat = names.index(level)
                        rated[level].append((found.accuracy[seat], found.luck[seat]))
            yield ranking(f"Tables of {name}, {deck} deck", rated)
            for pairs in rated.values():
                usual = mean(accuracy for accuracy, _ in pairs)
                by_luck += [(accuracy - usual, luck) for accuracy, luck in pairs]
    link, margin = correlation(*zip(*by_luck, strict=True)), 1.96 / sqrt(len(by_luck) - 3)
    low, high = tanh(atanh(link) - margin), tanh(atanh(link) + margin)
    yield Figure(
        "Correlation of a level's accuracy with its luck",
        f"{link:z.2f} ({low:z.2f} to {high:z.2f})",
    )


def ranking(measure, rated):
    """Returns the row of one kind of table. `rated` has each game's accuracy and luck, by level."""
    samples = [[accuracy for accuracy, _ in rated[level]] for level in LEVELS]
    means = list(map(mean, samples))
    result = ", ".join(f"{mean(s):.1f} ±{1.96 * stdev(s) / sqrt(len(s)):.1f}" for s in samples)
    met = all(low < high for low, high in pairwise(means)) and means[-1] >= LEAST_EXPERT
    return Figure(measure, result, f"rising, to at least {LEAST_EXPERT}", met)
