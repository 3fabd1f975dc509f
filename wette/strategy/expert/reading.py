"""One seat's reading of a round: what the others are likely to do, and the answer to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import repeat

from wette.engine.scoring import Round
from wette.engine.view import View
from wette.strategy.expert import habits, race, tilt
from wette.strategy.expert.balance import Balance, Bounds, Line, Stakes, line_of
from wette.strategy.expert.beliefs import Belief, Role
from wette.strategy.expert.habits import (
    AIMLESS,
    BALANCED,
    EXPERT,
    PLAIN,
    PRICED,
    SHREWD,
    STEERING,
    Weights,
)
from wette.strategy.expert.points import ForPoints
from wette.strategy.expert.position import Mix, Position, positions
from wette.strategy.expert.prices import Kept, kept_worth
from wette.strategy.expert.stakes import best_of, blend, plan_against
from wette.strategy.expert.study import ROUNDS_REMEMBERED, Study, study
from wette.strategy.outlook import chasing
from wette.strategy.slicing import SlicedComputation, remembered

# The chance granted to a player's seeing through the expert, whatever the evidence. It starts high,
# or the first bets of every game could be learnt by heart, and fades by the round.
_FIRST_GUARD, _LEAST_GUARD, _FADING = 0.6, 0.12, 0.45
_DOUBT = 0.75  # the share of a balanced player that is taken to be shrewd
_LIKELY_BETS = 3
_NEGLIGIBLE = 0.04  # a chance too small to work out a plan for
_USUAL_SPOILING = 0.6  # from here up, the study's card prices will do
_REMEMBERED = 2 * 5 * ROUNDS_REMEMBERED  # at either depth, for every seat of a table


@dataclass(frozen=True, eq=False)
class Memory:
    """All that `seat` has learnt of the other seats."""

    seat: int
    beliefs: Mapping[int, Belief]


@dataclass(frozen=True, eq=False)
class Reading:
    study: Study
    memory: Memory
    mirrors: "Mirrors"
    stakes: Stakes
    answer: Balance


Mirrors = tuple[Reading, ...]  # the expert's reading of the round in each seat, or none at all


def read(view: View, seat: int) -> SlicedComputation[Reading]:
    """Goes through the game from its start. The caches make that quick, and change no result."""
    return (yield from _readings(view, seat, repeat(())))[-1]


def steers_plainly(reading: Reading) -> float:
    """For a reading in depth: the chance that its own seat chases its card and nothing else."""
    seat = reading.memory.seat
    return reading.mirrors[seat - 1].memory.beliefs[seat].weights(Role.STEERING, STEERING)[PLAIN]


def read_in_depth(view: View, seat: int) -> SlicedComputation[Reading]:
    """Allows for the others' reading this seat in turn, so its own habits count against it."""
    by_seat = []
    for other in range(len(view.table.seats)):
        by_seat.append((yield from _readings(view, other, repeat(()))))
    return (yield from _readings(view, seat, zip(*by_seat, strict=True)))[-1]


def _readings(
    view: View, seat: int, mirrors: Iterator[Mirrors]
) -> SlicedComputation[list[Reading]]:
    memory, readings = (yield from _blank(seat, len(view.table.seats))), []
    for index, position in enumerate((yield from positions(view))):
        readings.append((yield from _read((yield from study(position)), memory, next(mirrors))))
        if index < len(view.settled):
            memory = yield from _learn(readings[-1], view.settled[index])
    return readings


@remembered(16)
def _blank(seat: int, players: int) -> SlicedComputation[Memory]:
    yield
    return Memory(seat, {other: Belief() for other in range(players) if other != seat})


@remembered(_REMEMBERED)
def _read(studied: Study, memory: Memory, mirrors: Mirrors) -> SlicedComputation[Reading]:
    shares, mixes, play = {}, {}, list[tuple[float, Line]]()
    for other, belief in memory.beliefs.items():
        share, bets = yield from _expected_bets(studied, mirrors, other, belief)
        if other == studied.position.active:
            shares[other], play = yield from _expected_play(studied, mirrors, bets, belief)
        else:
            shares[other], mixes[other] = share, bets
    stakes = yield from _own_stakes(studied, memory)
    answer = yield from stakes.solve(Bounds(shares, mixes, play), studied.balance.lines)
    return Reading(studied, memory, mirrors, stakes, answer)


@remembered(_REMEMBERED)
def _learn(reading: Reading, settled: Round) -> SlicedComputation[Memory]:
    studied, answer, position = reading.study, reading.answer, reading.study.position
    beliefs = {}
    for other, belief in reading.memory.beliefs.items():
        betting = yield from _betting(studied, reading.mirrors, other)
        bet = position.bet_in(settled, other)
        if other == position.active:
            betting[SHREWD] = betting[BALANCED]
            aims = {SHREWD: (yield from studied.stakes.aim(bet, answer.mixes))}
            for mirror in reading.mirrors[other : other + 1]:
                aims[EXPERT] = yield from mirror.stakes.aim(bet, mirror.answer.mixes)
            seen = yield from habits.steering_likelihoods(studied, aims, settled)
            belief = belief.after(Role.STEERING, seen)
        else:
            betting[SHREWD] = habits.answering(studied, other, answer.play)
        seen = habits.bet_likelihoods(betting, bet)
        beliefs[other] = belief.after(_betting_role(studied, other), seen)
    return Memory(reading.memory.seat, beliefs)


def _betting(studied: Study, mirrors: Mirrors, seat: int) -> SlicedComputation[dict[str, Mix]]:
    betting = dict((yield from habits.betting_habits(studied, seat)))
    if mirrors:
        betting[EXPERT] = habits.roughly(mirrors[seat].answer.mixes[seat], betting[BALANCED])
    return betting


def _betting_role(studied: Study, seat: int) -> Role:
    return Role.SHOWN_BET if seat == studied.position.active else Role.HIDDEN_BET


def _expected_bets(
    studied: Study, mirrors: Mirrors, seat: int, belief: Belief
) -> SlicedComputation[tuple[float, Mix]]:
    """How far a seat can be trusted to follow its habits, and the mix that they lead to."""
    betting = yield from _betting(studied, mirrors, seat)
    weights = belief.weights(_betting_role(studied, seat), [*betting, SHREWD])
    share, weights = _trusted(studied.position, weights)
    yield
    return share, blend((weight, betting[habit]) for habit, weight in weights.items())


def _expected_play(
    studied: Study, mirrors: Mirrors, bets: Mix, belief: Belief
) -> SlicedComputation[tuple[float, list[tuple[float, Line]]]]:
    """Likewise for the active seat, whose bet and steering make the course of the dice."""
    position = studied.position
    solutions = {BALANCED: studied.balance, PRICED: studied.priced}
    if mirrors:
        solutions[EXPERT] = mirrors[position.active].answer
    known = list(dict.fromkeys([*STEERING, *solutions]))
    share, weights = _trusted(position, belief.weights(Role.STEERING, known))
    play = [(weights[h] * w, line) for h, solved in solutions.items() for w, line in solved.play]
    likely, drift = best_of(bets, _LIKELY_BETS), position.layout.course(position.drift)
    for bet in likely:
        chance = bets[bet] / sum(bets[b] for b in likely)
        play.append((chance * weights[AIMLESS], Line(bet, {}, position.drift, drift)))
        for habit, threats in habits.fears(studied).items():
            yield
            if habit == PLAIN or chance * weights[habit] < _NEGLIGIBLE:
                plan = yield from chasing(position.layout, bet)
            else:
                plan = plan_against(position, bet, threats)
            play.append((chance * weights[habit], line_of(position, bet, plan)))
    return share, play


def _trusted(position: Position, weights: Weights) -> tuple[float, Weights]:
    """Sets aside the chance that a player is shrewd: the solver plays that share against us."""
    trusted = {**weights, BALANCED: (1 - _DOUBT) * weights[BALANCED]}
    del trusted[SHREWD]
    total = sum(trusted.values())
    guard = _LEAST_GUARD + (_FIRST_GUARD - _LEAST_GUARD) * _FADING**position.rounds_played
    if EXPERT in weights:  # being read is then a habit with a chance of its own
        guard = 0
    return (1 - guard) * total, {habit: weight / total for habit, weight in trusted.items()}


def _own_stakes(studied: Study, memory: Memory) -> SlicedComputation[Stakes]:
    """Points are bent towards the win: by who leads, by risk, and in the end by the score."""
    position, seat = studied.position, memory.seat
    if studied.stakes.exact:
        return studied.stakes
    kept = {**studied.kept, seat: (yield from _own_kept(studied, memory))}
    return ForPoints(
        position,
        kept={**kept, seat: (yield from tilt.tilted(studied, seat, kept[seat]))},
        rivalry=(yield from tilt.rivalry(studied)) if seat == position.active else None,
        finish=kept if position.rounds_left <= race.FINISH else None,
    )


def _own_kept(studied: Study, memory: Memory) -> SlicedComputation[Kept]:
    """A hidden card is worth more later on if the others do not steer against it."""
    harmless = [b.weights(Role.STEERING, STEERING)[PLAIN] for b in memory.beliefs.values()]
    spoiling = 1 - sum(harmless) / len(harmless)
    if spoiling > _USUAL_SPOILING:
        return studied.kept[memory.seat]
    return (yield from kept_worth(studied.position, memory.seat, spoiling))
