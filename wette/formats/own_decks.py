"""Stores and merges the decks made or imported on this device, which are told apart by their ids.

A deck that was stored without an id has its name as its id, and keeps that through a rename.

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
from wette.engine.text import cut
from wette.formats.decks import card_data, deck_data, deck_from
from wette.formats.documents import (
    DECK,
    LATER_VERSIONS,
    OWN_DECKS,
    as_json,
    check_document,
    read_document,
)
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import MAX_TEXT, Field
from wette.formats.people import new_id
from wette.formats.text import MAX_BYTES, MEGABYTE, Source

UNNAMED = "Wette"  # The name that a deck gets if it has none.


def dumps_decks(decks: Sequence[Deck]) -> str:
    """Returns the decks as JSON. Raises RecordError if that is too large to be read back."""
    head = {"format": OWN_DECKS, "version": LATER_VERSIONS[OWN_DECKS]}
    entries = [deck_data(deck) for deck in decks]
    text = as_json({**head, "decks": entries, "ids": deck_ids(decks)})
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(
            "the decks on one device may take up at most {limit} MB", limit=MAX_BYTES // MEGABYTE
        )
    return text


def loads_decks(text: Source) -> tuple[Deck, ...]:
    """Parses what `dumps_decks` wrote. Raises RecordError if any one deck is unreadable."""
    fields = read_document(text, OWN_DECKS).only("format", "version", "decks", "ids")
    decks = []
    for number, entry in enumerate(fields["decks"].entries(), 1):
        with prefix_errors(Phrase("deck {number}", number=number)):
            decks.append(deck_from(check_document(entry.value, DECK), fewest=0))
    return with_ids(decks, fields.optional("ids", {}))


def own_id(deck: Deck) -> str:
    return deck.id or deck.name


def deck_ids(decks: Iterable[Deck]) -> dict[str, str]:
    """Returns each deck's id by its name, which is how the ids are stored beside the decks."""
    return {deck.name: deck.id for deck in decks if own_id(deck) != deck.name}


def with_ids(decks: Iterable[Deck], ids: Field) -> tuple[Deck, ...]:
    """Returns the decks with the ids that `deck_ids` wrote. Raises RecordError."""
    by_name = ids.opaque()
    return tuple(
        replace(deck, id=Field(ids.key, by_name.get(deck.name, deck.name)).text()) for deck in decks
    )


def free_name(name: str, decks: Iterable[Deck]) -> str:
    """Returns `name`, followed by the first free number if one of `decks` has that name."""
    taken, name = {deck.name for deck in decks}, name or UNNAMED
    return _first_free(_numbered_names(_stem(name)), taken) if name in taken else name


def find_copy(deck: Deck, own: Sequence[Deck]) -> Deck | None:
    """Returns the copy of `deck` among `own`, even if it was numbered on import, or None."""
    return _find_copies(own, [_with_default_name(deck)])[0]


def merge_decks(own: Sequence[Deck], others: Iterable[Deck]) -> tuple[Deck, ...]:
    """Returns `own` followed by those of `others` that it lacks, in linear time.

    No deck is overwritten: a different deck with a name that is taken gets a number. It keeps its
    id too, unless that is taken or it has none.
    """
    others = list(map(_with_default_name, others))
    new = [deck for deck, same in zip(others, _find_copies(own, others), strict=True) if not same]
    merged, taken, ids = list(own), {deck.name for deck in own}, set(map(own_id, own))
    # A numbered name must not be one that a deck later in the list already has.
    reserved = taken | {deck.name for deck in new}
    numbers: dict[str, Iterator[str]] = {}
    for deck in new:
        while not deck.id or deck.id in ids:
            deck = replace(deck, id=variant_id(deck))
        ids.add(deck.id)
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

    A copy has the same cards, and the same id, the same name, or that name with a number that was
    added on import.
    """
    names = {deck.name for deck in own}
    unmatched = {deck.name: deck for deck in own}
    by_id = {(own_id(deck), deck.cards): deck.name for deck in own}
    copies: list[Deck | None] = []
    for deck in others:
        name = by_id.get((deck.id, deck.cards)) or by_id.get((variant_id(deck), deck.cards))
        copies.append(unmatched.pop(name, None) if name else None)
    for index, deck in enumerate(others):
        if not copies[index] and unmatched.get(deck.name) == deck:
            copies[index] = unmatched.pop(deck.name)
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


def variant_id(deck: Deck) -> str:
    """Returns a hash of a deck's id and cards, which is its id if it cannot keep its own."""
    return new_id(own_id(deck), as_json([card_data(card) for card in deck.cards]))


def _with_default_name(deck: Deck) -> Deck:
    return deck if deck.name else replace(deck, name=UNNAMED)


def _stem(name: str) -> str:
    """Returns a name, shortened if need be so that a number still fits after it."""
    return cut(name, MAX_TEXT, MAX_TEXT - 10)


def _numbered_names(stem: str) -> Iterator[str]:
    """Yields "Name 2", "Name 3" and so on. After a digit, the number goes in parentheses."""
    after_number = stem[-1].isdigit()
    return (f"{stem} ({number})" if after_number else f"{stem} {number}" for number in count(2))


def _first_free(names: Iterator[str], taken: set[str]) -> str:
    return next(name for name in names if name not in taken)
