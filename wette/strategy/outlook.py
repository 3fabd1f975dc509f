"""Every card's chance under one way of steering."""

from collections.abc import Iterable, Sequence
from itertools import compress
from struct import Struct

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS, Dice
from wette.strategy.steering import CERTAIN, THROWS, WAYS, Plan, rolls_meeting
from wette.strategy.thought import Thought, remembered

Places = tuple[int, ...]  # cards by their place in the deck, in order
Chances = list[float]  # one for each card, in deck order

_FIELD = 32  # bits, enough for CERTAIN
_GRAIN = 2**20  # payoffs closer than one part in this are equal


class Layout:
    """A deck laid over the rolls.

    Rolls that meet the same cards are one *ending*; the standard deck has about twenty.
    """

    def __init__(self, deck: Cards, met: Sequence[tuple[bool, ...]]) -> None:
        self.deck = deck
        self.points = [card.points for card in deck]
        self.met = list(zip(*met, strict=True))
        self.by_chance = [sum(compress(WAYS, rolls)) / THROWS for rolls in met]  # in one throw
        self.endings = sorted(set(self.met), key=lambda ending: (-sum(ending), ending))
        numbers = {ending: number for number, ending in enumerate(self.endings)}
        self.ending_of = [numbers[cards] for cards in self.met]
        self._places = {card.id: place for place, card in enumerate(deck)}
        self._fields = Struct(f"<{len(deck)}I")
        self._haste = 1 << _FIELD * len(deck)
        self._misses = [
            sum(CERTAIN << _FIELD * card for card, hit in enumerate(ending) if not hit)
            for ending in self.endings
        ]

    def places(self, cards: Iterable[Card]) -> Places:
        return tuple(sorted(self._places[card.id] for card in cards))

    def cards(self, places: Places) -> Cards:
        return tuple(self.deck[place] for place in places)

    def plan(self, payoffs: Sequence[float]) -> Plan:
        """The best steering for a payoff on each ending.

        Python's integers have any length, so one number carries the payoff in its top bits and
        a field for each card below. Comparing such numbers picks the best hold, and averaging
        them averages each field: the chances of all cards come with the plan for nothing.
        """
        unit = self._haste * CERTAIN << _FIELD
        packed = [
            round(payoff * _GRAIN) * unit + misses
            for payoff, misses in zip(payoffs, self._misses, strict=True)
        ]
        return Plan([packed[ending] for ending in self.ending_of], self._haste * CERTAIN)

    def chances(self, worth: int) -> Chances:
        """Each card's chance, read from what such a plan says a hold is worth."""
        fields = (worth & self._haste - 1).to_bytes(self._fields.size, "little")
        return [(CERTAIN - misses) / CERTAIN for misses in self._fields.unpack(fields)]

    def payoff(self, worth: int) -> float:
        """The mean payoff, read likewise."""
        return (worth >> _FIELD * (len(self.deck) + 1)) / (CERTAIN * _GRAIN)

    def payoffs(self, stakes: Sequence[float]) -> list[float]:
        """Each ending's payoff when every card met brings its stake."""
        return [sum(compress(stakes, ending)) for ending in self.endings]


@remembered(2)
def lay_out(deck: Cards) -> Thought[Layout]:
    met = []
    for card in deck:
        met.append((yield from rolls_meeting(card.goal)))
    yield
    return Layout(deck, met)


@remembered(32)
def chasing(layout: Layout, bet: Places) -> Thought[Plan]:
    """The steering of a player who cares for their own bet alone."""
    yield
    stakes = [bet.count(card) * max(points, 1) for card, points in enumerate(layout.points)]
    return layout.plan(layout.payoffs(stakes))


def chances_when_chasing(
    layout: Layout, bet: Places, dice: Dice, rerolls: int = REROLLS
) -> Thought[Chances]:
    plan = yield from chasing(layout, bet)
    return layout.chances(plan.best(dice, rerolls))
