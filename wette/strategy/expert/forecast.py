"""The chance to win from the start of a round, for two players with the standard deck and rules.

That game is solved (tools/solve.py), but the solution has twenty million numbers. tools/fit.py
condenses it into `forecast.json`, in which cards have their indices in the standard deck:

weights    For each hand size from 3 up, two lists: for the mean and for the standard deviation of
           a normal distribution function over the thrower's lead. Number the thrower's cards 0 to
           9 and the opponent's 10 to 19. A list has a weight for each pair of those numbers, in
           thousandths of a point, and the parameter is the sum over the pairs that are in hand.
two_cards  With two cards each, the chance rises too unevenly for that. This is a step function for
           each thrower's hand and each opponent's hand: the lowest lead with any chance, then the
           rise of the chance at that lead and at each higher one.
parts      The rises are in units of 1 / parts.

The last round needs no data, because it is computed exactly.
"""

import json
import pkgutil
from collections.abc import Callable
from functools import cache, lru_cache
from math import comb, erfc, sqrt
from operator import itemgetter, mul
from typing import Any

from wette.engine.goals import Joker
from wette.engine.scoring import CAPTURE_POINTS
from wette.engine.table import Rules
from wette.formats.decks import shipped_deck
from wette.strategy.indexed_deck import CardIndices, IndexedDeck
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import ROLL_COUNTS, THROWS

WinCurve = Callable[[int], float]  # from the thrower's lead to the thrower's chance to win

_CARDS = 10  # in the standard deck


def has_forecast(deck: IndexedDeck, rules: Rules, players: int) -> bool:
    """Tells whether this is the game that was solved: two players, standard cards and rules."""
    return (players, rules.sets, rules.joker) == (2, 1, "active") and bool(_standard_indices(deck))


def forecast(
    deck: IndexedDeck, thrower: CardIndices, other: CardIndices
) -> SlicedComputation[WinCurve]:
    """Returns a function from the thrower's lead in points to their chance to win the game.

    It holds before a round's first throw, for two players with the standard deck and rules.
    `thrower` and `other` are their hands, as indices into `deck`.
    """
    if not thrower:
        return lambda lead: float(lead > 0)  # a tie goes to the opponent, who threw last
    if len(thrower) == 1:
        return (yield from _last_round_curve(deck, *thrower, *other))
    standard = _standard_indices(deck)
    if len(thrower) == 2:
        # The hands of two cards are listed in order of the higher card, then of the lower.
        hands = (sorted(standard[card] for card in hand) for hand in (thrower, other))
        row, column = (comb(high, 2) + low for low, high in hands)
        first, *rises = _data()["two_cards"][row][column]
        return lambda lead: float(sum(rises[: max(lead - first + 1, 0)]) / _data()["parts"])
    pick = itemgetter(*[standard[c] for c in thrower], *[_CARDS + standard[c] for c in other])
    mean, deviation = (sum(map(sum, map(pick, pick(matrix)))) for matrix in _weights(len(thrower)))
    return lambda lead: erfc((mean - lead) / (deviation * sqrt(2))) / 2


@lru_cache(100)
def lead_changes(deck: IndexedDeck, shown: int, hidden: int) -> list[int]:
    """Returns the points that each of `deck.endings` adds to the thrower's lead, for two players.

    An ending is a class of final dice that meet the same cards. `shown` is the deck index of the
    thrower's card, and `hidden` that of the opponent's.
    """
    points, scores = deck.points, not isinstance(deck.cards[hidden].goal, Joker)
    return [
        met[shown] * points[shown] + (-points[hidden] if met[hidden] and scores else CAPTURE_POINTS)
        for met in deck.endings
    ]


@cached(100)
def _last_round_curve(deck: IndexedDeck, shown: int, hidden: int) -> SlicedComputation[WinCurve]:
    """Returns a function from the thrower's lead before the last round to their chance to win.

    `shown` and `hidden` are the deck indices of the thrower's and the opponent's last cards. The
    thrower re-rolls for the best chance of gaining as much as they need, and wins a tie.
    """
    changes, chances = lead_changes(deck, shown, hidden), {}
    for needed in set(changes):
        yield
        values = deck.plan([change >= needed for change in changes]).roll_values()
        chances[needed] = deck.unpack_payoff(sum(map(mul, ROLL_COUNTS, values)) // THROWS)
    return lambda lead: max((c for gain, c in chances.items() if lead + gain >= 0), default=0)


@cache
def _data() -> Any:
    return json.loads(pkgutil.get_data("wette.strategy.expert", "forecast.json") or b"")


@cache
def _weights(hand_size: int) -> list[list[list[float]]]:
    """Returns two 20 × 20 upper triangular matrices, fitted for hands of `hand_size` cards.

    Indices 0 to 9 are the thrower's cards in the standard deck's order, and 10 to 19 the
    opponent's. Summed over the pairs of different cards in hand, they give the mean and the
    deviation of the normal curve from lead to chance to win.
    """
    cards = range(2 * _CARDS)
    return [
        [[next(weights) / 1000 if a < b else 0.0 for b in cards] for a in cards]
        for weights in map(iter, _data()["weights"][str(hand_size)])
    ]


@lru_cache(2)
def _standard_indices(deck: IndexedDeck) -> tuple[int, ...]:
    """Returns each card's index in the standard deck, or () if the deck has other cards.

    Cards are matched by points and goal, so their names and order do not matter.
    """
    standard = {(c.points, c.goal): i for i, c in enumerate(shipped_deck("standard").cards)}
    indices = tuple(standard.get((card.points, card.goal), -1) for card in deck.cards)
    return indices if sorted(indices) == sorted(standard.values()) else ()
