"""Finds the habits and kinds of player under which simulated people's moves are likeliest."""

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
from wette.strategy.opponents.casual_steering import ANY, STAND, WAYS, decisions_in
from wette.strategy.slicing import finish

GAMES, BATCH, STEPS = 8000, 40, 3000
KINDS, HABITS = 10, {"shown bet": 10, "hidden bet": 6, "chasing": 5, "made": 5}
BETS = (Role.SHOWN_BET.value, Role.HIDDEN_BET.value)
ROUNDS, CARDS = 10, 11  # the most in a game
LEAST_WHIM, LEAST_SLIP = 0.01, 0.005  # No habit rules out any bet, or any dice to keep.
SMALLNESS = 2e-5  # the weight of the numbers' squares in the loss


class Moves(NamedTuple):
    """One person's game, by round. Several games are stacked on a further axis, the first."""

    looks: NDArray[np.float32]  # by card
    hand: NDArray[np.bool_]  # by card
    bet: dict[str, NDArray[np.bool_]]  # by role and card
    decided: dict[str, NDArray[np.bool_]]  # by part and decision
    by_way: dict[str, NDArray[np.float32]]  # by part, decision and way


def main() -> None:
    with get_context("spawn").Pool() as pool:
        batches = list(tqdm(pool.imap(_batch, range(0, GAMES, BATCH)), "Playing", GAMES // BATCH))
    numbers = minimise(_loss, _first_guess(), batches, STEPS, rate=0.05)
    print(f"Log likelihood of a game: {-np.mean([_loss(numbers, b) for b in batches]):.2f}")
    data: dict[str, object] = {}
    for role in BETS:
        data[role] = list(zip(_whim(numbers, role).tolist(), numbers[role].tolist(), strict=True))
    for part, ways in WAYS.items():
        shares = [dict(zip(ways, row, strict=True)) for row in _ways(numbers, part).tolist()]
        data[part] = list(zip(sigmoid(numbers[f"{part} on"]).tolist(), shares, strict=True))
    data["kinds"] = [
        {"prior": prior, **{h: softmax(numbers[f"{h} kinds"][kind]).tolist() for h in HABITS}}
        for kind, prior in enumerate(softmax(numbers["kinds"]).tolist())
    ]
    write("habits", data)


def _batch(first_seed: int) -> Moves:
    seeds = range(first_seed, first_seed + BATCH)
    games = [_moves(list(play(draw_table(seed), seed))) for seed in seeds]
    return tree.map(lambda *each: np.stack(each), *games)


def _moves(rounds: list[Played], seat: int = 1) -> Moves:
    moves = Moves(
        looks=np.zeros((ROUNDS, CARDS, len(Looks._fields)), np.float32),
        hand=np.ones((ROUNDS, CARDS), bool),
        bet={role: np.zeros((ROUNDS, CARDS), bool) for role in BETS},
        decided={part: np.zeros((ROUNDS, REROLLS), bool) for part in WAYS},
        by_way={p: np.ones((ROUNDS, REROLLS, len(ways)), np.float32) for p, ways in WAYS.items()},
    )
    for at, (state, settled, _) in enumerate(rounds):
        moves.looks[at, : len(state.deck.cards)] = finish(card_looks(state))
        moves.hand[at] = np.isin(range(CARDS), state.hands[seat])
        moves.bet[betting_role(state, seat).value][at, state.bet_in(settled, seat)] = True
        if seat == state.thrower:
            for index, (part, by_way) in enumerate(finish(decisions_in(state, settled))):
                moves.decided[part][at, index] = True
                moves.by_way[part][at, index] = [by_way[way] for way in WAYS[part]]
    return moves


def _first_guess() -> Numbers:
    """Returns random numbers, at which each habit of steering favours another way."""
    normal, numbers = np.random.default_rng(0).normal, {}
    for role in BETS:
        numbers[role] = normal(0, 0.5, (HABITS[role], len(Looks._fields)))
        numbers[f"{role} whim"] = np.full(HABITS[role], -3.0)
    for part, ways in WAYS.items():
        numbers[part] = normal(3 * np.eye(HABITS[part], len(ways)), 0.5)
        numbers[f"{part} on"] = np.full(HABITS[part], 2.0)
    numbers |= {f"{name} kinds": normal(0, 0.5, (KINDS, count)) for name, count in HABITS.items()}
    return tree.map(jnp.array, numbers | {"kinds": np.zeros(KINDS)})


def _loss(numbers: Numbers, moves: Moves) -> Array:
    by_habit = {role: _betting(numbers, moves, role) for role in BETS}
    by_habit |= {part: _steering(numbers, moves, part) for part in WAYS}
    by_kind = log_softmax(numbers["kinds"]) + sum(
        logsumexp(found[:, None] + log_softmax(numbers[f"{name} kinds"]), -1)
        for name, found in by_habit.items()
    )
    return SMALLNESS * squares(numbers) - logsumexp(by_kind, -1).mean()


def _betting(numbers: Numbers, moves: Moves, role: str) -> Array:
    """Returns, by game and habit, the log likelihood of the bets in a role."""
    hand, whim = moves.hand[..., None], _whim(numbers, role)
    chosen = softmax(jnp.where(hand, moves.looks @ numbers[role].T, -1e9), axis=2)
    chosen = (1 - whim) * chosen + whim / hand.sum(2, keepdims=True)
    return (jnp.log(chosen) * moves.bet[role][..., None]).sum((1, 2))


def _steering(numbers: Numbers, moves: Moves, part: str) -> Array:
    """Returns, by game and habit, the log likelihood of the decisions that show this part."""
    found = moves.by_way[part] @ _ways(numbers, part).T
    stops = jnp.arange(REROLLS)[:, None] * sigmoid(-numbers[f"{part} on"])
    found += stops * (moves.by_way[part][..., [WAYS[part].index(STAND)]] - found)
    return (jnp.log(found) * moves.decided[part][..., None]).sum((1, 2))


def _whim(numbers: Numbers, role: str) -> Array:
    return LEAST_WHIM + (1 - LEAST_WHIM) * sigmoid(numbers[f"{role} whim"])


def _ways(numbers: Numbers, part: str) -> Array:
    slip = LEAST_SLIP * np.array([way == ANY for way in WAYS[part]])
    return slip + (1 - LEAST_SLIP) * softmax(numbers[part])


if __name__ == "__main__":
    main()
