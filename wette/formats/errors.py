"""The error for input that cannot be read, and a way to add where in the input it arose."""

from collections.abc import Iterator
from contextlib import contextmanager

from wette.engine.errors import Phrase, WetteError


class RecordError(WetteError):
    """The `ValueError` for a record, deck, backup or link that cannot be read.

    >>> try:
    ...     wette.loads('{"format": "wette-deck", "version": 1}')
    ... except wette.RecordError as error:
    ...     print(error)
    this is a deck, not a game
    """


@contextmanager
def prefix_errors(location: Phrase | str) -> Iterator[None]:
    """Re-raises any WetteError from the block as a RecordError that begins with `location`.

    `location` says where in the input the block is reading, such as "card 2".
    """
    try:
        yield
    except WetteError as error:
        raise RecordError("{location}: {cause}", location=location, cause=error.phrase) from None
