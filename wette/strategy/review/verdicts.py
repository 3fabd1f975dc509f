"""What a decision cost, judged by what its player could know.

Nobody knows how the others will play, so there are several fair readings of a round. A move is a
mistake only if one other move beats it on every reading, and it costs the smallest such margin.
A bluff that pays on any of them is sound.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

from wette.engine.dice import REROLLS, Dice, Positions
from wette.strategy.expert.stakes import (
    Threats,
    Worths,
    best_of,
    payoffs_of,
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
    return _verdict(readings, bet, position.unit)


def judge_hold(
    study: Study, shown: Places, dice: Dice, rerolls: int, held: Positions
) -> Thought[tuple[Positions, float]]:
    """Likewise for the dice that were kept."""
    layout, readings = study.position.layout, []
    for threats in _threats(study):
        yield
        payoffs = payoffs_of(study.position, shown, threats)
        plan = layout.plan(payoffs)
        readings.append(
            {h: layout.expected(plan.worth(dice, h, rerolls), payoffs) for h in CHOICES}
        )
    return _verdict(readings, held, study.position.unit)


def _threats(study: Study) -> list[Threats]:
    return [study.balance.threats, study.obvious_threats]


def _active_worths(study: Study, bets: list[Places], threats: Threats) -> Thought[Worths]:
    position, layout, worths = study.position, study.position.layout, {}
    for bet in dict.fromkeys(bets):
        yield
        payoffs = payoffs_of(position, bet, threats)
        now = layout.expected(layout.plan(payoffs).best(position.dice, REROLLS), payoffs)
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
