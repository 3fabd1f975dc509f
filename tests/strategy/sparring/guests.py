"""Three guests, written from the rules alone. They need one set of cards."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement

from wette.engine.goals import Groups, Joker, Run, Show, Total, meets
from wette.engine.moves import Bet, Reroll, Stand

ALL = range(5)


@cache
def _parts(goal):
    """Every sorted handful of faces that the goal can be built on."""
    wins = [dice for dice in combinations_with_replacement(range(1, 7), 5) if meets(dice, goal)]
    return {part for dice in wins for size in range(6) for part in combinations(dice, size)}


@cache
def _gap(card, dice):
    """How many dice look wrong for the card."""
    parts, faces = _parts(card.goal), sorted(dice)
    return next((n for n in ALL if not parts.isdisjoint(combinations(faces, 5 - n))), 5)


def _loose(goal, dice, favour):
    """The dice to pick up for a goal; `favour` chooses among faces that look equally good."""
    if isinstance(goal, Total):
        off = [face - 3 if goal.low <= 5 else 4 - face for face in dice]
        return [i for i in ALL if off[i] > 0] or [i for i in ALL if off[i] == max(off)]
    if isinstance(goal, Groups):
        best = sorted(set(dice), key=lambda face: (-dice.count(face), -favour(face)))
        kept = [face for face in best[: len(goal.sizes)] if face == best[0] or dice.count(face) > 1]
        return [i for i in ALL if dice[i] not in kept] or [4]
    if isinstance(goal, Run):
        runs = [range(low, low + goal.length) for low in range(1, 8 - goal.length)]
        run = max(runs, key=lambda r: (len(set(r) & set(dice)), sum(map(favour, r))))
        return [i for i in ALL if dice[i] not in run or dice[i] in dice[:i]]
    most = goal.faces.count if isinstance(goal, Show) else lambda face: 5 * (face in goal.faces)
    return [i for i in ALL if dice[: i + 1].count(dice[i]) > most(dice[i])]


def _bet(view, rng, appeal, whim):
    """Plays the card that appeals most, give or take a whim."""
    card = max(view.hand(view.seat), key=lambda card: appeal(card) + rng.gauss(0, whim))
    return Bet(view.seat, (card.id,))


def godmother(seed):
    """Plays many dice games: saves big cards for her own throws, and chases with care."""
    rng = random.Random(seed)

    def choose(view):
        dice = view.dice
        if view.shown:
            goal = view.shown[0].goal
            if meets(dice, goal):
                return Stand()
            return Reroll(tuple(_loose(goal, dice, lambda face: -abs(face - 3.6))))
        ahead = range(len(view.settled) + 1, view.table.rounds)
        turns = sum(view.table.active_in(index) == view.seat for index in ahead)
        saved = sorted(view.hand(view.seat), key=lambda card: -card.points)[:turns]

        def appeal(card):
            gap = _gap(card, dice)
            if view.seat == view.active:
                return card.points * (1, 0.6, 0.3, 0.15, 0.1, 0.1)[gap]
            if isinstance(card.goal, Joker):
                return 1.2
            return 2.5 - 1.2 * gap - 2 * (card in saved and gap > 0) + 0.1 * card.points

        return _bet(view, rng, appeal, 0.35)

    return choose


def nephew(seed):
    """Loves sixes and rattling the dice, sulks at bad throws, and goes big when behind."""
    rng = random.Random(seed)

    def choose(view):
        dice = view.dice
        if view.shown:
            card = view.shown[0]
            if isinstance(card.goal, Joker) and rng.random() < 0.75:
                loose = [i for i in ALL if dice[i] != 6]
            elif meets(dice, card.goal):
                loose = []
            elif _gap(card, dice) > 1 and rng.random() < (0.45 if view.rerolls else 0.15):
                loose = ALL
            else:
                loose = _loose(card.goal, dice, lambda face: face)
            return Reroll(tuple(loose)) if loose else Stand()
        behind = max(view.scores) - view.scores[view.seat] > 4
        greed = (0.5 if behind else 0.25) if view.seat == view.active else (0.3 if behind else 0)

        def appeal(card):
            if isinstance(card.goal, Joker):
                return 0 if view.seat == view.active else -2.5
            sixes = 0.6 * (6 in dice and meets((6,) * 5, card.goal))
            return greed * card.points - (0, 1.5, 2.2, 2.6, 3, 3)[_gap(card, dice)] + sixes

        return _bet(view, rng, appeal, 0.8)

    return choose


def neighbour(seed):
    """Here for the chat: takes sure things, copies what just won, and teases with spare dice."""
    rng = random.Random(seed)

    def choose(view):
        dice = view.dice
        if view.shown:
            goal = view.shown[0].goal
            if (needed := goal.matching_dice(dice)) is not None:
                spare = tuple(i for i in ALL if i not in needed)
                tease = rng.random() < (0.2 if view.rerolls else 0.55)
                return Reroll(spare) if spare and tease else Stand()
            loose = _loose(goal, dice, lambda face: -dice.index(face) if face in dice else 0)
            if len(loose) > 2 and rng.random() < 0.25:
                loose = sorted(rng.sample(loose, len(loose) - 1))
            return Reroll(tuple(loose))
        last = view.settled[-1].outcomes if view.settled else ()
        lucky = {outcome.card.id for outcome in last if outcome.scorer == outcome.seat}

        def appeal(card):
            if isinstance(card.goal, Joker):
                return 0.3
            gap = _gap(card, dice)
            if view.seat == view.active:
                return 2 + 0.3 * card.points if gap == 0 else 2 - gap - 0.1 * card.points
            return 1.2 + 1.2 * (gap == 0) - 0.3 * gap - 0.2 * card.points + (card.id in lucky)

        return _bet(view, rng, appeal, 0.55)

    return choose
