"""Solves one round: the mix of bets and steering that leaves nobody a better answer.

The active player has far too many ways to steer to list them. So the round is solved by regret
matching over a few, the best answers to that solution join them, and it is solved again.

A seat may also be *bound*: held, for a share of the time, to the play that is expected of it. The
solution then exploits that habit while it stays on guard against the share that is free.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import mul

from wette.strategy.expert.position import Mix, Position
from wette.strategy.expert.prices import Kept
from wette.strategy.expert.stakes import (
    Threats,
    Worths,
    best_of,
    blend,
    course_of,
    plan_against,
    threats_of,
    worths_of,
)
from wette.strategy.outlook import Chances, Places, chasing
from wette.strategy.thought import Thought

_STEPS = 12  # of regret matching, between two searches for new lines
_ANSWERS = 2  # how many bets get a new line in each search


@dataclass(frozen=True)
class Line:
    """One way to play the active seat: a bet, and the course of steering against some threats."""

    bet: Places
    threats: Threats
    course: Chances
    worth: float  # of the bet and the hand that it leaves


@dataclass(frozen=True)
class Bounds:
    shares: Mapping[int, float] = field(default_factory=dict)  # by seat
    mixes: Mapping[int, Mix] = field(default_factory=dict)  # of the hidden bets
    course: Chances | None = None  # of the active seat
    rivalry: Mapping[int, float] | None = None


@dataclass(frozen=True)
class Balance:
    """`mixes`, `threats` and `course` take in the bound shares; `weights` does not."""

    lines: Sequence[Line]
    weights: Sequence[float]
    mixes: Mapping[int, Mix]
    threats: Threats
    course: Chances


def balance(
    position: Position,
    kept: Mapping[int, Kept],
    searches: int,
    bounds: Bounds = Bounds(),
    lines: Sequence[Line] = (),
) -> Thought[Balance]:
    """`lines` are those of an earlier solution, to start from."""
    solver = _Solver(position, kept, bounds)
    for line in lines:
        solver.add(line.threats, line.course)
    if not lines:
        for card in sorted(set(position.hands[position.active])):
            plan = yield from chasing(position.layout, (card,))
            solver.add([0.0] * len(position.live), course_of(position, plan))
    for search in range(searches):
        solution = yield from solver.solve(_STEPS)
        # The empty bet finds the steering that only spoils, which suits a card that is given up.
        promising = best_of(solver.promises(solution.threats), _ANSWERS)
        for bet in promising + [()] * (search % 2 == 0):
            yield
            plan = plan_against(position, bet, solution.threats)
            solver.add(solution.threats, course_of(position, plan))
    return (yield from solver.solve(2 * _STEPS))


class _Learner:
    """Regret matching+, with an average that favours the later steps."""

    def __init__(self, choices: int) -> None:
        self.regrets = [0.0] * choices
        self.now = self.mean = [1 / max(choices, 1)] * choices

    def learn(self, worths: Sequence[float], step: int) -> None:
        expected = sum(map(mul, self.now, worths))
        regrets = [r + w - expected for r, w in zip(self.regrets, worths, strict=True)]
        self.regrets = [regret if regret > 0 else 0.0 for regret in regrets]
        if total := sum(self.regrets):
            self.now = [regret / total for regret in self.regrets]
        pace = 2 / (step + 2)
        self.mean = [m + pace * (n - m) for m, n in zip(self.mean, self.now, strict=True)]

    def widen(self) -> None:
        self.regrets = [*self.regrets, 0.0]
        self.now = self.mean = [*self.now, 0.0 if self.now else 1.0]


class _Solver:
    def __init__(self, position: Position, kept: Mapping[int, Kept], bounds: Bounds) -> None:
        self.position, self.kept, self.bounds = position, kept, bounds
        self.lines: list[Line] = []
        self.own: list[Worths] = []  # of every active bet, on each line's course
        self.by_card: list[tuple[float, ...]] = []  # each line's chance of it
        self.active = _Learner(0)
        self.hidden = {seat: _Learner(len(kept[seat])) for seat in position.others}

    def add(self, threats: Threats, course: Chances) -> None:
        if any(line.course == course for line in self.lines):
            return
        worths = worths_of(self.position.layout.points, course, self.kept[self.position.active])
        [bet] = best_of(worths, 1)
        self.lines.append(Line(bet, threats, course, worths[bet]))
        self.own.append(worths)
        self.by_card = list(zip(*(line.course for line in self.lines), strict=True))
        self.active.widen()

    def promises(self, threats: Threats) -> Worths:
        """What each active bet is worth on the best of the known courses."""
        losses = [sum(map(mul, threats, line.course)) for line in self.lines]
        return {
            bet: max(worths[bet] - loss for worths, loss in zip(self.own, losses, strict=True))
            for bet in self.own[0]
        }

    def solve(self, steps: int) -> Thought[Balance]:
        position, lines = self.position, self.lines
        for step in range(steps):
            yield
            course = self._course(self.active.now)
            for seat, learner in self.hidden.items():
                worths = worths_of(position.swings, course, self.kept[seat])
                learner.learn(list(worths.values()), step)
            mixes = {seat: self._mix(seat, learner.now) for seat, learner in self.hidden.items()}
            threats = threats_of(position, mixes, self.bounds.rivalry)
            self.active.learn([x.worth - sum(map(mul, threats, x.course)) for x in lines], step)
        weights = self.active.mean
        mixes = {seat: self._mix(seat, learner.mean) for seat, learner in self.hidden.items()}
        threats = threats_of(position, mixes, self.bounds.rivalry)
        mixes[position.active] = blend((w, {x.bet: 1}) for w, x in zip(weights, lines, strict=True))
        return Balance(tuple(lines), weights, mixes, threats, self._course(weights))

    def _course(self, weights: Sequence[float]) -> Chances:
        course = [sum(map(mul, weights, chances)) for chances in self.by_card]
        if self.bounds.course is None:
            return course
        share = self.bounds.shares[self.position.active]
        pairs = zip(self.bounds.course, course, strict=True)
        return [free + share * (bound - free) for bound, free in pairs]

    def _mix(self, seat: int, weights: Sequence[float]) -> Mix:
        free = dict(zip(self.kept[seat], weights, strict=True))
        if seat not in self.bounds.mixes:
            return free
        share = self.bounds.shares[seat]
        return blend([(share, self.bounds.mixes[seat]), (1 - share, free)])
