"""The rivals between `random` and `expert`. Each has one habit that a person can find and use.

They err as people do: by overlooking a small difference, never by looking at a hidden card.
"""

from collections.abc import Callable, Sequence
from random import Random

from wette.engine.cards import Card, Cards
from wette.engine.dice import REROLLS
from wette.engine.goals import Joker, meets
from wette.engine.moves import Move, Stand
from wette.engine.scoring import CAPTURE_POINTS
from wette.engine.view import Phase, View
from wette.strategy.odds import chase
from wette.strategy.outlook import Layout, lay_out
from wette.strategy.simple import bet_of, by_promise, by_safety, chase_cards, steadily
from wette.strategy.steering import CERTAIN, CHOICES, Plan, move_holding
from wette.strategy.thought import Thought

_DREAMERS_BLUR = 0.5  # of the best hold's worth: what goes unnoticed
_PRICE = 0.35  # what using a card up is felt to cost, as a share of its points


def dreamily(view: View, seat: int, chance: Random) -> Thought[Move]:
    """Bets its biggest card, whatever the dice show, and keeps dice by feel."""
    if view.phase is Phase.BET:
        return _best(view, seat, lambda card: card.points + chance.random())
    plan = yield from chase_cards(view.shown)
    if _made(view):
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
    """Bets as `steady` does, and steers against the best card that the first throw showed."""
    if view.phase is Phase.BET:
        return (yield from steadily(view, seat, chance))
    layout = yield from lay_out(view.table.deck)
    plan = _spoiling(layout, view, view.shown)
    return move_holding(plan.best_hold(view.dice, view.rerolls_left))


def trickily(view: View, seat: int, chance: Random) -> Thought[Move]:
    """Takes everyone for a meddler, so it hides anything but its obvious card."""
    if view.phase is Phase.STEER:
        return (yield from meddlingly(view, seat, chance))
    hand, sets = view.hand(seat), view.table.rules.sets
    if seat == view.active:
        chances = {}
        for card in hand:
            chances[card] = (yield from chase(card.goal)).best(view.dice, REROLLS) / CERTAIN
        return _best(view, seat, lambda card: card.points * (chances[card] - _PRICE))
    layout = yield from lay_out(view.table.deck)
    chased = (yield from by_promise(view.hand(view.active), view.dice))[:sets]
    course = layout.chances(_spoiling(layout, view, chased).best(view.dice, REROLLS))
    obvious = by_safety(hand, view.dice)[0]

    def appeal(card: Card) -> tuple[bool, float]:
        hope = course[layout.deck.index(card)] * _can_hide(view, card)
        shows = card == obvious and meets(view.dice, card.goal)
        return not shows, (card.points + CAPTURE_POINTS) * hope - _PRICE * card.points

    return _best(view, seat, appeal)


def _best(view: View, seat: int, appeal: Callable[[Card], float | Sequence[float]]) -> Move:
    ranked = sorted(view.hand(seat), key=appeal, reverse=True)  # type: ignore[arg-type]
    return bet_of(seat, tuple(ranked[: view.table.rules.sets]))


def _made(view: View) -> bool:
    return all(meets(view.dice, card.goal) for card in view.shown)


def _can_hide(view: View, card: Card) -> bool:
    return view.table.rules.joker == "owner" or not isinstance(card.goal, Joker)


def _spoiling(layout: Layout, view: View, shown: Cards) -> Plan:
    """The steering of an active player who expects the obvious bet from everyone."""
    others = [seat for seat in range(len(view.table.seats)) if seat != view.active]
    stakes = [float(shown.count(card) * card.points) for card in layout.deck]
    for seat in others:
        for card in by_safety(view.hand(seat), view.rolls[0])[: view.table.rules.sets]:
            stakes[layout.deck.index(card)] -= card.points / len(others) + CAPTURE_POINTS
    return layout.plan(layout.payoffs(stakes))
