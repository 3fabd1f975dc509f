"""Computes one seat's response to its opponents' habits, as far as the game has shown them.

For each round so far, the seat predicts every opponent from its beliefs, solves the round against
those predictions, and updates its beliefs from what the opponents then did. Each step is cached,
so a new decision only pays for the latest round. The caches change no result.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import repeat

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
from wette.strategy.expert.habits import COUNTER, EQUILIBRIUM, EXPERT, Belief, ByHabit, Role
from wette.strategy.expert.hand_values import continuation_values
from wette.strategy.expert.payoffs import Mix, best_steering, blend, top_bets
from wette.strategy.expert.points_game import PointsGame
from wette.strategy.expert.state import RoundState, round_states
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
_CACHE_SIZE = 2 * 5 * CACHED_ROUNDS  # with and without peers, for each of five seats


@dataclass(frozen=True, eq=False)
class Beliefs:
    """What `seat` has learnt of its opponents: `by_seat` has the evidence on each one's habits."""

    seat: int
    by_seat: Mapping[int, Belief]


@dataclass(frozen=True, eq=False)
class Response:
    """One seat's solution of a round, against the opponents' play that its beliefs predict.

    `analysis` is the round solved from public facts alone, and `beliefs` the seat's evidence on its
    opponents' habits. `solution` solves `game`, the round with this seat's own values. `peers` has
    the expert's response in every seat when the coach asks, and is otherwise empty.
    """

    analysis: RoundAnalysis
    beliefs: Beliefs
    peers: "Peers"
    game: RoundGame  # the round with this seat's own values
    solution: Equilibrium


# For each seat, the response that the expert would have there. With these, "plays as the expert"
# is one more habit that an opponent may have. Only the coach uses them; otherwise this is empty.
Peers = tuple[Response, ...]


def respond(view: View, seat: int) -> SlicedComputation[Response]:
    """Returns the round in play solved for `seat`, so as to exploit its opponents' habits.

    The habits are inferred from the finished rounds in `view`.
    """
    return (yield from _respond_to_all_rounds(view, seat, repeat(())))[-1]


def respond_to_experts(view: View, seat: int) -> SlicedComputation[Response]:
    """Returns the round in play solved for `seat`, against opponents who may adapt like experts.

    The coach uses it, so that a person's own habits lower the chances that they are shown.
    """
    by_seat = []
    for other in range(len(view.table.seats)):
        by_seat.append((yield from _respond_to_all_rounds(view, other, repeat(()))))
    return (yield from _respond_to_all_rounds(view, seat, zip(*by_seat, strict=True)))[-1]


def _respond_to_all_rounds(
    view: View, seat: int, peers_by_round: Iterator[Peers]
) -> SlicedComputation[list[Response]]:
    """Returns each round so far solved for `seat`, against the habits seen in earlier rounds.

    `peers_by_round` gives, for each round, the expert's solution in every seat, or () to leave out
    the hypothesis that an opponent plays as the expert does.
    """
    beliefs, responses = _initial_beliefs(seat, len(view.table.seats)), []
    for index, state in enumerate((yield from round_states(view))):
        analysis = yield from analyse_round(state)
        responses.append((yield from _respond_to_round(analysis, beliefs, next(peers_by_round))))
        if index < len(view.settled):
            beliefs = yield from _update_beliefs(responses[-1], view.settled[index])
    return responses


@cache
def _initial_beliefs(seat: int, players: int) -> Beliefs:
    """Returns the beliefs of `seat`, one of `players` seats, before it has seen any move.

    They are cached, because other caches key on their identity.
    """
    return Beliefs(seat, {other: Belief() for other in range(players) if other != seat})


@cached(_CACHE_SIZE)
def _respond_to_round(
    analysis: RoundAnalysis, beliefs: Beliefs, peers: Peers
) -> SlicedComputation[Response]:
    """Solves the analysed round for the seat that holds `beliefs` about its opponents' habits.

    Each opponent is assumed to play as predicted with some probability, and otherwise their best.
    `peers` has the expert's solution in every seat, as one more way to play, or is empty.
    """
    trust, mixes = {}, {}
    thrower_strategy: MixedStrategy = ()
    for other, belief in beliefs.by_seat.items():
        by_habit = yield from _betting_habits(analysis, peers, other)
        posterior = belief.posterior(_betting_role(analysis.state, other), [*by_habit, COUNTER])
        trust[other], weights = _discount(analysis.state, posterior)
        yield
        mix = blend((weight, by_habit[habit]) for habit, weight in weights.items())
        if other == analysis.state.thrower:
            trust[other], thrower_strategy = yield from _predict_play(analysis, peers, mix, belief)
        else:
            mixes[other] = mix
    game = analysis.game if analysis.game.exact else (yield from _own_game(analysis, beliefs))
    restrictions = Restrictions(trust, mixes, thrower_strategy)
    solution = yield from game.solve(restrictions, analysis.equilibrium.strategies)
    return Response(analysis, beliefs, peers, game, solution)


@cached(_CACHE_SIZE)
def _update_beliefs(response: Response, settled: Round) -> SlicedComputation[Beliefs]:
    """Returns a seat's beliefs about its opponents' habits, after their moves in `settled`.

    `response` is the seat's solution of that round, and holds its beliefs from before.
    """
    analysis, solution, state = response.analysis, response.solution, response.analysis.state
    updated = {}
    for other, belief in response.beliefs.by_seat.items():
        mixes = yield from _betting_habits(analysis, response.peers, other)
        bet = state.bet_in(settled, other)
        if other == state.thrower:
            mixes[COUNTER] = mixes[EQUILIBRIUM]
            payoffs = {COUNTER: (yield from analysis.game.payoffs(bet, solution.mixes))}
            if response.peers:
                peer = response.peers[other]
                payoffs[EXPERT] = yield from peer.game.payoffs(bet, peer.solution.mixes)
            likelihoods = yield from habits.steering_likelihoods(analysis, payoffs, settled)
            belief = belief.update(Role.STEERING, likelihoods)
        else:
            mixes[COUNTER] = habits.soft_best_response(analysis, other, solution.thrower_strategy)
        likelihoods = habits.bet_likelihoods(mixes, bet)
        updated[other] = belief.update(_betting_role(state, other), likelihoods)
    return Beliefs(response.beliefs.seat, updated)


def _betting_habits(
    analysis: RoundAnalysis, peers: Peers, seat: int
) -> SlicedComputation[dict[str, Mix]]:
    """Returns a new dict: for each habit, or style of play, each bet's probability for `seat`.

    If `peers` has the expert's solution for every seat, the habit EXPERT is included.
    """
    mixes = dict((yield from habits.betting_habits(analysis, seat)))
    if peers:
        mixes[EXPERT] = habits.add_noise(peers[seat].solution.mixes[seat], mixes[EQUILIBRIUM])
    return mixes


def _betting_role(state: RoundState, seat: int) -> Role:
    return Role.SHOWN_BET if seat == state.thrower else Role.HIDDEN_BET


def _predict_play(
    analysis: RoundAnalysis, peers: Peers, bets: Mix, belief: Belief
) -> SlicedComputation[tuple[float, MixedStrategy]]:
    """Returns the probability that the thrower follows their habits, and the play that results.

    `bets` has each bet's predicted probability, and `belief` the evidence on the thrower's habits.
    Each way of re-rolling is applied to the likeliest bets. `peers` has the expert's solution in
    every seat, as one more habit, or is empty.
    """
    state, fixed_price = analysis.state, analysis.fixed_price_equilibrium
    solved = {EQUILIBRIUM: analysis.equilibrium, habits.FIXED_PRICE: fixed_price}
    if peers:
        solved[EXPERT] = peers[state.thrower].solution
    candidates = list(dict.fromkeys([*habits.STEERING_HABITS, *solved]))
    trust, weights = _discount(state, belief.posterior(Role.STEERING, candidates))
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
    if EXPERT in posterior:  # that habit already stands for an opponent who adapts
        caution = 0
    return (1 - caution) * total, {habit: weight / total for habit, weight in trusted.items()}


def _own_game(analysis: RoundAnalysis, beliefs: Beliefs) -> SlicedComputation[PointsGame]:
    """Returns the round as a game for points, with values adjusted for `beliefs.seat`.

    Its later face-down bets are worth more if it believes that the opponents seldom re-roll against
    them. As thrower it minds the likely winner most. In the last rounds it weighs risk by the
    score, and re-rolls for the win.
    """
    state, seat, continuations = analysis.state, beliefs.seat, dict(analysis.game.continuations)
    greedy = [belief.steers_greedily for belief in beliefs.by_seat.values()]
    if (spoiling := 1 - sum(greedy) / len(greedy)) <= _USUAL_SPOILING:
        continuations[seat] = yield from continuation_values(state, seat, spoiling)
    weights = (yield from risk.opponent_weights(analysis)) if seat == state.thrower else None
    if state.rounds_left > ENDGAME_ROUNDS:
        return PointsGame(state, continuations, weights)
    adjusted = yield from risk.adjust_for_risk(analysis, seat, continuations[seat])
    return PointsGame(state, {**continuations, seat: adjusted}, weights, continuations)
