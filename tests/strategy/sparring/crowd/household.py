"""Ten members of a family of three generations, who play Wette by habit and by feel."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement

from wette.engine.goals import Groups, Joker, Only, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = (0, 1, 2, 3, 4)
THROWS = tuple(combinations_with_replacement(range(1, 7), 5))


@cache
def _met(goal, dice):
    return meets(dice, goal)


@cache
def _wrong(goal, dice):
    """The dice that look out of place for a goal: what most people would pick up."""
    if _met(goal, dice):
        return ()
    match goal:
        case Total(low=low):
            up = sum(dice) < low
            worst = sorted(ALL, key=dice.__getitem__, reverse=not up)
            return tuple(i for i in ALL if (dice[i] <= 3) == up) or tuple(sorted(worst[:2]))
        case Only(faces=faces):
            return tuple(i for i in ALL if dice[i] not in faces)
        case Show(faces=faces):
            wanted = list(faces)
        case Run(length=length):
            runs = [range(low, low + length) for low in range(1, 8 - length)]
            wanted = list(max(runs, key=lambda r: (len(set(r) & set(dice)), 1 < r[0] < r[-1] < 6)))
        case Groups(sizes=sizes):
            faces = sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True)
            groups = zip(faces, sorted(sizes, reverse=True), strict=False)
            wanted = [f for f, n in groups if f == faces[0] or dice.count(f) > 1 for _ in range(n)]
    loose = []
    for i in ALL:
        if dice[i] in wanted:
            wanted.remove(dice[i])
        else:
            loose.append(i)
    return tuple(loose) or ALL


@cache
def _gap(goal, dice):
    """How many dice would have to be turned over to meet a goal."""
    if _met(goal, dice):
        return 0
    if dice != tuple(sorted(dice)):
        return _gap(goal, tuple(sorted(dice)))
    kept = (k for n in (4, 3, 2, 1) for k in combinations(dice, n) if k in _parts(goal))
    return 5 - len(next(kept, ()))


@cache
def _parts(goal):
    good = (dice for dice in THROWS if _met(goal, dice))
    return {part for dice in good for n in range(1, 5) for part in combinations(dice, n)}


@cache
def _spare(goal, dice):
    """The dice that a goal already met can do without."""
    return tuple(i for i in ALL if i not in goal.matching_dice(dice))


def _joker(card):
    return isinstance(card.goal, Joker)


def _feel(card, view):
    """A gut feeling of a card's chance, from how close it looks and how grand it is."""
    mine, gap = view.seat == view.active, _gap(card.goal, view.dice)
    if _joker(card):
        return float(mine)
    odds = (1, 0.8, 0.55, 0.35, 0.2, 0.1) if mine else (0.75, 0.35, 0.18, 0.1, 0.05, 0.02)
    return odds[gap] * (max(0.3, 1.25 - 0.085 * card.points) if gap else 1)


def _behind(view):
    return max(s for i, s in enumerate(view.scores) if i != view.seat) - view.scores[view.seat]


def _chase(view):
    return _wrong(view.shown[0].goal, view.dice)


def _free(view):
    """The dice that can be thrown at no risk, once the card is met."""
    return _spare(view.shown[0].goal, view.dice)


def _spoil(view, seats):
    """Spare dice to throw if the best card of these seats that lies there could be broken."""
    cards = [c for s in seats for c in view.hand(s) if not _joker(c) and _met(c.goal, view.dice)]
    free = _free(view)
    for card in sorted(cards, key=lambda c: -c.points):
        if hit := tuple(i for i in free if i not in _spare(card.goal, view.dice)):
            return hit
    return ()


def _others(view):
    return [seat for seat in range(len(view.table.seats)) if seat != view.seat]


def _person(seed, lead, follow, steer, *, noise, slip):
    """Builds a player from a liking for cards as thrower and face down, and a way with dice."""
    rng = random.Random(seed)

    def choose(view):
        if view.shown:
            thrown = steer(view, rng)
            if thrown and _chase(view) and rng.random() < slip:  # one die too many or too few
                thrown = set(thrown) ^ {rng.randrange(5)} or thrown
            return Reroll(tuple(sorted(thrown))) if thrown else Stand()
        like = lead if view.seat == view.active else follow
        card = max(view.hand(view.seat), key=lambda c: like(c, view) + rng.gauss(0, noise))
        return Bet(view.seat, (card.id,))

    return choose


def youngest(seed):
    """Eight: wants the big cards, hoards her Joker, and throws everything when it looks bad."""

    def like(card, view):
        return 0.5 * card.points + 2 * (_gap(card.goal, view.dice) == 0) - 3 * _joker(card)

    def steer(view, rng):
        if _joker(view.shown[0]):
            return ALL if rng.random() < 0.8 else ()
        return ALL if len(_chase(view)) >= 3 and rng.random() < 0.45 else _chase(view)

    return _person(seed, like, like, steer, noise=1.2, slip=0.2)


def six_keeper(seed):
    """Ten: plays whatever the dice look most like, and hates to let go of a six."""

    def like(card, view):
        return -1.5 if _joker(card) else 0.1 * card.points - _gap(card.goal, view.dice)

    def steer(view, rng):
        thrown = _chase(view)
        if not thrown:
            thrown = _free(view) if rng.random() < 0.3 else ()
            return [i for i in thrown if view.dice[i] != 6]
        return (rng.random() < 0.5 and [i for i in thrown if view.dice[i] != 6]) or thrown

    return _person(seed, like, like, steer, noise=0.35, slip=0.1)


def wrecker(seed):
    """Thirteen: shows a cheap card so that he has dice to spare for wrecking the leader's bet."""

    def lead(card, view):
        room = len(_spare(card.goal, view.dice)) if _met(card.goal, view.dice) else 0
        return _feel(card, view) * card.points + 0.55 * room

    def follow(card, view):  # expects the others to be as mean as he is
        return (1.5, 2.2, 1.2, 0.6, 0.3, 0)[_gap(card.goal, view.dice)] - 0.1 * card.points

    def steer(view, _rng):
        return _chase(view) or _spoil(view, [max(_others(view), key=view.scores.__getitem__)])

    return _person(seed, lead, follow, steer, noise=0.55, slip=0.04)


def phone_watcher(seed):
    """Sixteen, one eye on her phone: plays from the left of her hand and soon stops throwing."""

    def like(card, view):
        return 1.6 * _feel(card, view) - 0.3 * view.table.deck.index(card)

    def steer(view, rng):
        bored = view.rerolls and _gap(view.shown[0].goal, view.dice) > 1 and rng.random() < 0.5
        return () if bored else _chase(view)

    return _person(seed, like, like, steer, noise=0.6, slip=0.12)


def mother(seed):
    """The mother: plays sensibly, but eases off when ahead and never spoils anyone's card."""

    def lead(card, view):
        return _feel(card, view) * card.points ** (0.3 if _behind(view) < -5 else 0.9)

    def follow(card, view):
        return _feel(card, view) * (card.points + 1) + 0.8 * _joker(card)

    def steer(view, rng):  # a Joker gets one friendly throw, to give everyone a chance
        if _joker(view.shown[0]) and not view.rerolls and rng.random() < 0.6:
            return _wrong(Groups((5,)), view.dice)
        return _chase(view)

    return _person(seed, lead, follow, steer, noise=0.35, slip=0.03)


def father(seed):
    """The father: saves big cards for his own throws, and bets on what the thrower will chase."""

    def lead(card, view):
        return _feel(card, view) * card.points + 0.1 * card.points

    def follow(card, view):
        guess = max(view.hand(view.active), key=lambda c: _odds(c.goal, c.points, view.dice))
        chance = max(_feel(card, view), 0.6 * (card is guess and not _joker(card)))
        return chance * (card.points + 1) - 0.3 * card.points + 0.5 * _joker(card)

    def steer(view, _rng):
        return _chase(view) or _spoil(view, _others(view))

    return _person(seed, lead, follow, steer, noise=0.25, slip=0.01)


@cache
def _odds(goal, points, dice):
    return points * 0.5 ** _gap(goal, dice)


def show_off(seed):
    """The uncle: gambles, the more so when he trails, and rattles every spare die for show."""

    def like(card, view):
        daring = min(0.6, max(0.1, 0.25 + 0.03 * _behind(view)))
        return card.points * (daring + (1 - daring) * _feel(card, view))

    def steer(view, rng):
        return _chase(view) or (_free(view) if rng.random() < 0.85 else ())

    return _person(seed, like, like, steer, noise=0.8, slip=0.06)


def trend_follower(seed):
    """The aunt: trusts cards that won last round, and a second throw only if she needs it."""

    def like(card, view):
        last = view.settled[-1].outcomes if view.settled else ()
        omen = sum(1 if o.scorer == o.seat else -0.7 for o in last if o.card.id == card.id)
        return _feel(card, view) * (2 + 0.4 * card.points) + 0.9 * omen

    def steer(view, rng):
        whim = () if view.rerolls or _chase(view) else _free(view)
        return _chase(view) or [i for i in whim if rng.random() < 0.4]

    return _person(seed, like, like, steer, noise=0.5, slip=0.07)


def grandmother(seed):
    """The grandmother: takes sure points, risks only small cards, and throws few dice at once."""

    def like(card, view):
        if _joker(card):
            return 1.5 if view.seat == view.active else -1.5
        if _met(card.goal, view.dice):
            return 2 + 0.2 * card.points
        return _feel(card, view) - 0.3 * card.points

    def steer(view, rng):
        thrown = _chase(view)
        return rng.sample(thrown, 2) if len(thrown) > 2 and rng.random() < 0.5 else thrown

    return _person(seed, like, like, steer, noise=0.3, slip=0.05)


def grandfather(seed):
    """The grandfather, a Kniffel veteran: collects sets, and discards hopeless cards face down."""

    def lead(card, view):
        return _feel(card, view) * card.points + 0.9 * isinstance(card.goal, Groups | Run)

    def follow(card, view):
        gap = _gap(card.goal, view.dice)
        if _joker(card):
            return 1.0
        return 1 + 0.5 * card.points if gap == 0 else 0.45 * gap + 0.12 * card.points

    def steer(view, rng):  # goes on collecting out of habit, though the card is already met
        if thrown := _chase(view):
            return thrown
        if rng.random() < 0.3 or _met(Run(4), view.dice):
            return ()
        return [i for i in _wrong(Groups((5,)), view.dice) if i in _free(view)]

    return _person(seed, lead, follow, steer, noise=0.4, slip=0.03)


PEOPLE = (
    youngest,
    six_keeper,
    wrecker,
    phone_watcher,
    mother,
    father,
    show_off,
    trend_follower,
    grandmother,
    grandfather,
)
