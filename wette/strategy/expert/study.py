"""All that can be worked out about a round before anything is known of the players."""

from collections.abc import Mapping
from dataclasses import dataclass

from wette.strategy.expert.balance import Balance, balance
from wette.strategy.expert.position import Position
from wette.strategy.expert.prices import Kept, kept_worth
from wette.strategy.expert.stakes import Threats, course_of, plan_against, threats_of
from wette.strategy.outlook import Chances, Places, chances_when_chasing
from wette.strategy.simple import by_promise, by_safety
from wette.strategy.thought import Thought, remembered

ROUNDS_REMEMBERED = 24  # more than the longest game has

_SEARCHES = 4


@dataclass(frozen=True, eq=False)
class Study:
    position: Position
    kept: Mapping[int, Kept]
    balance: Balance
    obvious: Mapping[int, Places]  # each seat's bet if it plays as `steady` does
    obvious_threats: Threats
    obvious_course: Chances  # the obvious bet is chased
    wary_course: Chances  # it is chased while the obvious hidden bets are spoiled


@remembered(ROUNDS_REMEMBERED)
def study(position: Position) -> Thought[Study]:
    layout, dice = position.layout, position.dice
    kept, obvious = {}, {}
    for seat in position.seats:
        kept[seat] = yield from kept_worth(position, seat)
        hand = layout.cards(position.hands[seat])
        active = seat == position.active
        ranked = (yield from by_promise(hand, dice)) if active else by_safety(hand, dice)
        obvious[seat] = layout.places(ranked[: position.rules.sets])
    shown = obvious[position.active]
    threats = threats_of(position, {seat: {bet: 1} for seat, bet in obvious.items()})
    return Study(
        position=position,
        kept=kept,
        balance=(yield from balance(position, kept, _SEARCHES)),
        obvious=obvious,
        obvious_threats=threats,
        obvious_course=(yield from chances_when_chasing(layout, shown, dice)),
        wary_course=course_of(position, plan_against(position, shown, threats)),
    )
