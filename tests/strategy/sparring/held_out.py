"""Three opponents held out for the expert. Measure it against them, but never tune it on them.

The coach was tuned on `gambler` and `stalker`. Its held-out players are the `relatives`.
"""

from dataclasses import replace
from random import Random

from tests.strategy.sparring.simple_round import SimpleRound
from wette.strategy import odds
from wette.strategy.heuristics import plan_for_cards, rank_by_expected_points
from wette.strategy.slicing import finish
from wette.strategy.steering import move_for_hold


def spoiler(view):
    """Assumes that everyone plays as `steady` does, and plays the best response to that."""
    round_, sets = SimpleRound(view), view.table.rules.sets
    if view.seat != view.active:
        chased = finish(rank_by_expected_points(view.hand(view.active), round_.dice))[:sets]
        chances = round_.card_chances(round_.deck.indices(chased), [0] * len(round_.points))
        return round_.bet_move(round_.best_hidden(view.seat, chances))
    obvious = [
        c
        for s in round_.hidden_seats
        for c in round_.safest_first(view.hand(s), round_.dice)[:sets]
    ]
    penalties = round_.penalties([obvious.count(card) for card in range(len(round_.points))])
    return (
        round_.steering_move(penalties)
        if view.shown
        else round_.bet_move(round_.best_shown(penalties))
    )


def gambler(seed):
    """Returns a player who bets noisily, and likes long shots more when behind.

    It steers for its own cards alone.
    """
    rng = Random(seed)

    def choose(view):
        if view.shown:
            plan = finish(plan_for_cards(view.shown))
            return move_for_hold(plan.best_hold(view.dice, view.rerolls_left))
        caution = 0.8 if view.scores[view.seat] < max(view.scores) else 1.5
        rerolls = 2 if view.seat == view.active else 1

        def appeal(card):
            hope = float(odds.chance(card.goal, view.dice, rerolls)) ** caution
            return card.points * (hope - 0.25) + rng.gauss(0, 0.7)

        cards = sorted(view.hand(view.seat), key=appeal, reverse=True)[: view.table.rules.sets]
        round_ = SimpleRound(view)
        return round_.bet_move(round_.deck.indices(cards))

    return choose


def stalker(view):
    """Counts how often each opponent hides their safest card, second safest and so on.

    It plays the best response to those counts.
    """
    round_ = SimpleRound(view)
    expected = [0.0] * len(round_.points)
    for seat in round_.hidden_seats:
        ranked = round_.safest_first(view.hand(seat), round_.dice)
        counts = _rank_counts(round_, seat)[: len(ranked)]
        for card, weight in zip(ranked, counts, strict=True):
            expected[card] += view.table.rules.sets * weight / sum(counts)
    penalties = round_.penalties(expected)
    if view.shown:
        return round_.steering_move(penalties)
    shown = round_.best_shown(penalties)
    if view.seat == view.active:
        return round_.bet_move(shown)
    return round_.bet_move(round_.best_hidden(view.seat, round_.card_chances(shown, penalties)))


def _rank_counts(round_, seat):
    """Returns how often the seat hid its card of each safety rank, on top of a prior."""
    view = round_.view
    counts = [1.5 / (rank + 1) for rank in range(len(round_.points) * view.table.rules.sets)]
    for index, past in enumerate(view.settled):
        hand = replace(view, settled=view.settled[:index]).hand(seat)
        ranked = round_.safest_first(hand, past.rolls[0])
        for outcome in past.outcomes:
            if outcome.seat == seat != past.active:
                counts[ranked.index(round_.deck.indices([outcome.card])[0])] += 1
    return counts
