"""The rivals between `random` and `expert`. Each has one habit that a person can find and use.

They err as people do: by overlooking a small difference, never by looking at a hidden card.
"""

from dataclasses import replace
from random import Random

from wette.engine.goals import meets
from wette.engine.moves import Move, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.balance import FREE, Balance, Bounds
from wette.strategy.expert.play import drawn_from
from wette.strategy.expert.points import ForPoints
from wette.strategy.expert.position import Position, positions
from wette.strategy.expert.prices import at_fixed_prices
from wette.strategy.expert.study import study
from wette.strategy.simple import bet_of, by_safety, chase_cards, steadily
from wette.strategy.steering import CHOICES, move_holding
from wette.strategy.thought import Thought, remembered

_DREAMERS_BLUR = 0.62  # of the best hold's worth: what goes unnoticed
_SELDOM = 0.2  # of how often the book would
_MEDDLERS_SUSPICION, _TRICKSTERS_SUSPICION = 0.75, 0.35


def dreamily(view: View, seat: int, chance: Random) -> Thought[Move]:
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


def hastily(view: View, seat: int, chance: Random) -> Thought[Move]:
    """Bets as `steady` does, but has no patience for a second re-roll."""
    if view.phase is Phase.BET:
        return (yield from steadily(view, seat, chance))
    plan = yield from chase_cards(view.shown)
    return Stand() if view.rerolls else move_holding(plan.best_hold(view.dice, 1))


def meddlingly(view: View, seat: int, chance: Random) -> Thought[Move]:
    """Plays each round for points, and counts on the obvious card from everyone else."""
    position = (yield from positions(view))[-1]
    stakes, book = yield from _meddling(position, seat == position.active)
    return (yield from drawn_from(stakes, book, view, seat, chance))


def trickily(view: View, seat: int, chance: Random) -> Thought[Move]:
    """Bluffs by the book and never learns, but seldom hides its obvious card."""
    studied = yield from study((yield from positions(view))[-1])
    position, book, obvious = studied.position, studied.balance, studied.obvious[seat]
    if seat == position.active:
        book = yield from studied.stakes.solve(
            _suspecting(position, _TRICKSTERS_SUSPICION), book.lines
        )
    elif all(meets(view.dice, card.goal) for card in position.layout.cards(obvious)):
        mix = {**book.mixes[seat], obvious: _SELDOM * book.mixes[seat].get(obvious, 0)}
        book = replace(book, mixes={seat: mix})
    return (yield from drawn_from(studied.stakes, book, view, seat, chance))


@remembered(2)
def _meddling(position: Position, active: bool) -> Thought[tuple[ForPoints, Balance]]:
    stakes = ForPoints(position, {seat: at_fixed_prices(position, seat) for seat in position.seats})
    bounds = _suspecting(position, _MEDDLERS_SUSPICION) if active else FREE
    return stakes, (yield from stakes.solve(bounds))


def _suspecting(position: Position, share: float) -> Bounds:
    """The hidden bets are taken to be the obvious ones for this share of the time."""
    obvious = {}
    for seat in position.others:
        ranked = by_safety(position.layout.cards(position.hands[seat]), position.dice)
        obvious[seat] = {position.layout.places(ranked[: position.rules.sets]): 1.0}
    return Bounds(dict.fromkeys(obvious, share), obvious)
