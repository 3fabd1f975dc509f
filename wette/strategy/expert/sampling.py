"""Draws one move at random from the mixed strategies of a solved round."""

from random import Random

from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.equilibrium import Equilibrium, RoundGame
from wette.strategy.expert.payoffs import Mixes, blend
from wette.strategy.heuristics import make_bet
from wette.strategy.indexed_deck import CardIndices
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import move_for_hold

_NOISE_FLOOR = 0.1  # in a rough solution, a probability under this share of the largest is noise


def sample_move(
    game: RoundGame, solution: Equilibrium, view: View, seat: int, rng: Random
) -> SlicedComputation[Bet | Reroll | Stand]:
    """Returns a bet drawn from the seat's mix, or a hold by a steering drawn from the thrower's."""
    deck = game.state.deck
    if view.phase is Phase.BET:
        mix = solution.mixes[seat]
        [bet] = rng.choices(list(mix), _drop_noise(game, list(mix.values())))
        return make_bet(seat, deck.cards_at(bet))
    shown = deck.indices(view.shown)
    payoffs = yield from game.payoffs(shown, _sample_assumed_mixes(game, solution, shown, rng))
    yield
    return move_for_hold(deck.plan(payoffs).best_hold(view.dice, view.rerolls_left))


def _sample_assumed_mixes(
    game: RoundGame, solution: Equilibrium, shown: CardIndices, rng: Random
) -> Mixes:
    """Draws a pure strategy with the thrower's bet, and returns the hidden bets it steers against.

    In a rough solution, those are averaged with the hidden bets of the solution as a whole.
    """
    pairs = zip(solution.weights, solution.strategies, strict=True)
    weights = [weight * (pure.bet == shown) for weight, pure in pairs]
    if not any(weights):  # a person who asks for a hint may have made a bet outside the solution
        return solution.mixes
    assumed = rng.choices(solution.strategies, _drop_noise(game, weights))[0].assumed_mixes
    if game.exact or not assumed:
        return assumed or solution.mixes
    return {s: blend([(0.5, mix), (0.5, solution.mixes[s])]) for s, mix in assumed.items()}


def _drop_noise(game: RoundGame, weights: list[float]) -> list[float]:
    """Zeroes the small weights that an approximate solver leaves on bad moves by stopping early."""
    floor = 0 if game.exact else _NOISE_FLOOR * max(weights)
    return [weight * (weight >= floor) for weight in weights]
