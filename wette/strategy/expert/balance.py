"""What it means to solve a round: a mix of bets and steering that leaves nobody a better answer.

The active player has far too many ways to steer to list them, so a solver starts from a few
*lines* and adds the best answers to its own solution.

A seat may also be *bound*: held, for a share of the time, to the play that is expected of it. The
solution then exploits that habit while it stays on guard against the share that is free.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from wette.engine.dice import REROLLS
from wette.strategy.expert.position import Mix, Mixes, Position
from wette.strategy.expert.prices import Kept
from wette.strategy.expert.stakes import Worths, blend, mean_of
from wette.strategy.outlook import Aim, Chances, Places, Spread
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import Plan

WIN = 20  # standard points: in a close game, one point is about a twentieth of the win
_PRIDE = 0.01  # what a point is worth besides, so that a decided game is still played well


@dataclass(frozen=True, eq=False)
class Line:
    """One way to play the active seat: a bet, and steering against the hidden bets it `fears`."""

    bet: Places
    fears: Mixes
    spread: Spread
    course: Chances


Play = Sequence[tuple[float, Line]]  # lines with their chances


@dataclass(frozen=True, eq=False)
class Balance:
    """`mixes` of the hidden seats and `play` take in the bound shares; the rest does not."""

    lines: Sequence[Line]
    weights: Sequence[float]
    mixes: Mixes
    play: Play

    @cached_property
    def course(self) -> Chances:
        return course_of(self.play)


@dataclass(frozen=True)
class Bounds:
    shares: Mapping[int, float] = field(default_factory=dict)  # by seat
    mixes: Mixes = field(default_factory=dict)  # of the hidden bets
    play: Play = ()  # of the active seat

    def mix(self, seat: int, free: Mix) -> Mix:
        if seat not in self.mixes:
            return free
        return blend([(self.shares[seat], self.mixes[seat]), (1 - self.shares[seat], free)])

    def balance(
        self, position: Position, lines: Sequence[Line], weights: Sequence[float], hidden: Mixes
    ) -> Balance:
        free = [(weight, line) for weight, line in zip(weights, lines, strict=True) if weight]
        share = self.shares.get(position.active, 0)
        play = [(share * w, x) for w, x in self.play] + [((1 - share) * w, x) for w, x in free]
        shown = blend((weight, {line.bet: 1}) for weight, line in free)
        return Balance(tuple(lines), weights, {**hidden, position.active: shown}, play)


FREE = Bounds()


class Stakes(Protocol):
    """What a round is played for. Worths are in points, and take in the hands that are left."""

    @property
    def position(self) -> Position: ...

    @property
    def exact(self) -> bool:
        """Whether it is the win itself, and a solution is right down to its smallest shares."""

    @property
    def unit(self) -> float:
        """What a standard point is worth in this round: little, once the game is decided."""

    @property
    def kept(self) -> Mapping[int, Kept]:
        """For each seat and bet, about how many points the rest of the hand is worth."""

    def aim(self, shown: Places, mixes: Mixes) -> SlicedComputation[Aim]:
        """What each ending is worth to the active player."""

    def hidden_worths(self, seat: int, play: Play) -> Worths:
        """What each hidden bet is worth to its owner."""

    def solve(
        self, bounds: Bounds = ..., lines: Sequence[Line] = ...
    ) -> SlicedComputation[Balance]:
        """`lines` are those of an earlier solution, to start from."""


def worth_of(chance_to_win: float, lead: float, unit: float = 1) -> float:
    return WIN * unit * chance_to_win + _PRIDE * lead


def line_of(position: Position, bet: Places, plan: Plan, fears: Mixes | None = None) -> Line:
    spread = position.layout.spread(plan.best(position.dice, REROLLS))
    return Line(bet, fears or {}, spread, position.layout.course(spread))


def course_of(play: Play) -> Chances:
    return mean_of([weight for weight, _ in play], [line.course for _, line in play])
