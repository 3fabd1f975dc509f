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
    """Returns a move for `seat`, drawn with `rng` from `solution`, which solves the round `game`.

    While `view` waits for bets, it is a bet. After that it is the re-roll or stand of a strategy
    drawn from the thrower's.
    """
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
    """Returns the face-down bets that the thrower should re-roll against: probabilities by seat.

    They are those assumed by a strategy that is drawn from the ones in `solution` that bet `shown`.
    If `game` is solved only roughly, they are averaged with the solution's own.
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
    """Returns the probabilities `weights`, with those far below the largest set to zero.

    An approximate solver leaves such weights on bad moves. For an exact `game`, nothing changes.
    """
    floor = 0 if game.exact else _NOISE_FLOOR * max(weights)
    return [weight * (weight >= floor) for weight in weights]
