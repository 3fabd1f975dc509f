"""Whether the coach's chances come true, at each kind of table apart.

It counts games and not time, and the seeds are fixed. Run by itself, it prints every fifth of the
scale for any table, such as `python -m tests.bench.calibration child gambler Hasty --deck family`.
"""

import argparse
from itertools import cycle, islice, product
from math import sqrt
from multiprocessing import get_context
from statistics import fmean
from typing import NamedTuple

from tests.bench.figures import Figure
from tests.strategy.liveliness import FAMILY_GAME
from tests.strategy.measuring import FRIENDS, RELATIVES, VILLAGERS, fifths, games_at

FIRST_SEED = 2_000_000  # The coach was tuned on lower seeds.
SEATS = (2, 3, 4, 5)
DECKS = {"standard": {}, "family": FAMILY_GAME}
WITHIN = 0.1  # the target: how far a fifth's mean chance may lie from how often it came true
FEWEST = 30  # A fifth with fewer chances says too little.


class Kind(NamedTuple):
    """A kind of table: its `opponents`, who fill the seats in turn, and the games for each size."""

    opponents: list[str]
    games: int = 24
    first_round: int = 0  # the index of the first round that counts


UNFITTED = {
    # The coach's numbers were fixed before it met the relatives.
    **{f"`{name}` people": Kind([name], games=100) for name in RELATIVES},
    "Mixed relatives": Kind(list(RELATIVES), games=100),
    **{f"`{name}` people": Kind([name], games=32) for name in VILLAGERS},
}
TABLES = {
    **UNFITTED,
    **{f"`{name}` people": Kind([name], games=40) for name in FRIENDS},
    "`godmother` people": Kind(["godmother"], games=40),
    "`nephew` people": Kind(["nephew"], games=40),
    "`neighbour` people": Kind(["neighbour"], games=40),
    "Mixed guests": Kind(["nephew", "godmother", "neighbour"], games=40),
    "`aunt` people": Kind(["aunt"], games=40),
    "`schoolchild` people": Kind(["schoolchild"], games=40),
    "`uncle` people": Kind(["uncle"], games=40),
    "Mixed neighbours": Kind(["uncle", "aunt", "schoolchild"], games=40),
    "`grandparent` people": Kind(["grandparent"], games=40),
    "`parent` people": Kind(["parent"], games=40),
    "`teenager` people": Kind(["teenager"], games=40),
    "Mixed visitors": Kind(["teenager", "grandparent", "parent"], games=40),
    "`thrifty` people": Kind(["thrifty"]),
    "`child` people": Kind(["child"]),
    "A mixed family": Kind(["gambler", "child", "thrifty", "stalker"]),
    "`stalker` people, from round 4": Kind(["stalker"], first_round=3),
    "Mixed rivals": Kind(["Meddler", "Hasty", "Dreamer", "Trickster"]),
    "Expert rivals": Kind(["Expert"]),
}


def measure(lab):
    rows, own_bets, errors = list(product(TABLES, DECKS)), [], []
    with get_context("spawn").Pool() as pool:
        played = pool.imap(games_by_size, [(name, deck, lab.quick) for name, deck in rows])
        for (name, deck), by_size in zip(rows, played, strict=True):
            first, games = TABLES[name].first_round, [game for games in by_size for game in games]
            own_bets += [[case for case in game if case.throws] for game in games]
            if name in UNFITTED:
                errors += [c.chance - c.came_true for game in games for c in game if not c.throws]
            counted = [[[c for c in g if c.round >= first] for g in games] for games in by_size]
            yield figure(f"{name}, {deck} deck", list(map(furthest_off, counted)))
    yield figure("The thrower's own bet, all tables, each fifth", fifths(own_bets).values())
    error = 100 * sqrt(fmean(error**2 for error in errors))
    yield Figure(
        "The error of one hidden card's chance, relatives and villagers", f"{error:.1f} points"
    )


def games_by_size(row):
    """Returns the predictions of a row's games, for each number of seats."""
    name, deck, quick = row
    opponents, count, _ = TABLES[name]
    seeds = range(FIRST_SEED, FIRST_SEED + (8 if quick else count))
    return [games_at(list(islice(cycle(opponents), n - 1)), seeds, **DECKS[deck]) for n in SEATS]


def furthest_off(games):
    """Returns the fifth of the scale in which these games' chances came true least well."""
    return max((fifth for fifth in fifths(games).values() if fifth.count >= FEWEST), key=gap)


def gap(fifth):
    return abs(fifth.chance - fifth.came_true)


def figure(measure, found):
    met = all(gap(fifth) <= WITHIN for fifth in found)
    return Figure(measure, ", ".join(map(cell, found)), f"within {100 * WITHIN:.0f} points", met)


def cell(fifth):
    """Formats a fifth as its mean chance, how often it came true, and the 95% interval."""
    text = f"{100 * fifth.chance:.0f} → {100 * fifth.came_true:.0f} ±{100 * fifth.margin:.0f}"
    return text if gap(fifth) <= WITHIN else f"**{text}**"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.calibration", description=__doc__)
    parser.add_argument(
        "opponents", nargs="+", help="levels or sparring players; with a capital, a known rival"
    )
    parser.add_argument("--deck", choices=DECKS, default="standard")
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + options.games)
    for index, fifth in fifths(games_at(options.opponents, seeds, **DECKS[options.deck])).items():
        print(f"{20 * index}–{20 * index + 20}%: {cell(fifth)} in {fifth.count} chances")


if __name__ == "__main__":
    main()
