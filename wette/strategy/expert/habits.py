"""Habits that a player may have, and what each of them would do in one round.

No list holds every style, so each habit is blurred, and a player is taken for a blend of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.scoring import Round
from wette.strategy.expert.balance import Play
from wette.strategy.expert.position import Mix, Position
from wette.strategy.expert.prices import at_fixed_prices
from wette.strategy.expert.stakes import (
    Threats,
    Worths,
    blend,
    leaning_to,
    payoffs_of,
    threats_of,
    worths_of,
)
from wette.strategy.expert.study import Study
from wette.strategy.outlook import Aim, Chances, Places
from wette.strategy.slicing import SlicedComputation, remembered
from wette.strategy.steering import ALL, CHOICES, number

PLAIN = "plain"  # does the obvious, as `steady` does
BALANCED = "balanced"  # plays the round's equilibrium
PRICED = "priced"  # plays the equilibrium at fixed card prices
AIMLESS = "aimless"  # does anything
SHREWD = "shrewd"  # sees through the expert, and plays the best answer
EXPERT = "expert"  # reads the table as the expert does; only the coach allows for that
WARY = "wary"  # steers against the obvious bets
FEARFUL = "fearful"  # steers against every card that could lie hidden
STEERING = (PLAIN, BALANCED, PRICED, WARY, FEARFUL, AIMLESS, SHREWD)

Weights = Mapping[str, float]  # by habit

_BET_BLUR, _HOLD_BLUR = 0.35, 0.12  # differences that a player overlooks, in standard points
_AS_GOOD = 0.01  # a difference that even a solver overlooks
_DISCORD = 0.25  # how far two players' solutions of the same round disagree
_SLIP = 0.03  # how often anyone does something else entirely


@remembered(5)
def betting_habits(study: Study, seat: int) -> SlicedComputation[dict[str, Mix]]:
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
        habits[name] = _leaning(position, taste)
    course = study.own_chances if active else study.priced.course
    priced = _leaning(position, worths_of(prizes, course, keeping["thrifty"]))
    if active:
        balanced = _leaning(position, worths_of(prizes, course, study.kept[seat]))
    else:
        balanced = answering(study, seat, study.balance.play)
    habits[BALANCED] = roughly(study.balance.mixes[seat], balanced)
    habits[PRICED] = roughly(study.priced.mixes[seat], priced)
    habits[PLAIN] = {study.obvious[seat]: 1}
    habits[AIMLESS] = _anything(study, seat)
    return habits


def roughly(solution: Mix, near: Mix) -> Mix:
    return blend([(1 - _DISCORD, solution), (_DISCORD, near)])


def answering(study: Study, seat: int, play: Play) -> Mix:
    """The hidden bets of a player who knows how the dice will be steered."""
    return leaning_to(study.stakes.hidden_worths(seat, play), _BET_BLUR * study.stakes.unit)


def _leaning(position: Position, worths: Worths) -> Mix:
    return leaning_to(worths, _BET_BLUR * position.unit)


def fears(study: Study) -> dict[str, Threats]:
    """What the active player steers against, under each habit that needs no solver."""
    position = study.position
    anything = {seat: _anything(study, seat) for seat in position.others}
    return {
        PLAIN: [0.0] * len(position.live),
        WARY: study.obvious_threats,
        FEARFUL: threats_of(position, anything),
    }


def bet_likelihoods(habits: Mapping[str, Mix], bet: Places) -> dict[str, float]:
    slip = _SLIP * habits[AIMLESS][bet]
    return {name: slip + (1 - _SLIP) * mix.get(bet, 0) for name, mix in habits.items()}


def steering_likelihoods(
    study: Study, solved: Mapping[str, Aim], settled: Round
) -> SlicedComputation[Weights]:
    """How likely each habit was to keep the dice that were kept. `solved` are further aims."""
    position, layout = study.position, study.position.layout
    shown, turns = position.bet_in(settled, position.active), list(_holds(settled))
    feared = {**fears(study), PRICED: threats_of(position, study.priced.mixes)}
    aims = {name: payoffs_of(position, shown, threats) for name, threats in feared.items()}
    aims[BALANCED] = yield from study.stakes.aim(shown, study.balance.mixes)
    aims |= solved
    likelihoods = dict.fromkeys(aims, 1.0)
    for name, aim in aims.items():
        yield
        plan, unit = layout.plan(aim), position.unit if name in feared else study.stakes.unit
        for turn, (dice, holds, held) in enumerate(turns):
            worths = {hold: layout.payoff(plan.worth(dice, hold, REROLLS - turn)) for hold in holds}
            likelihoods[name] *= _hold_likelihood(worths, held, unit)
    return {**likelihoods, AIMLESS: 1 / prod(len(holds) for _, holds, _ in turns)}


def _holds(settled: Round) -> Iterator[tuple[Dice, list[Positions], Positions]]:
    """For each decision: the dice, the holds that keep different faces, and the one chosen."""
    for dice, free in zip(settled.rolls[:REROLLS], (*settled.rerolls, ()), strict=False):
        holds = {number(tuple(dice[die] for die in held)): held for held in CHOICES}
        kept = number(tuple(dice[die] for die in POSITIONS if die not in free))
        yield dice, list(holds.values()), holds[kept]


def _hold_likelihood(worths: Mapping[Positions, float], held: Positions, unit: float) -> float:
    """Half the players find the very best hold, and stand if that is as good; half come near."""
    most = max(worths.values()) - _AS_GOOD * unit
    best = [hold for hold, worth in worths.items() if worth >= most]
    best = [ALL] if ALL in best and worths[ALL] == max(worths.values()) else best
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
