"""The player's own decks, as the page stores them. Among them a deck is known by its name.

A deck whose name is taken gets the first free number. So a number counts as ours only if the plain
name and all lower numbers are there too; any other was typed by a person, and is part of the name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile

from wette.engine.cards import Cards, Deck
from wette.engine.errors import Phrase
from wette.formats.decks import deck_data, deck_from
from wette.formats.documents import DECK, OWN_DECKS, VERSION, as_json, document, read_document
from wette.formats.errors import RecordError, within
from wette.formats.fields import MAX_TEXT
from wette.formats.text import MAX_BYTES, MEGABYTE, Source

UNNAMED = "Wette"


def dumps_decks(decks: Iterable[Deck]) -> str:
    """Raises RecordError rather than write more decks than can be read back."""
    entries = [deck_data(deck) for deck in decks]
    text = as_json({"format": OWN_DECKS, "version": VERSION, "decks": entries})
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(
            "the decks on one device may take up at most {limit} MB", limit=MAX_BYTES // MEGABYTE
        )
    return text


def loads_decks(text: Source) -> tuple[Deck, ...]:
    """All the decks in their order, or a RecordError."""
    fields = read_document(text, OWN_DECKS).only("format", "version", "decks")
    decks = []
    for number, entry in enumerate(fields["decks"].entries(), 1):
        with within(Phrase("deck {number}", number=number)):
            decks.append(deck_from(document(entry.value, DECK), fewest=0))
    return tuple(decks)


def free_name(name: str, decks: Iterable[Deck]) -> str:
    """The name, with a number after it if it is taken."""
    taken, name = {deck.name for deck in decks}, name or UNNAMED
    return _first_free(_numbered(_stem(name)), taken) if name in taken else name


def twin(deck: Deck, own: Sequence[Deck]) -> Deck | None:
    """The same deck among one's own, even if it had to take a number when it came."""
    return _twins(own, [_named(deck)])[0]


def merged_decks(own: Sequence[Deck], others: Iterable[Deck]) -> tuple[Deck, ...]:
    """No deck is overwritten, and none that was here already comes twice. Takes linear time."""
    others = list(map(_named, others))
    new = [deck for deck, same in zip(others, _twins(own, others), strict=True) if not same]
    merged, taken = list(own), {deck.name for deck in own}
    # A number must not take away the name of a deck that comes later.
    reserved = taken | {deck.name for deck in new}
    numbers: dict[str, Iterator[str]] = {}
    for deck in new:
        if deck.name in taken:
            stem = _stem(deck.name)
            name = _first_free(numbers.setdefault(stem, _numbered(stem)), reserved)
            deck = replace(deck, name=name)
        merged.append(deck)
        taken.add(deck.name)
        reserved.add(deck.name)
    return tuple(merged)


def _twins(own: Sequence[Deck], others: Sequence[Deck]) -> list[Deck | None]:
    """For each of the others its twin among one's own, each of which is the twin of one at most."""
    names = {deck.name for deck in own}
    unmatched = {deck.name: deck for deck in own}
    twins = [
        unmatched.pop(deck.name) if unmatched.get(deck.name) == deck else None for deck in others
    ]
    renamed: defaultdict[tuple[str, Cards], list[Deck]] = defaultdict(list)
    for stem in {_stem(deck.name) for deck in others}:
        for name in takewhile(names.__contains__, _numbered(stem)):
            if name in unmatched:
                renamed[stem, unmatched[name].cards].append(unmatched[name])
    for place, deck in enumerate(others):
        alike = renamed[_stem(deck.name), deck.cards]
        if not twins[place] and deck.name in names and alike:
            twins[place] = alike.pop()
    return twins


def _named(deck: Deck) -> Deck:
    return deck if deck.name else replace(deck, name=UNNAMED)


def _stem(name: str) -> str:
    """Leaves room for a number."""
    return name[: MAX_TEXT - 10]


def _numbered(stem: str) -> Iterator[str]:
    after_number = stem[-1].isdigit()
    return (f"{stem} ({number})" if after_number else f"{stem} {number}" for number in count(2))


def _first_free(names: Iterator[str], taken: set[str]) -> str:
    return next(name for name in names if name not in taken)
