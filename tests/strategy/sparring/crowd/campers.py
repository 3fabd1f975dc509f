"""Ten ways to play Wette in a tent while it rains. Each `name(seed)` returns `choose(view)`."""

import random
from functools import cache
from itertools import combinations_with_replacement

from wette.engine.goals import Groups, Joker, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = (0, 1, 2, 3, 4)
met = cache(meets)


def joker(card):
    return isinstance(card.goal, Joker)


@cache
def targets(goal):
    return [d for d in combinations_with_replacement(range(1, 7), 5) if meets(d, goal)]


def outside(dice, faces):
    """The positions left over once these faces have been picked out of the dice."""
    spare = {p for f in set(faces) for p in [q for q in ALL if dice[q] == f][: faces.count(f)]}
    return tuple(p for p in ALL if p not in spare)


@cache
def pips(faces):
    """The dice as a set, in which equal faces are numbered apart."""
    return frozenset((face, faces[:p].count(face)) for p, face in enumerate(faces))


@cache
def distance(faces, goal):
    have = pips(faces)
    return min((len(pips(target) - have) for target in targets(goal)), default=5)


@cache
def gap(dice, goal):
    """How many dice would have to change."""
    return distance(tuple(sorted(dice)), goal)


@cache
def spare(dice, goal):
    """The dice that look no use for the goal, at a glance."""
    match goal:
        case Total():
            return tuple(p for p in ALL if (dice[p] > 3 if goal.low <= 5 else dice[p] < 4))
        case Groups() if not met(dice, goal):
            faces = sorted(set(dice), key=lambda f: (-dice.count(f), -f))[: len(goal.sizes)]
            faces = [f for f in faces if f == faces[0] or dice.count(f) > 1]
            return tuple(p for p in ALL if dice[p] not in faces)
        case Run():
            runs = [range(low, low + goal.length) for low in range(1, 8 - goal.length)]
            runs.sort(key=lambda run: (1 in run) + (6 in run))
            return min((outside(dice, run) for run in runs), key=len)
        case Show():
            return outside(dice, goal.faces)
    return tuple(p for p in ALL if p not in (goal.matching_dice(dice) or ()))


@cache
def chase(dice, goal):
    """Keep what helps and throw the rest; nothing once the goal is met."""
    if met(dice, goal):
        return ()
    if isinstance(goal, Total) and not spare(dice, goal):
        return (dice.index(max(dice) if sum(dice) > goal.high else min(dice)),)
    return spare(dice, goal) or ALL


def feel(view, card, hope=0.5, blank=0.0):
    """A gut feeling for the chance: `hope` per missing die, and `blank` for the Joker."""
    return blank if joker(card) else hope ** gap(view.dice, card.goal)


def deficit(view):
    return max(s for i, s in enumerate(view.scores) if i != view.seat) - view.scores[view.seat]


def tidy(view, card, rng):
    return chase(view.dice, card.goal)


def person(seed, lead, follow, steer=tidy):
    """Plays the card that `lead` (as thrower) or `follow` likes most; `steer` picks the dice."""
    rng = random.Random(seed)

    def choose(view):
        if view.shown:
            positions = steer(view, view.shown[0], rng) if view.rerolls_left else ()
            return Reroll(tuple(sorted(positions))) if positions else Stand()
        liking = lead if view.seat == view.active else follow
        card = max(view.hand(view.seat), key=lambda c: (liking(view, c, rng), rng.random()))
        return Bet(view.seat, (card.id,))

    return choose


def bird_in_the_hand(seed):
    """Takes what already lies there, else the Joker; never touches dice that are good."""

    def lead(view, card, rng):
        return 10 * feel(view, card, 0.3, 0.5) + card.points * feel(view, card, 0.1) / 4

    def follow(view, card, rng):
        return feel(view, card, 0.4, 0.12) - card.points / 50

    return person(seed, lead, follow)


def jackpot_hunter(seed):
    """Plays the big cards first, keeps the Joker to the last, and throws all five in a huff."""

    def like(view, card, rng):
        return -99 if joker(card) else card.points - gap(view.dice, card.goal) + rng.gauss(0, 0.9)

    def steer(view, card, rng):
        huff = joker(card) or (gap(view.dice, card.goal) > 1 and rng.random() < 0.45)
        return ALL if huff else tidy(view, card, rng)

    return person(seed, like, like, steer)


def left_to_right(seed):
    """Works up the sorted hand, skipping ahead two cards at most for one that the dice show."""

    def like(view, card, rng):
        place = [c.id for c in view.hand(view.seat)].index(card.id)
        return 2.5 * (not joker(card) and met(view.dice, card.goal)) - place

    return person(seed, like, like)


def dice_rattler(seed):
    """A small child: half-random cards, a love of sixes, and every throw that is allowed."""

    def like(view, card, rng):
        return 1.3 * rng.random() + 0.6 * feel(view, card, 0.3, 0.9)

    def steer(view, card, rng):
        if joker(card) or rng.random() < 0.2:
            return [p for p in ALL if view.dice[p] != 6]
        return tidy(view, card, rng) or spare(view.dice, card.goal)

    return person(seed, like, like, steer)


def score_pad_veteran(seed):
    """Weighs points against chances, sheds long shots face down, and shakes up the spare dice."""

    def lead(view, card, rng):
        return card.points * feel(view, card, 0.55, 1) + rng.gauss(0, 0.25)

    def follow(view, card, rng):
        easy = 0 if joker(card) else len(targets(card.goal)) / 252
        shape = 1.3 if isinstance(card.goal, Groups) and len(set(view.dice)) < 4 else 1
        return shape * card.points * feel(view, card, 0.35, 0.7) - easy + rng.gauss(0, 0.25)

    def steer(view, card, rng):
        if joker(card):
            return () if view.rerolls else ALL
        loose = () if isinstance(card.goal, Total) or view.rerolls else spare(view.dice, card.goal)
        return tidy(view, card, rng) or loose

    return person(seed, lead, follow, steer)


def spoilsport(seed):
    """Plays the Joker or a card that the dice don't suggest, then wrecks what others bet on."""

    def lead(view, card, rng):
        if joker(card):
            return 9 if len(set(view.dice)) < 4 or gap(view.dice, Run(4)) == 0 else 1
        away = gap(view.dice, card.goal)
        return (2, 3, 1.5, 0, 0, 0)[away] - card.points / 5 + rng.gauss(0, 0.6)

    def follow(view, card, rng):
        return feel(view, card, 0.7, 0.4) - card.points / 20 + rng.gauss(0, 0.15)

    def steer(view, card, rng):
        dice = view.dice
        if not met(dice, card.goal) or isinstance(card.goal, Total):
            return tidy(view, card, rng)
        twins = [p for p in spare(dice, card.goal) if dice.count(dice[p]) > 1]
        return twins if view.rerolls else spare(dice, card.goal)

    return person(seed, lead, follow, steer)


def one_eye_on_the_kettle(seed):
    """Half attending: overlooks cards, leaves a die lying, and often stops a throw early."""

    def like(view, card, rng):
        return card.points**0.5 * feel(view, card, 0.45, 0.55) - 5 * (rng.random() < 0.35)

    def steer(view, card, rng):
        if view.rerolls and rng.random() < 0.3:
            return ()
        dice = tidy(view, card, rng)
        return dice[:-1] if len(dice) > 1 and rng.random() < 0.25 else dice

    return person(seed, like, like, steer)


def sore_loser(seed):
    """Careful when ahead; the further behind, the wilder the cards and the throws."""

    def like(view, card, rng):
        heat = min(max(deficit(view), 0), 10) / 10
        blank = (0.8 if view.seat == view.active else 0.2) * (1 - heat)
        worth = card.points ** (0.4 + heat) * feel(view, card, 0.3 + 0.45 * heat, blank)
        return worth * rng.lognormvariate(0, 0.1 + 0.4 * heat)

    def steer(view, card, rng):
        dice = tidy(view, card, rng)
        tantrum = deficit(view) > 4 and (joker(card) or (len(dice) > 1 and rng.random() < 0.3))
        return ALL if tantrum else dice

    return person(seed, like, like, steer)


def saves_the_best(seed):
    """Hoards dear cards for an own throw; face down, sheds the Joker and then the small fry."""

    def lead(view, card, rng):
        return card.points * feel(view, card, 0.7, 0.5)

    def follow(view, card, rng):
        gift = card.points >= 5 and met(view.dice, card.goal)
        return 9 * gift + 2.5 * feel(view, card, 0.4, 1) - card.points + rng.gauss(0, 0.4)

    return person(seed, lead, follow)


def lucky_streak(seed):
    """Trusts whichever card just scored for somebody, and throws no more than two dice at last."""

    def like(view, card, rng):
        last = view.settled[-1].outcomes if view.settled else ()
        hot = any(o.card.id == card.id and o.scorer == o.seat for o in last)
        return feel(view, card, 0.6, 0.35) + 0.5 * hot + card.points / 25 + rng.gauss(0, 0.15)

    def steer(view, card, rng):
        if joker(card):
            return () if view.rerolls else [rng.choice(ALL)]
        dice = tidy(view, card, rng)
        return dice[:2] if view.rerolls else dice

    return person(seed, like, like, steer)


PEOPLE = (
    bird_in_the_hand,
    jackpot_hunter,
    left_to_right,
    dice_rattler,
    score_pad_veteran,
    spoilsport,
    one_eye_on_the_kettle,
    sore_loser,
    saves_the_best,
    lucky_streak,
)
