"""Four relatives, written from the rules alone and held out.

Measure the coach against them; never tune it on them.
"""

import random
from functools import cache

from wette.engine.goals import Groups, Joker, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = (0, 1, 2, 3, 4)


@cache
def _loose(goal, dice, greedy=False):
    """The dice that look useless for a goal. A greedy eye sees only the best faces."""
    if (used := goal.matching_dice(dice)) is not None:
        return tuple(i for i in ALL if i not in used)
    if isinstance(goal, Total):
        harm = [d if sum(dice) > goal.high else 7 - d for d in dice]
        return tuple(i for i in ALL if harm[i] >= min(max(harm), 3 if greedy else 4))
    if isinstance(goal, Groups):
        faces = sorted(set(dice), key=lambda f: (-dice.count(f), -f))
        groups = [[f] * size for f, size in zip(faces, goal.sizes, strict=False)]
        want = groups[0] + [f for g in groups[1:] for f in g if dice.count(f) > 1]
    elif isinstance(goal, Run):
        runs = [range(low, low + goal.length) for low in range(1, 8 - goal.length)]
        want = list(max(runs, key=lambda r: sum(1 + (1 < f < 6) / 9 for f in r if f in dice)))
    else:
        want = list(goal.faces) * (1 if isinstance(goal, Show) else 5)
    return tuple(i for i in ALL if dice[: i + 1].count(dice[i]) > want.count(dice[i]))


@cache
def _gap(goal, dice):
    """How many dice a goal looks to be short of."""
    if meets(dice, goal):
        return 0
    if isinstance(goal, Total):
        return (max(goal.low - sum(dice), sum(dice) - goal.high) + 2) // 3
    if isinstance(goal, Groups | Run):
        needed = goal.length if isinstance(goal, Run) else sum(goal.sizes)
    else:
        needed = len(goal.faces) if isinstance(goal, Show) else 5
    return max(1, needed - 5 + len(_loose(goal, dice)))


def _worth(card, dice, hope):
    """A card's points, shrunk by `hope` for each die it lacks."""
    return card.points * hope ** _gap(card.goal, dice)


def _person(rng, whim, thrower, hidden, chase, made):
    """Joins four habits into a player. `whim` blurs how much each card appeals."""

    def choose(view):
        if view.seat in view.waiting:
            appeal = thrower if view.seat == view.active else hidden
            card = max(view.hand(view.seat), key=lambda c: appeal(view, c) + rng.gauss(0, whim))
            return Bet(view.seat, (card.id,))
        card = view.shown[0]
        positions = (made if meets(view.dice, card.goal) else chase)(view, card)
        return Reroll(tuple(sorted(set(positions)))) if positions else Stand()

    return choose


def cousin(seed):
    """Nine: loves big cards, bets on what lies there, and rolls a Joker for the noise."""
    rng = random.Random(seed)

    def thrower(view, card):
        return 3 if isinstance(card.goal, Joker) else _worth(card, view.dice, 0.7)

    def hidden(view, card):
        return -1 if isinstance(card.goal, Joker) else _worth(card, view.dice, 0.35)

    def chase(view, card):
        fed_up = view.rerolls and _gap(card.goal, view.dice) > 1 and rng.random() < 0.35
        return ALL if fed_up else _loose(card.goal, view.dice, greedy=True)

    def made(view, card):
        return ALL if isinstance(card.goal, Joker) and rng.random() < 0.75 else ()

    return _person(rng, 1.1, thrower, hidden, chase, made)


def granddad(seed):
    """Seventy-eight: takes the sure thing, parts with small cards first, and lets dice lie."""
    rng = random.Random(seed)

    def thrower(view, card):
        return 0.3 * card.points - 1.5 * _gap(card.goal, view.dice) - isinstance(card.goal, Joker)

    def hidden(view, card):
        return -0.3 * card.points - 1.2 * _gap(card.goal, view.dice) - isinstance(card.goal, Joker)

    def chase(view, card):
        loose = _loose(card.goal, view.dice)
        return rng.sample(loose, len(loose) - (len(loose) > 2 and rng.random() < 0.25))

    def made(view, card):
        return _loose(card.goal, view.dice)[:2] if not view.rerolls and rng.random() < 0.12 else ()

    return _person(rng, 0.5, thrower, hidden, chase, made)


def big_sister(seed):
    """Sixteen: wants to win, rides on the thrower's likely card, and spoils with spare dice."""
    rng = random.Random(seed)

    def thrower(view, card):
        return _worth(card, view.dice, 0.55) + 0.1 * card.points

    def hidden(view, card):
        guess = max(view.hand(view.active), key=lambda c: _worth(c, view.dice, 0.55))
        if isinstance(card.goal, Joker):
            return 1.2
        kept = [d for i, d in enumerate(view.dice) if i not in _loose(guess.goal, view.dice)]
        mine = [d for i, d in enumerate(view.dice) if i not in _loose(card.goal, view.dice)]
        along = type(card.goal) is type(guess.goal) and set(mine) <= set(kept)
        return _worth(card, view.dice, 0.45) * (1 if along else 0.5) - 0.1 * card.points

    def chase(view, card):
        return _loose(card.goal, view.dice, greedy=rng.random() < 0.15)

    def made(view, card):
        held = [c for s in range(len(view.scores)) if s != view.seat for c in view.hand(s)]
        feared = [c for c in held if c.points > 2 and _gap(c.goal, view.rolls[0]) < 2]
        spoil = any(meets(view.dice, c.goal) for c in feared) and rng.random() < 0.85
        return _loose(card.goal, view.dice) if spoil and not isinstance(card.goal, Total) else ()

    return _person(rng, 0.4, thrower, hidden, chase, made)


def stepdad(seed):
    """Forty-six: gambles when behind, dumps long shots, and fancies himself a bluffer."""
    rng = random.Random(seed)

    def thrower(view, card):
        if isinstance(card.goal, Joker):  # A trap, when the dice tempt everyone else.
            return 1 + 0.9 * sum(meets(view.dice, c.goal) for c in view.table.deck if c.points > 2)
        behind = max(view.scores) - view.scores[view.seat] > 4
        return _worth(card, view.dice, 0.7 if behind else 0.5)

    def hidden(view, card):
        if isinstance(card.goal, Joker):
            return 0.25 * len(view.settled)
        last = [o for past in view.settled[-1:] for o in past.outcomes if o.seat == view.seat]
        burnt = any(o.scorer != view.seat for o in last)
        dump = 0 if burnt else 0.18 * card.points
        return _worth(card, view.dice, 0.3 if burnt else 0.45) * 0.7 + dump

    def chase(view, card):
        loose = _loose(card.goal, view.dice, greedy=view.rerolls_left == 2)
        return ALL if len(loose) > 3 and rng.random() < 0.6 else loose

    def made(view, card):
        if isinstance(card.goal, Joker):
            alike = [i for i in ALL if view.dice[i] in view.dice[:i]]
            return () if view.rerolls and rng.random() < 0.5 else alike or rng.sample(ALL, 3)
        if card.points <= 2 and not view.rerolls and rng.random() < 0.25:
            return ALL
        return _loose(card.goal, view.dice) if rng.random() < (0.3 if view.rerolls else 0.7) else ()

    return _person(rng, 0.7, thrower, hidden, chase, made)


PEOPLE = (cousin, granddad, big_sister, stepdad)
