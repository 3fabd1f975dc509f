"""Who wins, and whether what the coach says comes true. For the tests and the benchmarks."""

from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

import wette
from wette.engine.scoring import succeeds

SAMPLE = Path(__file__).with_name("against-perfect-play.jsonl")


def wins(players, seed):
    """Whether the first player does. The seed also says who starts."""
    start = wette.new_game(len(players), first=seed % len(players))
    return wette.simulate(start, players, seed).winner == 0


def follows_hints(view, advice, chance):
    return advice.move


def takes_the_likeliest(view, advice, chance):
    """Bets the card with the highest figure, and chases it as `steady` does."""
    if view.shown:
        return wette.bot("steady").choose(view)
    return f"bet {view.seat} {max(reversed(advice.chances), key=advice.chances.get)}"


def plays_steadily(view, advice, chance):
    return wette.bot("steady").choose(view)


def bets_anything(view, advice, chance):
    return advice.move if view.shown else chance.choice(view.legal_moves())


PUPILS = (follows_hints, takes_the_likeliest, plays_steadily, bets_anything)


def promises(pupil, rivals, seed, **rules):
    """For seat 0 in one game: the role, the chance shown, and whether it came true.

    A hidden bet cannot move the dice, so there every card of the hand is put to the test.
    """
    said, chance = [], Random(seed)

    def choose(view):
        advice = wette.advise(view, seed)
        if not view.shown:
            said.append(advice.chances)
        return pupil(view, advice, chance)

    start = wette.new_game(1 + len(rivals), first=seed % (1 + len(rivals)), **rules)
    game = wette.simulate(start, [choose, *rivals], seed)
    for chances, settled in zip(said, game.settled, strict=True):
        bet = [outcome.card for outcome in settled.outcomes if outcome.seat == 0]
        for card in game.table.deck:
            came = succeeds(card, settled.active == 0, settled.dice, game.table.rules)
            if card in bet:
                yield "hidden bet" if settled.active else "open bet", chances[card.id], came
            if settled.active and card.id in chances:
                yield "hidden hand", chances[card.id], came


def by_fifth(found):
    """For each fifth of the scale: the count, the mean chance, and how often it came true."""
    fifths = defaultdict(list)
    for _, chance, came in found:
        fifths[min(int(5 * chance), 4)].append((chance, came))
    return {
        fifth: (len(cases), *map(mean, zip(*cases, strict=True)))
        for fifth, cases in sorted(fifths.items())
    }
