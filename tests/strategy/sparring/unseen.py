"""Three styles that are kept out of the expert's tuning. Measure against them; never tune."""

from dataclasses import replace
from random import Random

from tests.strategy.sparring.ring import Ring
from wette.strategy import odds
from wette.strategy.simple import by_promise, chase_cards
from wette.strategy.slicing import finish
from wette.strategy.steering import move_holding


def spoiler(view):
    """Takes everyone for `steady`, and plays the best answer to that."""
    ring, sets = Ring(view), view.table.rules.sets
    if view.seat != view.active:
        chased = finish(by_promise(view.hand(view.active), ring.dice))[:sets]
        course = ring.course(ring.layout.places(chased), [0] * len(ring.points))
        return ring.bet(ring.best_hidden(view.seat, course))
    obvious = [c for s in ring.others for c in ring.safest_first(view.hand(s), ring.dice)[:sets]]
    threats = ring.threats([obvious.count(card) for card in range(len(ring.points))])
    return ring.steer(threats) if view.shown else ring.bet(ring.best_shown(threats))


def gambler(seed):
    """Goes by feel, overrates long shots, grows bolder when behind and never spoils."""
    chance = Random(seed)

    def choose(view):
        if view.shown:
            plan = finish(chase_cards(view.shown))
            return move_holding(plan.best_hold(view.dice, view.rerolls_left))
        caution = 0.8 if view.scores[view.seat] < max(view.scores) else 1.5
        rerolls = 2 if view.seat == view.active else 1

        def appeal(card):
            hope = float(odds.chance(card.goal, view.dice, rerolls)) ** caution
            return card.points * (hope - 0.25) + chance.gauss(0, 0.7)

        cards = sorted(view.hand(view.seat), key=appeal, reverse=True)[: view.table.rules.sets]
        ring = Ring(view)
        return ring.bet(ring.layout.places(cards))

    return choose


def stalker(view):
    """Counts how far down its safest cards each rival bets, and expects the same of everyone."""
    ring = Ring(view)
    expected = [0.0] * len(ring.points)
    for seat in ring.others:
        ranked = ring.safest_first(view.hand(seat), ring.dice)
        habit = _habit(ring, seat)[: len(ranked)]
        for card, weight in zip(ranked, habit, strict=True):
            expected[card] += view.table.rules.sets * weight / sum(habit)
    threats = ring.threats(expected)
    if view.shown:
        return ring.steer(threats)
    shown = ring.best_shown(threats)
    if view.seat == view.active:
        return ring.bet(shown)
    return ring.bet(ring.best_hidden(view.seat, ring.course(shown, threats)))


def _habit(ring, seat):
    view = ring.view
    counts = [1.5 / (rank + 1) for rank in range(len(ring.points) * view.table.rules.sets)]
    for index, past in enumerate(view.settled):
        hand = replace(view, settled=view.settled[:index]).hand(seat)
        ranked = ring.safest_first(hand, past.rolls[0])
        for outcome in past.outcomes:
            if outcome.seat == seat != past.active:
                counts[ranked.index(ring.layout.places([outcome.card])[0])] += 1
    return counts
