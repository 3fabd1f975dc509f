"""Stores and merges the decks made or imported on this device, which are told apart by name.

An imported deck whose name is taken gets the first free number, as in "Kitchen 2". Such a number
counts as added by Wette only if "Kitchen" and all lower numbers exist too. Any other number was
typed by a person, and is part of the name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile

from wette.engine.cards import Cards, Deck
from wette.engine.errors import Phrase
from wette.formats.decks import deck_data, deck_from
from wette.formats.documents import DECK, OWN_DECKS, VERSION, as_json, check_document, read_document
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import MAX_TEXT
from wette.formats.text import MAX_BYTES, MEGABYTE, Source

UNNAMED = "Wette"  # The name that a deck gets if it has none.


def dumps_decks(decks: Iterable[Deck]) -> str:
    """Returns the decks as JSON. Raises RecordError if that is too large to be read back."""
    entries = [deck_data(deck) for deck in decks]
    text = as_json({"format": OWN_DECKS, "version": VERSION, "decks": entries})
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(
            "the decks on one device may take up at most {limit} MB", limit=MAX_BYTES // MEGABYTE
        )
    return text


def loads_decks(text: Source) -> tuple[Deck, ...]:
    """Parses what `dumps_decks` wrote. Raises RecordError if any one deck is unreadable."""
    fields = read_document(text, OWN_DECKS).only("format", "version", "decks")
    decks = []
    for number, entry in enumerate(fields["decks"].entries(), 1):
        with prefix_errors(Phrase("deck {number}", number=number)):
            decks.append(deck_from(check_document(entry.value, DECK), fewest=0))
    return tuple(decks)


def free_name(name: str, decks: Iterable[Deck]) -> str:
    """Returns `name`, followed by the first free number if one of `decks` has that name."""
    taken, name = {deck.name for deck in decks}, name or UNNAMED
    return _first_free(_numbered_names(_stem(name)), taken) if name in taken else name


def find_copy(deck: Deck, own: Sequence[Deck]) -> Deck | None:
    """Returns the copy of `deck` among `own`, even if it was numbered on import, or None."""
    return _find_copies(own, [_with_default_name(deck)])[0]


def merge_decks(own: Sequence[Deck], others: Iterable[Deck]) -> tuple[Deck, ...]:
    """Returns `own` followed by those of `others` that it lacks, in linear time.

    No deck is overwritten: a different deck with a name that is taken gets a number.
    """
    others = list(map(_with_default_name, others))
    new = [deck for deck, same in zip(others, _find_copies(own, others), strict=True) if not same]
    merged, taken = list(own), {deck.name for deck in own}
    # A numbered name must not be one that a deck later in the list already has.
    reserved = taken | {deck.name for deck in new}
    numbers: dict[str, Iterator[str]] = {}
    for deck in new:
        if deck.name in taken:
            stem = _stem(deck.name)
            name = _first_free(numbers.setdefault(stem, _numbered_names(stem)), reserved)
            deck = replace(deck, name=name)
        merged.append(deck)
        taken.add(deck.name)
        reserved.add(deck.name)
    return tuple(merged)


def _find_copies(own: Sequence[Deck], others: Sequence[Deck]) -> list[Deck | None]:
    """Returns for each of `others` its copy among `own`, or None. No copy is used twice.

    A copy has the same cards, and either the same name or that name with a number added on import.
    """
    names = {deck.name for deck in own}
    unmatched = {deck.name: deck for deck in own}
    copies = [
        unmatched.pop(deck.name) if unmatched.get(deck.name) == deck else None for deck in others
    ]
    renamed: defaultdict[tuple[str, Cards], list[Deck]] = defaultdict(list)
    for stem in {_stem(deck.name) for deck in others}:
        for name in takewhile(names.__contains__, _numbered_names(stem)):
            if name in unmatched:
                renamed[stem, unmatched[name].cards].append(unmatched[name])
    for index, deck in enumerate(others):
        alike = renamed[_stem(deck.name), deck.cards]
        if not copies[index] and deck.name in names and alike:
            copies[index] = alike.pop()
    return copies


def _with_default_name(deck: Deck) -> Deck:
    return deck if deck.name else replace(deck, name=UNNAMED)


def _stem(name: str) -> str:
    """Returns a name, shortened if need be so that a number still fits after it."""
    return name[: MAX_TEXT - 10]


def _numbered_names(stem: str) -> Iterator[str]:
    """Yields "Name 2", "Name 3" and so on. After a digit, the number goes in parentheses."""
    after_number = stem[-1].isdigit()
    return (f"{stem} ({number})" if after_number else f"{stem} {number}" for number in count(2))


def _first_free(names: Iterator[str], taken: set[str]) -> str:
    return next(name for name in names if name not in taken)
