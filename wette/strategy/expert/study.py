"""All that can be worked out about a round before anything is known of the players."""

from collections.abc import Mapping
from dataclasses import dataclass

from wette.strategy.expert.balance import Balance, Stakes, line_of
from wette.strategy.expert.duel import duel_of
from wette.strategy.expert.points import ForPoints, for_points
from wette.strategy.expert.position import Position
from wette.strategy.expert.prices import Kept, at_fixed_prices
from wette.strategy.expert.stakes import Threats, plan_against, threats_of
from wette.strategy.outlook import Chances, Places, chances_when_chasing
from wette.strategy.simple import by_promise, by_safety
from wette.strategy.slicing import SlicedComputation, remembered

ROUNDS_REMEMBERED = 24  # more than the longest game has


@dataclass(frozen=True, eq=False)
class Study:
    position: Position
    stakes: Stakes
    balance: Balance
    priced: Balance  # the equilibrium of players who put a fixed price on every card
    own_chances: Chances  # of each card, if the active player chases it
    obvious: Mapping[int, Places]  # each seat's bet if it plays as `steady` does
    obvious_threats: Threats
    obvious_course: Chances  # the obvious bet is chased
    wary_course: Chances  # it is chased while the obvious hidden bets are spoiled

    @property
    def kept(self) -> Mapping[int, Kept]:
        return self.stakes.kept


@remembered(ROUNDS_REMEMBERED)
def study(position: Position) -> SlicedComputation[Study]:
    layout, dice = position.layout, position.dice
    obvious = {}
    for seat in position.seats:
        hand = layout.cards(position.hands[seat])
        active = seat == position.active
        ranked = (yield from by_promise(hand, dice)) if active else by_safety(hand, dice)
        obvious[seat] = layout.places(ranked[: position.rules.sets])
    shown = obvious[position.active]
    threats = threats_of(position, {seat: {bet: 1} for seat, bet in obvious.items()})
    own_chances = []
    for card in range(len(layout.deck)):
        own_chances.append((yield from chances_when_chasing(layout, (card,), dice))[card])
    stakes: Stakes = (yield from duel_of(position)) or (yield from for_points(position))
    solved = yield from stakes.solve()
    priced = {seat: at_fixed_prices(position, seat) for seat in position.seats}
    return Study(
        position=position,
        stakes=stakes,
        balance=solved,
        priced=(yield from ForPoints(position, priced).solve(lines=solved.lines)),
        own_chances=own_chances,
        obvious=obvious,
        obvious_threats=threats,
        obvious_course=(yield from chances_when_chasing(layout, shown, dice)),
        wary_course=line_of(position, shown, plan_against(position, shown, threats)).course,
    )
