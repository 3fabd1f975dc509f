"""Plays each round's equilibrium, found by fictitious play with fixed card prices."""

from operator import mul
from random import Random

from tests.strategy.sparring.ring import Ring

STEPS = 200
SEARCH_EVERY = 20  # steps; in between, the active player answers with a steering already found
SETTLING = 40  # early steps, which are never played


def bluffer(seed):
    chance, drawn = Random(seed), {}

    def choose(view):
        ring = Ring(view)
        if view.shown:
            return ring.steer(drawn["threats"])
        shown, drawn["threats"], hidden = chance.choice(fictitious_play(ring)[SETTLING:])
        return ring.bet(shown if view.seat == view.active else hidden[view.seat])

    return choose


def fictitious_play(ring):
    """Each step's best answers to the average of all the steps before."""
    cards = range(len(ring.points))
    counts, courses = [0] * len(cards), [0.0] * len(cards)
    threats, lines, steps = [0.0] * len(cards), [], []
    bets = {seat: ring.bets(seat) for seat in [ring.view.active, *ring.others]}

    def worth(line):
        return line[0] - sum(map(mul, threats, line[2]))

    for step in range(STEPS):
        if step == 0 or step % SEARCH_EVERY == SEARCH_EVERY // 2:
            leading = dict.fromkeys(line[1] for line in sorted(lines, key=worth, reverse=True))
            for bet in list(leading)[:3] if step > SEARCH_EVERY else bets[ring.view.active]:
                course = ring.course(bet, threats)
                lines.append((ring.shown_worth(bet, course), bet, course, threats))
        _, shown, course, _ = max(lines, key=worth)
        courses = [total + chance for total, chance in zip(courses, course, strict=True)]
        mean = [total / (step + 1) for total in courses]
        worths = [ring.hidden_worth((card,), mean) for card in cards].__getitem__
        hidden = {s: max(bets[s], key=lambda bet: sum(map(worths, bet))) for s in ring.others}
        steps.append((shown, threats, hidden))
        for card in sum(hidden.values(), ()):
            counts[card] += 1
        threats = ring.threats([count / (step + 1) for count in counts])
    return steps
