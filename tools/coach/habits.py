"""Finds the habits and kinds of player under which simulated people's moves are likeliest."""

from itertools import chain
from multiprocessing import get_context
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import Array, tree
from jax.nn import log_softmax, logsumexp, sigmoid, softmax
from numpy.typing import NDArray
from tqdm import tqdm

from tools.coach.descent import Numbers, minimise, squares, write
from tools.coach.tables import Played, draw_table, play
from wette.engine.dice import REROLLS
from wette.strategy.expert.habits import Role
from wette.strategy.expert.response import betting_role
from wette.strategy.opponents.casual_bets import Looks, card_looks
from wette.strategy.opponents.casual_steering import ANY, SITUATIONS, STAND, WAYS, decisions_in
from wette.strategy.slicing import finish

GAMES, BATCH, STEPS = 14_000, 64, 4000
BETS, STEERING = (Role.SHOWN_BET.value, Role.HIDDEN_BET.value), Role.STEERING.value
KINDS, HABITS = 14, {"shown bet": 22, "hidden bet": 10, STEERING: 28}
ROUNDS, CARDS = 10, 11  # the most in a game
LEAST_WHIM, LEAST_SLIP = 0.01, 0.005  # No habit rules out any bet, or any dice to keep.
SMALLNESS = 4e-6  # the weight of the numbers' squares in the loss
EVENNESS = 0.1  # the weight of a term that keeps a kind from dying out


class Moves(NamedTuple):
    """One person's game, by round. Several games are stacked on a further axis, the first."""

    looks: NDArray[np.float32]  # by card
    hand: NDArray[np.bool_]  # by card
    bet: dict[str, NDArray[np.bool_]]  # by role and card
    situation: NDArray[np.bool_]  # by decision and situation
    by_way: NDArray[np.float32]  # by decision and way


def main() -> None:
    with get_context("spawn").Pool() as pool:
        games = tqdm(pool.imap(_games, range(GAMES), chunksize=50), "Playing", GAMES)
        played = list(chain.from_iterable(games))
    batches = [
        tree.map(lambda *each: np.stack(each), *played[end - BATCH : end])
        for end in range(BATCH, len(played), BATCH)
    ]
    numbers = minimise(_loss, _first_guess(), batches, STEPS, rate=0.1)
    data: dict[str, object] = {}
    for role in BETS:
        data[role] = list(zip(_whim(numbers, role).tolist(), numbers[role].tolist(), strict=True))
    going_on = sigmoid(numbers["going on"])[..., None]
    data[STEERING] = jnp.concatenate([going_on, _ways(numbers)], -1).tolist()
    data["kinds"] = [
        {"prior": prior, **{h: softmax(numbers[f"{h} kinds"][kind]).tolist() for h in HABITS}}
        for kind, prior in enumerate(softmax(numbers["kinds"]).tolist())
    ]
    write("habits", data)


def _games(seed: int) -> list[Moves]:
    """Plays a game, and returns each person's moves."""
    rounds = list(play(draw_table(seed), seed, replays=0))
    return [_moves(rounds, seat) for seat in rounds[0].state.seats[1:]]


def _moves(rounds: list[Played], seat: int) -> Moves:
    moves = Moves(
        looks=np.zeros((ROUNDS, CARDS, len(Looks._fields)), np.float32),
        hand=np.ones((ROUNDS, CARDS), bool),
        bet={role: np.zeros((ROUNDS, CARDS), bool) for role in BETS},
        situation=np.zeros((ROUNDS, REROLLS, len(SITUATIONS)), bool),
        by_way=np.ones((ROUNDS, REROLLS, len(WAYS)), np.float32),
    )
    for at, (state, settled, _) in enumerate(rounds):
        moves.looks[at, : len(state.deck.cards)] = finish(card_looks(state))
        moves.hand[at] = np.isin(range(CARDS), state.hands[seat])
        moves.bet[betting_role(state, seat).value][at, state.bet_in(settled, seat)] = True
        if seat == state.thrower:
            for index, (situation, by_way) in enumerate(finish(decisions_in(state, settled))):
                moves.situation[at, index, situation] = True
                moves.by_way[at, index] = [by_way[way] for way in WAYS]
    return moves


def _first_guess() -> Numbers:
    normal, numbers = np.random.default_rng(0).normal, {}
    for role in BETS:
        numbers[role] = normal(0, 0.5, (HABITS[role], len(Looks._fields)))
        numbers[f"{role} whim"] = np.full(HABITS[role], -3.0)
    numbers[STEERING] = normal(0, 1.5, (HABITS[STEERING], len(SITUATIONS), len(WAYS)))
    numbers["going on"] = np.full((HABITS[STEERING], len(SITUATIONS)), 2.0)
    numbers |= {f"{name} kinds": normal(0, 0.5, (KINDS, count)) for name, count in HABITS.items()}
    return tree.map(jnp.array, numbers | {"kinds": np.zeros(KINDS)})


def _loss(numbers: Numbers, moves: Moves) -> Array:
    by_habit = {role: _betting(numbers, moves, role) for role in BETS}
    by_habit[STEERING] = _steering(numbers, moves)
    by_kind = log_softmax(numbers["kinds"]) + sum(
        logsumexp(found[:, None] + log_softmax(numbers[f"{name} kinds"]), -1)
        for name, found in by_habit.items()
    )
    penalty = SMALLNESS * squares(numbers) - EVENNESS * log_softmax(numbers["kinds"]).mean()
    return penalty - logsumexp(by_kind, -1).mean()


def _betting(numbers: Numbers, moves: Moves, role: str) -> Array:
    """Returns, by game and habit, the log likelihood of the bets in a role."""
    hand, whim = moves.hand[..., None], _whim(numbers, role)
    chosen = softmax(jnp.where(hand, moves.looks @ numbers[role].T, -1e9), axis=2)
    chosen = (1 - whim) * chosen + whim / hand.sum(2, keepdims=True)
    return (jnp.log(chosen) * moves.bet[role][..., None]).sum((1, 2))


def _steering(numbers: Numbers, moves: Moves) -> Array:
    """Returns, by game and habit, the log likelihood of the re-rolls and stands."""
    found = jnp.einsum("grdw,hsw->grdhs", moves.by_way, _ways(numbers))
    stops = jnp.arange(REROLLS)[:, None, None] * sigmoid(-numbers["going on"])
    found += stops * (moves.by_way[..., WAYS.index(STAND), None, None] - found)
    return (jnp.log(found) * moves.situation[..., None, :]).sum((1, 2, 4))


def _whim(numbers: Numbers, role: str) -> Array:
    return LEAST_WHIM + (1 - LEAST_WHIM) * sigmoid(numbers[f"{role} whim"])


def _ways(numbers: Numbers) -> Array:
    slip = LEAST_SLIP * np.array([way == ANY for way in WAYS])
    return slip + (1 - LEAST_SLIP) * softmax(numbers[STEERING])


if __name__ == "__main__":
    main()
