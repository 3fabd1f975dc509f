"""Ten simulated people who pass a long train journey playing Wette (one set of cards)."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

from wette.engine.goals import Groups, Joker, Only, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = (0, 1, 2, 3, 4)


def is_joker(card):
    return isinstance(card.goal, Joker)


@cache
def met(dice, goal):
    return meets(dice, goal)


def unused(dice, faces):
    """Returns the positions left over once a die is set aside for each of these faces."""
    left = list(dice)
    for face in faces:
        if face in left:
            left[left.index(face)] = 0
    return tuple(i for i in ALL if left[i])


@cache
def plan(dice, goal):
    """Returns the dice that common sense throws again, and how many dice look wrong."""
    if met(dice, goal):
        return (), 0
    match goal:
        case Groups(sizes):
            counts = Counter(dice)
            order = sorted(counts, key=lambda face: (-counts[face], -face))
            faces = [face for face, size in zip(order, sizes, strict=False) for _ in range(size)]
            throw = unused(dice, [face for face in faces if counts[face] > 1 or face == order[0]])
            return throw or ALL, max(1, sum(sizes) - 5 + len(unused(dice, faces)))
        case Run(length):
            lows = sorted(range(1, 8 - length), key=lambda low: abs(2 * low + length - 8))
            throw = min((unused(dice, range(low, low + length)) for low in lows), key=len)
            return throw, length - 5 + len(throw)
        case Total(low, high):
            up = sum(dice) < low
            throw = tuple(i for i in ALL if (dice[i] < 4) == up)
            gap = low - sum(dice) if up else sum(dice) - high
            return throw or (dice.index(min(dice) if up else max(dice)),), (gap + 2) // 3
        case Show(faces):
            throw = unused(dice, faces)
            return throw, len(faces) - 5 + len(throw)
        case Only(faces):
            throw = tuple(i for i in ALL if dice[i] not in faces)
            return throw, len(throw)
    return ALL, 3


def feel(dice, card):
    """Returns a gut feeling, from 0 to 1, that the thrower can make this card."""
    throw, wrong = plan(dice, card.goal)
    return min(0.92, 0.25 + 0.14 * len(throw)) ** (0.4 + 0.6 * wrong) if wrong else 1.0


@cache
def loose(dice, goal):
    """Returns the dice that can be thrown with no risk to a goal that is met."""
    if not isinstance(goal, Total):
        return tuple(i for i in ALL if i not in goal.matching_dice(dice))
    for throw in (*combinations(ALL, 2), *combinations(ALL, 1)):
        kept = sum(dice) - sum(dice[i] for i in throw)
        if all(goal.low <= kept + face * len(throw) <= goal.high for face in (1, 6)):
            return throw
    return ()


@cache
def after_one(dice, goal):
    """Returns the chance of the goal when up to two dice outside the biggest group land anew."""
    throw = plan(dice, Groups((5,)))[0][:2]
    kept = tuple(dice[i] for i in ALL if i not in throw)
    ends = [tuple(sorted(kept + new)) for new in product(range(1, 7), repeat=len(throw))]
    return sum(met(end, goal) for end in ends) / len(ends)


def pick(rng, cards, value, noise):
    return max(cards, key=lambda card: value(card) + rng.gauss(0, noise))


def hand(view):
    return view.hand(view.seat)


def lead(view):
    return view.scores[view.seat] - max(s for i, s in enumerate(view.scores) if i != view.seat)


def showing(view):
    """Returns the cards in hand that the dice meet now, the Joker apart."""
    return [card for card in hand(view) if not is_joker(card) and met(view.dice, card.goal)]


def worth(view, rng, noise, greed=1.0):
    """Picks by points times gut feeling; greed is how much the points count."""
    return pick(rng, hand(view), lambda c: c.points**greed * feel(view.dice, c), noise)


def chase(view):
    return plan(view.dice, view.shown[0].goal)[0]


def spoil(view):
    """Chases the card, and once it is safe throws the spare dice if they help the others."""
    if throw := chase(view):
        return throw
    rivals = (seat for seat in range(len(view.scores)) if seat != view.seat)
    held = (c for seat in rivals for c in view.hand(seat) if not is_joker(c))
    first = view.rolls[0]
    if any(c.points > 2 and met(view.dice, c.goal) and feel(first, c) > 0.45 for c in held):
        return loose(view.dice, view.shown[0].goal)
    return ()


def person(seed, own, hidden, steer):
    """Joins a thrower's bet, a face-down bet and a way of re-rolling into one player."""
    rng = random.Random(seed)

    def choose(view):
        if view.shown:
            throw = steer(view, rng)
            return Reroll(tuple(sorted(throw))) if throw else Stand()
        card = (own if view.seat == view.active else hidden)(view, rng)
        return Bet(view.seat, (card.id,))

    return choose


def rattler(seed):
    """Eight and new to it: plays what she spots or fancies, and hates to waste a throw."""

    def bet(view, rng):
        spotted = showing(view)
        return rng.choice(spotted if spotted and rng.random() < 0.55 else hand(view))

    def steer(view, rng):
        if chase(view):
            return ALL if rng.random() < 0.25 else chase(view)
        return loose(view.dice, view.shown[0].goal) if rng.random() < 0.75 else ()

    return person(seed, bet, bet, steer)


def sure_thing(seed):
    """A grandmother who takes the sure thing, else risks little, and stops when she has it."""

    def bet(view, rng):
        if cards := showing(view):
            return pick(rng, cards, lambda c: c.points, 0.8)
        return pick(rng, hand(view), lambda c: 6 * feel(view.dice, c) - 0.3 * c.points, 0.5)

    return person(seed, bet, bet, lambda view, _: chase(view))


def big_spender(seed):
    """Ten and dazzled by big numbers: spends the dear cards first and keeps the Joker to last."""

    def bet(view, rng):
        return pick(rng, hand(view), lambda c: c.points + 4 * feel(view.dice, c), 1.2)

    def steer(view, rng):
        if is_joker(view.shown[0]):
            return plan(view.dice, Groups((5,)))[0]
        return ALL if len(chase(view)) > 2 and rng.random() < 0.3 else chase(view)

    return person(seed, bet, bet, steer)


def collector(seed):
    """Decades of Yahtzee: steers well, and assumes that every thrower collects like faces."""

    def hidden(view, rng):
        dice = tuple(sorted(view.dice))

        def value(card):
            return 0.7 if is_joker(card) else card.points * after_one(dice, card.goal)

        return pick(rng, hand(view), value, 0.35)

    def own(view, rng):
        def value(card):
            return card.points * feel(view.dice, card) + isinstance(card.goal, Groups) / 2

        return pick(rng, hand(view), value, 0.4)

    return person(seed, own, hidden, lambda view, _: chase(view))


def distracted(seed):
    """A father with one eye on the baby: looks at a few cards, misplaces dice, stops early."""

    def bet(view, rng):
        cards = hand(view)
        seen = rng.sample(cards, min(len(cards), rng.randint(2, 5)))
        return pick(rng, seen, lambda c: (c.points + 3) * feel(view.dice, c) ** 2, 0.7)

    def steer(view, rng):
        throw = set(chase(view))
        if view.rerolls and len(throw) > 2 and rng.random() < 0.2:
            return ()
        return throw ^ {rng.choice(ALL)} if throw and rng.random() < 0.15 else throw

    return person(seed, bet, bet, steer)


def teaser(seed):
    """Fourteen and out to catch her brother: picks cards that wreck a tempting throw."""

    def own(view, rng):
        others = [c for c in hand(view) if is_joker(c) or not met(view.dice, c.goal)]
        if others and showing(view) and rng.random() < 0.5:
            return pick(rng, others, lambda c: len(plan(view.dice, c.goal)[0] or ALL), 1.2)
        return worth(view, rng, 0.7)

    def steer(view, rng):
        if is_joker(view.shown[0]):
            return ALL if not view.rerolls else spoil(view)
        return spoil(view) if rng.random() < 0.9 else chase(view)

    return person(seed, own, lambda view, rng: worth(view, rng, 0.9, 0.7), steer)


def old_hand(seed):
    """An old hand at pub dice: reads the thrower's hand, bets alongside, and gives nothing away."""

    def hidden(view, rng):
        dice = view.dice
        guess = pick(rng, view.hand(view.active), lambda c: c.points * feel(dice, c), 0.5)
        throw = plan(dice, guess.goal)[0] or loose(dice, guess.goal)
        ends = [tuple(rng.randint(1, 6) if i in throw else dice[i] for i in ALL) for _ in range(2)]

        def value(card):
            if is_joker(card):
                return 0.3
            hope = sum(met(tuple(sorted(end)), card.goal) for end in ends) / 3
            hope += 0.25 * feel(dice, card)
            return card.points * ((feel(dice, card) if card.id == guess.id else hope) - 0.25)

        return pick(rng, hand(view), value, 0.2)

    return person(seed, lambda view, rng: worth(view, rng, 0.3), hidden, lambda v, _: spoil(v))


def hoarder(seed):
    """An engineer who hoards good cards for his own throws and sheds cheap or hopeless ones."""

    def hidden(view, rng):
        later = range(len(view.settled) + 1, view.table.rounds)
        throws = any(view.table.active_in(number) == view.seat for number in later)

        def value(card):
            hope = 0.1 if is_joker(card) else 0.8 * feel(view.dice, card) ** 2
            return card.points * hope - (0.5 if throws else 0.15) * min(card.points, 5)

        return pick(rng, hand(view), value, 0.3)

    def steer(view, _):
        return spoil(view) if is_joker(view.shown[0]) or not view.rerolls else chase(view)

    return person(seed, lambda view, rng: worth(view, rng, 0.25, 0.9), hidden, steer)


def moody(seed):
    """A student who watches the score: safe when ahead, reckless and spiteful when behind."""

    def bet(view, rng):
        greed = min(1.8, max(0.3, 0.8 - lead(view) / 10))
        return worth(view, rng, 0.5 * greed**2, greed)

    def steer(view, rng):
        return spoil(view) if rng.random() < (0.8 if lead(view) < 0 else 0.2) else chase(view)

    return person(seed, bet, bet, steer)


def copycat(seed):
    """Nine and superstitious: copies the leader's last card, clings to sixes and kept dice."""

    def bet(view, rng):
        past = view.settled[-1].outcomes if view.settled else ()
        gains = {o.card.id: 2.0 for o in past if o.seat == view.scores.index(max(view.scores))}
        return pick(rng, hand(view), lambda c: 4 * feel(view.dice, c) + gains.get(c.id, 0), 1.0)

    def steer(view, rng):
        throw = chase(view)
        if view.rerolls:
            return [i for i in throw if i in view.rerolls[0]] or throw
        if is_joker(view.shown[0]):
            return [i for i in ALL if view.dice[i] != 6]
        return [i for i in throw if view.dice[i] != 6 or rng.random() < 0.4] or throw

    return person(seed, bet, bet, steer)


PEOPLE = (
    rattler,
    sure_thing,
    big_spender,
    collector,
    distracted,
    teaser,
    old_hand,
    hoarder,
    moody,
    copycat,
)
