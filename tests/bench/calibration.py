"""Whether the coach's chances come true, at each kind of table apart.

It counts games and not time, and the seeds are fixed. Run by itself, it prints every fifth of the
scale for any table, such as `python -m tests.bench.calibration child gambler Hasty --deck family`.
"""

import argparse
from itertools import cycle, islice
from typing import NamedTuple

from tests.bench.figures import Figure
from tests.strategy.liveliness import FAMILY_GAME
from tests.strategy.measuring import fifths, games_at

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


TABLES = {
    # These four are held out. The coach was tuned on the people below them.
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
    own_bets = []
    for name, (opponents, count, first_round) in TABLES.items():
        seeds = range(FIRST_SEED, FIRST_SEED + (8 if lab.quick else count))
        for deck, options in DECKS.items():
            found = []
            for seats in SEATS:
                games = games_at(list(islice(cycle(opponents), seats - 1)), seeds, **options)
                own_bets += [[case for case in game if case.throws] for game in games]
                found.append(furthest_off([c for c in g if c.round >= first_round] for g in games))
            yield figure(f"{name}, {deck} deck", found)
    yield figure("The thrower's own bet, all tables, each fifth", fifths(own_bets).values())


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
