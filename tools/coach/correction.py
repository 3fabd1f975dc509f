"""Trains the network that keeps the coach's chances true at each of many tables apart."""

from multiprocessing import get_context
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import Array, tree
from jax.nn import relu, sigmoid, softmax
from numpy.typing import ArrayLike, NDArray
from tqdm import tqdm

from tools.coach.descent import Numbers, minimise, squares, write
from tools.coach.tables import Played, draw_table, play
from wette.strategy.expert.habits import RANDOM, Belief, Role, bet_likelihoods
from wette.strategy.expert.payoffs import blend
from wette.strategy.expert.response import betting_role
from wette.strategy.opponents.casual_bets import casual_bets
from wette.strategy.opponents.casual_steering import casual_likelihoods, decisions_in
from wette.strategy.opponents.correction import LIMIT, Acquaintance, mean_endings, signs
from wette.strategy.opponents.kinds import STRONG_HABITS, if_casual, likely_habits
from wette.strategy.opponents.prediction import steered
from wette.strategy.slicing import finish

TABLES, GAMES, REPLAYS = 2400, 32, 4
STEPS, UNITS = 36_000, 20
ALLOWED_GAP = 0.06  # in a fifth of the scale at one table; less than the target, for a margin
# The loss is the chances' mean squared error, plus the squared gaps beyond that, less the points
# that a pupil gets by trusting the chances. These are the weights of the last two.
GAPS, POINTS = 10, 0.03
SMALLNESS = 1e-5  # the weight of the numbers' squares
FEW = 3  # Each fifth is given this many true chances, so that an almost empty one has no gap.
FIFTHS, BLUR = np.array([-9, 0.2, 0.4, 0.6, 0.8, 9]), 0.02  # Blurred edges have a gradient.
# The coach gives a share to a thrower who is strong or counters it, and less once it has seen a
# turn. That takes solving, so here a card is taken to score this often against such a thrower.
DOUBT, FIRST_DOUBT, IN_DOUBT = 0.022, 0.04, 0.35

Floats = NDArray[np.float32]
_NOT_STRONG = dict.fromkeys(STRONG_HABITS, 0.0)


class Case(NamedTuple):
    """A round in which a person throws. A table's are stacked on a further axis, the first."""

    endings: Floats  # as the thrower's likely habits predict them
    round_signs: Floats
    card_signs: Floats
    doubt: Floats  # DOUBT or FIRST_DOUBT
    in_hand: Floats  # by card, for the pupil
    scored: Floats  # by card, how often it did in replays


class Batch(NamedTuple):
    """The `cases` of one table, its cards' `points`, and which cards each ending `scores`."""

    cases: Case
    points: Floats
    scores: Floats


def main() -> None:
    with get_context("spawn").Pool() as pool:
        batches = list(tqdm(pool.imap(_batch, range(TABLES)), "Playing", TABLES))
    layers = train(batches)
    write("correction", {name: layer.T.tolist() for name, layer in layers.items()})


def _batch(number: int) -> Batch:
    table, cases = draw_table(number), []
    for seed in range(GAMES * number, GAMES * (number + 1)):
        rounds = list(play(table, seed, REPLAYS))
        cases += _cases(rounds)
    state = rounds[0].state
    scores = np.array(state.deck.endings) & state.can_score_hidden
    stacked = tree.map(lambda *each: np.stack(each), *cases)
    return Batch(stacked, _floats(state.deck.points), _floats(scores))


def _cases(rounds: list[Played]) -> list[Case]:
    """Follows a game as the coach of seat 0 does, but for the strong habits, which take solving."""
    people = rounds[0].state.seats[1:]
    beliefs, turns, cases = {seat: Belief() for seat in people}, dict.fromkeys(people, 0), []
    for state, settled, met in rounds:
        bets, thrower = {s: finish(casual_bets(state, s)) for s in people}, state.thrower
        if met:
            others = [beliefs[seat] for seat in people if seat != thrower]
            habits = finish(likely_habits(beliefs[thrower], others))
            known = Acquaintance(habits, turns[thrower], sum(turns.values()) - turns[thrower])
            shown = blend(
                (p, bets[thrower][h]) for h, p in if_casual(habits[Role.SHOWN_BET]).items()
            )
            predicted = finish(steered(state, shown, if_casual(habits[Role.STEERING])))
            in_hand = np.isin(range(len(met)), state.hands[0])
            doubt = DOUBT if any(turns.values()) else FIRST_DOUBT
            shows = finish(signs(state, predicted, known))
            found = (mean_endings(predicted), *shows, doubt, in_hand)
            cases.append(Case(*map(_floats, found), _floats(met) * state.can_score_hidden))
            seen = casual_likelihoods(finish(decisions_in(state, settled)))
            beliefs[thrower] = beliefs[thrower].update(Role.STEERING, {**seen, **_NOT_STRONG})
            turns[thrower] += 1
        for seat in people:
            at_random = dict.fromkeys(state.bets(seat), 1 / len(state.hands[seat]))
            seen = bet_likelihoods({**bets[seat], RANDOM: at_random}, state.bet_in(settled, seat))
            beliefs[seat] = beliefs[seat].update(betting_role(state, seat), {**seen, **_NOT_STRONG})
    return cases


def _floats(values: ArrayLike) -> Floats:
    return np.array(values, np.float32)


def train(batches: list[Batch]) -> Numbers:
    """Returns the network's layers. Each has a column for each unit, which ends in its bias."""
    inputs = {
        "round": np.concatenate([batch.cases.round_signs for batch in batches[:100]]),
        "card": np.concatenate([np.concatenate(batch.cases.card_signs) for batch in batches[:100]]),
    }
    normal = np.random.default_rng(0).normal
    shapes = {name: (seen.shape[1] + 1, UNITS) for name, seen in inputs.items()}
    shapes |= {"inner": (UNITS + 1, UNITS), "nudge": (UNITS + 1, 1)}
    first = {name: jnp.array(normal(0, 0.15, shape)) for name, shape in shapes.items()}
    first["nudge"] /= 15
    scales = {name: (seen.mean(0), seen.std(0) + 0.1) for name, seen in inputs.items()}

    def layers(numbers: Numbers) -> Numbers:
        """Returns the layers for the signs as they are. Descent is quicker on standardised ones."""
        found = dict(numbers)
        for name, (mean, deviation) in scales.items():
            weights = numbers[name][:-1] / deviation[:, None]
            found[name] = jnp.vstack([weights, numbers[name][-1] - mean @ weights])
        return found

    def loss(numbers: Numbers, batch: Batch) -> Array:
        return _loss(chances(layers(numbers), batch), batch) + SMALLNESS * squares(numbers)

    return layers(minimise(loss, first, batches, STEPS, rate=0.005))


def chances(layers: Numbers, batch: Batch) -> Array:
    """Returns, by case and card, the chance that `correction.corrected` gives with these layers."""

    def layer(name: str, inputs: ArrayLike) -> Array:
        return inputs @ layers[name][:-1] + layers[name][-1]

    endings, round_signs, card_signs = batch.cases[:3]
    first = relu(layer("round", round_signs)[:, None] + layer("card", card_signs))
    nudges = layer("nudge", first + relu(layer("inner", first)))[..., 0]
    by_ending = nudges @ batch.scores.T
    by_ending -= (endings * by_ending).sum(1, keepdims=True)
    weights = endings * jnp.exp(LIMIT * by_ending / jnp.sqrt(by_ending**2 + LIMIT**2))
    return weights @ batch.scores / weights.sum(1, keepdims=True)


def _loss(casual: Array, batch: Batch) -> Array:
    in_hand, scored = batch.cases.in_hand, batch.cases.scored
    shown = casual + batch.cases.doubt[:, None] * (IN_DOUBT * batch.scores.max(0) - casual)
    errors = shown - scored
    above = sigmoid((shown[..., None] - FIFTHS) / BLUR)
    in_fifth = (above[..., :-1] - above[..., 1:]) * in_hand[..., None]
    gaps = (in_fifth * errors[..., None]).sum((0, 1)) / (in_fifth.sum((0, 1)) + FEW)

    def worth(chance: ArrayLike) -> Array:
        """Returns roughly what a bet gains: its points and a capture denied, less its later use."""
        return jnp.where(in_hand, chance * (batch.points + 0.5) - 0.3 * batch.points, -9)

    return (
        (in_hand * errors**2).sum() / in_hand.sum()
        + GAPS * (relu(abs(gaps) - ALLOWED_GAP) ** 2).sum()
        - POINTS * (softmax(4 * worth(shown)) * worth(scored)).sum(1).mean()
    )


if __name__ == "__main__":
    main()
