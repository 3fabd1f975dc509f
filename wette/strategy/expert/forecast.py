"""The chance to win from the start of a round, for two players with the standard deck and rules.

That game is solved, but its table has twenty million numbers. Over the thrower's lead each of its
rows is close to a bell curve, whose middle and spread are sums of WEIGHTS (in thousandths of a
point) over the pairs of cards held. With two cards left a row is too lumpy for that, so TWO_CARDS
has each of those; the last round is worked out.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from math import comb, erfc, sqrt
from operator import itemgetter
from string import ascii_letters

from wette.engine.goals import Joker
from wette.engine.scoring import CAPTURE_POINTS
from wette.engine.table import Rules
from wette.formats.decks import shipped_deck
from wette.strategy.expert.fitted import GRAIN, TWO_CARDS, WEIGHTS
from wette.strategy.outlook import Layout, Places
from wette.strategy.slicing import SlicedComputation, remembered
from wette.strategy.steering import THROWS, WAYS

Curve = Callable[[int], float]  # from the thrower's lead to the thrower's chance

_CARDS = max(WEIGHTS)


def has_forecast(layout: Layout, rules: Rules, players: int) -> bool:
    return (players, rules.sets, rules.joker) == (2, 1, "active") and bool(_standard_places(layout))


def forecast(layout: Layout, thrower: Places, other: Places) -> SlicedComputation[Curve]:
    if not thrower:
        return lambda lead: float(lead > 0)  # a tie goes to the other, who threw last
    if len(thrower) == 1:
        return (yield from _last_round(layout, *thrower, *other))
    standard = _standard_places(layout)
    if len(thrower) == 2:
        return _staircase(*(sorted(standard[card] for card in hand) for hand in (thrower, other)))
    held = [standard[card] for card in thrower] + [_CARDS + standard[card] for card in other]
    pick = itemgetter(*held)
    even, spread = (sum(map(sum, map(pick, pick(square)))) for square in _weights(len(thrower)))
    return lambda lead: erfc((even - lead) / (spread * sqrt(2))) / 2


@lru_cache(100)
def gain_of(layout: Layout, shown: int, hidden: int) -> list[int]:
    """What each ending adds to the thrower's lead."""
    points, live = layout.points, not isinstance(layout.deck[hidden].goal, Joker)
    return [
        met[shown] * points[shown] + (-points[hidden] if met[hidden] and live else CAPTURE_POINTS)
        for met in layout.endings
    ]


@remembered(100)
def _last_round(layout: Layout, shown: int, hidden: int) -> SlicedComputation[Curve]:
    """Exact, since nothing is hidden any more. The thrower wins a tie."""
    gains, chances = gain_of(layout, shown, hidden), {}
    for least in set(gains):
        yield
        worths = layout.plan([gain >= least for gain in gains]).openings()
        total = sum(ways * worth for ways, worth in zip(WAYS, worths, strict=True))
        chances[least] = layout.payoff(total // THROWS)
    return lambda lead: max((c for least, c in chances.items() if lead + least >= 0), default=0)


def _staircase(*hands: list[int]) -> Curve:
    """A row is the lead at which the chance starts to rise, and a letter for each rise."""
    thrower, other = (comb(high, 2) + low for low, high in hands)
    row = _rows()[thrower * comb(_CARDS, 2) + other]
    first = row.rstrip(ascii_letters)
    rises = [ascii_letters.index(letter) for letter in row.removeprefix(first)]
    return lambda lead: sum(rises[: max(lead - int(first) + 1, 0)]) / GRAIN


@cache
def _rows() -> list[str]:
    return TWO_CARDS.split()


@cache
def _weights(size: int) -> list[list[list[float]]]:
    """A square for the middle and one for the spread, with each pair of cards in it once."""
    cards, squares = range(2 * _CARDS), []
    for text in WEIGHTS[size]:
        weights = iter(text.split())
        squares.append(
            [[int(next(weights)) / 1000 if a < b else 0.0 for b in cards] for a in cards]
        )
    return squares


@lru_cache(2)
def _standard_places(layout: Layout) -> Places:
    """Each card's place in the standard deck, whatever its name; empty for any other deck."""
    places = {(c.points, c.goal): at for at, c in enumerate(shipped_deck("standard").cards)}
    found = tuple(places.get((card.points, card.goal), -1) for card in layout.deck)
    return found if sorted(found) == sorted(places.values()) else ()
