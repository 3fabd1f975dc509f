"""Finds the steering for payoffs on a whole deck, and each card's chance under that steering.

Final rolls that meet the same cards score alike, so they are grouped into one *ending*. The
standard deck has about twenty endings. Cards are named by their index in the deck.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from struct import Struct

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS, Dice
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import CERTAIN, ROLL_COUNTS, THROWS, Plan, rolls_meeting

CardIndices = tuple[int, ...]  # a hand or a bet, as sorted indices into the deck
CardChances = list[float]  # for each card of the deck, the chance that the final dice meet it
EndingChances = list[float]  # for each ending, the chance that the round comes to it
Payoffs = list[float]  # for each ending, what the thrower gains by it

_FIELD_BITS = 32  # the width of one field of a packed value, enough to hold CERTAIN
_PAYOFF_SCALE = 2**20  # payoffs are multiplied by this, and rounded to integers


class IndexedDeck:
    """A deck with lookups between its cards, the 252 rolls and the endings.

    An *ending* is a class of rolls that meet the same cards, stored as one flag for each card.
    `met_by_card` tells for each card which rolls meet it.
    """

    def __init__(self, cards: Cards, met_by_card: Sequence[tuple[bool, ...]]) -> None:
        self.cards = cards
        self.points = [card.points for card in cards]
        met_by_roll = list(zip(*met_by_card, strict=True))
        self.endings = sorted(set(met_by_roll), key=lambda ending: (-sum(ending), ending))
        ending_index = {ending: index for index, ending in enumerate(self.endings)}
        self.ending_of_roll = [ending_index[met] for met in met_by_roll]
        self.one_throw: EndingChances = [0.0] * len(self.endings)  # after throwing all five dice
        for ending, count in zip(self.ending_of_roll, ROLL_COUNTS, strict=True):
            self.one_throw[ending] += count / THROWS
        self._card_index = {card.id: index for index, card in enumerate(cards)}
        self._endings_by_card = list(zip(*self.endings, strict=True))  # whether each meets it
        self._fields = Struct(f"<{len(self.endings)}I")
        self._fields_end = 1 << _FIELD_BITS * len(self.endings)  # the bit above those fields
        self._cached_plan = lru_cache(16)(self._make_plan)  # the seats often want the same plans

    def indices(self, cards: Iterable[Card]) -> CardIndices:
        return tuple(sorted(self._card_index[card.id] for card in cards))

    def cards_at(self, indices: CardIndices) -> Cards:
        return tuple(self.cards[index] for index in indices)

    def plan(self, payoffs: Sequence[float]) -> Plan:
        """Returns the optimal steering for a payoff on each ending. Its values are *packed*.

        A packed value is one long integer: the payoff in its top bits, then a bonus for standing,
        then a field with each ending's chance. Comparing two such integers compares the payoffs,
        and averaging them averages every field, so one pass of dynamic programming gives the best
        holds and all chances. The `unpack_` methods read the fields.
        """
        return self._cached_plan(tuple(payoffs))

    def _make_plan(self, payoffs: tuple[float, ...]) -> Plan:
        stand_bonus = self._fields_end * CERTAIN
        payoff_unit = stand_bonus << _FIELD_BITS
        packed = [
            round(payoff * _PAYOFF_SCALE) * payoff_unit + (CERTAIN << _FIELD_BITS * ending)
            for ending, payoff in enumerate(payoffs)
        ]
        return Plan([packed[ending] for ending in self.ending_of_roll], stand_bonus)

    def unpack_endings(self, packed: int) -> EndingChances:
        """Returns each ending's chance, from a value of a plan that `plan` made."""
        return [field / CERTAIN for field in self._unpack(packed)]

    def unpack_chances(self, packed: int) -> CardChances:
        """Returns each card's chance, from a value of a plan that `plan` made."""
        fields = self._unpack(packed)
        return [sum(compress(fields, met)) / CERTAIN for met in self._endings_by_card]

    def unpack_chance(self, packed: int, card: int) -> float:
        """Returns one card's chance, from a value of a plan that `plan` made."""
        return sum(compress(self._unpack(packed), self._endings_by_card[card])) / CERTAIN

    def unpack_payoff(self, packed: int) -> float:
        """Returns the expected payoff, from a value of a plan that `plan` made."""
        return (packed >> _FIELD_BITS * (len(self.endings) + 1)) / (CERTAIN * _PAYOFF_SCALE)

    def payoffs(self, by_card: Sequence[float]) -> Payoffs:
        """Returns each ending's payoff, if each card that it meets pays its entry in `by_card`."""
        return [sum(compress(by_card, ending)) for ending in self.endings]

    def card_chances(self, endings: EndingChances) -> CardChances:
        """Returns each card's chance: the sum of the chances of the endings that meet it."""
        return [sum(compress(endings, met)) for met in self._endings_by_card]

    def _unpack(self, packed: int) -> tuple[int, ...]:
        """Returns each ending's chance × CERTAIN, from the low bits of a packed value."""
        low_bits = packed & self._fields_end - 1
        return self._fields.unpack(low_bits.to_bytes(self._fields.size, "little"))


@cached(2)
def index_deck(cards: Cards) -> SlicedComputation[IndexedDeck]:
    """Returns the IndexedDeck of these cards. Caches use it as a key, so it is cached itself."""
    met_by_card = []
    for card in cards:
        met_by_card.append((yield from rolls_meeting(card.goal)))
    yield
    return IndexedDeck(cards, met_by_card)


@cached(32)
def greedy_plan(deck: IndexedDeck, bet: CardIndices) -> SlicedComputation[Plan]:
    """Returns the steering of a thrower who plays for their own bet and ignores hidden cards."""
    yield
    by_card = [bet.count(card) * max(points, 1) for card, points in enumerate(deck.points)]
    return deck.plan(deck.payoffs(by_card))


def greedy_chances(
    deck: IndexedDeck, bet: CardIndices, first_throw: Dice
) -> SlicedComputation[CardChances]:
    """Returns each card's chance if the thrower steers for `bet` alone, with both re-rolls left."""
    plan = yield from greedy_plan(deck, bet)
    return deck.unpack_chances(plan.best_value(first_throw, REROLLS))
