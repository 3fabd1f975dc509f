"""One seat's reading of a round: what the others are likely to do, and the answer to it."""

from collections.abc import Mapping
from dataclasses import dataclass

from wette.engine.scoring import Round
from wette.engine.view import View
from wette.strategy.expert import habits, race
from wette.strategy.expert.balance import Balance, Bounds, balance
from wette.strategy.expert.beliefs import Belief, Role, Weights
from wette.strategy.expert.habits import AIMLESS, BALANCED, PLAIN, PRICED, SHREWD
from wette.strategy.expert.position import Mix, Position, positions
from wette.strategy.expert.prices import Kept, kept_worth
from wette.strategy.expert.stakes import (
    best_of,
    blend,
    course_of,
    mean_of,
    plan_against,
    worths_of,
)
from wette.strategy.expert.study import ROUNDS_REMEMBERED, Study, study
from wette.strategy.outlook import Chances, chances_when_chasing
from wette.strategy.thought import Thought, remembered

# The chance granted to a player's seeing through the expert, whatever the evidence. It starts high,
# or the first bets of every game could be learnt by heart, and fades by the round.
_FIRST_GUARD, _LEAST_GUARD, _FADING = 0.6, 0.12, 0.45
_DOUBT = 0.75  # the share of a balanced player that is taken to be shrewd
_SEARCHES = 1  # the answer starts from the lines of the equilibrium
_LIKELY_BETS = 3
_NEGLIGIBLE = 0.04  # a chance too small to work out a plan for
_USUAL_SPOILING = 0.6  # from here up, the study's card prices will do
_REMEMBERED = 5 * ROUNDS_REMEMBERED  # for every seat of a table


@dataclass(frozen=True, eq=False)
class Memory:
    """All that `seat` has learnt of the other seats."""

    seat: int
    beliefs: Mapping[int, Belief]


@dataclass(frozen=True, eq=False)
class Reading:
    study: Study
    memory: Memory
    kept: Mapping[int, Kept]
    answer: Balance


def read(view: View, seat: int) -> Thought[Reading]:
    """Goes through the game from its start. The caches make that quick, and change no result."""
    *earlier, now = yield from positions(view)
    memory = yield from _blank(seat, len(now.seats))
    for position, settled in zip(earlier, view.settled, strict=True):
        reading = yield from _read((yield from study(position)), memory)
        memory = yield from _learn(reading, settled)
    return (yield from _read((yield from study(now)), memory))


@remembered(16)
def _blank(seat: int, players: int) -> Thought[Memory]:
    yield
    return Memory(seat, {other: Belief() for other in range(players) if other != seat})


@remembered(_REMEMBERED)
def _read(studied: Study, memory: Memory) -> Thought[Reading]:
    position, seat = studied.position, memory.seat
    shares, mixes, course = {}, {}, None
    for other, belief in memory.beliefs.items():
        if other == position.active:
            shares[other], course = yield from _expected_course(studied, belief)
        else:
            shares[other], mixes[other] = yield from _expected_bets(studied, other, belief)
    kept = {**studied.kept, seat: (yield from _own_kept(studied, memory))}
    rivalry = (yield from race.rivalry(studied)) if seat == position.active else None
    tilted = {**kept, seat: (yield from race.tilted(studied, seat, kept[seat]))}
    bounds = Bounds(shares, mixes, course, rivalry)
    answer = yield from balance(position, tilted, _SEARCHES, bounds, studied.balance.lines)
    return Reading(studied, memory, kept, answer)


@remembered(_REMEMBERED)
def _learn(reading: Reading, settled: Round) -> Thought[Memory]:
    studied, answer, position = reading.study, reading.answer, reading.study.position
    beliefs = {}
    for other, belief in reading.memory.beliefs.items():
        betting = dict((yield from habits.betting_habits(studied, other)))
        if other == position.active:
            betting[SHREWD] = betting[BALANCED]
            steering = {**habits.steering_habits(studied), SHREWD: answer.threats}
            seen = yield from habits.steering_likelihoods(position, steering, settled)
            belief = belief.after(Role.STEERING, seen)
        else:
            worths = worths_of(position.swings, answer.course, studied.kept[other])
            betting[SHREWD] = habits.leaning(position, worths)
        seen = habits.bet_likelihoods(betting, position.bet_in(settled, other))
        beliefs[other] = belief.after(_betting_role(studied, other), seen)
    return Memory(reading.memory.seat, beliefs)


def _betting_role(studied: Study, seat: int) -> Role:
    return Role.SHOWN_BET if seat == studied.position.active else Role.HIDDEN_BET


def _expected_bets(studied: Study, seat: int, belief: Belief) -> Thought[tuple[float, Mix]]:
    """How far a seat can be trusted to follow its habits, and the mix that they lead to."""
    betting = yield from habits.betting_habits(studied, seat)
    weights = belief.weights(_betting_role(studied, seat), [*betting, SHREWD])
    share, weights = _trusted(studied.position, weights)
    yield
    return share, blend((weight, betting[habit]) for habit, weight in weights.items())


def _expected_course(studied: Study, belief: Belief) -> Thought[tuple[float, Chances]]:
    """Likewise for the active seat, whose bet and steering make the course of the dice."""
    position = studied.position
    _, bets = yield from _expected_bets(studied, position.active, belief)
    steering = habits.steering_habits(studied)
    share, weights = _trusted(position, belief.weights(Role.STEERING, [*steering, AIMLESS, SHREWD]))
    known = {
        BALANCED: studied.balance.course,
        PRICED: studied.priced.course,
        AIMLESS: position.drift,
    }
    parts = [(weights[habit], course) for habit, course in known.items()]
    likely = best_of(bets, _LIKELY_BETS)
    for habit in [habit for habit in steering if habit not in known]:
        for bet in likely:
            weight = weights[habit] * bets[bet] / sum(bets[b] for b in likely)
            if habit == PLAIN or weight < _NEGLIGIBLE:
                course = yield from chances_when_chasing(position.layout, bet, position.dice)
            else:
                yield
                course = course_of(position, plan_against(position, bet, steering[habit]))
            parts.append((weight, course))
    return share, mean_of([weight for weight, _ in parts], [course for _, course in parts])


def _trusted(position: Position, weights: Weights) -> tuple[float, Weights]:
    """Sets aside the chance that a player is shrewd: the solver plays that share against us."""
    trusted = {**weights, BALANCED: (1 - _DOUBT) * weights[BALANCED]}
    del trusted[SHREWD]
    total = sum(trusted.values())
    guard = _LEAST_GUARD + (_FIRST_GUARD - _LEAST_GUARD) * _FADING**position.rounds_played
    return (1 - guard) * total, {habit: weight / total for habit, weight in trusted.items()}


def _own_kept(studied: Study, memory: Memory) -> Thought[Kept]:
    """A hidden card is worth more later on if the others do not steer against it."""
    names = [*habits.steering_habits(studied), AIMLESS, SHREWD]
    harmless = [belief.weights(Role.STEERING, names)[PLAIN] for belief in memory.beliefs.values()]
    spoiling = 1 - sum(harmless) / len(harmless)
    if spoiling > _USUAL_SPOILING:
        return studied.kept[memory.seat]
    return (yield from kept_worth(studied.position, memory.seat, spoiling))
