"""Computes one seat's response to its opponents' habits, as far as the game has shown them.

For each round so far, the seat predicts every opponent from its beliefs, solves the round against
those predictions, and updates its beliefs from what the opponents then did. The beliefs are
remembered, so a new decision only pays for the latest round.
"""

from dataclasses import dataclass
from functools import partial

from wette.engine.scoring import Round
from wette.engine.view import View
from wette.strategy.expert import habits, risk
from wette.strategy.expert.analysis import CACHED_ROUNDS, RoundAnalysis, analyse_round
from wette.strategy.expert.equilibrium import (
    Equilibrium,
    MixedStrategy,
    PureStrategy,
    Restrictions,
    RoundGame,
    pure_strategy,
)
from wette.strategy.expert.final_scores import ENDGAME_ROUNDS
from wette.strategy.expert.habits import COUNTER, EQUILIBRIUM, Belief, ByHabit, Role
from wette.strategy.expert.hand_values import continuation_values
from wette.strategy.expert.memory import Beliefs, History, history_of, learnt
from wette.strategy.expert.payoffs import Mix, best_steering, blend, top_bets
from wette.strategy.expert.points_game import PointsGame
from wette.strategy.expert.state import RoundState
from wette.strategy.indexed_deck import greedy_plan
from wette.strategy.slicing import SlicedComputation, cached

# The least probability, whatever the evidence, that an opponent plays the best response to the
# expert. It starts high, or the first bets of every game could be learnt by heart, and it decays
# each round towards the final value.
_INITIAL_CAUTION, _FINAL_CAUTION, _CAUTION_DECAY = 0.6, 0.12, 0.45
_EQUILIBRIUM_DISTRUST = 0.75  # the share of equilibrium players who are assumed to counter too
_LIKELY_BETS = 3  # how many of the thrower's bets are considered in predicting the steering
_NEGLIGIBLE = 0.04  # a steering habit less probable than this is treated as greedy, to save time
_USUAL_SPOILING = 0.6  # against opponents who spoil more, the shared continuation values will do


@dataclass(frozen=True, eq=False)
class Response:
    """One seat's solution of a round, against the play that it predicts of its opponents.

    `analysis` is the round solved from public facts alone. `solution` solves `game`, the round with
    this seat's own values.
    """

    analysis: RoundAnalysis
    game: RoundGame
    solution: Equilibrium


def respond(view: View, seat: int) -> SlicedComputation[Response]:
    """Returns the round in play solved for `seat`, so as to exploit its opponents' habits.

    The habits are inferred from the finished rounds in `view`.
    """
    return (yield from respond_after((yield from history_of(view)), seat))


def respond_after(history: History, seat: int) -> SlicedComputation[Response]:
    """Returns the last round of a history solved for `seat`, as `respond` does."""
    beliefs = yield from beliefs_of(history, seat)
    analysis = yield from analyse_round(history.states[-1])
    return (yield from _respond_to_round(analysis, seat, beliefs))


def beliefs_of(history: History, seat: int) -> SlicedComputation[Beliefs]:
    """Returns what the expert in `seat` has learnt of its opponents from the settled rounds."""
    others = [other for other in history.states[0].seats if other != seat]
    return learnt(history, f"expert in seat {seat}", others, partial(_update_beliefs, seat))


@cached(5 * CACHED_ROUNDS)
def _respond_to_round(
    analysis: RoundAnalysis, seat: int, beliefs: Beliefs
) -> SlicedComputation[Response]:
    """Solves the analysed round for `seat`, which holds `beliefs` about its opponents' habits.

    Each opponent is assumed to play as predicted with some probability, and otherwise their best.
    """
    trust, mixes = {}, {}
    thrower_strategy: MixedStrategy = ()
    for other, belief in beliefs.by_seat.items():
        by_habit = yield from habits.betting_habits(analysis, other)
        posterior = belief.posterior(betting_role(analysis.state, other), [*by_habit, COUNTER])
        trust[other], weights = _discount(analysis.state, posterior)
        yield
        mix = blend((weight, by_habit[habit]) for habit, weight in weights.items())
        if other == analysis.state.thrower:
            trust[other], thrower_strategy = yield from _predict_play(analysis, mix, belief)
        else:
            mixes[other] = mix
    greedy = [belief.steers_greedily for belief in beliefs.by_seat.values()]
    restrictions = Restrictions(trust, mixes, thrower_strategy)
    return (yield from solve_against(analysis, seat, restrictions, 1 - sum(greedy) / len(greedy)))


def solve_against(
    analysis: RoundAnalysis, seat: int, restrictions: Restrictions, spoiling: float
) -> SlicedComputation[Response]:
    """Solves the analysed round for `seat`, against opponents who play as `restrictions` predict.

    `spoiling`, from 0 to 1, is how hard they will re-roll against face-down cards in later rounds.
    """
    game = analysis.game
    if not game.exact:
        game = yield from _own_game(analysis, seat, spoiling)
    solution = yield from game.solve(restrictions, analysis.equilibrium.strategies)
    return Response(analysis, game, solution)


def _update_beliefs(
    seat: int, history: History, beliefs: Beliefs, settled: Round
) -> SlicedComputation[Beliefs]:
    """Returns the beliefs of `seat` about its opponents' habits, after their moves in `settled`.

    `history` leads up to that round, and `beliefs` are those from before it.
    """
    analysis = yield from analyse_round(history.states[-1])
    solution = (yield from _respond_to_round(analysis, seat, beliefs)).solution
    state, updated = analysis.state, {}
    for other, belief in beliefs.by_seat.items():
        mixes = dict((yield from habits.betting_habits(analysis, other)))
        bet = state.bet_in(settled, other)
        if other == state.thrower:
            mixes[COUNTER] = mixes[EQUILIBRIUM]
            payoffs = {COUNTER: (yield from analysis.game.payoffs(bet, solution.mixes))}
            likelihoods = yield from habits.steering_likelihoods(analysis, payoffs, settled)
            belief = belief.update(Role.STEERING, likelihoods)
        else:
            mixes[COUNTER] = habits.soft_best_response(analysis, other, solution.thrower_strategy)
        likelihoods = habits.bet_likelihoods(mixes, bet)
        updated[other] = belief.update(betting_role(state, other), likelihoods)
    return Beliefs(updated)


def betting_role(state: RoundState, seat: int) -> Role:
    return Role.SHOWN_BET if seat == state.thrower else Role.HIDDEN_BET


def _predict_play(
    analysis: RoundAnalysis, bets: Mix, belief: Belief
) -> SlicedComputation[tuple[float, MixedStrategy]]:
    """Returns the probability that the thrower follows their habits, and the play that results.

    `bets` has each bet's predicted probability, and `belief` the evidence on the thrower's habits.
    Each way of re-rolling is applied to the likeliest bets.
    """
    state, fixed_price = analysis.state, analysis.fixed_price_equilibrium
    solved = {EQUILIBRIUM: analysis.equilibrium, habits.FIXED_PRICE: fixed_price}
    trust, weights = _discount(state, belief.posterior(Role.STEERING, habits.STEERING_HABITS))
    mixed = [(weights[h] * w, pure) for h, s in solved.items() for w, pure in s.thrower_strategy]
    likely, at_random = top_bets(bets, _LIKELY_BETS), state.deck.card_chances(state.random_endings)
    for bet in likely:
        probability = bets[bet] / sum(bets[each] for each in likely)
        aimless = PureStrategy(bet, {}, state.random_endings, at_random)
        mixed.append((probability * weights[habits.RANDOM], aimless))
        for habit, penalties in habits.steering_penalties(analysis).items():
            yield
            if habit == habits.GREEDY or probability * weights[habit] < _NEGLIGIBLE:
                plan = yield from greedy_plan(state.deck, bet)
            else:
                plan = best_steering(state, bet, penalties)
            mixed.append((probability * weights[habit], pure_strategy(state, bet, plan)))
    return trust, mixed


def _discount(state: RoundState, posterior: ByHabit) -> tuple[float, ByHabit]:
    """Returns the probability that an opponent is predictable, and their habits if they are.

    `posterior` has the probability of each habit, or style of play. The returned ones sum to 1. An
    unpredictable opponent is assumed to counter this seat, and the solver lets them play as well as
    they can. `state` gives the round, since that caution fades as the game goes on.
    """
    trusted = {**posterior, EQUILIBRIUM: (1 - _EQUILIBRIUM_DISTRUST) * posterior[EQUILIBRIUM]}
    del trusted[COUNTER]
    total, decay = sum(trusted.values()), _CAUTION_DECAY**state.rounds_played
    caution = _FINAL_CAUTION + (_INITIAL_CAUTION - _FINAL_CAUTION) * decay
    return (1 - caution) * total, {habit: weight / total for habit, weight in trusted.items()}


def _own_game(analysis: RoundAnalysis, seat: int, spoiling: float) -> SlicedComputation[PointsGame]:
    """Returns the round as a game for points, with values adjusted for `seat`.

    Its later face-down bets are worth more if the opponents seldom re-roll against them, which a
    low `spoiling` says. As thrower it minds the likely winner most. In the last rounds it weighs
    risk by the score, and re-rolls for the win.
    """
    state, continuations = analysis.state, dict(analysis.game.continuations)
    if spoiling <= _USUAL_SPOILING:
        continuations[seat] = yield from continuation_values(state, seat, spoiling)
    weights = (yield from risk.opponent_weights(analysis)) if seat == state.thrower else None
    if state.rounds_left > ENDGAME_ROUNDS:
        return PointsGame(state, continuations, weights)
    adjusted = yield from risk.adjust_for_risk(analysis, seat, continuations[seat])
    return PointsGame(state, {**continuations, seat: adjusted}, weights, continuations)
