"""A seat's moves, each weighed against the expert's reading of the other players.

A card's chance, the hint and the review's verdict all come from here, so they cannot disagree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wette.engine.cards import Card
from wette.engine.dice import REROLLS
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.position import Position
from wette.strategy.expert.reading import Reading, read_in_depth, steers_plainly
from wette.strategy.expert.stakes import Threats, mean_of, threats_of
from wette.strategy.outlook import Chances, Places, chances_when_chasing
from wette.strategy.players import seat_to_move
from wette.strategy.simple import bet_of
from wette.strategy.slicing import SlicedComputation, remembered
from wette.strategy.steering import CHOICES, move_holding

Choice = Bet | Reroll | Stand

_SLACK = 0.4  # a difference that the estimates cannot be trusted to see, in standard points
_PART_OF_THE_MIX = 0.05


@dataclass(frozen=True)
class Option:
    move: Choice
    cards: Places  # the seat's own: those that it bets, or has shown
    worth: float  # in points
    course: Chances  # of every card


@dataclass(frozen=True)
class Options:
    reading: Reading
    threats: Threats  # the hidden cards that this seat can still spoil
    by_move: Mapping[Choice, Option]

    @property
    def position(self) -> Position:
        return self.reading.study.position

    @property
    def seat(self) -> int:
        return self.reading.memory.seat

    @cached_property
    def best(self) -> Option:
        return max(self.by_move.values(), key=lambda option: option.worth)

    @property
    def matters(self) -> bool:
        """Whether there is any way to go wrong."""
        return any(map(self.is_mistake, self.by_move))

    def of(self, move: Choice) -> Option:
        if isinstance(move, Reroll):  # a record may name the dice in any order
            move = Reroll(tuple(sorted(move.positions)))
        return self.by_move[move]

    def loss(self, move: Choice) -> float:
        return self.best.worth - self.of(move).worth

    def is_mistake(self, move: Choice) -> bool:
        """A bet that a perfect bluffer would make is none, even against these players."""
        balanced = self.reading.study.balance.mixes[self.seat].get(self.of(move).cards, 0)
        bluff = isinstance(move, Bet) and balanced >= _PART_OF_THE_MIX
        return not bluff and self.loss(move) > _SLACK * self.position.unit

    def is_good(self, move: Choice) -> bool:
        """Well clear of a mistake, even where another Python rounds differently."""
        return self.loss(move) <= _SLACK * self.position.unit / 2

    def card(self, place: int) -> Card:
        return self.position.layout.deck[place]

    def chance(self, option: Option, card: int) -> float:
        """That one of the seat's own cards scores."""
        scores = self.seat == self.position.active or self.position.live[card]
        return min(round(option.course[card], 9), 1.0) * scores

    def points(self, option: Option, card: int) -> float:
        return self.card(card).points * self.chance(option, card)

    def main_card(self, option: Option) -> int:
        """Of two cards, the one that promises more."""
        return max(option.cards, key=lambda card: self.points(option, card))

    def spoiled(self, option: Option, instead_of: Chances) -> list[float]:
        """The points that an option takes from each hidden card."""
        cards = zip(self.threats, instead_of, option.course, strict=True)
        return [threat * (before - after) for threat, before, after in cards]


def weigh(view: View) -> SlicedComputation[Options]:
    """For a view whose seat has a decision to make."""
    seat = seat_to_move(view)
    reading = yield from read_in_depth(view, seat)
    position = reading.study.position
    if view.phase is Phase.BET:
        options = yield from _bets(reading)
    else:
        options = yield from _holds(reading, view)
    feared = reading.answer.mixes if seat == position.active else {}
    return Options(reading, threats_of(position, feared), {o.move: o for o in options})


@remembered(5)
def _bets(reading: Reading) -> SlicedComputation[Sequence[Option]]:
    position, seat, answer = reading.study.position, reading.memory.seat, reading.answer
    layout = position.layout
    if seat != position.active:
        worths = reading.stakes.hidden_worths(seat, answer.play).items()
        return [
            Option(bet_of(seat, layout.cards(b)), b, worth, answer.course) for b, worth in worths
        ]
    # Some people chase their card where a hint would give it up, and their chances are higher.
    options, plainly = [], steers_plainly(reading)
    for bet in position.bets(seat):
        yield
        plan = layout.plan((yield from reading.stakes.aim(bet, answer.mixes)))
        best, move = plan.best(position.dice, REROLLS), bet_of(seat, layout.cards(bet))
        chased = yield from chances_when_chasing(layout, bet, position.dice)
        course = mean_of((plainly, 1 - plainly), (chased, layout.chances(best)))
        options.append(Option(move, bet, layout.payoff(best), course))
    return options


def _holds(reading: Reading, view: View) -> SlicedComputation[Sequence[Option]]:
    layout = reading.study.position.layout
    shown = layout.places(view.shown)
    plan = layout.plan((yield from reading.stakes.aim(shown, reading.answer.mixes)))
    yield
    worths = {move_holding(h): plan.worth(view.dice, h, view.rerolls_left) for h in CHOICES}
    return [Option(m, shown, layout.payoff(w), layout.chances(w)) for m, w in worths.items()]
