"""Three visitors to a family's table, written from the rules alone. They need one set of cards.

The coach was tuned on all three.
"""

from collections import Counter
from random import Random

import wette
from wette.engine.goals import Groups, Joker, Run, Show, Total
from wette.engine.moves import Bet, Reroll, Stand


def grandparent(seed):
    """Returns a cautious player, who takes sure points, saves big cards and never spoils."""
    rng = Random(seed)

    def choose(view):
        if view.shown:
            return _chase(view)
        hand = view.hand(view.seat)
        fitting = [card for card in hand if _fits(card, view.dice)]
        if fitting and rng.random() < 0.85:
            return _bet(view, max(fitting, key=lambda card: card.points + rng.gauss(0, 1)))
        if view.seat == view.active:
            return _bet(
                view, min(hand, key=lambda card: dice_lacking(card, view.dice) + rng.random())
            )
        return _bet(view, min(hand, key=lambda card: card.points + rng.gauss(0, 1)))

    return choose


def teenager(seed):
    """Returns an impatient player, who likes big cards, gives up early and sometimes spoils."""
    rng = Random(seed)

    def choose(view):
        if view.shown:
            if dice_lacking(view.shown[0], view.dice) == 0 and rng.random() < 0.5:
                return spoil(view)
            if (
                view.rerolls_left == 1
                and dice_lacking(view.shown[0], view.dice) > 1
                and rng.random() < 0.3
            ):
                return Stand()
            return _chase(view)
        hand = view.hand(view.seat)
        if rng.random() < 0.12:
            return _bet(view, rng.choice(hand))
        doubt = 1.5 if view.seat == view.active else 3.5
        appeal = {card: card.points - doubt * dice_lacking(card, view.dice) for card in hand}
        return _bet(view, max(hand, key=lambda card: appeal[card] + rng.gauss(0, 1.5)))

    return choose


def parent(seed):
    """Returns a player who reckons roughly, dumps long shots late, and sometimes slips."""
    rng = Random(seed)

    def worth(view, card):
        gap = min(dice_lacking(card, view.dice), 3)
        chance = ((1, 0.5, 0.2, 0.1) if view.seat == view.active else (0.65, 0.2, 0.1, 0.05))[gap]
        later = 0.04 * (len(view.hand(view.seat)) - 1) * min(card.points, 6)
        return chance * card.points - later + rng.gauss(0, 0.5)

    def choose(view):
        if view.shown:
            if dice_lacking(view.shown[0], view.dice) == 0 and rng.random() < 0.6:
                return spoil(view)
            return _chase(view, slip=rng.randrange(5) if rng.random() < 0.08 else None)
        ranked = sorted(view.hand(view.seat), key=lambda card: -worth(view, card))
        return _bet(view, rng.choice(ranked[:3]) if rng.random() < 0.1 else ranked[0])

    return choose


def _bet(view, card):
    return Bet(view.seat, (card.id,))


def _fits(card, dice):
    return not isinstance(card.goal, Joker) and wette.chance(card, dice, 0) == 1


def useful_dice(card, dice):
    """Returns the positions of the dice that look like part of a card, and how many it lacks."""
    match card.goal:
        case Groups(sizes=sizes):
            common = sorted(Counter(dice).items(), key=lambda item: item[::-1], reverse=True)
            ways = [[face for (face, _), n in zip(common, sizes, strict=False) for _ in range(n)]]
        case Run(length=length):
            ways = [range(start, start + length) for start in range(1, 8 - length)]
        case Show(faces=faces):
            ways = [faces]
        case Total(low=low, high=high):
            kept = [at for at, face in enumerate(dice) if (face < 4) == (low + high < 35)]
            return kept, (max(low - sum(dice), sum(dice) - high) + 3) // 4
        case _:
            return [], 0
    way = max(ways, key=lambda faces: (Counter(faces) & Counter(dice)).total())
    kept = [at for at, face in enumerate(dice) if dice[:at].count(face) < way.count(face)]
    return kept, max(1, len(way) - len(kept))


def dice_lacking(card, dice):
    return 0 if _fits(card, dice) else useful_dice(card, dice)[1]


def _chase(view, slip=None):
    if dice_lacking(view.shown[0], view.dice) == 0:
        return Stand()
    kept = useful_dice(view.shown[0], view.dice)[0]
    return Reroll(tuple(at for at in range(5) if at not in kept or at == slip) or (0,))


def spoil(view):
    """Re-rolls the spare dice if that can break the best card that someone else may have bet."""
    others = [c for s in range(len(view.scores)) if s != view.seat for c in view.hand(s)]
    target = max((c for c in others if _fits(c, view.dice)), key=lambda c: c.points, default=None)
    own = view.shown[0]
    needed = range(5) if isinstance(own.goal, Total) else useful_dice(own, view.dice)[0]
    spare = tuple(at for at in range(5) if at not in needed)
    at_risk = target and target.points > 2 and set(spare) & set(useful_dice(target, view.dice)[0])
    return Reroll(spare) if at_risk else Stand()
