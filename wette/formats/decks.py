"""Reads and writes deck files, and loads the decks that ship with the game."""

import pkgutil
from functools import cache

from wette.engine.cards import Card, Cards, Deck
from wette.engine.errors import Phrase, excerpt
from wette.formats.documents import DECK, VERSION, as_json, read_document
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Field, Fields
from wette.formats.goals import goal_data, read_goal
from wette.formats.text import Source, check_source

FAMILY = "family"  # The id of the deck that the family game is played with.
SHIPPED = ("standard", FAMILY, "easy", "hard")  # The ids of the deck files in shipped/.
MIN_CARDS, MAX_CARDS = 5, 20
MAX_POINTS = 99
MAX_ID_LENGTH = 100


def load_deck(deck: Source) -> Deck:
    """Returns a shipped deck, given its name, or the deck in a deck file's text.

    The result has a `name` and `cards`. Raises RecordError if there is no such deck.

    >>> deck = wette.load_deck("easy")
    >>> deck.name, len(deck.cards), deck.cards[1].id
    ('Easy', 6, 'pair')
    """
    check_source(deck)
    if isinstance(deck, str) and deck.strip() and "{" not in deck:
        if (name := deck.strip().lower()) in SHIPPED:
            return shipped_deck(name)
        raise RecordError(
            "“{text}” is neither {choices} nor the text of a deck file",
            text=excerpt(deck),
            choices=" / ".join(SHIPPED),
        )
    return loads_deck(deck)


def loads_deck(text: Source) -> Deck:
    """Parses the text of a deck file. Raises RecordError."""
    return deck_from(read_document(text, DECK))


def dumps_deck(deck: Deck) -> str:
    """Returns the text of a deck file, with one card on each line for easy editing."""
    head = as_json({"format": DECK, "version": VERSION, "name": deck.name}).removesuffix("}")
    cards = ",\n".join(f"  {as_json(card_data(card))}" for card in deck.cards)
    return f'{head}, "cards": [\n{cards}\n]}}\n'


@cache
def shipped_deck(deck_id: str) -> Deck:
    """Returns the deck with an id from `SHIPPED`. Raises KeyError for any other id."""
    if deck_id not in SHIPPED:
        raise KeyError(deck_id)
    return loads_deck(pkgutil.get_data("wette.formats", f"shipped/{deck_id}.json") or b"")


def deck_from(fields: Fields, fewest: int = MIN_CARDS) -> Deck:
    """Reads a deck from a deck file's parsed JSON. It must have at least `fewest` cards."""
    fields.only("format", "version", "name", "cards")
    return Deck(fields.optional("name", "").text(), cards_from(fields["cards"], fewest))


def is_playable(deck: Deck) -> bool:
    """Tells whether a deck has enough cards for a game. One that is being edited may not."""
    return len(deck.cards) >= MIN_CARDS


def deck_data(deck: Deck) -> dict[str, object]:
    """Returns a deck file's JSON data, with the keys "format", "version", "name" and "cards"."""
    cards = [card_data(card) for card in deck.cards]
    return {"format": DECK, "version": VERSION, "name": deck.name, "cards": cards}


def cards_from(field: Field, fewest: int = MIN_CARDS) -> Cards:
    """Reads a JSON list of at least `fewest` cards, each of which needs an id of its own."""
    cards: dict[str, Card] = {}
    for number, entry in enumerate(field.entries(fewest, MAX_CARDS), 1):
        with prefix_errors(Phrase("card {number}", number=number)):
            card = _card_from(entry.fields())
            if card.id in cards:
                raise RecordError("another card has the id “{id}”", id=excerpt(card.id))
        cards[card.id] = card
    return tuple(cards.values())


def card_data(card: Card) -> dict[str, object]:
    """Returns a card as JSON data: "id", "points", "goal" and, if it has one, "name".

    The goal is an object such as `{"groups": [3, 2]}`.
    """
    data = {"id": card.id, "points": card.points, "goal": goal_data(card.goal)}
    return data | {"name": card.name} if card.name else data


def _card_from(fields: Fields) -> Card:
    """Reads a card from its JSON keys "id", "points", "goal" and "name". Raises RecordError."""
    fields.only("id", "points", "goal", "name")
    return Card(
        id=_check_id(fields["id"].text().lower()),
        points=fields["points"].integer(0, MAX_POINTS),
        goal=read_goal(fields["goal"].value),
        name=fields.optional("name", "").text() or None,
    )


def _check_id(text: str) -> str:
    """Returns the text if it is one short word, as a card's id must be, or raises RecordError."""
    # An id cannot contain a space, because spaces separate the ids in a bet's notation.
    if len(text.split()) != 1 or len(text) > MAX_ID_LENGTH:
        raise RecordError("“id” must be one short word, not “{text}”", text=excerpt(text))
    return text
