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

    A roll is five dice in any order. An *ending* is a class of rolls that meet the same cards,
    stored as one flag for each card. `met_by_card` tells, for each of `cards`, which rolls meet it.
    """

    def __init__(self, cards: Cards, met_by_card: Sequence[tuple[bool, ...]]) -> None:
        """Builds the lookups. `met_by_card[card][roll]` tells whether that roll meets the card."""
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
        """Returns the plan of which dice to hold that maximises the expected payoff.

        `payoffs` has an entry for each ending, which is a class of final dice that meet the same
        cards. The plan's values are *packed* into one long integer: the payoff in its top bits,
        then a bonus for standing, then a field with each ending's chance. Comparing two such
        integers compares the payoffs, and averaging them averages every field, so one pass of
        dynamic programming gives the best holds and all chances. The `unpack_` methods read the
        fields.
        """
        return self._cached_plan(tuple(payoffs))

    def _make_plan(self, payoffs: tuple[float, ...]) -> Plan:
        """Computes what `plan` returns, without the cache. `payoffs` go by `self.endings`."""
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
        """Returns, by card, the chance that the final dice meet it.

        `packed` is the value of a hold in a plan that the method `plan` made.
        """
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
        """Returns the chance of each of `self.endings`, as an integer out of CERTAIN.

        `packed` is the value of a hold in a plan that the method `plan` made.
        """
        low_bits = packed & self._fields_end - 1
        return self._fields.unpack(low_bits.to_bytes(self._fields.size, "little"))


@cached(2)
def index_deck(cards: Cards) -> SlicedComputation[IndexedDeck]:
    """Returns these cards with tables of which dice meet which card.

    The result is cached, because other caches use its identity as a key.
    """
    met_by_card = []
    for card in cards:
        met_by_card.append((yield from rolls_meeting(card.goal)))
    yield
    return IndexedDeck(cards, met_by_card)


@cached(32)
def greedy_plan(deck: IndexedDeck, bet: CardIndices) -> SlicedComputation[Plan]:
    """Returns the plan of which dice to hold for the most expected points from `bet` alone.

    `bet` holds the thrower's cards as indices into `deck`. The opponents' cards are ignored.
    """
    yield
    by_card = [bet.count(card) * max(points, 1) for card, points in enumerate(deck.points)]
    return deck.plan(deck.payoffs(by_card))


def greedy_chances(
    deck: IndexedDeck, bet: CardIndices, first_throw: Dice
) -> SlicedComputation[CardChances]:
    """Returns, for each card of the deck, the chance that the final dice meet it.

    The thrower has two re-rolls after `first_throw`, and holds the best dice for their own `bet`,
    given as deck indices, ignoring the opponents' cards.
    """
    plan = yield from greedy_plan(deck, bet)
    return deck.unpack_chances(plan.best_value(first_throw, REROLLS))
