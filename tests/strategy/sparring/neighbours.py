"""Three neighbours, written from the rules alone, who judge by eye. They need one set of cards.

The coach was tuned on all three.
"""

import random

from wette.engine.goals import Groups, Joker, Only, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand


def _look(goal, dice, taste=0):
    """Returns the dice to throw for a goal, and how many seem wrong. `taste` favours big faces."""
    if meets(dice, goal):
        return [], 0
    if isinstance(goal, Total):
        sign, short = (1, goal.low - sum(dice)) if sum(dice) < goal.low else (-1, 0)
        gap = 0.4 + (short or sum(dice) - goal.high) / 3.5
        worst = sorted(range(5), key=lambda i: sign * dice[i])
        poor = [i for i in worst if sign * (dice[i] - 3.5) < 0] or worst[:1]
        return (poor[: round(gap + 0.3)] if goal.high - goal.low < 5 else poor), gap
    if isinstance(goal, Only):
        wrong = [i for i in range(5) if dice[i] not in goal.faces]
        return wrong, 0.8 * len(wrong)
    if isinstance(goal, Groups):
        faces = sorted(set(dice), key=lambda face: (-dice.count(face), -taste * face))
        groups = zip(faces, sorted(goal.sizes, reverse=True), strict=False)
        want, need = [f for f, n in groups for _ in range(n)], sum(goal.sizes)
    elif isinstance(goal, Run):
        runs = [range(low, low + goal.length) for low in range(1, 8 - goal.length)]
        best = max(runs, key=lambda r: (len(set(r) & set(dice)), -abs(r[0] + r[-1] - 7 - taste)))
        want, need = list(best), goal.length
    else:
        want, need = list(goal.faces), len(goal.faces)
    spare = list(range(5))
    for face in want:
        spare = [i for i in spare if i != next((j for j in spare if dice[j] == face), None)]
    gap = need - 5 + len(spare)
    if isinstance(goal, Groups) and len(set(dice)) < 5:  # Beside a pair, lone dice go back in.
        spare = [i for i in range(5) if i in spare or dice.count(dice[i]) == 1]
    return spare or list(range(5)), gap


def _bet(view, rng, appeal, noise):
    """Bets the card that appeals most just now. `appeal` takes a card and how far off it seems."""
    felt = {c: appeal(c, _look(c.goal, view.dice)[1]) for c in view.hand(view.seat)}
    return Bet(view.seat, (max(felt, key=lambda c: felt[c] + rng.gauss(0, noise)).id,))


def _throw(view, rng, spare, slip):
    """Throws `spare`, or stands if it is empty. With chance `slip`, one die is misjudged."""
    if not spare or not view.rerolls_left:
        return Stand()
    if rng.random() < slip:
        spare = set(spare) ^ {rng.randrange(5)} or spare
    return Reroll(tuple(sorted(spare)))


def schoolchild(seed):
    """A child who grabs what the dice show now, loves big cards, and throws again for fun."""
    rng = random.Random(seed)

    def choose(view):
        def appeal(card, gap):
            if isinstance(card.goal, Joker):  # A treasure, saved for a throw of one's own.
                return 2.6 if view.seat == view.active else -1.5
            sums = isinstance(card.goal, Total) and rng.random() < 0.45  # Adding up is a chore.
            lure = 0.25 if view.seat == view.active else 0.12
            return 0 if sums else 2.5 * (gap == 0) + 1.5 - 0.9 * gap + lure * card.points

        if not view.shown:
            return _bet(view, rng, appeal, 0.9)
        goal = view.shown[0].goal
        spare, gap = _look(goal, view.dice, taste=1)
        if isinstance(goal, Joker) and rng.random() < 0.55:
            return _throw(view, rng, range(5), 0)
        if gap >= 2 and rng.random() < 0.2:  # Loses patience and sweeps them all up.
            return _throw(view, rng, range(5), 0)
        return _throw(view, rng, spare, 0.14)

    return choose


def aunt(seed):
    """A careful, kindly adult who banks sure cards, puts off hard ones, and stops once safe."""
    rng = random.Random(seed)

    def choose(view):
        def appeal(card, gap):
            if isinstance(card.goal, Joker):  # Her way out of a throw that suits nothing.
                return 1.3 if view.seat == view.active else 0.75
            if view.seat == view.active:
                return (1 if gap == 0 else 0.72 * 0.5 ** (gap - 1)) * (1.2 + 0.32 * card.points)
            return 1.9 + 0.15 * card.points if gap == 0 else 2.1 - 0.6 * gap - 0.1 * card.points

        if not view.shown:
            return _bet(view, rng, appeal, 0.3)
        return _throw(view, rng, _look(view.shown[0].goal, view.dice)[0], 0.04)

    return choose


def uncle(seed):
    """A teasing gambler who chases big cards, guesses the thrower's aim, and likes to spoil."""
    rng = random.Random(seed)

    def choose(view):
        def appeal(card, gap):
            if isinstance(card.goal, Joker):
                return 1.3 if view.seat == view.active else 1.1
            if view.seat == view.active:  # He dares more when he trails.
                return card.points * (0.72 if behind else 0.6) ** gap * (0.8 if gap else 0.9)
            rides = type(card.goal) is type(guess.goal) and not isinstance(card.goal, Total)
            return (1 + 0.4 * card.points) * 0.55**gap + 0.9 * (rides and gap < 2)

        if not view.shown:
            behind = max(view.scores) - view.scores[view.seat] >= 5
            theirs = view.hand(view.active)
            guess = max(theirs, key=lambda c: c.points * 0.5 ** _look(c.goal, view.dice)[1])
            return _bet(view, rng, appeal, 0.55)
        goal, dice = view.shown[0].goal, view.dice
        spare, gap = _look(goal, dice, taste=1)
        if gap == 0 and rng.random() < (0.3 if view.rerolls else 0.75):  # Safe, so he meddles.
            spare = [i for i in range(5) if i not in goal.matching_dice(dice)]
            if isinstance(goal, Joker | Show):  # Breaks up whatever looks good.
                spare = [i for i in spare if dice.count(dice[i]) > 1] or spare
            return _throw(view, rng, spare, 0)
        return _throw(view, rng, spare, 0.06)

    return choose
