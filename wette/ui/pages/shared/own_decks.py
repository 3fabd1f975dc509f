"""Adding to the player's own decks, where a deck is known by its name."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count

from wette.engine.cards import Deck
from wette.engine.errors import Phrase
from wette.formats.errors import RecordError
from wette.formats.fields import MAX_TEXT
from wette.formats.shelf import dumps_decks
from wette.ui.state.model import Model
from wette.ui.state.notices import Notice

NO_ROOM = Notice(Phrase("There is no room for more decks. Delete one first."))
_UNNAMED = "Wette"


def free_name(name: str, decks: Iterable[Deck]) -> str:
    """The name, with a number after it if it is taken."""
    taken = {deck.name for deck in decks}
    numbered = (f"{_stem(name)} {number}" for number in count(2))
    return next(other for other in chain([name or _UNNAMED], numbered) if other not in taken)


def twin(deck: Deck, own: Iterable[Deck]) -> Deck | None:
    """The same deck among them, even if it had to take a number when it came."""
    alike = (other for other in own if other.cards == deck.cards)
    return next((other for other in alike if _stem(other.name) == _stem(deck.name)), None)


def merged_decks(own: tuple[Deck, ...], others: Iterable[Deck]) -> tuple[Deck, ...]:
    """No deck is overwritten, and none that was here already comes twice."""
    merged, unmatched = list(own), list(own)
    for deck in others:
        if same := twin(deck, unmatched):
            unmatched.remove(same)
        else:
            merged.append(replace(deck, name=free_name(deck.name, merged)))
    return tuple(merged)


def with_decks(model: Model, decks: tuple[Deck, ...]) -> Model:
    """The model with these decks, or with a notice if they are more than can be stored."""
    try:
        dumps_decks(decks)
    except RecordError:
        return replace(model, notice=NO_ROOM)
    return replace(model, decks=decks)


def _stem(name: str) -> str:
    return re.sub(r" [0-9]{1,4}$", "", name)[: MAX_TEXT - 10] or _UNNAMED
