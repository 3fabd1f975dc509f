"""Twelve villagers, written from the rules alone to try the coach hard. They need one set of cards.

The first six are creatures of habit, and the others noisy. The coach is not fitted to them, but
they served to choose its ways of re-rolling and the settings of its fit.
"""

import random
from functools import cache
from itertools import combinations_with_replacement

from wette.engine.goals import Groups, Joker, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = (0, 1, 2, 3, 4)


@cache
def _wins(goal):
    return [d for d in combinations_with_replacement(range(1, 7), 5) if meets(d, goal)]


def _spare(dice, faces):
    """Returns the positions left over after keeping one die for each of `faces`."""
    return tuple(i for i in ALL if dice[: i + 1].count(dice[i]) > faces.count(dice[i]))


@cache
def _gap(goal, dice):
    """Counts the dice that would have to change to meet the goal."""
    return min(len(_spare(dice, win)) for win in _wins(goal))


@cache
def _loose(goal, dice, style="tidy"):
    """Returns the dice that a tidy, narrow or fussy person picks up to chase a goal."""
    match goal:
        case Total():
            bad = [face if goal.low <= 5 else 7 - face for face in dice]
            limit = {"tidy": 3, "narrow": max(bad) - 1, "fussy": 2}[style]
            return tuple(i for i in ALL if bad[i] > limit)
        case Groups():
            faces = sorted(set(dice), key=lambda f: (-dice.count(f), -f))
            groups = zip(faces, goal.sizes[: 1 if style == "fussy" else 2], strict=False)
            keep = [f for f, n in groups if dice.count(f) > 1 or style == "narrow" for f in [f] * n]
            return _spare(dice, keep)
        case Run():
            runs = [range(low, low + goal.length) for low in range(1, 8 - goal.length)]
            if style != "narrow":
                runs.sort(key=lambda run: abs(sum(run) / len(run) - 3.5))
            spare = min((_spare(dice, run) for run in runs), key=len)
            return tuple(i for i in ALL if i in spare or (style == "fussy" and dice[i] in (1, 6)))
        case Show():
            return _spare(dice, goal.faces)
    return ()


# What a person notices about a card `c` in a view `v`.
def _away(v, c):
    return (2.5 - (v.seat == v.active)) if _joker(c) else _gap(c.goal, tuple(sorted(v.dice)))


def _joker(c):
    return isinstance(c.goal, Joker)


def _follows(v, c):
    """Tells whether a card is of the kind that the thrower seems about to go for."""
    goal = max(v.hand(v.active), key=lambda t: t.points - 4 * _away(v, t)).goal
    return c.goal == goal or (isinstance(goal, Groups | Run) and type(c.goal) is type(goal))


def _came_lately(v, c):
    return 0 if _joker(c) else sum(meets(past.dice, c.goal) for past in v.settled[-3:])


def _just_won(v, c):
    return any(o.card == c and o.scorer == o.seat for r in v.settled[-1:] for o in r.outcomes)


def _behind(v):
    return max(v.scores) - v.scores[v.seat] > 4


# Ways to re-roll: each takes the view and the generator, and returns the positions to throw.
def _stand(v, r):
    return ()


def _everything(v, r):
    return ALL


def _chase(style, slip=0.0, quits=0.0):
    def way(v, r):
        if v.rerolls and _away(v, v.shown[0]) > 1 and r.random() < quits:
            return ()
        loose = set(_loose(v.shown[0].goal, v.dice, style))
        return (loose ^ {r.choice(ALL)} or loose) if r.random() < slip else loose

    return way


def _free(v, r):
    """Throws the dice that the card does not need."""
    return set(ALL) - set(v.shown[0].goal.matching_dice(v.dice))


def _spoil(v, r):
    """Throws the free dice if they seem to be handing an opponent a good card."""
    theirs = (c for s in range(len(v.scores)) if s != v.seat for c in v.hand(s))
    own = v.shown[0].goal
    gift = any(c.points > 2 and c.goal != own and _away(v, c) == 0 for c in theirs)
    return _free(v, r) if gift else ()


def _unpair(v, r):
    return _free(v, r) & set(_spare(v.dice, range(1, 7)))


def _sixes(v, r):
    return [i for i in _free(v, r) if v.dice[i] != 6]


def _some(v, r):
    return [i for i in sorted(_free(v, r)) if r.random() < 0.5]


def _maybe(chance, way, otherwise=_stand):
    return lambda v, r: (way if r.random() < chance else otherwise)(v, r)


def _person(seed, throwing, hiding, ways, noise=0.0):
    """Makes a player of two likings for cards, and ways to re-roll (chasing, made, on a Joker)."""
    r = random.Random(seed)

    def choose(view):
        if not view.shown:
            like = throwing if view.seat == view.active else hiding
            card = max(view.hand(view.seat), key=lambda c: like(view, c) + r.gauss(0, noise + 0.01))
            return Bet(view.seat, (card.id,))
        card = view.shown[0]
        way = ways[2 if _joker(card) else 1 if _away(view, card) == 0 else 0]
        positions = tuple(sorted(way(view, r)))
        return Reroll(positions) if positions else Stand()

    return choose


def _safe(v, c):
    return -10 * _away(v, c) + (c.points if _away(v, c) == 0 else -c.points) / 3


def _worth(cost):
    return lambda v, c: c.points - cost * _away(v, c)


def sure_thing(seed):
    """Plays what is already on the table, nudges few dice, and never touches a made card."""
    return _person(seed, _safe, _safe, (_chase("narrow"), _stand, _stand))


def dearest_first(seed):
    """Throws for its biggest card, hides its smallest, and rattles every spare die."""
    ways = _chase("fussy"), _free, _everything
    return _person(seed, lambda v, c: c.points, lambda v, c: -c.points, ways)


def weigher(seed):
    """Weighs points against missing dice, rides with the thrower, and spoils likely gifts."""
    ways = _chase("tidy"), _spoil, _spoil
    return _person(seed, _worth(3), lambda v, c: 3 * _follows(v, c) - 2 * _away(v, c), ways)


def set_collector(seed):
    """Throws for sets, discards long shots, and collects spare sixes."""

    def throwing(v, c):
        return _worth(4)(v, c) + 4 * isinstance(c.goal, Groups)

    def hiding(v, c):
        return 20 + c.points if _away(v, c) == 0 else _away(v, c) + c.points / 10

    return _person(seed, throwing, hiding, (_chase("fussy"), _sixes, _sixes))


def cheapest_first(seed):
    """Throws for its cheapest card, hides the dearest near miss, and re-rolls a Joker once."""
    ways = _chase("narrow"), _stand, lambda v, r: () if v.rerolls else ALL
    return _person(seed, lambda v, c: -c.points, lambda v, c: c.points * (_away(v, c) <= 1), ways)


def joker_keeper(seed):
    """Saves the Joker for its last throw, dumps dear cards early, and breaks spare pairs."""

    def throwing(v, c):
        last = len(v.settled) + len(v.scores) >= v.table.rounds
        return (3 if last else -20) if _joker(c) else _worth(2)(v, c)

    def hiding(v, c):
        return -20 if _joker(c) else _worth(1.5)(v, c) if len(v.settled) < 4 else _safe(v, c)

    return _person(seed, throwing, hiding, (_chase("tidy"), _unpair, _unpair))


def fumbler(seed):
    """Picks cards nearly at random, grabs wrong dice, and may throw a made card away."""
    chase = _maybe(0.2, _everything, _chase("narrow", slip=0.3))
    ways = chase, _maybe(0.08, _everything, _maybe(0.4, _some)), _some
    return _person(seed, lambda v, c: -_away(v, c), lambda v, c: 0, ways, noise=1.5)


def due_believer(seed):
    """Gambles, more so when behind, bets on what is 'due', and likes to shake things up."""
    ways = _chase("fussy", slip=0.1), _maybe(0.7, _free), _maybe(0.8, _everything)

    def hiding(v, c):
        return _worth(2)(v, c) / 2 - 1.5 * _came_lately(v, c)

    return _person(seed, lambda v, c: _worth(1 if _behind(v) else 3)(v, c), hiding, ways, 1.5)


def copycat(seed):
    """Copies whichever card just scored, and only now and then remembers to spoil."""

    def hiding(v, c):
        return 4 * _just_won(v, c) + _came_lately(v, c) - _away(v, c)

    ways = _chase("tidy", slip=0.15), _maybe(0.3, _spoil), _maybe(0.5, _unpair)
    return _person(seed, lambda v, c: _worth(3)(v, c) + 4 * _just_won(v, c), hiding, ways, 1.0)


def quitter(seed):
    """Has one eye on its phone, takes whatever looks close, and often gives up early."""
    ways = _chase("tidy", slip=0.2, quits=0.5), _maybe(0.1, _some), _maybe(0.25, _everything)
    return _person(seed, lambda v, c: -2 * _away(v, c), _worth(5), ways, noise=2.0)


def poker_face(seed):
    """Shuns the obvious hidden card and mixes up its re-rolls."""

    def hiding(v, c):
        return c.points / 3 - 2 * abs(_away(v, c) - 1) + _follows(v, c)

    ways = _chase("tidy", slip=0.03), _maybe(0.6, _spoil, _some), _maybe(0.6, _spoil, _everything)
    return _person(seed, _worth(3.5), hiding, ways, noise=1.2)


def straight_lover(seed):
    """Loves straights, sheds its Joker early, and leaves the dice kind unless it is losing."""

    def throwing(v, c):
        return 3 * isinstance(c.goal, Run) - 2 * _away(v, c)

    def sulk(v, r):
        return _some(v, r) if _behind(v) else ()

    ways = _maybe(0.5, _chase("narrow", quits=0.2), _chase("tidy")), sulk, _maybe(0.3, _sixes, sulk)
    return _person(seed, throwing, lambda v, c: 4 * _joker(c) + _safe(v, c) / 5, ways, noise=1.0)


PEOPLE = (
    sure_thing,
    dearest_first,
    weigher,
    set_collector,
    cheapest_first,
    joker_keeper,
    fumbler,
    due_believer,
    copycat,
    quitter,
    poker_face,
    straight_lover,
)
