"""The types that describe a solved round, and the interface of the two solvers.

A round is solved when no seat can gain by changing its mixed strategy: a Nash equilibrium. The
thrower has far too many ways of steering to list, so a solver starts from a few pure strategies
and keeps adding best responses to its own solution.

A seat may be *restricted*: assumed, with some probability, to play as predicted, and otherwise to
play its best. The solution is then a restricted Nash response, which exploits the prediction and
still guards against its being wrong.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from wette.engine.dice import REROLLS
from wette.strategy.expert.payoffs import BetValues, Mix, Mixes, blend, weighted_sum
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import CardChances, CardIndices, EndingChances, Payoffs
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import Plan

# What winning the game is worth, in points of the standard deck: in a close game, one point adds
# about 5% to the chance to win.
WIN_VALUE = 20
_LEAD_VALUE = 0.01  # what a point of lead adds to that, so that a decided game is still played well


@dataclass(frozen=True, eq=False)
class PureStrategy:
    """One way for the thrower to play a round: a `bet`, and a fixed way of re-rolling.

    `assumed_mixes` are the opponents' bet probabilities, by seat, that the re-rolling answers.
    `card_chances` has each card's resulting chance of being met, and `ending_chances` the chance of
    each class of final dice that meet the same cards.
    """

    bet: CardIndices
    assumed_mixes: Mixes  # the hidden bets that the steering answers; empty if not recorded
    ending_chances: EndingChances
    card_chances: CardChances


# The thrower's mixed strategy: pure strategies, each after its probability.
MixedStrategy = Sequence[tuple[float, PureStrategy]]


@dataclass(frozen=True, eq=False)
class Equilibrium:
    """A solved round: how every seat bets, and how the thrower re-rolls.

    `mixes` has each bet's probability, by seat. `thrower_strategy` pairs probabilities with the
    thrower's pure strategies. Where a seat was assumed to play partly as predicted, that play is
    included in `thrower_strategy` and the other seats' `mixes`, but not in `weights` or the
    thrower's entry in `mixes`.
    """

    strategies: Sequence[PureStrategy]  # all of the thrower's that the solver considered
    weights: Sequence[float]  # the probability of each of `strategies`
    mixes: Mixes
    thrower_strategy: MixedStrategy

    @cached_property
    def card_chances(self) -> CardChances:
        return mean_card_chances(self.thrower_strategy)


@dataclass(frozen=True)
class Restrictions:
    """Predictions of how some seats will play, each with the probability that the seat does so.

    `probabilities` goes by seat. `mixes` has each bet's predicted probability for seats other than
    the thrower, and `thrower_strategy` the thrower's predicted bets and re-rolls. A solver lets
    each seat play its best with the remaining probability.
    """

    probabilities: Mapping[int, float] = field(default_factory=dict)  # by seat
    mixes: Mixes = field(default_factory=dict)  # the predicted hidden bets
    thrower_strategy: MixedStrategy = ()  # the thrower's predicted play, if there is one

    def restrict_mix(self, seat: int, free: Mix) -> Mix:
        """Returns each bet's overall probability for a seat that is not throwing.

        `free` has the probabilities that the solver chose. They are blended with the seat's
        predicted bets, if it has any, by the probability that the prediction holds.
        """
        if seat not in self.mixes:
            return free
        probability = self.probabilities[seat]
        return blend([(probability, self.mixes[seat]), (1 - probability, free)])

    def make_equilibrium(
        self, thrower: int, strategies: list[PureStrategy], weights: list[float], hidden: Mixes
    ) -> Equilibrium:
        """Returns a solver's result, with the thrower's predicted play blended into it.

        `thrower` is the thrower's seat, and `weights` are the probabilities that the solver gave
        their `strategies`. `hidden` has each bet's probability for the other seats, predictions
        included.
        """
        free = [(w, pure) for w, pure in zip(weights, strategies, strict=True) if w]
        probability = self.probabilities.get(thrower, 0)
        mixed = [(probability * weight, pure) for weight, pure in self.thrower_strategy]
        mixed += [((1 - probability) * weight, pure) for weight, pure in free]
        shown = blend((weight, {pure.bet: 1}) for weight, pure in free)
        return Equilibrium(tuple(strategies), weights, {**hidden, thrower: shown}, mixed)


UNRESTRICTED = Restrictions()


class RoundGame(Protocol):
    """The interface of a solver for one round. Values are in points, later rounds included."""

    @property
    def state(self) -> RoundState: ...

    @property
    def exact(self) -> bool:
        """Whether values measure the chance to win, and even small probabilities are reliable."""

    @property
    def unit(self) -> float:
        """The value of one point of the standard deck in this round; small in a decided game."""

    @property
    def continuations(self) -> Mapping[int, BetValues]:
        """By seat and bet, about how many points the rest of the hand will earn later."""

    def payoffs(self, shown: CardIndices, mixes: Mixes) -> SlicedComputation[Payoffs]:
        """Returns each ending's value to a thrower who bet `shown`, against these hidden bets.

        An ending is a class of final dice that meet the same cards. `mixes` has each face-down
        bet's probability, by seat.
        """

    def hidden_bet_values(self, seat: int, thrower_strategy: MixedStrategy) -> BetValues:
        """Returns the value in points of each bet that `seat` can make face down.

        The thrower is assumed to bet and re-roll by `thrower_strategy`.
        """

    def solve(
        self, restrictions: Restrictions = ..., warm_start: Sequence[PureStrategy] = ...
    ) -> SlicedComputation[Equilibrium]:
        """Returns a Nash equilibrium of the round: every seat's mixed strategy.

        `restrictions` make some seats play partly as predicted. `warm_start` holds the thrower's
        strategies from an earlier solution, to start from.
        """


def win_value(chance_to_win: float, lead: float, unit: float = 1) -> float:
    """Converts a chance to win into points, plus a small bonus for the lead to break ties.

    `lead` is in points. `unit` is how many points of this deck equal one of the standard deck.
    """
    return WIN_VALUE * unit * chance_to_win + _LEAD_VALUE * lead


def pure_strategy(
    state: RoundState, bet: CardIndices, plan: Plan, assumed_mixes: Mixes | None = None
) -> PureStrategy:
    """Returns the thrower's strategy of making `bet` and holding dice as `plan` says.

    Its chances are those from the first throw in `state`. `assumed_mixes` records the opponents'
    bet probabilities, by seat, for which the plan was made.
    """
    endings = state.deck.unpack_endings(plan.best_value(state.dice, REROLLS))
    return PureStrategy(bet, assumed_mixes or {}, endings, state.deck.card_chances(endings))


def mean_card_chances(mixed: MixedStrategy) -> CardChances:
    """Returns the chance that the final dice meet each card, under a thrower's mixed strategy."""
    return weighted_sum([weight for weight, _ in mixed], [pure.card_chances for _, pure in mixed])
