"""Computes all that can be said about a round without knowing the players' habits."""

from collections.abc import Mapping
from dataclasses import dataclass

from wette.strategy.expert.equilibrium import Equilibrium, RoundGame, pure_strategy
from wette.strategy.expert.hand_values import fixed_price_values
from wette.strategy.expert.payoffs import Penalties, best_steering, hidden_penalties
from wette.strategy.expert.points_game import PointsGame, make_points_game
from wette.strategy.expert.state import RoundState
from wette.strategy.expert.win_game import make_win_game
from wette.strategy.heuristics import rank_by_expected_points
from wette.strategy.indexed_deck import CardChances, CardIndices, greedy_chances
from wette.strategy.slicing import SlicedComputation, cached

CACHED_ROUNDS = 24  # more than the longest game has


@dataclass(frozen=True, eq=False)
class RoundAnalysis:
    """A round's equilibrium, and the cards' chances under some simpler kinds of play.

    It rests on the public `state` alone, so all seats share it. `game` is the round as a game to
    solve, and `equilibrium` its solution. A seat's *obvious* bet is the one that the greedy level
    `steady` would make. To steer is to hold and re-roll dice, and a card's penalty is what the
    thrower expects to lose if the dice meet it.
    """

    state: RoundState
    game: RoundGame
    equilibrium: Equilibrium
    fixed_price_equilibrium: Equilibrium  # of players who do not look ahead to later rounds
    chased_chances: CardChances  # of each card, if the thrower steers for that very card
    obvious_bets: Mapping[int, CardIndices]  # by seat
    obvious_penalties: Penalties  # if all hidden bets are the obvious ones
    chances_if_greedy: CardChances  # if the thrower steers for the obvious bet alone
    chances_if_spoiling: CardChances  # if they also steer against the obvious hidden bets

    def chances_for(self, seat: int) -> CardChances:
        """Returns each card's chance of being met if this seat bets it."""
        return self.chased_chances if seat == self.state.thrower else self.equilibrium.card_chances


@cached(CACHED_ROUNDS)
def analyse_round(state: RoundState) -> SlicedComputation[RoundAnalysis]:
    """Returns a round's equilibrium and the cards' chances, from its public state.

    Two players with the standard deck and rules maximise the chance to win, and all others their
    lead in points.
    """
    deck, dice = state.deck, state.dice
    ranked = yield from rank_by_expected_points(deck.cards_at(state.hands[state.thrower]), dice)
    shown = deck.indices(ranked[: state.rules.sets])
    obvious = {seat: state.safest_bet(seat) for seat in state.hidden_seats} | {state.thrower: shown}
    penalties = hidden_penalties(state, {seat: {bet: 1} for seat, bet in obvious.items()})
    chased = []
    for card in range(len(deck.cards)):
        chased.append((yield from greedy_chances(deck, (card,), dice))[card])
    game: RoundGame = (yield from make_win_game(state)) or (yield from make_points_game(state))
    equilibrium = yield from game.solve()
    fixed_price = PointsGame(state, {seat: fixed_price_values(state, seat) for seat in state.seats})
    spoiling = pure_strategy(state, shown, best_steering(state, shown, penalties))
    return RoundAnalysis(
        state=state,
        game=game,
        equilibrium=equilibrium,
        fixed_price_equilibrium=(yield from fixed_price.solve(warm_start=equilibrium.strategies)),
        chased_chances=chased,
        obvious_bets=obvious,
        obvious_penalties=penalties,
        chances_if_greedy=(yield from greedy_chances(deck, shown, dice)),
        chances_if_spoiling=spoiling.card_chances,
    )
