"""A progress bar on standard error, drawn only if that is a terminal."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

WIDTH = 30
REDRAW_SECONDS = 0.1


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    if not sys.stderr or not sys.stderr.isatty():
        yield from items
        return
    start, drawn, line = monotonic(), 0.0, ""
    try:
        for done, item in enumerate(items, 1):
            if (now := monotonic()) - drawn >= REDRAW_SECONDS:
                left = (now - start) * (total - done) / done
                bar = "#" * (WIDTH * done // total)
                line = f"[{bar:{WIDTH}}] {done}/{total}, {left:.0f} s left".ljust(len(line))
                print(line, end="\r", file=sys.stderr, flush=True)
                drawn = now
            yield item
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
