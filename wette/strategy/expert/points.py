"""A round that is played for points, as it is at every table that has no forecast.

Regret matching solves it over a few lines, the best answers to that solution join them, and it is
solved again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import mul

from wette.strategy.expert import race
from wette.strategy.expert.balance import (
    FREE,
    Balance,
    Bounds,
    Line,
    Play,
    course_of,
    line_of,
    worth_of,
)
from wette.strategy.expert.position import Mix, Mixes, Position
from wette.strategy.expert.prices import Kept, kept_worth
from wette.strategy.expert.stakes import (
    Threats,
    Worths,
    best_of,
    payoffs_of,
    plan_against,
    threats_of,
    worths_of,
)
from wette.strategy.outlook import Aim, Chances, Places, chasing
from wette.strategy.slicing import SlicedComputation

_STEPS = 12  # of regret matching, between two searches for new lines
_SEARCHES = 3  # one will do when there are lines to start from
_ANSWERS = 2  # how many bets get a new line in each search


@dataclass(frozen=True, eq=False)
class ForPoints:
    position: Position
    kept: Mapping[int, Kept]
    rivalry: Mapping[int, float] | None = None
    finish: Mapping[int, Kept] | None = None  # with these, the dice are steered for the win
    exact = False

    @property
    def unit(self) -> float:
        return self.position.unit

    def aim(self, shown: Places, mixes: Mixes) -> SlicedComputation[Aim]:
        position = self.position
        later = self.kept[position.active][shown]
        points = payoffs_of(position, shown, threats_of(position, mixes, self.rivalry))
        if self.finish is None:
            return [now + later for now in points]
        wins = yield from race.winning_chances(position, self.finish, shown, mixes)
        endings = zip(wins, points, strict=True)
        return [worth_of(win, now + later, position.unit) for win, now in endings]

    def hidden_worths(self, seat: int, play: Play) -> Worths:
        return worths_of(self.position.swings, course_of(play), self.kept[seat])

    def solve(
        self, bounds: Bounds = FREE, lines: Sequence[Line] = ()
    ) -> SlicedComputation[Balance]:
        position, solver = self.position, _Solver(self, bounds)
        for line in lines:
            solver.add(line)
        if not lines:
            for card in sorted(set(position.hands[position.active])):
                solver.add(line_of(position, (), (yield from chasing(position.layout, (card,)))))
        for search in range(1 if lines else _SEARCHES):
            mixes = (yield from solver.solve(_STEPS)).mixes
            threats = threats_of(position, mixes, self.rivalry)
            # The empty bet finds the steering that only spoils, for a card that is given up.
            for bet in best_of(solver.promises(threats), _ANSWERS) + [()] * (search % 2 == 0):
                yield
                solver.add(line_of(position, bet, plan_against(position, bet, threats), mixes))
        return (yield from solver.solve(2 * _STEPS))


def for_points(position: Position) -> SlicedComputation[ForPoints]:
    kept = {}
    for seat in position.seats:
        kept[seat] = yield from kept_worth(position, seat)
    return ForPoints(position, kept)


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
    def __init__(self, stakes: ForPoints, bounds: Bounds) -> None:
        self.stakes, self.position, self.bounds = stakes, stakes.position, bounds
        self.bound_course = course_of(bounds.play)
        self.lines: list[Line] = []
        self.own: list[Worths] = []  # of every active bet, on each line's course
        self.by_card: list[tuple[float, ...]] = []  # each line's chance of it
        self.active = _Learner(0)
        self.hidden = {seat: _Learner(len(stakes.kept[seat])) for seat in self.position.others}

    def add(self, line: Line) -> None:
        """Takes the line's steering, with the bet that suits it best."""
        if any(known.course == line.course for known in self.lines):
            return
        position = self.position
        worths = worths_of(position.layout.points, line.course, self.stakes.kept[position.active])
        [bet] = best_of(worths, 1)
        self.lines.append(replace(line, bet=bet))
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

    def solve(self, steps: int) -> SlicedComputation[Balance]:
        position, kept = self.position, self.stakes.kept
        lines = [(own[x.bet], x.course) for own, x in zip(self.own, self.lines, strict=True)]
        for step in range(steps):
            yield
            course = self._course(self.active.now)
            for seat, learner in self.hidden.items():
                learner.learn(list(worths_of(position.swings, course, kept[seat]).values()), step)
            mixes = {seat: self._mix(seat, learner.now) for seat, learner in self.hidden.items()}
            threats = threats_of(position, mixes, self.stakes.rivalry)
            self.active.learn([own - sum(map(mul, threats, met)) for own, met in lines], step)
        mixes = {seat: self._mix(seat, learner.mean) for seat, learner in self.hidden.items()}
        return self.bounds.balance(position, self.lines, self.active.mean, mixes)

    def _course(self, weights: Sequence[float]) -> Chances:
        course = [sum(map(mul, weights, chances)) for chances in self.by_card]
        if not self.bounds.play:
            return course
        share = self.bounds.shares[self.position.active]
        pairs = zip(self.bound_course, course, strict=True)
        return [free + share * (bound - free) for bound, free in pairs]

    def _mix(self, seat: int, weights: Sequence[float]) -> Mix:
        return self.bounds.mix(seat, dict(zip(self.stakes.kept[seat], weights, strict=True)))
