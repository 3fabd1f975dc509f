"""Measures who wins, and whether the coach's chances come true, for tests and benchmarks."""

from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

import wette
from wette.engine.scoring import succeeds

# Games against perfect play, with what each legal move loses. tests/bench/strength.py writes it.
SAMPLE = Path(__file__).with_name("against-perfect-play.jsonl")


def wins(players, seed, **options):
    """Tells whether the first of `players` wins a game. The seed also decides who starts."""
    start = wette.new_game(len(players), first=seed % len(players), **options)
    return wette.simulate(start, players, seed).winner == 0


def follows_hints(view, advice, rng):
    return advice.move


def takes_the_likeliest(view, advice, rng):
    """Bets the card for which the coach shows the highest chance, and steers as `steady` does."""
    if view.shown:
        return wette.bot("steady").choose(view)
    return f"bet {view.seat} {max(reversed(advice.chances), key=advice.chances.get)}"


def plays_steadily(view, advice, rng):
    return wette.bot("steady").choose(view)


def bets_anything(view, advice, rng):
    return advice.move if view.shown else rng.choice(view.legal_moves())


# The ways in which a coached person may play. Each takes the view, the advice and a generator.
PUPILS = (follows_hints, takes_the_likeliest, plays_steadily, bets_anything)


def predictions(pupil, opponents, seed, **rules):
    """Plays one game with a coached pupil in seat 0, and yields each chance that was shown.

    An item is the kind of card, the chance, and whether the card scored or would have. A hidden
    bet cannot influence the dice, so in such a round every card of the hand can be checked.
    """
    shown, rng = [], Random(seed)

    def choose(view):
        advice = wette.advise(view, seed)
        if not view.shown:
            shown.append(advice.chances)
        return pupil(view, advice, rng)

    start = wette.new_game(1 + len(opponents), first=seed % (1 + len(opponents)), **rules)
    game = wette.simulate(start, [choose, *opponents], seed)
    for chances, settled in zip(shown, game.settled, strict=True):
        bet = [outcome.card for outcome in settled.outcomes if outcome.seat == 0]
        for card in game.table.deck:
            came_true = succeeds(card, settled.active == 0, settled.dice, game.table.rules)
            if card in bet:
                yield "hidden bet" if settled.active else "shown bet", chances[card.id], came_true
            if settled.active and card.id in chances:
                yield "hidden hand", chances[card.id], came_true


def calibration_bins(found):
    """Sorts predictions into five bins of 20%: each has its count, mean chance and hit rate."""
    bins = defaultdict(list)
    for _, chance, came_true in found:
        bins[min(int(5 * chance), 4)].append((chance, came_true))
    return {
        index: (len(cases), *map(mean, zip(*cases, strict=True)))
        for index, cases in sorted(bins.items())
    }
