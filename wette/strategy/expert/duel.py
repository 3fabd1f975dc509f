"""A round between two players that is played for the chance to win the game, and solved exactly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from operator import mul

from wette.strategy.expert.balance import FREE, WIN, Balance, Bounds, Line, Play, line_of, worth_of
from wette.strategy.expert.forecast import forecast, gain_of, has_forecast
from wette.strategy.expert.position import Mix, Mixes, Position, without
from wette.strategy.expert.prices import Kept
from wette.strategy.expert.simplex import MatrixGame
from wette.strategy.expert.stakes import Worths, mean_of
from wette.strategy.outlook import Aim, Places
from wette.strategy.slicing import SlicedComputation

_SEARCHES = 6
_WORTH_ADDING = 0.01  # points that a new line must gain
_OUT_OF_REACH = 0.5  # a bet that falls so many points short is not tried again


@dataclass(frozen=True, eq=False)
class Duel:
    position: Position
    aims: Mapping[Places, Mapping[Places, Aim]]  # by shown bet, and by hidden bet
    unit: float
    kept: Mapping[int, Kept]
    exact = True

    def aim(self, shown: Places, mixes: Mixes) -> SlicedComputation[Aim]:
        yield
        mix = mixes[self.position.others[0]]
        return mean_of(list(mix.values()), [self.aims[shown][bet] for bet in mix])

    def hidden_worths(self, seat: int, play: Play) -> Worths:
        bets = self.position.bets(seat)
        return {bet: WIN - lost for bet, lost in zip(bets, self.mean_worths(play), strict=True)}

    def solve(
        self, bounds: Bounds = FREE, lines: Sequence[Line] = ()
    ) -> SlicedComputation[Balance]:
        position, [seat] = self.position, self.position.others
        solver = _Solver(self, bounds)
        for line in lines:
            solver.add(line)
        solver.game.solve()
        bets = position.bets(position.active)
        for search in range(_SEARCHES):
            gains = {}
            for bet in bets:
                mixes = {seat: solver.mix()}
                plan = position.layout.plan((yield from self.aim(bet, mixes)))
                gains[bet] = solver.offer(line_of(position, bet, plan, mixes))
            if max(gains.values()) < _WORTH_ADDING:
                break
            # The first answers of a new solution are too wild to judge a bet by.
            bets = [b for b in bets if gains[b] > -_OUT_OF_REACH or not (lines or search)]
        return bounds.balance(position, solver.lines, solver.game.moves, {seat: solver.mix()})

    def worths(self, line: Line) -> list[float]:
        """What the line brings against each hidden bet."""
        return [sum(map(mul, line.spread, aim)) for aim in self.aims[line.bet].values()]

    def mean_worths(self, play: Play) -> list[float]:
        return mean_of([weight for weight, _ in play], [self.worths(line) for _, line in play])


def duel_of(position: Position) -> SlicedComputation[Duel | None]:
    """None at a table that has no forecast."""
    layout, active = position.layout, position.active
    if not has_forecast(layout, position.rules, len(position.seats)):
        return None
    [other] = position.others
    lead = position.scores[active] - position.scores[other]
    aims: dict[Places, dict[Places, Aim]] = {}
    # The slope of worth over the lead gives the unit; a round without points, the worth of a hand.
    level, rises, runs = {}, 0.0, 0
    for shown in position.bets(active):
        yield
        aims[shown], rest = {}, without(position.hands[active], shown)
        for hidden in position.bets(other):
            theirs = yield from forecast(layout, without(position.hands[other], hidden), rest)
            gains = gain_of(layout, *shown, *hidden)
            worths = {g: worth_of(1 - theirs(-lead - g), lead + g) for g in {0, *gains}}
            aims[shown][hidden] = list(map(worths.__getitem__, gains))
            level[shown, hidden] = worths[0]
            rises += worths[max(worths)] - worths[min(worths)]
            runs += max(worths) - min(worths)
    unit = rises / runs
    kept = {seat: dict.fromkeys(position.bets(seat), 0.0) for seat in position.seats}
    for (shown, hidden), worth in level.items():
        kept[active][shown] += worth / unit / len(aims)
        kept[other][hidden] -= worth / unit / len(aims)
    return Duel(position, aims, unit, kept)


class _Solver:
    """The matrix game of the known lines. A bound seat's share is folded into the payoffs."""

    def __init__(self, duel: Duel, bounds: Bounds) -> None:
        self.duel, self.bounds, [self.seat] = duel, bounds, duel.position.others
        self.bets = duel.position.bets(self.seat)
        self.bound = duel.mean_worths(bounds.play)
        self.lines: list[Line] = []
        aims = [aim for by_hidden in duel.aims.values() for aim in by_hidden.values()]
        self.game = MatrixGame(len(self.bets), min(map(min, aims)), max(map(max, aims)))

    def mix(self) -> Mix:
        shares = self.game.answers if self.lines else [1 / len(self.bets)] * len(self.bets)
        free = {bet: share for bet, share in zip(self.bets, shares, strict=True) if share}
        return self.bounds.mix(self.seat, free)

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.game.add(self._payoffs(line))

    def offer(self, line: Line) -> float:
        """Adds the line if it beats the solution so far, and tells by how much it does."""
        gain = inf
        if self.lines:
            gain = sum(map(mul, self._payoffs(line), self.game.answers)) - self.game.value
            gain /= self.duel.unit
        if gain >= _WORTH_ADDING:
            self.add(line)
            self.game.solve()
        return gain

    def _payoffs(self, line: Line) -> list[float]:
        worths, shares = self.duel.worths(line), self.bounds.shares
        if self.bounds.play:
            share, bound = shares[self.duel.position.active], self.bound
        elif mix := self.bounds.mixes.get(self.seat):
            mean = sum(mix.get(bet, 0) * w for bet, w in zip(self.bets, worths, strict=True))
            share, bound = shares[self.seat], [mean] * len(worths)
        else:
            return worths
        return [free + share * (held - free) for held, free in zip(bound, worths, strict=True)]
