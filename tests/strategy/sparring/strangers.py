"""Endless simulated people, each with traits drawn at random. They need one set of cards.

Written people share their authors' ideas, and a coach that is fitted to those alone does badly with
the next author's. These mix rules of thumb in ways that nobody thought of.
"""

from collections import Counter
from functools import cache, partial
from random import Random
from types import SimpleNamespace

from tests.strategy.sparring.family import promising_dice
from tests.strategy.sparring.visitors import dice_lacking, spoil, useful_dice
from wette.engine.dice import POSITIONS
from wette.engine.goals import Groups, Joker, Run, Total, meets
from wette.engine.moves import Bet
from wette.strategy import odds
from wette.strategy.steering import held_by, move_for_hold

_chance, _best_hold = cache(odds.chance), cache(odds.best_hold)
_lacking = cache(dice_lacking)


def draw_stranger(rng):
    """Returns a function that takes a seed and returns a player, as the sparring players do."""
    shown, hidden = _betting_traits(rng), _betting_traits(rng)
    if rng.random() < 0.65:
        hidden = SimpleNamespace(**vars(shown) | {"joker": hidden.joker, "hope": hidden.hope / 2})
    return partial(_stranger, shown, hidden, _steering_traits(rng))


def _stranger(shown, hidden, steering, seed):
    rng = Random(seed)

    def choose(view):
        if view.shown:
            return move_for_hold(tuple(_hold(steering, view, rng)))
        return Bet(view.seat, (_bet(shown if view.seat == view.active else hidden, view, rng).id,))

    return choose


def _pick(rng, **weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def _betting_traits(rng):
    return SimpleNamespace(
        rule=_pick(rng, hope=8, doubt=6, near=4, sure=4, odds=5, high=2, low=2, far=1, none=1),
        takes_a_fit=rng.choice([0, 0, 0, 0, 0.6, 0.9, 1]),  # before it applies the rule
        greed=rng.choice([1, 1, 1, 0, -1]),
        joker=_pick(rng, as_any_card=4, last=3, if_none_fits=2, if_none_is_near=1, early=0.6),
        hope=rng.uniform(0.25, 0.7),
        doubt=rng.uniform(1, 5),
        price=rng.choice([0, 0, 0.2, 0.35]),
        favourite=rng.choice([Groups, Groups, Run, Total]),
        favour=rng.choice([0, 0, 0, 1, 2, 4]),
        dares=rng.random() < 0.3,  # when behind
        noise=rng.choice([0.05, 0.3, 0.6, 1, 1.5]),
        slip=rng.choice([0, 0, 0.05, 0.1, 0.2, 0.3]),
    )


def _bet(traits, view, rng):
    hand, dice = view.hand(view.seat), tuple(sorted(view.dice))
    if rng.random() < traits.slip:
        return rng.choice(hand)
    cards = [card for card in hand if not isinstance(card.goal, Joker)]
    nearest = min((_lacking(card, dice) for card in cards), default=5)
    when = {
        "if_none_fits": nearest > 0,
        "if_none_is_near": nearest > 1,
        "early": rng.random() < 0.6,
    }
    if not cards or (len(cards) < len(hand) and when.get(traits.joker)):
        return next(card for card in hand if card not in cards)
    if not nearest and rng.random() < traits.takes_a_fit:
        fitting = [card for card in cards if not _lacking(card, dice)]
        return max(fitting, key=lambda c: traits.greed * c.points + rng.gauss(0, traits.noise))
    care = 0.6 if traits.dares and view.scores[view.seat] < max(view.scores) - 3 else 1

    def appeal(card):
        points, lacking = card.points, min(_lacking(card, dice), 3)
        by_rule = {
            "hope": 1.5 * points * (traits.hope ** (care * lacking) - traits.price),
            "doubt": points - care * traits.doubt * lacking,
            "near": points + 20 * (lacking <= 1),
            "sure": 0.15 * traits.greed * points - 3 * lacking,
            "odds": 2 * points * (float(_chance(card.goal, dice, 2)) ** care - traits.price),
            "high": points,
            "low": -points,
            "far": points - traits.doubt * lacking - 4 * (not lacking),
            "none": 0,
        }
        favour = traits.favour * isinstance(card.goal, traits.favourite)
        return by_rule[traits.rule] + favour + rng.gauss(0, traits.noise)

    return max(hand if traits.joker == "as_any_card" else cards, key=appeal)


def _steering_traits(rng):
    return SimpleNamespace(
        keeps=_pick(rng, useful=12, promising=4, best=6, most=3, commonest=1.5, sixes=1.5, any=0.5),
        when_made=_pick(rng, stands=5.5, shakes=2, spoils=2.5, nudges=1, wrecks=0.7),
        zeal=rng.choice([0.25, 0.5, 0.7, 1]),  # for doing more than stand on a made bet
        on_a_joker=_pick(rng, as_when_made=4, stands=3, sweeps=1.5, sweeps_once=1, collects=1),
        quits=(rng.choice([0] * 8 + [0.1, 0.3, 0.8]), rng.choice([0] * 5 + [0.15, 0.3, 0.6, 1])),
        too_far=rng.choice([1, 2, 2, 3]),  # the dice lacking at which it may quit
        sweeps=rng.choice([0] * 6 + [0.15, 0.4]),
        slip=rng.choice([0, 0, 0, 0.05, 0.1, 0.25]),
    )


def _hold(traits, view, rng):
    """Returns the positions of the dice to keep."""
    card, dice = view.shown[0], view.dice
    useful, lacking = useful_dice(card, dice)[0], _lacking(card, dice)
    spare = [at for at in POSITIONS if at not in useful]
    rng.shuffle(spare)
    commonest = Counter(dice).most_common(1)[0][0]
    alike = [at for at in POSITIONS if dice[at] == commonest]
    if isinstance(card.goal, Joker) and traits.on_a_joker != "as_when_made":
        once = POSITIONS if view.rerolls else ()
        ways = {"stands": POSITIONS, "sweeps": (), "sweeps_once": once, "collects": alike}
        return ways[traits.on_a_joker]
    if meets(dice, card.goal):
        if rng.random() > traits.zeal:
            return POSITIONS
        return {
            "stands": POSITIONS,
            "shakes": POSITIONS if isinstance(card.goal, Total) else useful,
            "spoils": held_by(spoil(view)),
            "nudges": sorted(useful + spare[1:]),
            "wrecks": [at for at in useful if dice[at] != commonest or card.points > 3],
        }[traits.when_made]
    if lacking >= traits.too_far and rng.random() < traits.quits[len(view.rerolls)]:
        return POSITIONS
    if lacking > 1 and rng.random() < traits.sweeps:
        return ()
    kept = {
        "useful": useful,
        "promising": promising_dice(card.goal, dice),
        "best": _best_hold(card.goal, dice, view.rerolls_left),
        "most": useful + spare[2:],
        "commonest": alike,
        "sixes": [at for at in POSITIONS if at in useful or dice[at] == 6],
        "any": [at for at in POSITIONS if rng.random() < 0.5],
    }[traits.keeps]
    kept = set(kept) ^ ({rng.choice(POSITIONS)} if rng.random() < traits.slip else set())
    return sorted(kept)[:4]
