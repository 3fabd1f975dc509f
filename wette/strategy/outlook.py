"""Every card's chance under one way of steering."""

from collections.abc import Sequence
from functools import cached_property

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS, Dice
from wette.strategy.steering import CERTAIN, Plan, rolls_meeting
from wette.strategy.thought import Thought, remembered

Chances = list[float]  # one for each card, in deck order

_FIELD = 32  # bits, enough for CERTAIN


class Layout:
    """A deck laid over the rolls. Cards are known by their place in the deck.

    Rolls that meet the same cards are one *ending*; the standard deck has about twenty.
    """

    def __init__(self, deck: Cards, met: Sequence[tuple[bool, ...]]) -> None:
        self.deck = deck
        self.points = [card.points for card in deck]
        self.met = list(zip(*met, strict=True))
        self.endings = sorted(set(self.met))
        self._ending_of = [self.endings.index(cards) for cards in self.met]
        self._places = {card.id: place for place, card in enumerate(deck)}

    def places(self, cards: Sequence[Card]) -> tuple[int, ...]:
        return tuple(sorted(self._places[card.id] for card in cards))

    def plan(self, payoffs: Sequence[float]) -> Plan:
        """The best steering for a payoff on each ending.

        Python's integers have any length, so one number carries the payoff in its top bits and
        a field for each card below. Comparing such numbers picks the best hold, and averaging
        them averages each field: the chances of all cards come with the plan for nothing.
        """
        haste = 1 << _FIELD * len(self.deck)
        unit = haste * CERTAIN << _FIELD
        packed = [
            round(payoff * 2**20) * unit + fields
            for payoff, fields in zip(payoffs, self._fields, strict=True)
        ]
        return Plan([packed[ending] for ending in self._ending_of], haste * CERTAIN)

    def chances(self, worth: int) -> Chances:
        """Each card's chance, read from what such a plan says a hold is worth."""
        mask = (1 << _FIELD) - 1
        return [1 - (worth >> _FIELD * card & mask) / CERTAIN for card in range(len(self.deck))]

    def payoff(self, worth: int) -> float:
        """The expected payoff, read likewise."""
        return (worth >> _FIELD * (len(self.deck) + 1)) / (CERTAIN * 2**20)

    def payoffs(self, stakes: Sequence[float]) -> list[float]:
        """Each ending's payoff when every card met brings its stake."""
        return [sum(map(stakes.__getitem__, cards)) for cards in self._cards_met]

    @cached_property
    def _cards_met(self) -> list[list[int]]:
        return [[card for card, hit in enumerate(ending) if hit] for ending in self.endings]

    @cached_property
    def _fields(self) -> list[int]:
        # The fields count misses, so that of two equal holds the one meeting fewer cards wins.
        return [
            sum(CERTAIN << _FIELD * card for card, hit in enumerate(ending) if not hit)
            for ending in self.endings
        ]


@remembered(2)
def lay_out(deck: Cards) -> Thought[Layout]:
    met = []
    for card in deck:
        met.append((yield from rolls_meeting(card.goal)))
    yield
    return Layout(deck, met)


@remembered(32)
def chasing(layout: Layout, bet: tuple[int, ...]) -> Thought[Plan]:
    """The steering of a player who cares for their own bet alone."""
    yield
    stakes = [bet.count(card) * max(points, 1) for card, points in enumerate(layout.points)]
    return layout.plan(layout.payoffs(stakes))


def chances_when_chasing(
    layout: Layout, bet: tuple[int, ...], dice: Dice, rerolls: int = REROLLS
) -> Thought[Chances]:
    plan = yield from chasing(layout, bet)
    return layout.chances(plan.best(dice, rerolls))
