"""What everyone knows once a round's first throw has landed. Names have no place in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from wette.engine.dice import Dice
from wette.engine.goals import Joker
from wette.engine.scoring import CAPTURE_POINTS, Round
from wette.engine.table import Rules
from wette.engine.view import View
from wette.strategy.outlook import Layout, Places, Spread, lay_out
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import number

Mix = Mapping[Places, float]  # the chance of each bet
Mixes = Mapping[int, Mix]  # by seat

_STANDARD_POINTS = 4.6  # the mean of the standard deck
_LEFT_LYING = 0.1  # how much of a first throw outlasts aimless re-rolls


@dataclass(frozen=True)
class Position:
    layout: Layout
    rules: Rules
    rounds_left: int  # this one included
    active: int
    hands: tuple[Places, ...]
    scores: tuple[int, ...]
    dice: Dice

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def rounds_played(self) -> int:
        return len(self.layout.deck) - len(self.hands[0]) // self.rules.sets

    @cached_property
    def others(self) -> tuple[int, ...]:
        """The seats whose bets stay hidden."""
        return tuple(seat for seat in self.seats if seat != self.active)

    @property
    def share(self) -> float:
        """What one rival's point costs a player, in their lead over the mean of all rivals."""
        return 1 / len(self.others)

    @cached_property
    def unit(self) -> float:
        """What counts for as much in this deck as one point does in the standard deck."""
        points = self.layout.points
        return max(sum(points) / len(points), CAPTURE_POINTS) / _STANDARD_POINTS

    @cached_property
    def live(self) -> tuple[bool, ...]:
        """Whether each card can score as a hidden bet."""
        owners = self.rules.joker == "owner"
        return tuple(owners or not isinstance(card.goal, Joker) for card in self.layout.deck)

    @cached_property
    def swings(self) -> tuple[float, ...]:
        """What it is worth to its owner that a hidden card is met and not captured."""
        saved = self.share * CAPTURE_POINTS
        cards = zip(self.layout.points, self.live, strict=True)
        return tuple(live * (points + saved) for points, live in cards)

    @cached_property
    def own_turns(self) -> tuple[int, ...]:
        """In how many later rounds each seat is active."""
        return tuple(sum(self.turns_after(seat)) for seat in self.seats)

    @cached_property
    def drift(self) -> Spread:
        """How the dice end if they are re-rolled with no aim, and seldom all kept."""
        spread = [(1 - _LEFT_LYING) * fresh for fresh in self.layout.by_chance]
        spread[self.layout.ending_of[number(self.dice)]] += _LEFT_LYING
        return spread

    def bets(self, seat: int) -> list[Places]:
        return sorted(set(combinations(self.hands[seat], self.rules.sets)))

    def turns_after(self, seat: int) -> tuple[bool, ...]:
        """For each later round, whether the seat is active in it."""
        later = range(self.active + 1, self.active + self.rounds_left)
        return tuple(active % len(self.hands) == seat for active in later)

    def bet_in(self, settled: Round, seat: int) -> Places:
        return self.layout.places(o.card for o in settled.outcomes if o.seat == seat)


def without(hand: Places, bet: Places) -> Places:
    left = list(hand)
    for card in bet:
        left.remove(card)
    return tuple(left)


def positions(view: View) -> SlicedComputation[list[Position]]:
    """One for each settled round, and one for the round in play if its dice have landed."""
    table = view.table
    layout = yield from lay_out(table.deck)
    hands = (layout.places(table.deck * table.rules.sets),) * len(table.seats)
    scores = [0] * len(table.seats)
    found = []
    openings = [settled.rolls[0] for settled in view.settled] + list(view.rolls[:1])
    for index, dice in enumerate(openings):
        left, active = table.rounds - index, table.active_in(index)
        position = Position(layout, table.rules, left, active, hands, tuple(scores), dice)
        found.append(position)
        for settled in view.settled[index : index + 1]:
            hands = tuple(without(hands[s], position.bet_in(settled, s)) for s in position.seats)
            for outcome in settled.outcomes:
                if outcome.scorer is not None:
                    scores[outcome.scorer] += outcome.points
    return found
