"""Estimates *continuation values*: what the cards left after a bet will earn in later rounds.

The hand is valued as a one-player game, in which each later round deals a first throw and the
player uses the card that suits it best. A small hand is solved by dynamic programming over its
subsets. A large hand has too many, so each card gets a price instead, at which it would be used
just once on average.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import exp, log, prod
from operator import mul, truediv

from wette.engine.scoring import CAPTURE_POINTS
from wette.strategy.expert.payoffs import BetValues
from wette.strategy.expert.state import RoundState, remove_cards
from wette.strategy.indexed_deck import CardIndices, IndexedDeck, greedy_plan
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import ROLL_COUNTS, ROLLS, THROWS

CardRows = list[list[float]]  # for each card, a number for each cluster of first throws

_TYPICAL_PRICE = 0.4  # what it costs to use up a card, as a share of its points
_LIKELY_BETS = 3  # how many cards a future thrower is assumed to choose among
_MAX_SUBSETS = 128  # a hand with more subsets is valued by prices
_SINKHORN_ITERATIONS = 20
_TEMPERATURE = 0.07  # of the softmax choice in a large hand, as a share of the top card's points

# The share of its chance that a hidden card loses because the thrower steers against it: a base,
# and an extra that is divided by the rounds left, since a small hand is easier to guess.
_BASE_SPOILING, _SMALL_HAND_SPOILING = 0.15, 0.4


@dataclass(frozen=True, eq=False)
class ThrowClusters:
    """The first throws of a future round, grouped into clusters, with each card's chance on each.

    Throws are in one cluster if they meet the same cards, and if the same card has the most
    expected points among those that are not yet certain. `cluster_of_roll` gives the cluster of
    each of the 252 sorted rolls. `as_thrower` and `as_hidden` go by card and then by cluster, for a
    card bet by the thrower and by another seat.
    """

    cluster_of_roll: list[int]
    probabilities: list[float]  # of each cluster
    as_thrower: CardRows  # a card's chance when its owner steers for it
    as_hidden: CardRows  # a card's chance when the thrower steers for a likely card of their own


@cached(2)
def cluster_throws(deck: IndexedDeck) -> SlicedComputation[ThrowClusters]:
    """Groups the 252 first throws into clusters of like ones, with each card's chance on each.

    Valuing a hand then has far fewer cases to go through.
    """
    cards = range(len(deck.cards))
    packed, chased_by_card = [], []
    for card in cards:
        packed.append((yield from greedy_plan(deck, (card,))).roll_values())
        yield
        chased_by_card.append([deck.unpack_chance(value, card) for value in packed[card]])
    chased = list(zip(*chased_by_card, strict=True))
    hidden = []
    rolls_by_key = defaultdict(list)
    for roll in range(len(ROLLS)):
        if roll % 16 == 0:
            yield
        likely = _likely_bets(deck, chased[roll])
        by_card = zip(*(deck.unpack_chances(packed[card][roll]) for card in likely), strict=True)
        hidden.append(tuple(sum(map(mul, likely.values(), chances)) for chances in by_card))
        # `% 1` turns the chance of a certain card into 0.
        best_open = max(cards, key=lambda card: chased[roll][card] % 1 * deck.points[card])
        rolls_by_key[deck.ending_of_roll[roll], best_open].append(roll)
    clusters = list(rolls_by_key.values())
    cluster_of = {roll: cluster for cluster, rolls in enumerate(clusters) for roll in rolls}
    return ThrowClusters(
        cluster_of_roll=[cluster_of[roll] for roll in range(len(ROLLS))],
        probabilities=[sum(ROLL_COUNTS[roll] for roll in rolls) / THROWS for rolls in clusters],
        as_thrower=(yield from _cluster_means(chased, clusters)),
        as_hidden=(yield from _cluster_means(hidden, clusters)),
    )


def _likely_bets(deck: IndexedDeck, chances: tuple[float, ...]) -> dict[int, float]:
    """Returns the few cards that a thrower most likely bets, as deck index to probability.

    `chances` has each card's chance of being met if the thrower re-rolls for it.
    """
    scale = max(*deck.points, 1) / 6
    gains = [p * (c - _TYPICAL_PRICE) / scale for p, c in zip(deck.points, chances, strict=True)]
    best = sorted(range(len(gains)), key=lambda card: -gains[card])[:_LIKELY_BETS]
    total = sum(exp(gains[card]) for card in best)
    return {card: exp(gains[card]) / total for card in best}


def _cluster_means(
    by_roll: list[tuple[float, ...]], clusters: list[list[int]]
) -> SlicedComputation[CardRows]:
    """Returns each card's mean chance in each cluster, by card and then by cluster.

    `by_roll` has the cards' chances for each of the 252 sorted rolls, and each of `clusters` lists
    indices of rolls. Rolls are weighted by how often they are thrown.
    """
    rows, counts = [], [sum(ROLL_COUNTS[roll] for roll in rolls) for rolls in clusters]
    for chances in zip(*by_roll, strict=True):
        yield
        sums = (sum(ROLL_COUNTS[roll] * chances[roll] for roll in rolls) for rolls in clusters)
        rows.append(list(map(truediv, sums, counts)))
    return rows


def fixed_price_values(state: RoundState, seat: int, price: float = _TYPICAL_PRICE) -> BetValues:
    """Returns continuation values without look-ahead: a bet costs `price` times its points."""
    return {bet: -price * sum(state.deck.points[card] for card in bet) for bet in state.bets(seat)}


def continuation_values(
    state: RoundState, seat: int, spoiling: float = 1
) -> SlicedComputation[BetValues]:
    """Returns, for each bet of the seat, what the rest of its hand will add to its lead later.

    Values are in expected points. `spoiling`, from 0 to 1, is how hard the opponents will re-roll
    to make face-down cards fail.
    """
    hand, bets, turns = state.hands[seat], state.bets(seat), state.later_turns(seat)
    if turns and prod(hand.count(card) + 1 for card in set(hand)) > _MAX_SUBSETS:
        return (yield from _large_hand_values(state, seat, spoiling))
    steps = []
    for index, throws in enumerate(turns):
        yield
        gains = yield from card_gains(state, throws, spoiling, len(turns) - index)
        steps += [gains] * state.rules.sets
    probabilities, values = (yield from cluster_throws(state.deck)).probabilities, BetValues()
    for bet in bets:
        yield from _value_small_hand(remove_cards(hand, bet), steps, probabilities, values)
    return {bet: values[remove_cards(hand, bet)] for bet in bets}


def card_gains(
    state: RoundState, as_thrower: bool, spoiling: float = 0, rounds_left: float = 1
) -> SlicedComputation[CardRows]:
    """Returns what betting a card adds to its owner's lead, by card and cluster of first throws.

    The owner throws if `as_thrower`, and otherwise bets face down. A face-down card gains less the
    harder the thrower re-rolls against it (`spoiling`, from 0 to 1), and the fewer `rounds_left`
    there are when it is bet.
    """
    clusters = yield from cluster_throws(state.deck)
    if as_thrower:
        cards = zip(state.deck.points, clusters.as_thrower, strict=True)
        return [[points * chance for chance in row] for points, row in cards]
    spoiled = state.opponent_weight**0.5 * (_BASE_SPOILING + _SMALL_HAND_SPOILING / rounds_left)
    rows, capture = [], state.opponent_weight * CAPTURE_POINTS
    for full_gain, row in zip(state.hidden_gains, clusters.as_hidden, strict=True):
        # Nobody can spoil a card that every throw meets.
        gain = full_gain if min(row) > 0.999 else full_gain * (1 - spoiling * spoiled)
        rows.append([gain * chance - capture for chance in row])
    return rows


def _value_small_hand(
    hand: CardIndices, steps: list[CardRows], probabilities: list[float], values: BetValues
) -> SlicedComputation[None]:
    """Stores the expected gain of a hand, and of its subsets, in `values`, by recursion.

    The player is assumed to bet the best card on each first throw. `steps` has a table for each bet
    still to come, in order: the points gained, by card and by cluster of like first throws.
    `probabilities` are those of the clusters.
    """
    if not steps:
        values[hand] = 0
        return
    options = []
    for card in set(hand):
        rest = remove_cards(hand, (card,))
        if rest not in values:
            yield from _value_small_hand(rest, steps[1:], probabilities, values)
        later = values[rest]
        options.append([gain + later for gain in steps[0][card]])
    values[hand] = sum(map(mul, probabilities, map(max, *options) if options[1:] else options[0]))
    if len(hand) > 2:
        yield


def _large_hand_values(
    state: RoundState, seat: int, spoiling: float
) -> SlicedComputation[BetValues]:
    """Estimates, for each bet of `seat`, the points that the rest of a large hand earns later.

    `spoiling`, from 0 to 1, is how hard the opponents will re-roll against face-down cards.

    An *occasion* is a cluster of first throws, met either as the thrower or not. On each occasion
    the player picks a card by a softmax of its gain less its price. Sinkhorn scaling finds the
    prices at which all cards are used equally often. A bet's value is then the expected gain of all
    occasions, less what its cards' prices exceed the mean price.
    """
    hand, turns = state.hands[seat], state.later_turns(seat)
    cards, temperature = sorted(set(hand)), _TEMPERATURE * max(*state.deck.points, 1)
    probabilities = (yield from cluster_throws(state.deck)).probabilities
    frequencies: list[float] = []  # how often each occasion is expected to come
    kernel: CardRows = [[] for _ in cards]  # exp(gain / temperature), by card and then by occasion
    for throws in (True, False):
        gains = yield from card_gains(state, throws, spoiling, (len(turns) + 1) / 2)
        yield
        frequencies += [turns.count(throws) * state.rules.sets * p for p in probabilities]
        for card, row in zip(cards, kernel, strict=True):
            row += [exp(gain / temperature) for gain in gains[card]]
    by_occasion = list(zip(*kernel, strict=True))
    supply = [hand.count(card) * sum(frequencies) / len(hand) for card in cards]
    scales = [1.0] * len(cards)
    for _ in range(_SINKHORN_ITERATIONS):
        yield
        totals = [sum(map(mul, column, scales)) for column in by_occasion]
        demand = list(map(truediv, frequencies, totals))
        scales = [s / sum(map(mul, row, demand)) for s, row in zip(supply, kernel, strict=True)]
    value = temperature * sum(
        scale * sum(map(mul, map(mul, row, demand), map(log, row)))
        for scale, row in zip(scales, kernel, strict=True)
    )
    prices = {card: -temperature * log(scale) for card, scale in zip(cards, scales, strict=True)}
    mean = sum(prices[card] for card in hand) / len(hand)
    return {bet: value - sum(prices[card] - mean for card in bet) for bet in state.bets(seat)}
