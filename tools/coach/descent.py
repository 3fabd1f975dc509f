"""Fits numbers by gradient descent, and writes them where the coach reads them."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import jax
import optax
from tqdm import trange

FOLDER = Path(__file__).parents[2] / "wette/strategy/opponents"
_BATCHES = 8  # in each step

Numbers = dict[str, jax.Array]


def minimise(
    loss: Callable[[Numbers, Any], jax.Array],
    numbers: Numbers,
    batches: Sequence[Any],
    steps: int,
    rate: float,
) -> Numbers:
    """Returns the numbers that Adam finds for the lowest mean loss, starting from `numbers`."""
    schedule = optax.warmup_cosine_decay_schedule(0, rate, steps // 100, steps)
    adam, gradient, rng = optax.adam(schedule, b2=0.99), jax.jit(jax.grad(loss)), Random(0)

    @jax.jit
    def step(numbers: Numbers, state: Any, gradients: list[Numbers]) -> tuple[Numbers, Any]:
        changes, state = adam.update(jax.tree.map(lambda *each: sum(each), *gradients), state)
        return optax.apply_updates(numbers, changes), state

    state = adam.init(numbers)
    for _ in trange(steps, desc="Fitting"):
        gradients = [gradient(numbers, batch) for batch in rng.choices(batches, k=_BATCHES)]
        numbers, state = step(numbers, state, gradients)
    return numbers


def squares(numbers: Numbers) -> jax.Array:
    return sum((each**2).sum() for each in numbers.values())


def write(name: str, data: object) -> None:
    rounded = jax.tree.map(lambda number: round(float(number), 3), data)
    text = json.dumps(rounded, separators=(",", ":"))
    (FOLDER / f"{name}.json").write_text(text + "\n", "utf-8")
