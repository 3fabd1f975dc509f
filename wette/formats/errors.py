"""What is wrong with a file or a link, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from wette.engine.errors import Phrase, WetteError


class RecordError(WetteError):
    """A record, deck, backup or link that cannot be read."""


@contextmanager
def within(place: Phrase | str) -> Iterator[None]:
    """Puts the place in front of whatever turns out to be wrong there."""
    try:
        yield
    except WetteError as error:
        raise RecordError("{place}: {cause}", place=place, cause=error.phrase) from None
