"""Ten members of a school's games club: each is `name(seed)`, which returns `choose(view)`."""

import random
from functools import cache, wraps
from itertools import combinations, combinations_with_replacement

from wette.engine.goals import Groups, Joker, Run, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

FACES = range(1, 7)


@cache
def keeps(dice):
    """Every different handful that can be kept of these sorted dice, the largest first."""
    return tuple(dict.fromkeys(k for n in range(5, -1, -1) for k in combinations(dice, n)))


@cache
def by_eye(goal, dice):
    """The dice that look right for a goal, to someone who does not calculate."""
    if meets(dice, goal):
        return dice
    if isinstance(goal, Groups):
        faces = sorted(set(dice), key=lambda f: (-dice.count(f), -f))[: len(goal.sizes)]
        return tuple(f for f in dice if f in faces and (dice.count(f) > 1 or f == faces[0]))
    if isinstance(goal, Run):
        runs = [range(low, low + goal.length) for low in (2, 3, 1, 4) if low + goal.length <= 7]
        return max((tuple(f for f in run if f in dice) for run in runs), key=len)
    if isinstance(goal, Total):
        kept = tuple(f for f in dice if (f <= 3 if sum(dice) > goal.high else f >= 4))
        return kept if len(kept) < 5 else kept[:3] if sum(dice) > goal.high else kept[2:]
    return tuple(f for f in dice if f in goal.faces)


@cache
def odds(goal, throws):
    """For each handful kept, the chance of the goal in so many throws, steering by eye."""
    table = {}
    for n in range(5, -1, -1):
        for kept in combinations_with_replacement(FACES, n):
            if n < 5:
                table[kept] = sum(table[tuple(sorted((*kept, f)))] for f in FACES) / 6
            elif throws == 1:
                table[kept] = float(meets(kept, goal))
            else:
                table[kept] = odds(goal, throws - 1)[by_eye(goal, kept)]
    return table


class Turn:
    """What a member notices at one decision, and the habits that members share."""

    def __init__(self, view, rng):
        self.view, self.rng, self.dice = view, rng, tuple(sorted(view.dice))
        self.throwing = view.seat == view.active
        self.others = [s for s in range(len(view.table.seats)) if s != view.seat]
        self.card = view.shown[0] if view.shown else None

    def met(self, card):
        """Whether the dice show the card already."""
        return odds(card.goal, 1)[self.dice] == 1

    def feel(self, card, throws=2):
        """How likely a card looks if the thrower goes for it."""
        return odds(card.goal, throws)[by_eye(card.goal, self.dice)]

    def luck(self, card, trust=0.5):
        """How likely a face-down card looks, with this much trust that the dice will stay."""
        table = odds(card.goal, 1)
        loose = sum(table[self.dice[:i] + self.dice[i + 1 :]] for i in range(5)) / 5
        return trust * loose + (1 - trust) * table[()]

    def plain(self, seat):
        """A seat's cards, without the Joker."""
        return [c for c in self.view.hand(seat) if not isinstance(c.goal, Joker)]

    def pick(self, liking, joker, blur=0.2):
        """The best-liked card, judged with some blur; `joker` is the liking for the Joker."""

        def judged(card):
            value = joker if isinstance(card.goal, Joker) else liking(card)
            return value * self.rng.lognormvariate(0, blur)

        return max(self.view.hand(self.view.seat), key=judged)

    def guess(self, seats, count):
        """The cards that these seats have probably laid, `count` for each."""
        hands = (sorted(self.plain(s), key=lambda c: -c.points * self.feel(c, 1)) for s in seats)
        return [card for hand in hands for card in hand[:count]]

    def chase(self, slip=0.0):
        """Keep what looks right and stop once it is there; a slip throws a good die too."""
        kept = list(by_eye(self.card.goal, self.dice))
        if 0 < len(kept) < 5 and self.rng.random() < slip:
            kept.remove(self.rng.choice(kept))
        return kept

    def needed(self):
        """Keep only the dice that the card needs, and throw the spare ones."""
        places = self.card.goal.matching_dice(self.dice)
        return self.chase() if places is None else [self.dice[i] for i in places]

    def spoil(self, targets, zeal, safe=False):
        """Weigh the own card against the targets; `safe` never risks a card that is met."""
        own, worth = odds(self.card.goal, self.view.rerolls_left), self.card.points
        options = keeps(self.dice)
        if safe and self.met(self.card):
            options = [k for k in options if odds(self.card.goal, 1)[k] == 1]
        values = [worth * (self.met(self.card) if len(k) == 5 else own[k]) for k in options]
        for card in targets:
            table, cost = odds(card.goal, 1), zeal * (card.points + 1) / len(targets)
            values = [v - cost * table[k] for v, k in zip(values, options, strict=True)]
        return options[values.index(max(values))]


def person(manner):
    """Turn a manner, which gives a card or the dice to keep, into `name(seed)`."""

    @wraps(manner, assigned=("__name__", "__qualname__", "__doc__"))
    def seated(seed):
        rng = random.Random(seed)

        def choose(view):
            choice = manner(Turn(view, rng))
            if not view.shown:
                return Bet(view.seat, (choice.id,))
            thrown = list(range(5))
            for face in choice:
                thrown.remove(next(i for i in thrown if view.dice[i] == face))
            return Reroll(tuple(thrown)) if thrown else Stand()

        return choose

    del seated.__wrapped__
    return seated


@person
def bird_in_hand(t):
    """Plays what the dice show, the Joker if they show nothing, and stops as soon as possible."""
    if t.card:
        return t.chase(slip=0.05)
    return t.pick(lambda c: 2 + c.points if t.met(c) else t.feel(c, 1), 0.7, 0.15)


@person
def jackpot_dreamer(t):
    """Goes for big cards, leaves the dull Joker till late, and throws it all again for fun."""
    if not t.card:
        return t.pick(lambda c: c.points**1.5 * (0.1 + t.feel(c, 2 if t.throwing else 1)), 1, 0.4)
    if isinstance(t.card.goal, Joker) and t.rng.random() < 0.6:
        return by_eye(Groups((5,)), t.dice)
    return t.chase(slip=0.12)


@person
def dice_rattler(t):
    """Picks half by whim and loves throwing, so spare dice fly with no thought of the others."""
    if t.card:
        return t.needed() if t.rng.random() < 0.8 else t.chase(slip=0.5)
    return t.pick(lambda c: 0.3 + t.feel(c, 1), 0.9 if t.throwing else 0.6, 0.5)


@person
def tidy_saver(t):
    """Saves good cards for own throws, sheds the Joker and long shots face down, never spoils."""
    if t.card:
        return t.chase()
    if t.throwing:
        return t.pick(lambda c: c.points * t.feel(c), 0.6, 0.15)
    return t.pick(lambda c: 4 * t.luck(c, 0.7) + 1.5 * (1 - odds(c.goal, 3)[()]), 2.4)


@person
def coat_tail_rider(t):
    """Lays what the thrower seems to be after; thinks of spoiling only when holding the Joker."""
    if t.card:
        if isinstance(t.card.goal, Joker) and (not t.view.rerolls or t.rng.random() < 0.4):
            return tuple(f for f in set(t.dice) if f in (2, 5))
        return t.chase(slip=0.04)
    if t.throwing:
        return t.pick(lambda c: c.points * t.feel(c) ** 1.5, 1.4)
    likely = t.guess([t.view.active], 2)
    return t.pick(lambda c: c.points**0.7 * (t.luck(c) + t.feel(c) * (c in likely)), 0.9, 0.3)


@person
def careful_meddler(t):
    """Makes sure of a modest card first, then usually uses spare dice against the obvious bets."""
    if t.card:
        if t.met(t.card) and t.rng.random() < 0.8:
            return t.spoil(t.guess(t.others, 2), 1, safe=True)
        return t.chase()
    if t.throwing:
        return t.pick(lambda c: c.points * t.feel(c) ** 2, 1.5)
    return t.pick(lambda c: c.points**0.6 * t.luck(c, 0.6), 0.7)


@person
def odds_teacher(t):
    """Weighs points by chances, counts the cards played, and spoils as far as it seems to pay."""
    if t.card:
        return t.spoil(t.guess(t.others, 3), t.rng.uniform(0.6, 1.2))
    if t.throwing:
        return t.pick(lambda c: c.points * (t.feel(c) - 0.3 * odds(c.goal, 1)[()]), 1.3, 0.1)
    return t.pick(lambda c: 2 + c.points * (t.luck(c) - 0.45 * odds(c.goal, 2)[()]), 1.9, 0.08)


@person
def gleeful_wrecker(t):
    """Throws on the Joker or an easy card to wreck what the first dice promised, at any risk."""
    if t.card:
        first = tuple(sorted(t.view.rolls[0]))
        cards = [c for c in t.view.table.deck if c.points > 2 and odds(c.goal, 1)[first] == 1]
        return t.spoil(cards or t.guess(t.others, 1), t.rng.uniform(1, 3.5))
    if t.throwing:
        tempting = any(c.points > 3 and t.met(c) for c in t.view.table.deck)
        return t.pick(lambda c: t.feel(c) * c.points**0.2, 1.6 if tempting else 0.7, 0.25)
    return t.pick(lambda c: c.points * t.luck(c, 0.15), 0.8, 0.35)


@person
def leader_hunter(t):
    """Spoils the best-placed rival only, and gambles with the own card when well behind."""
    scores = t.view.scores
    rival = max(t.others, key=scores.__getitem__)
    gap = scores[rival] - scores[t.view.seat]
    if t.card:
        if gap < -3:
            return t.chase()
        return t.spoil(t.guess([rival], 1), 1.4 if gap > 4 else 0.6, safe=gap <= 4)
    greed = 1.4 if gap > 4 else 0.8
    return t.pick(
        lambda c: c.points**greed * (t.feel(c) if t.throwing else t.luck(c, 0.75)), 1, 0.25
    )


@person
def once_bitten(t):
    """After a capture, distrusts the dice and hits back by shaking up spare dice, mostly once."""
    past = [o for r in t.view.settled[-2:] for o in r.outcomes if o.seat == t.view.seat]
    sore = any(o.card.points > 2 and o.scorer in t.others for o in past)
    if t.card:
        urge = (0.9 if sore else 0.25) * (0.4 if t.view.rerolls else 1)
        return t.needed() if t.rng.random() < urge else t.chase(slip=0.05)
    if t.throwing:
        return t.pick(lambda c: c.points * t.feel(c, 1), 2.2 if sore else 0.8, 0.3)
    if sore:
        return t.pick(lambda c: t.luck(c, 0.3), 0.45, 0.3)
    return t.pick(lambda c: c.points * t.luck(c, 0.9), 0.6, 0.3)


PEOPLE = (
    bird_in_hand,
    jackpot_dreamer,
    dice_rattler,
    tidy_saver,
    coat_tail_rider,
    careful_meddler,
    odds_teacher,
    gleeful_wrecker,
    leader_hunter,
    once_bitten,
)
