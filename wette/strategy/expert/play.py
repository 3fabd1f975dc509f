"""The expert's decisions."""

from random import Random

from wette.engine.moves import Move
from wette.engine.view import Phase, View
from wette.strategy.outlook import chances_when_chasing, lay_out
from wette.strategy.simple import bet_of, by_promise, steadily
from wette.strategy.thought import Thought


def expertly(view: View, seat: int, chance: Random) -> Thought[Move]:
    if view.phase is Phase.STEER or seat == view.active:
        return (yield from steadily(view, seat, chance))
    layout, sets = (yield from lay_out(view.table.deck)), view.table.rules.sets
    likely = yield from by_promise(view.hand(view.active), view.dice)
    chances = yield from chances_when_chasing(layout, layout.places(likely[:sets]), view.dice)
    worth = {
        card.id: card.points * (chances[place] - 0.3) + chance.random()
        for place, card in enumerate(layout.deck)
    }
    return bet_of(seat, tuple(sorted(view.hand(seat), key=lambda card: -worth[card.id]))[:sets])
