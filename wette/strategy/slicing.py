"""Sliced computations: generators that yield often, so that they can run between frames.

A slice is the work between two yields. It takes a few milliseconds at most and often far less, so
a caller should run as many as fit into its frame. The generator's return value is the result.
"""

from collections.abc import Callable, Generator
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

SlicedComputation = Generator[None, None, T]


def finish(computation: SlicedComputation[T]) -> T:
    """Runs a generator to its end without pausing, and returns the generator's return value."""
    while True:
        try:
            next(computation)
        except StopIteration as done:
            result: T = done.value
            return result


def cached(
    size: int,
) -> Callable[[Callable[P, SlicedComputation[T]]], Callable[P, SlicedComputation[T]]]:
    """Returns a decorator that caches the last `size` return values of a generator function.

    A plain `lru_cache` would store the generator, which can run only once. Here it stores a list,
    which gets the result at the end, so a computation that is abandoned halfway stores no result.
    """

    def decorate(compute: Callable[P, SlicedComputation[T]]) -> Callable[P, SlicedComputation[T]]:
        """Returns the generator function `compute` with its return values cached by argument."""
        slot_for: Callable[..., list[T]] = lru_cache(size)(lambda *args, **kwargs: [])

        @wraps(compute)
        def wrapper(*args: P.args, **kwargs: P.kwargs) -> SlicedComputation[T]:
            """Returns the cached result for these arguments, running `compute` if there is none."""
            if not (slot := slot_for(*args, **kwargs)):
                slot.append((yield from compute(*args, **kwargs)))
            return slot[0]

        return wrapper

    return decorate
