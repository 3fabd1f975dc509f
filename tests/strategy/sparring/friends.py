"""Ten friends, written from the rules alone, who judge by eye. They need one set of cards."""

import random
from functools import cache

from wette.engine.goals import Groups, Joker, Only, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = (0, 1, 2, 3, 4)
met = cache(meets)


def others(dice, faces):
    """The positions left over once a die is set aside for each of `faces`."""
    left = list(dice)
    for face in faces:
        if face in left:
            left[left.index(face)] = None
    return tuple(i for i in ALL if left[i])


@cache
def look(dice, goal):
    """How many dice look wrong for a goal, and which dice one would plainly pick up."""
    if met(dice, goal):
        return 0, ()
    match goal:
        case Groups(sizes):
            faces = sorted(set(dice), key=lambda f: (dice.count(f), f), reverse=True)
            wanted = [f for f, size in zip(faces, sizes, strict=False) for _ in range(size)]
            gap = sum(sizes) - 5 + len(others(dice, wanted))
            return max(gap, 1), others(dice, [f for f in wanted if dice.count(f) > 1] or faces[:1])
        case Run(length):
            starts = sorted(range(1, 8 - length), key=lambda s: abs(2 * s + length - 8))
            loose = min((others(dice, range(s, s + length)) for s in starts), key=len)
            return length - 5 + len(loose), loose
        case Total(low, high):
            up = sum(dice) < low
            short = low - sum(dice) if up else sum(dice) - high
            return (short + 2) // 3, tuple(i for i in ALL if (dice[i] < 4) == up) or ALL
        case Show(faces):
            return len(faces) - 5 + len(others(dice, faces)), others(dice, faces)
        case Only(faces):
            loose = tuple(i for i in ALL if dice[i] not in faces)
            return len(loose), loose
    return 5, ALL


def gap(view, card):
    """How far a card looks from the dice on the table."""
    return look(view.dice, card.goal)[0]


def hope(view, card):
    """A gut feeling from 0 to 1 for making a card when holding the dice oneself."""
    return 0.68 ** gap(view, card) * (0.75 if card.points > 6 and gap(view, card) else 1)


def best(view, rng, liking, whim=0.0, joker=None):
    """The card best liked, give or take a whim; `joker` overrides the liking for the Joker."""

    def mood(card):
        special = joker is not None and isinstance(card.goal, Joker)
        return (joker if special else liking(card)) + rng.gauss(0, whim + 0.001)

    return max(view.hand(view.seat), key=mood)


def plain(view):
    """The obvious re-roll: keep what fits, throw the rest, stop when the card is made."""
    return look(view.dice, view.shown[0].goal)[1]


@cache
def spare(dice, goal):
    """The dice that a made goal does not need."""
    return tuple(i for i in ALL if i not in goal.matching_dice(dice))


def stir(view):
    """Chases the card, and once it is made throws the spare dice to upset the others."""
    return plain(view) or spare(view.dice, view.shown[0].goal)


def person(lead, follow, steer):
    """Joins a way to lead, a way to bet face down and a way to re-roll into a player."""

    def choose(view):
        if not view.shown:
            return Bet(view.seat, ((lead if view.seat == view.active else follow)(view).id,))
        positions = steer(view) if view.rerolls_left else ()
        return Reroll(tuple(sorted(positions))) if positions else Stand()

    return choose


def bird_in_hand(seed):
    """Plays the best card already on the table, else the nearest, and stops once it is made."""
    rng = random.Random(seed)

    def pick(view):
        return best(view, rng, lambda c: c.points - 6 * gap(view, c), 0.6, joker=-1)

    return person(pick, pick, plain)


def jackpot_chaser(seed):
    """Wants the big cards now, whoever throws, and flings all five when the dice look hopeless."""
    rng = random.Random(seed)

    def steer(view):
        return ALL if gap(view, view.shown[0]) > 1 and rng.random() < 0.3 else plain(view)

    return person(
        lambda v: best(v, rng, lambda c: c.points - 1.2 * gap(v, c), 1),
        lambda v: best(v, rng, lambda c: c.points - 2.2 * gap(v, c), 1.5),
        steer,
    )


def treasure_saver(seed):
    """Hoards dear cards for own throws and feeds the others cheap ones, unless a gift is there."""
    rng = random.Random(seed)

    def follow(view):
        def liking(card):
            return 2 if card.points > 4 and not gap(view, card) else -card.points - gap(view, card)

        return best(view, rng, liking, 0.6)

    return person(lambda v: best(v, rng, lambda c: c.points * hope(v, c), 0.4), follow, plain)


def eager_child(seed):
    """Grabs a card that catches the eye, cannot part with sixes, and loves another throw."""
    rng = random.Random(seed)

    def pick(view):
        hand = view.hand(view.seat)
        seen = [c for c in hand if gap(view, c) <= 1 and rng.random() < 0.6]
        return min(seen, key=lambda c: gap(view, c)) if seen else rng.choice(hand)

    def steer(view):
        loose = stir(view) if rng.random() < 0.4 else plain(view)
        if rng.random() < 0.5:
            loose = [i for i in loose if view.dice[i] != 6] or loose
        return set(loose) ^ {rng.choice(ALL)} if loose and rng.random() < 0.15 else loose

    return person(pick, pick, steer)


def gleeful_spoiler(seed):
    """Leads what the dice do not suggest, wrecks them with joy, and distrusts other throwers."""
    rng = random.Random(seed)

    def lead(view):
        if rng.random() < 0.45:
            return best(view, rng, lambda c: -abs(gap(view, c) - 2) - c.points / 4, 0.6, joker=-1)
        return best(view, rng, lambda c: c.points * hope(view, c), 0.6)

    return person(lead, lambda v: best(v, rng, lambda c: -gap(v, c) - c.points / 3, 0.9), stir)


def hand_watcher(seed):
    """Remembers the thrower's cards, guesses the lead, and bets on something that goes with it."""
    rng = random.Random(seed)

    def follow(view):
        guess = max(view.hand(view.active), key=lambda c: c.points * hope(view, c) + rng.random())

        def liking(card):
            alike = isinstance(card.goal, Groups | Run) and type(card.goal) is type(guess.goal)
            rides = card.id == guess.id or (alike and card.points < guess.points)
            return hope(view, card) * (card.points + 1) * (1 if rides else 0.4)

        return best(view, rng, liking, 0.3)

    return person(lambda v: best(v, rng, lambda c: c.points * hope(v, c), 0.3), follow, stir)


def scoreboard_gambler(seed):
    """Is careful and kind while ahead, and turns greedy and spiteful when falling behind."""
    rng = random.Random(seed)

    def behind(view):
        return max(view.scores) - view.scores[view.seat]

    def pick(view):
        fear = max(1, 4.5 - behind(view) * len(view.settled) / 20) + (view.seat != view.active)
        return best(view, rng, lambda c: c.points - fear * gap(view, c), 0.8)

    return person(pick, pick, lambda v: stir(v) if behind(v) > 3 else plain(v))


def gentle_host(seed):
    """Leads modestly, gives awkward cards away, and may let a last throw go when well ahead."""
    rng = random.Random(seed)

    def follow(view):
        if rng.random() < 0.3:
            return best(view, rng, lambda c: gap(view, c) + c.points / 4, 0.5, joker=3)
        return best(view, rng, lambda c: c.points / 4 - gap(view, c), 0.5, joker=-0.5)

    def steer(view):
        ahead = view.scores[view.seat] - min(view.scores) > 7
        return () if ahead and view.rerolls and rng.random() < 0.4 else plain(view)

    return person(
        lambda v: best(v, rng, lambda c: -abs(c.points - 4) - 2 * gap(v, c), 1), follow, steer
    )


def chatty_half_listener(seed):
    """Looks at only the first few cards of the fan, and now and then forgets a die or a throw."""
    rng = random.Random(seed)

    def pick(view):
        glance = rng.randint(3, 7 if view.seat == view.active else 5)
        return max(view.hand(view.seat)[:glance], key=lambda c: c.points * hope(view, c) ** 2)

    def steer(view):
        loose = plain(view)
        if view.rerolls and rng.random() < 0.12:
            return ()
        return rng.sample(loose, len(loose) - 1) if loose[1:] and rng.random() < 0.2 else loose

    return person(pick, pick, steer)


def streak_believer(seed):
    """Trusts whatever came up last round, and throws two dice at most when the card feels close."""
    rng = random.Random(seed)

    def pick(view):
        outcomes = view.settled[-1].outcomes if view.settled else ()
        hot = {o.card.id for o in outcomes if met(view.settled[-1].dice, o.card.goal)}
        return best(view, rng, lambda c: c.points * hope(view, c) + 2.5 * (c.id in hot), 0.8)

    def steer(view):
        loose = plain(view)
        close = gap(view, view.shown[0]) == 1 and len(loose) > 2
        return rng.sample(loose, 2) if close and rng.random() < 0.5 else loose

    return person(pick, pick, steer)


PEOPLE = (
    bird_in_hand,
    jackpot_chaser,
    treasure_saver,
    eager_child,
    gleeful_spoiler,
    hand_watcher,
    scoreboard_gambler,
    gentle_host,
    chatty_half_listener,
    streak_believer,
)
