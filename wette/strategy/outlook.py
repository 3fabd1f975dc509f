"""Every card's chance under one way of steering."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from struct import Struct

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS, Dice
from wette.strategy.slicing import SlicedComputation, remembered
from wette.strategy.steering import CERTAIN, THROWS, WAYS, Plan, rolls_meeting

Places = tuple[int, ...]  # cards by their place in the deck, in order
Chances = list[float]  # one for each card, in deck order
Spread = list[float]  # the chance of each ending
Aim = list[float]  # the payoff of each ending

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
        self.endings = sorted(set(self.met), key=lambda ending: (-sum(ending), ending))
        numbers = {ending: number for number, ending in enumerate(self.endings)}
        self.ending_of = [numbers[cards] for cards in self.met]
        self.by_chance = [0.0] * len(self.endings)  # of each ending, in one throw
        for ending, ways in zip(self.ending_of, WAYS, strict=True):
            self.by_chance[ending] += ways / THROWS
        self._places = {card.id: place for place, card in enumerate(deck)}
        self._meeting = list(zip(*self.endings, strict=True))  # for each card, by ending
        self._fields = Struct(f"<{len(self.endings)}I")
        self._haste = 1 << _FIELD * len(self.endings)
        self._plans = lru_cache(16)(self._plan)  # the seats of a table ask for much the same

    def places(self, cards: Iterable[Card]) -> Places:
        return tuple(sorted(self._places[card.id] for card in cards))

    def cards(self, places: Places) -> Cards:
        return tuple(self.deck[place] for place in places)

    def plan(self, payoffs: Sequence[float]) -> Plan:
        """The best steering for a payoff on each ending.

        Python's integers have any length, so one number carries the payoff in its top bits and
        a field for each ending below. Comparing such numbers picks the best hold, and averaging
        them averages each field: the chances of all endings come with the plan for nothing.
        """
        return self._plans(tuple(payoffs))

    def _plan(self, payoffs: tuple[float, ...]) -> Plan:
        unit = self._haste * CERTAIN << _FIELD
        packed = [
            round(payoff * _GRAIN) * unit + (CERTAIN << _FIELD * ending)
            for ending, payoff in enumerate(payoffs)
        ]
        return Plan([packed[ending] for ending in self.ending_of], self._haste * CERTAIN)

    def spread(self, worth: int) -> Spread:
        """Each ending's chance, read from what such a plan says a hold is worth."""
        return [ways / CERTAIN for ways in self._ways(worth)]

    def chances(self, worth: int) -> Chances:
        """Each card's chance, read likewise."""
        ways = self._ways(worth)
        return [sum(compress(ways, meeting)) / CERTAIN for meeting in self._meeting]

    def chance(self, worth: int, card: int) -> float:
        return sum(compress(self._ways(worth), self._meeting[card])) / CERTAIN

    def payoff(self, worth: int) -> float:
        """The mean payoff, read likewise."""
        return (worth >> _FIELD * (len(self.endings) + 1)) / (CERTAIN * _GRAIN)

    def payoffs(self, stakes: Sequence[float]) -> Aim:
        """Each ending's payoff when every card met brings its stake."""
        return [sum(compress(stakes, ending)) for ending in self.endings]

    def course(self, spread: Spread) -> Chances:
        """Each card's chance when the endings have these chances."""
        return [sum(compress(spread, meeting)) for meeting in self._meeting]

    def _ways(self, worth: int) -> tuple[int, ...]:
        return self._fields.unpack((worth & self._haste - 1).to_bytes(self._fields.size, "little"))


@remembered(2)
def lay_out(deck: Cards) -> SlicedComputation[Layout]:
    met = []
    for card in deck:
        met.append((yield from rolls_meeting(card.goal)))
    yield
    return Layout(deck, met)


@remembered(32)
def chasing(layout: Layout, bet: Places) -> SlicedComputation[Plan]:
    """The steering of a player who cares for their own bet alone."""
    yield
    stakes = [bet.count(card) * max(points, 1) for card, points in enumerate(layout.points)]
    return layout.plan(layout.payoffs(stakes))


def chances_when_chasing(
    layout: Layout, bet: Places, dice: Dice, rerolls: int = REROLLS
) -> SlicedComputation[Chances]:
    plan = yield from chasing(layout, bet)
    return layout.chances(plan.best(dice, rerolls))
