"""Adjusts the predicted dice of a casual thrower, so that chances come true at each kind of table.

Bayes' rule is right on average over all people. But a family plays with the same people, and
until the coach has seen them throw, it errs the same way in every game: too sure of a card that
fits if they spoil, and not sure enough if they stand. So a small neural network re-weights the
final dice. tools/coach trains it to keep each fifth of the scale true at each of many tables apart,
at the least cost to each single chance. What is certain or impossible stays so.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, hypot, log, sqrt
from operator import add, mul
from typing import NamedTuple

from wette.strategy.expert.equilibrium import MixedStrategy, mean_card_chances
from wette.strategy.expert.habits import Role
from wette.strategy.expert.payoffs import weighted_sum
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import EndingChances
from wette.strategy.opponents.casual_bets import card_looks
from wette.strategy.opponents.fitted import fitted
from wette.strategy.opponents.kinds import Habits, if_casual
from wette.strategy.slicing import SlicedComputation

LIMIT = 1.2  # No ending's weight is multiplied or divided by more than e to this power.


class Acquaintance(NamedTuple):
    """What is known of a thrower: their likely `habits`, and how many turns that rests on."""

    habits: Habits
    own_turns: int
    others_turns: int  # of the other people at the table


class Signs(NamedTuple):
    """The network's inputs, for the whole `round` and for each of the `cards`."""

    round: list[float]
    cards: list[list[float]]


def corrected(
    state: RoundState, play: MixedStrategy, thrower: Acquaintance
) -> SlicedComputation[MixedStrategy]:
    """Returns the `play` that the thrower's habits predict, with its endings re-weighted."""
    nudges = yield from _nudges((yield from signs(state, play, thrower)))
    endings, by_ending = mean_endings(play), state.deck.payoffs(nudges)
    mean = sum(map(mul, endings, by_ending))
    factors = [exp(LIMIT * (each - mean) / hypot(each - mean, LIMIT)) for each in by_ending]
    total, adjusted = sum(map(mul, endings, factors)), []
    for weight, pure in play:
        yield
        share = sum(weights := list(map(mul, pure.ending_chances, factors)))
        after = [each / share for each in weights]
        cards = state.deck.card_chances(after)
        adjusted.append(
            (weight * share / total, replace(pure, ending_chances=after, card_chances=cards))
        )
    return adjusted


def mean_endings(play: MixedStrategy) -> EndingChances:
    return weighted_sum([weight for weight, _ in play], [pure.ending_chances for _, pure in play])


def signs(
    state: RoundState, play: MixedStrategy, thrower: Acquaintance
) -> SlicedComputation[Signs]:
    """Returns what the network sees of a round in which this thrower is predicted to `play`."""
    facts = [state.rounds_played / 5, len(state.hands) / 2]
    facts += [min(thrower.own_turns, 3), min(thrower.others_turns, 4) / 2]
    facts += [4 * p for role in Role for p in if_casual(thrower.habits[role]).values()]
    deck, looks, cards = state.deck, (yield from card_looks(state)), []
    by_card = zip(looks, mean_card_chances(play), deck.card_chances(deck.one_throw), strict=True)
    for card, (look, chance, at_one_throw) in enumerate(by_card):
        is_bet = sum(weight for weight, pure in play if card in pure.bet)
        spread = sqrt(sum(w * (pure.card_chances[card] - chance) ** 2 for w, pure in play))
        odds = log((chance + 0.02) / (1.02 - chance))
        cards.append([chance, odds, spread, is_bet, at_one_throw, *look])
    return Signs(facts, cards)


def _nudges(seen: Signs) -> SlicedComputation[list[float]]:
    """Returns, by card, the network's output: how much to favour the endings that meet it."""
    layers, nudges = fitted("correction"), []
    of_round = _layer(layers["round"], seen.round)
    for card in seen.cards:
        yield
        first = [max(x, 0) for x in map(add, of_round, _layer(layers["card"], card))]
        second = [x + max(y, 0) for x, y in zip(first, _layer(layers["inner"], first), strict=True)]
        nudges += _layer(layers["nudge"], second)
    return nudges


def _layer(rows: Sequence[Sequence[float]], inputs: Sequence[float]) -> list[float]:
    """Returns each row's weighted sum of the inputs. A row ends in its bias."""
    return [sum(map(mul, row, inputs), row[-1]) for row in rows]
