"""Empties the strategy's caches, for tests which check that caching changes no result."""

import gc
from functools import cache

_CACHED_FUNCTION = type(cache(print))


def clear_caches():
    """Puts every `functools` cache of wette.strategy back to its state in a new process."""
    caches = [
        found
        for found in gc.get_objects()
        if type(found) is _CACHED_FUNCTION and found.__module__.startswith("wette.strategy")
    ]
    assert any(found.__module__ == "wette.strategy.slicing" for found in caches)
    for found in caches:
        found.cache_clear()
