"""People at a family's table, who go by rules of thumb. All but `fitter` need one set of cards.

The coach was tuned on all three.
"""

from collections import Counter
from random import Random

import wette
from wette.engine.dice import POSITIONS
from wette.engine.goals import Groups, Joker, Run, Show, Total, meets
from wette.engine.moves import Bet
from wette.strategy.steering import move_for_hold


def fitter(seed):
    """Returns a player who hides any card that fits, and throws as `steady` does."""
    rng = Random(seed)

    def choose(view):
        if view.seat == view.active:
            return wette.bot("steady").choose(view)
        fitting = _fitting(view)
        hand = sorted(view.hand(view.seat), key=lambda card: (card not in fitting, rng.random()))
        return Bet(view.seat, tuple(card.id for card in hand[: view.table.rules.sets]))

    return choose


def thrifty(view):
    """Hides its best card that fits, or else its cheapest, the Joker first. Throws as `steady`."""
    if view.seat == view.active:
        return wette.bot("steady").choose(view)
    fitting, cheapest = _fitting(view), min(view.hand(view.seat), key=lambda card: card.points)
    return Bet(view.seat, ((fitting[-1] if fitting else cheapest).id,))


def child(seed):
    """Returns a player who knows no odds, and keeps the dice that look like part of its card.

    It mostly bets one of its two best cards that fit, or that one changed die would make fit.
    """
    rng = Random(seed)

    def choose(view):
        if view.shown:
            goal = view.shown[0].goal
            kept = POSITIONS if meets(view.dice, goal) else promising_dice(goal, view.dice)
            return move_for_hold(tuple(kept))
        hand, dice = sorted(view.hand(view.seat), key=lambda card: card.points), view.dice
        changed = [(*dice[:at], face + 1, *dice[at + 1 :]) for at in POSITIONS for face in range(6)]
        near = [card for card in hand if any(meets(other, card.goal) for other in changed)]
        liked = (rng.random() < 0.6 and _fitting(view)) or near or hand
        return Bet(view.seat, (rng.choice(liked[-2:] if rng.random() < 0.9 else hand).id,))

    return choose


def _fitting(view):
    """Returns the seat's cards that the dice meet, other than a Joker, cheapest first."""
    hand = sorted(view.hand(view.seat), key=lambda card: card.points)
    return [c for c in hand if not isinstance(c.goal, Joker) and meets(view.dice, c.goal)]


def promising_dice(goal, dice):
    """Returns the positions of the dice that look useful for a goal that is not met."""
    match goal:
        case Groups(sizes):
            common = [face for face, n in Counter(dice).most_common(len(sizes)) if n > 1]
            return [at for at in POSITIONS if dice[at] in common]
        case Run():
            return [at for at in POSITIONS if 2 <= dice[at] <= 5 and dice[at] not in dice[:at]]
        case Show(faces):
            return [at for at in POSITIONS if dice[at] in faces]
        case Total(low, _):
            return [at for at in POSITIONS if (dice[at] > 4 if sum(dice) < low else dice[at] < 3)]
