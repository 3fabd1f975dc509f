"""Long work cut into slices, so that the page can draw between them.

A slice takes a few milliseconds at most and often far less, so a caller should run as many as
fit into its frame.
"""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

SlicedComputation = Generator[None, None, T]

_memories: list[Callable[[], None]] = []


def finish(thought: SlicedComputation[T]) -> T:
    """Runs all the slices at once."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result


def remembered(
    size: int,
) -> Callable[[Callable[P, SlicedComputation[T]]], Callable[P, SlicedComputation[T]]]:
    """`lru_cache` for a thought. One that is abandoned halfway leaves nothing behind."""

    def decorate(think: Callable[P, SlicedComputation[T]]) -> Callable[P, SlicedComputation[T]]:
        results: dict[Hashable, T] = {}
        _memories.append(results.clear)

        @wraps(think)
        def recall(*args: P.args, **kwargs: P.kwargs) -> SlicedComputation[T]:
            key = (args, *kwargs.items())
            result = results.pop(key, None)
            if result is None:
                result = yield from think(*args, **kwargs)
            results[key] = result
            if len(results) > size:
                del results[next(iter(results))]
            return result

        return recall

    return decorate


def forget() -> None:
    """Empties every cache, as in a page that has just been opened."""
    for clear in _memories:
        clear()
