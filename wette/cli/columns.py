"""Tables for the terminal."""

from collections.abc import Iterator, Sequence


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A name comes last, where letters of any width and direction leave the columns alone."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:-1]
    for *figures, name in rows:
        yield "  ".join([*map(str.rjust, figures, widths), name]).rstrip()
