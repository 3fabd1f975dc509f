"""Habits that a player may have, and what each of them would do in one round.

No list holds every style, so each habit is blurred, and a player is taken for a blend of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.scoring import Round
from wette.strategy.expert.position import Mix, Position
from wette.strategy.expert.prices import at_fixed_prices
from wette.strategy.expert.stakes import (
    Threats,
    Worths,
    blend,
    leaning_to,
    plan_against,
    threats_of,
    worths_of,
)
from wette.strategy.expert.study import Study
from wette.strategy.outlook import Chances, Places
from wette.strategy.steering import ALL, CHOICES, number
from wette.strategy.thought import Thought, remembered

PLAIN = "plain"  # does the obvious, as `steady` does
BALANCED = "balanced"  # plays the round's equilibrium
PRICED = "priced"  # plays the equilibrium at fixed card prices
AIMLESS = "aimless"  # does anything
SHREWD = "shrewd"  # sees through the expert, and plays the best answer

_BET_BLUR, _HOLD_BLUR = 0.35, 0.12  # differences that a player overlooks, in standard points
_DISCORD = 0.25  # how far two players' solutions of the same round disagree
_SLIP = 0.03  # how often anyone does something else entirely


@remembered(5)
def betting_habits(study: Study, seat: int) -> Thought[dict[str, Mix]]:
    """The mix of bets that follows from each habit."""
    position, tastes = study.position, _tastes(study, seat)
    active, keeping = seat == position.active, _keeping(study, seat)
    prizes = position.layout.points if active else position.swings
    for outlook, course in _courses(study, seat).items():
        yield
        for thrift, kept in keeping.items():
            tastes[f"{thrift}, {outlook}"] = worths_of(prizes, course, kept)
    habits = {}
    for name, taste in tastes.items():
        yield
        habits[name] = leaning(position, taste)
    solutions = (BALANCED, study.balance, "farsighted"), (PRICED, study.priced, "thrifty")
    for name, solved, thrift in solutions:
        course = study.own_chances if active else solved.course
        near = leaning(position, worths_of(prizes, course, keeping[thrift]))
        habits[name] = blend([(1 - _DISCORD, solved.mixes[seat]), (_DISCORD, near)])
    habits[PLAIN] = {study.obvious[seat]: 1}
    habits[AIMLESS] = _anything(study, seat)
    return habits


def leaning(position: Position, worths: Worths) -> Mix:
    return leaning_to(worths, _BET_BLUR * position.unit)


def steering_habits(study: Study) -> dict[str, Threats]:
    """What the active player steers against under each habit."""
    position = study.position
    anything = {seat: _anything(study, seat) for seat in position.others}
    return {
        PLAIN: [0.0] * len(position.live),
        BALANCED: study.balance.threats,
        PRICED: study.priced.threats,
        "wary": study.obvious_threats,
        "fearful": threats_of(position, anything),
    }


def bet_likelihoods(habits: Mapping[str, Mix], bet: Places) -> dict[str, float]:
    slip = _SLIP * habits[AIMLESS][bet]
    return {name: slip + (1 - _SLIP) * mix.get(bet, 0) for name, mix in habits.items()}


def steering_likelihoods(
    position: Position, habits: Mapping[str, Threats], settled: Round
) -> Thought[dict[str, float]]:
    """How likely each habit was to keep the dice that were kept."""
    layout, shown = position.layout, position.bet_in(settled, position.active)
    turns = list(_holds(settled))
    likelihoods = dict.fromkeys(habits, 1.0)
    for name, threats in habits.items():
        yield
        plan = plan_against(position, shown, threats)
        for turn, (dice, holds, held) in enumerate(turns):
            worths = {hold: layout.payoff(plan.worth(dice, hold, REROLLS - turn)) for hold in holds}
            likelihoods[name] *= _hold_likelihood(worths, held, position.unit)
    return {**likelihoods, AIMLESS: 1 / prod(len(holds) for _, holds, _ in turns)}


def _holds(settled: Round) -> Iterator[tuple[Dice, list[Positions], Positions]]:
    """For each decision: the dice, the holds that keep different faces, and the one chosen."""
    for dice, free in zip(settled.rolls[:REROLLS], (*settled.rerolls, ()), strict=False):
        holds = {number(tuple(dice[die] for die in held)): held for held in CHOICES}
        kept = number(tuple(dice[die] for die in POSITIONS if die not in free))
        yield dice, list(holds.values()), holds[kept]


def _hold_likelihood(worths: Mapping[Positions, float], held: Positions, unit: float) -> float:
    """Half the players find the very best hold, and stand if that is as good; half come near."""
    most = max(worths.values())
    best = [ALL] if worths[ALL] == most else [h for h, worth in worths.items() if worth == most]
    near = leaning_to(worths, _HOLD_BLUR * unit)[held]
    return (1 - _SLIP) * ((held in best) / len(best) + near) / 2 + _SLIP / len(worths)


def _anything(study: Study, seat: int) -> Mix:
    return dict.fromkeys(study.kept[seat], 1 / len(study.kept[seat]))


def _courses(study: Study, seat: int) -> dict[str, Chances]:
    """What a player may believe of each card's chance."""
    position = study.position
    lying = [float(met) for met in position.layout.met[number(position.dice)]]
    if seat == position.active:
        return {"own": study.own_chances, "lying": lying}
    return {
        "lying": lying,
        "riding": study.obvious_course,
        "dodging": study.wary_course,
        BALANCED: study.balance.course,
    }


def _keeping(study: Study, seat: int) -> dict[str, Worths]:
    """What a player may think of the hand that each bet leaves."""
    return {
        "lavish": at_fixed_prices(study.position, seat, price=0),
        "thrifty": at_fixed_prices(study.position, seat),
        "farsighted": study.kept[seat],
    }


def _tastes(study: Study, seat: int) -> dict[str, Worths]:
    """Habits that do not weigh points against chances."""
    position = study.position
    points, unit = position.layout.points, position.unit
    chances = study.own_chances if seat == position.active else study.obvious_course
    lying = position.layout.met[number(position.dice)]
    liking: dict[str, Sequence[float]] = {
        "bold": points,
        "meek": [-prize for prize in points],
        "careful": [5 * unit * chance for chance in chances],
        "contrary": [
            prize * chance * (not met)
            for prize, chance, met in zip(points, study.own_chances, lying, strict=True)
        ],
    }
    return {
        name: {bet: sum(likes[card] for card in bet) for bet in study.kept[seat]}
        for name, likes in liking.items()
    }
