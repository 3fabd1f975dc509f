"""The rivals between `random` and `expert`. Each has one habit that a person can find and use.

They err as people do: by overlooking a small difference, never by looking at a hidden card.
"""

from dataclasses import replace
from random import Random

from wette.engine.goals import meets
from wette.engine.moves import Move, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.balance import Bounds
from wette.strategy.expert.play import drawn_from
from wette.strategy.expert.points import ForPoints, for_points
from wette.strategy.expert.position import Position, positions
from wette.strategy.expert.prices import at_fixed_prices
from wette.strategy.outlook import Places
from wette.strategy.simple import bet_of, by_safety, chase_cards, steadily
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import CHOICES, move_holding

_DREAMERS_BLUR = 0.62  # of the best hold's worth: what goes unnoticed
_SELDOM = 0.2  # of how often the book would
_MEDDLERS_SUSPICION, _TRICKSTERS_SUSPICION = 0.9, 0.35


def dreamily(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    """Bets its biggest card, whatever the dice show, and keeps dice by feel."""
    if view.phase is Phase.BET:
        ranked = sorted(view.hand(seat), key=lambda card: -card.points - chance.random())
        return bet_of(seat, tuple(ranked[: view.table.rules.sets]))
    plan = yield from chase_cards(view.shown)
    if all(meets(view.dice, card.goal) for card in view.shown):
        return Stand()
    worths = {held: plan.worth(view.dice, held, view.rerolls_left) for held in CHOICES}
    enough = (1 - _DREAMERS_BLUR) * max(worths.values())
    return move_holding(chance.choice([held for held in CHOICES if worths[held] >= enough]))


def hastily(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    """Bets as `steady` does, but has no patience for a second re-roll."""
    if view.phase is Phase.BET:
        return (yield from steadily(view, seat, chance))
    plan = yield from chase_cards(view.shown)
    return Stand() if view.rerolls else move_holding(plan.best_hold(view.dice, 1))


def meddlingly(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    """Counts on the obvious card from everyone else, and gives its own cards a fixed price."""
    position = (yield from positions(view))[-1]
    stakes = ForPoints(position, {s: at_fixed_prices(position, s) for s in position.seats})
    book = yield from stakes.solve(_suspecting(position, seat, _MEDDLERS_SUSPICION))
    return (yield from drawn_from(stakes, book, view, seat, chance))


def trickily(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    """Plans its hand and bluffs by the book, but never learns and seldom hides its obvious card."""
    position = (yield from positions(view))[-1]
    stakes, obvious = (yield from for_points(position)), _obvious(position, seat)
    book = yield from stakes.solve(_suspecting(position, seat, _TRICKSTERS_SUSPICION))
    shows = all(meets(position.dice, card.goal) for card in position.layout.cards(obvious))
    if shows and seat != position.active:
        mix = {**book.mixes[seat], obvious: _SELDOM * book.mixes[seat][obvious]}
        book = replace(book, mixes={seat: mix})
    return (yield from drawn_from(stakes, book, view, seat, chance))


def _suspecting(position: Position, seat: int, share: float) -> Bounds:
    """The active seat takes the hidden bets to be the obvious ones for this share of the time."""
    others = position.others if seat == position.active else ()
    return Bounds(dict.fromkeys(others, share), {s: {_obvious(position, s): 1} for s in others})


def _obvious(position: Position, seat: int) -> Places:
    ranked = by_safety(position.layout.cards(position.hands[seat]), position.dice)
    return position.layout.places(ranked[: position.rules.sets])
