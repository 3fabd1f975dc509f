"""What a decision cost, judged by what its player could know.

Nobody knows how the others will play, so there are several fair readings of a round. A move is a
mistake only if one other move beats it on every reading, and it costs the smallest such margin.
A bluff that pays on any of them is sound, and so is a move near the end that gives up points for
a better chance to win.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

from wette.engine.dice import REROLLS, Dice, Positions
from wette.strategy.expert import race
from wette.strategy.expert.stakes import (
    Threats,
    Worths,
    best_of,
    mean_of,
    payoffs_of,
    plan_against,
    worths_of,
)
from wette.strategy.expert.study import Study
from wette.strategy.outlook import Places
from wette.strategy.steering import CHOICES
from wette.strategy.thought import Thought

Option = TypeVar("Option", bound=Hashable)

_SLACK = 0.15  # a margin that the estimates cannot be trusted to see, in standard points
_PART_OF_THE_MIX = 0.05
_RIVAL_BETS = 4


def judge_bet(study: Study, seat: int, bet: Places) -> Thought[tuple[Places, float]]:
    """The better bet and the cost; the bet itself and 0 if it is sound."""
    position = study.position
    if study.balance.mixes[seat].get(bet, 0) >= _PART_OF_THE_MIX:
        return bet, 0.0
    if seat == position.active:
        rivals = [bet, *best_of(study.balance.mixes[seat], _RIVAL_BETS)]
        readings = []
        for threats in _threats(study):
            readings.append((yield from _active_worths(study, rivals, threats)))
    else:
        courses = (study.balance.course, study.obvious_course, study.wary_course)
        readings = [worths_of(position.swings, course, study.kept[seat]) for course in courses]
    tilted, kept = (yield from race.tilted(study, seat, study.kept[seat])), study.kept[seat]
    readings.append({b: worth + tilted[b] - kept[b] for b, worth in readings[0].items()})
    return _verdict(readings, bet, position.unit)


def judge_hold(
    study: Study, shown: Places, dice: Dice, rerolls: int, held: Positions
) -> Thought[tuple[Positions, float]]:
    """Likewise for the dice that were kept."""
    position, layout, readings = study.position, study.position.layout, []
    aims = [payoffs_of(position, shown, threats) for threats in _threats(study)]
    if position.rounds_left <= race.FINISH:
        wins = yield from race.winning_chances(position, study.kept, shown, study.balance.mixes)
        aims.append(mean_of((race.POINTS_TO_A_WIN * position.unit, 1), (wins, aims[0])))
    for payoffs in aims:
        yield
        plan = layout.plan(payoffs)
        readings.append({h: layout.payoff(plan.worth(dice, h, rerolls)) for h in CHOICES})
    return _verdict(readings, held, position.unit)


def _threats(study: Study) -> list[Threats]:
    return [study.balance.threats, study.obvious_threats]


def _active_worths(study: Study, bets: list[Places], threats: Threats) -> Thought[Worths]:
    position, layout, worths = study.position, study.position.layout, {}
    for bet in dict.fromkeys(bets):
        yield
        now = layout.payoff(plan_against(position, bet, threats).best(position.dice, REROLLS))
        worths[bet] = now + study.kept[position.active][bet]
    return worths


def _verdict(
    readings: Sequence[Mapping[Option, float]], played: Option, unit: float
) -> tuple[Option, float]:
    margins = {
        option: min(worths[option] - worths[played] for worths in readings)
        for option in readings[0]
    }
    better = max(margins, key=margins.__getitem__)
    return (better, margins[better]) if margins[better] > _SLACK * unit else (played, 0.0)
