"""The player's own decks, as the page stores them."""

from collections.abc import Iterable

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.formats.decks import deck_data, deck_from
from wette.formats.documents import DECK, SHELF, VERSION, as_json, document, read_document
from wette.formats.errors import RecordError, within
from wette.formats.text import MAX_BYTES, MEGABYTE, Source


def dumps_decks(decks: Iterable[Deck]) -> str:
    """Raises RecordError rather than write more decks than can be read back."""
    entries = [deck_data(deck) for deck in decks]
    text = as_json({"format": SHELF, "version": VERSION, "decks": entries})
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(
            "the decks on one device may take up at most {limit} MB", limit=MAX_BYTES // MEGABYTE
        )
    return text


def loads_decks(text: Source) -> tuple[Deck, ...]:
    """All the decks in their order, or a RecordError."""
    fields = read_document(text, SHELF).only("format", "version", "decks")
    decks = []
    for number, entry in enumerate(fields["decks"].entries(), 1):
        with within(Phrase("deck {number}", number=number)):
            decks.append(deck_from(document(entry.value, DECK), fewest=0))
    return tuple(decks)
