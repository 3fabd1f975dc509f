"""What each card promises on each first throw, in a round that is yet to come."""

from collections import defaultdict
from dataclasses import dataclass
from math import exp
from operator import mul

from wette.strategy.outlook import Layout, chasing
from wette.strategy.slicing import SlicedComputation, remembered
from wette.strategy.steering import ROLLS, THROWS, WAYS

Rows = list[list[float]]  # for each card, a number for each kind of throw

TYPICAL_PRICE = 0.4  # what it costs to use up a card, as a share of its points
_LIKELY_CHASES = 3


@dataclass(frozen=True, eq=False)
class Prospects:
    """Throws that meet the same cards and come nearest to the same card are one *kind*."""

    kind_of: list[int]  # for each roll
    weights: list[float]  # the chance of each kind
    chased: Rows  # a card's chance when its owner steers for it
    hidden: Rows  # its chance when another player steers for a card of their own


@remembered(2)
def prospects(layout: Layout) -> SlicedComputation[Prospects]:
    cards = range(len(layout.deck))
    worths, own = [], []
    for card in cards:
        worths.append((yield from chasing(layout, (card,))).openings())
        yield
        own.append([layout.chance(worth, card) for worth in worths[card]])
    chased = list(zip(*own, strict=True))
    hidden = []
    kinds = defaultdict(list)
    for roll in range(len(ROLLS)):
        if roll % 16 == 0:
            yield
        likely = _likely_chases(layout, chased[roll])
        courses = zip(*(layout.chances(worths[card][roll]) for card in likely), strict=True)
        hidden.append(tuple(sum(map(mul, likely.values(), course)) for course in courses))
        nearest = max(cards, key=lambda c: chased[roll][c] % 1 * layout.points[c])
        kinds[layout.ending_of[roll], nearest].append(roll)
    groups = list(kinds.values())
    kind_of = {roll: kind for kind, rolls in enumerate(groups) for roll in rolls}
    return Prospects(
        kind_of=[kind_of[roll] for roll in range(len(ROLLS))],
        weights=[sum(WAYS[roll] for roll in rolls) / THROWS for rolls in groups],
        chased=(yield from _means(chased, groups)),
        hidden=(yield from _means(hidden, groups)),
    )


def _likely_chases(layout: Layout, chances: tuple[float, ...]) -> dict[int, float]:
    scale = max(*layout.points, 1) / 6
    gains = [p * (c - TYPICAL_PRICE) / scale for p, c in zip(layout.points, chances, strict=True)]
    best = sorted(range(len(gains)), key=lambda card: -gains[card])[:_LIKELY_CHASES]
    total = sum(exp(gains[card]) for card in best)
    return {card: exp(gains[card]) / total for card in best}


def _means(by_roll: list[tuple[float, ...]], groups: list[list[int]]) -> SlicedComputation[Rows]:
    rows = []
    for card in zip(*by_roll, strict=True):
        yield
        rows.append([sum(WAYS[r] * card[r] for r in g) / sum(WAYS[r] for r in g) for g in groups])
    return rows
