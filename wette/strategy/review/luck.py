"""Luck: what the dice are worth after a throw, less the exact mean over all that could have come.

So it averages zero whatever the players do, and however rough the measure of worth may be.
"""

from operator import mul

from wette.engine.dice import POSITIONS, REROLLS
from wette.engine.scoring import CAPTURE_POINTS, Round
from wette.strategy.expert.prices import gains, kept_worth
from wette.strategy.expert.prospects import prospects
from wette.strategy.expert.stakes import plan_against, threats_of
from wette.strategy.expert.study import Study
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import number


def opening_luck(study: Study) -> SlicedComputation[tuple[float, ...]]:
    """A first throw is worth as much to a seat as the bet that suits it best."""
    position = study.position
    ahead = yield from prospects(position.layout)
    kind = ahead.kind_of[number(position.dice)]
    luck = []
    for seat in position.seats:
        rows = yield from gains(position, seat == position.active)
        options = []
        for bet, later in (yield from kept_worth(position, seat)).items():
            yield
            options.append([sum(gain, later) for gain in zip(*(rows[c] for c in bet), strict=True)])
        worths = [max(option) for option in zip(*options, strict=True)]
        luck.append(worths[kind] - sum(map(mul, ahead.weights, worths)))
    return tuple(luck)


def reroll_luck(study: Study, settled: Round, turn: int) -> tuple[float, ...]:
    """After a re-roll the dice are worth the points that the cards on the table can expect."""
    position, layout = study.position, study.position.layout
    threats = threats_of(position, study.balance.mixes)
    plan = plan_against(position, position.bet_in(settled, position.active), threats)
    held = tuple(die for die in POSITIONS if die not in settled.rerolls[turn])
    before = layout.chances(plan.worth(settled.rolls[turn], held, REROLLS - turn))
    after = layout.chances(plan.best(settled.rolls[turn + 1], REROLLS - turn - 1))
    luck = [0.0] * len(position.seats)
    for seat in position.seats:
        for card in position.bet_in(settled, seat):
            change = after[card] - before[card]
            luck[seat] += change * layout.points[card]
            if seat != position.active:
                luck[position.active] -= change * CAPTURE_POINTS
    return tuple(luck)
