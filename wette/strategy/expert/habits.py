"""Infers how an opponent plays, by Bayes' rule over a list of habits.

A *habit* is a hypothesis about a player, which gives a probability to each bet or each hold in a
round. No list has every style, so each habit allows for some noise, and a player is treated as a
mixture of habits.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from math import prod

from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.scoring import Round
from wette.strategy.expert import payoffs
from wette.strategy.expert.analysis import CACHED_ROUNDS, RoundAnalysis
from wette.strategy.expert.equilibrium import MixedStrategy
from wette.strategy.expert.hand_values import fixed_price_values
from wette.strategy.expert.payoffs import BetValues, Mix, Penalties, bet_values, softmax
from wette.strategy.indexed_deck import CardChances, CardIndices, Payoffs
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import HOLD_CHOICES, dice_index

# The habits that other code refers to. `betting_habits` adds more, which only concern bets.
GREEDY = "greedy"  # makes the obvious bet and steers for it alone, as the level `steady` does
EQUILIBRIUM = "equilibrium"  # plays the round's equilibrium
FIXED_PRICE = "fixed price"  # plays the equilibrium of players who do not look ahead
RANDOM = "random"  # makes any legal move
COUNTER = "counter"  # predicts the expert, and plays the best response to it
SPOILS_OBVIOUS = "spoils obvious"  # steers against the obvious hidden bets
SPOILS_ALL = "spoils all"  # steers against every card that could lie hidden
STEERING_HABITS = (GREEDY, EQUILIBRIUM, FIXED_PRICE, SPOILS_OBVIOUS, SPOILS_ALL, RANDOM, COUNTER)

ByHabit = Mapping[str, float]  # a probability or a likelihood for each habit
SteeringDecision = tuple[Dice, list[Positions], Positions]

# The prior probability of each type of player. A type is named after the habit that it favours in
# every role; "" is the type that favours none.
_TYPE_PRIORS = {
    GREEDY: 0.3,
    EQUILIBRIUM: 0.1,
    FIXED_PRICE: 0.18,
    COUNTER: 0.07,
    RANDOM: 0.05,
    "": 0.3,
}
_TRUE_TO_TYPE = 0.8  # the probability that a player has their type's habit in a given role

# Softmax temperatures: the differences that a player may overlook, in points of the standard deck.
_BET_TEMPERATURE, _HOLD_TEMPERATURE = 0.35, 0.12
_AS_GOOD = 0.01  # a hold that loses less than this, in the same points, counts as a best hold
_SOLUTION_NOISE = 0.25  # how much two players' solutions of the same round are assumed to differ
_SLIP = 0.03  # the probability that a player of any habit moves at random


class Role(Enum):
    """A kind of decision. A player can have a different habit in each.

    The kinds are the thrower's face-up bet, another seat's face-down bet, and the thrower's choice
    of dice to re-roll.
    """

    SHOWN_BET = "shown bet"
    HIDDEN_BET = "hidden bet"
    STEERING = "steering"


@dataclass(frozen=True)
class Belief:
    """The evidence about one player: for each role, each habit's likelihood, scaled to mean 1.

    A role is a kind of decision, and a habit a named hypothesis about how the player makes it. A
    game shows few moves, so evidence has to carry over between roles: whoever re-rolls greedily
    probably bets greedily too. A hidden *type*, which favours one habit in every role, links them.
    """

    likelihoods: Mapping[Role, ByHabit] = field(default_factory=dict)

    @property
    def steers_greedily(self) -> float:
        """The probability that the player re-rolls for their own bet and ignores all others."""
        return self.posterior(Role.STEERING, STEERING_HABITS)[GREEDY]

    def update(self, role: Role, observed: ByHabit) -> "Belief":
        """Returns the belief after one more move, in the kind of decision that `role` names.

        `observed` maps each habit, or style of play, to that move's probability under it.
        """
        before = self.likelihoods.get(role, {})
        after = {habit: before.get(habit, 1) * value for habit, value in observed.items()}
        mean = sum(after.values()) / len(after)
        return Belief({**self.likelihoods, role: {h: value / mean for h, value in after.items()}})

    def posterior(self, role: Role, habits: Sequence[str]) -> ByHabit:
        """Returns, by name, the probability that the player has each of `habits`, styles of play.

        `role` is the kind of decision. The evidence from the other roles weighs the types of
        player, and the types give this role's prior.
        """
        priors = dict.fromkeys(habits, 0.0)
        elsewhere = [evidence for other, evidence in self.likelihoods.items() if other is not role]
        for favourite, weight in _TYPE_PRIORS.items():
            weight *= prod(1 + _TRUE_TO_TYPE * (seen.get(favourite, 1) - 1) for seen in elsewhere)
            bias = _TRUE_TO_TYPE * (favourite in priors)
            for habit in habits:
                priors[habit] += weight * (bias * (habit == favourite) + (1 - bias) / len(habits))
        evidence = self.likelihoods.get(role, {})
        weights = {habit: prior * evidence.get(habit, 1) for habit, prior in priors.items()}
        total = sum(weights.values())
        return {habit: weight / total for habit, weight in weights.items()}


@cached(5)
def betting_habits(analysis: RoundAnalysis, seat: int) -> SlicedComputation[dict[str, Mix]]:
    """Returns, by name of habit, each bet's probability if `seat` had that habit in this round.

    A habit is a style of play. Beside those named by constants there is one for each simple
    preference, and one for each pairing of a way to value the rest of the hand with a way to
    estimate the cards' chances.
    """
    state, values = analysis.state, _simple_preferences(analysis, seat)
    throws, temperature = seat == state.thrower, _BET_TEMPERATURE * state.unit
    gains = state.deck.points if throws else state.hidden_gains
    continuations = {
        "no price": fixed_price_values(state, seat, price=0),
        FIXED_PRICE: fixed_price_values(state, seat),
        "look-ahead": analysis.game.continuations[seat],
    }
    for estimate, chances in _chance_estimates(analysis, seat).items():
        yield
        for valuation, continuation in continuations.items():
            values[f"{valuation}, {estimate}"] = bet_values(gains, chances, continuation)
    habits = {}
    for habit, by_bet in values.items():
        yield
        habits[habit] = softmax(by_bet, temperature)
    equilibrium, fixed_price = analysis.equilibrium, analysis.fixed_price_equilibrium
    if throws:
        noise, fixed_price_noise = habits["look-ahead, chased"], habits[f"{FIXED_PRICE}, chased"]
    else:
        noise = soft_best_response(analysis, seat, equilibrium.thrower_strategy)
        by_bet = bet_values(gains, fixed_price.card_chances, continuations[FIXED_PRICE])
        fixed_price_noise = softmax(by_bet, temperature)
    habits[EQUILIBRIUM] = add_noise(equilibrium.mixes[seat], noise)
    habits[FIXED_PRICE] = add_noise(fixed_price.mixes[seat], fixed_price_noise)
    return habits | {GREEDY: {analysis.obvious_bets[seat]: 1}, RANDOM: _uniform(analysis, seat)}


def _simple_preferences(analysis: RoundAnalysis, seat: int) -> dict[str, BetValues]:
    """Returns how a player who goes by one feature of a card would rate each bet of `seat`.

    The keys are "highest card", "lowest card", "likeliest card" and "best unmet card".
    """
    state, points, bets = analysis.state, analysis.state.deck.points, analysis.state.bets(seat)
    chances = analysis.chased_chances if seat == state.thrower else analysis.chances_if_greedy
    cards = zip(points, analysis.chased_chances, state.met, strict=True)
    by_card: dict[str, Sequence[float]] = {
        "highest card": points,
        "lowest card": [-value for value in points],
        "likeliest card": [5 * state.unit * chance for chance in chances],
        "best unmet card": [value * chance * (not met) for value, chance, met in cards],
    }
    return {
        habit: {bet: sum(values[card] for card in bet) for bet in bets}
        for habit, values in by_card.items()
    }


def _chance_estimates(analysis: RoundAnalysis, seat: int) -> dict[str, CardChances]:
    """Returns, by name, the ways in which a player in this seat may estimate the cards' chances.

    Each is a chance for every card of the deck, under one assumption about the re-rolls, such as
    "dice stay" or "greedy thrower".
    """
    dice_stay = [float(met) for met in analysis.state.met]
    if seat == analysis.state.thrower:
        return {"chased": analysis.chased_chances, "dice stay": dice_stay}
    return {
        "dice stay": dice_stay,
        "greedy thrower": analysis.chances_if_greedy,
        "spoiling thrower": analysis.chances_if_spoiling,
        "equilibrium thrower": analysis.equilibrium.card_chances,
    }


def _uniform(analysis: RoundAnalysis, seat: int) -> Mix:
    """Returns the same probability for each bet that the seat can make in the analysed round."""
    bets = analysis.game.continuations[seat]
    return dict.fromkeys(bets, 1 / len(bets))


def add_noise(solution: Mix, noise: Mix) -> Mix:
    """Blends a solver's mix with a softer one, since an opponent's solution will differ a bit."""
    return payoffs.blend([(1 - _SOLUTION_NOISE, solution), (_SOLUTION_NOISE, noise)])


def soft_best_response(analysis: RoundAnalysis, seat: int, thrower_strategy: MixedStrategy) -> Mix:
    """Returns each face-down bet's probability, if `seat` knows the thrower's strategy.

    The player errs a little: the probabilities are a softmax of the bets' values.
    """
    values = analysis.game.hidden_bet_values(seat, thrower_strategy)
    return softmax(values, _BET_TEMPERATURE * analysis.game.unit)


def steering_penalties(analysis: RoundAnalysis) -> dict[str, Penalties]:
    """Returns, by habit and card, the points that a thrower fears to lose if the dice meet it.

    GREEDY fears nothing, SPOILS_OBVIOUS each opponent's safest bet, and SPOILS_ALL all their
    possible bets alike.
    """
    uniform = {seat: _uniform(analysis, seat) for seat in analysis.state.hidden_seats}
    return {
        GREEDY: [0.0] * len(analysis.state.deck.cards),
        SPOILS_OBVIOUS: analysis.obvious_penalties,
        SPOILS_ALL: payoffs.hidden_penalties(analysis.state, uniform),
    }


def bet_likelihoods(habits: Mapping[str, Mix], bet: CardIndices) -> ByHabit:
    """Returns the probability of an observed `bet` under each habit, or style of play.

    `habits` maps each habit's name to its probabilities for the bets. A small chance of a random
    slip is mixed in.
    """
    slip = _SLIP * habits[RANDOM][bet]
    return {habit: slip + (1 - _SLIP) * mix.get(bet, 0) for habit, mix in habits.items()}


def steering_likelihoods(
    analysis: RoundAnalysis, more_habits: Mapping[str, Payoffs], settled: Round
) -> SlicedComputation[ByHabit]:
    """Returns, by style of play, the probability of the re-rolls and stand seen in `settled`.

    `analysis` is that round solved. `more_habits` adds styles that the analysis alone cannot
    describe, each as the payoffs on the final dice that such a thrower would maximise.
    """
    likelihoods = dict((yield from _common_likelihoods(analysis, settled)))
    decisions = list(steering_decisions(settled))
    for habit, by_ending in more_habits.items():
        yield
        likelihoods[habit] = plan_likelihood(analysis, by_ending, analysis.game.unit, decisions)
    return {**likelihoods, RANDOM: 1 / prod(len(holds) for _, holds, _ in decisions)}


@cached(CACHED_ROUNDS)
def _common_likelihoods(analysis: RoundAnalysis, settled: Round) -> SlicedComputation[ByHabit]:
    """Returns the part of `steering_likelihoods` that is the same for every seat that watched."""
    state, fixed_price = analysis.state, analysis.fixed_price_equilibrium
    shown, decisions = state.bet_in(settled, state.thrower), list(steering_decisions(settled))
    penalties = steering_penalties(analysis)
    penalties[FIXED_PRICE] = payoffs.hidden_penalties(state, fixed_price.mixes)
    objectives = {habit: payoffs.thrower_payoffs(state, shown, p) for habit, p in penalties.items()}
    objectives[EQUILIBRIUM] = yield from analysis.game.payoffs(shown, analysis.equilibrium.mixes)
    likelihoods = {}
    for habit, by_ending in objectives.items():
        yield
        unit = state.unit if habit in penalties else analysis.game.unit
        likelihoods[habit] = plan_likelihood(analysis, by_ending, unit, decisions)
    return likelihoods


def plan_likelihood(
    analysis: RoundAnalysis, by_ending: Payoffs, unit: float, decisions: list[SteeringDecision]
) -> float:
    """Returns the probability of these decisions, for a thrower who steers for these payoffs."""
    deck, likelihood = analysis.state.deck, 1.0
    plan = deck.plan(by_ending)
    for index, (dice, holds, held) in enumerate(decisions):
        values = {h: deck.unpack_payoff(plan.value(dice, h, REROLLS - index)) for h in holds}
        likelihood *= _hold_likelihood(values, held, unit)
    return likelihood


def steering_decisions(settled: Round) -> Iterator[SteeringDecision]:
    """Yields each choice that a round's thrower had: the dice, possible holds and chosen hold.

    A hold is the indexes of the dice that are kept. Holds that have the same faces count as one.
    """
    for dice, rerolled in zip(settled.rolls[:REROLLS], (*settled.rerolls, ()), strict=False):
        holds = {dice_index(tuple(dice[die] for die in held)): held for held in HOLD_CHOICES}
        chosen = dice_index(tuple(dice[die] for die in POSITIONS if die not in rerolled))
        yield dice, list(holds.values()), holds[chosen]


def _hold_likelihood(values: Mapping[Positions, float], held: Positions, unit: float) -> float:
    """Returns the probability that a player who sees these values for the holds chooses `held`.

    A hold is the indexes of the dice that are kept. Half of all players are assumed to pick a best
    hold, and to stand if that is one. The other half pick by a softmax. `unit` is the value of one
    point of the standard deck.
    """
    top, stand = max(values.values()), tuple(POSITIONS)
    near_top = [hold for hold, value in values.items() if value >= top - _AS_GOOD * unit]
    best = [stand] if values[stand] == top else near_top
    soft = softmax(values, _HOLD_TEMPERATURE * unit)[held]
    return (1 - _SLIP) * ((held in best) / len(best) + soft) / 2 + _SLIP / len(values)
