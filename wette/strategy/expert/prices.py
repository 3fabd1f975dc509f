"""What a hand will bring in the rounds still to come, and so what it costs to play a card now.

The hand is played as a patience: each round deals a first throw and takes the card that suits it.
A small hand is solved outright. A large one has too many sub-hands, so it gets a price for each
card at which every card is used just once on average.
"""

from dataclasses import dataclass
from math import exp, log, prod
from operator import mul, truediv

from wette.engine.scoring import CAPTURE_POINTS
from wette.strategy.expert.position import Position, without
from wette.strategy.expert.prospects import TYPICAL_PRICE, Rows, prospects
from wette.strategy.outlook import Places
from wette.strategy.slicing import SlicedComputation

Kept = dict[Places, float]  # for each bet, what the rest of the hand is worth

_MOST_SUB_HANDS = 128
_BALANCINGS = 20
_BLUR = 0.07  # of the best card's points: how unsure the choice in a large hand is taken to be

# A hidden card loses this share of its chance to spoilers, and the fewer cards it hides among,
# the more of the second.
_SPOILED, _SPOILED_IF_READ = 0.15, 0.4


@dataclass(frozen=True)
class _Patience:
    position: Position
    turns: tuple[bool, ...]  # for each later round, whether it is an active one
    spoiling: float
    weights: list[float]

    def gains(self, active: bool, rounds_left: float) -> SlicedComputation[Rows]:
        spoiled = self.position.share**0.5 * (_SPOILED + _SPOILED_IF_READ / rounds_left)
        return gains(self.position, active, 1 - self.spoiling * spoiled)


def kept_worth(position: Position, seat: int, spoiling: float = 1) -> SlicedComputation[Kept]:
    """`spoiling` is how hard the others steer against hidden cards, from 0 to 1."""
    hand, bets = position.hands[seat], position.bets(seat)
    ahead = yield from prospects(position.layout)
    patience = _Patience(position, position.turns_after(seat), spoiling, ahead.weights)
    if patience.turns and prod(hand.count(card) + 1 for card in set(hand)) > _MOST_SUB_HANDS:
        worth, prices = yield from _balanced(patience, hand)
        return {bet: worth - sum(prices[card] for card in bet) for bet in bets}
    steps = []
    for turn, active in enumerate(patience.turns):
        yield
        steps += [(yield from patience.gains(active, len(patience.turns) - turn))] * len(bets[0])
    solved: Kept = {}
    for bet in bets:
        yield from _solve(without(hand, bet), steps, ahead.weights, solved)
    return {bet: solved[without(hand, bet)] for bet in bets}


def at_fixed_prices(position: Position, seat: int, price: float = TYPICAL_PRICE) -> Kept:
    """The simple view: playing a card costs a share of its points, whatever is still to come."""
    points = position.layout.points
    return {bet: -price * sum(points[card] for card in bet) for bet in position.bets(seat)}


def gains(position: Position, active: bool, unspoiled: float = 1) -> SlicedComputation[Rows]:
    """What each card adds to its owner's lead on each kind of first throw."""
    ahead = yield from prospects(position.layout)
    if active:
        cards = zip(position.layout.points, ahead.chased, strict=True)
        return [[points * chance for chance in row] for points, row in cards]
    loss = position.share * CAPTURE_POINTS
    rows = []
    for swing, row in zip(position.swings, ahead.hidden, strict=True):
        # Nobody can spoil a card that every throw meets.
        prize = swing if min(row) > 0.999 else swing * unspoiled
        rows.append([prize * chance - loss for chance in row])
    return rows


def _solve(
    hand: Places, steps: list[Rows], weights: list[float], solved: Kept
) -> SlicedComputation[None]:
    """Enters the hand and its sub-hands in `solved`. Each step plays one card."""
    if not steps:
        solved[hand] = 0
        return
    options = []
    for card in set(hand):
        rest = without(hand, (card,))
        if rest not in solved:
            yield from _solve(rest, steps[1:], weights, solved)
        later = solved[rest]
        options.append([gain + later for gain in steps[0][card]])
    solved[hand] = sum(map(mul, weights, map(max, *options) if options[1:] else options[0]))
    if len(hand) > 2:
        yield


def _balanced(
    patience: _Patience, hand: Places
) -> SlicedComputation[tuple[float, dict[int, float]]]:
    """By Sinkhorn's scaling: the worth left after an average bet, and each card's price over it."""
    cards, blur = sorted(set(hand)), _BLUR * max(*patience.position.layout.points, 1)
    masses, by_card = yield from _occasions(patience, cards, blur)
    by_occasion = list(zip(*by_card, strict=True))
    supply = [hand.count(card) * sum(masses) / len(hand) for card in cards]
    scales = [1.0] * len(cards)
    for _ in range(_BALANCINGS):
        yield
        totals = [sum(map(mul, appeals, scales)) for appeals in by_occasion]
        demand = list(map(truediv, masses, totals))
        scales = [s / sum(map(mul, row, demand)) for s, row in zip(supply, by_card, strict=True)]
    worth = blur * sum(
        scale * sum(map(mul, map(mul, row, demand), map(log, row)))
        for scale, row in zip(scales, by_card, strict=True)
    )
    prices = {card: -blur * log(scale) for card, scale in zip(cards, scales, strict=True)}
    mean = sum(prices[card] for card in hand) / len(hand)
    return worth, {card: price - mean for card, price in prices.items()}


def _occasions(
    patience: _Patience, cards: list[int], blur: float
) -> SlicedComputation[tuple[list[float], Rows]]:
    """How often each occasion to play a card will come, and each card's appeal on it."""
    masses: list[float] = []
    appeals: Rows = [[] for _ in cards]
    for active in (True, False):
        count = patience.turns.count(active) * patience.position.rules.sets
        rows = yield from patience.gains(active, (len(patience.turns) + 1) / 2)
        yield
        masses += [count * weight for weight in patience.weights]
        for card, appeal in zip(cards, appeals, strict=True):
            appeal += [exp(gain / blur) for gain in rows[card]]
    return masses, appeals
