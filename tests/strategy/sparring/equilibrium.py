"""An opponent who bluffs: it plays each round's equilibrium, found by fictitious play."""

from operator import mul
from random import Random

from tests.strategy.sparring.simple_round import SimpleRound

STEPS = 200
SEARCH_EVERY = 20  # steps; in between, the thrower chooses among the steerings already found
BURN_IN = 40  # early steps, whose strategies are too poor to be played


def bluffer(seed):
    """Returns a player for one game, which plays a random step of the fictitious play."""
    rng, drawn = Random(seed), {}

    def choose(view):
        round_ = SimpleRound(view)
        if view.shown:
            return round_.steering_move(drawn["penalties"])
        shown, drawn["penalties"], hidden = rng.choice(fictitious_play(round_)[BURN_IN:])
        return round_.bet_move(shown if view.seat == view.active else hidden[view.seat])

    return choose


def fictitious_play(round_):
    """Returns each step's best responses to the average of the steps before it.

    A step is the thrower's bet, the penalties that they steer against, and the hidden bets by
    seat. A strategy of the thrower is its own value, its bet, the cards' chances and the penalties.
    """
    cards = range(len(round_.points))
    counts, totals = [0] * len(cards), [0.0] * len(cards)
    penalties, strategies, steps = [0.0] * len(cards), [], []
    bets = {seat: round_.bets(seat) for seat in [round_.view.active, *round_.hidden_seats]}

    def value(strategy):
        return strategy[0] - sum(map(mul, penalties, strategy[2]))

    for step in range(STEPS):
        if step == 0 or step % SEARCH_EVERY == SEARCH_EVERY // 2:
            leading = dict.fromkeys(
                strategy[1] for strategy in sorted(strategies, key=value, reverse=True)
            )
            for bet in list(leading)[:3] if step > SEARCH_EVERY else bets[round_.view.active]:
                chances = round_.card_chances(bet, penalties)
                strategies.append((round_.shown_value(bet, chances), bet, chances, penalties))
        _, shown, chances, _ = max(strategies, key=value)
        totals = [total + chance for total, chance in zip(totals, chances, strict=True)]
        mean = [total / (step + 1) for total in totals]
        value_of = [round_.hidden_value((card,), mean) for card in cards].__getitem__
        hidden = {
            s: max(bets[s], key=lambda bet: sum(map(value_of, bet))) for s in round_.hidden_seats
        }
        steps.append((shown, penalties, hidden))
        for card in sum(hidden.values(), ()):
            counts[card] += 1
        penalties = round_.penalties([count / (step + 1) for count in counts])
    return steps
