"""Deck files, and the decks that come with the game."""

import pkgutil
from functools import cache

from wette.engine.cards import Card, Cards, Deck
from wette.engine.errors import Phrase, excerpt
from wette.formats.documents import DECK, VERSION, as_json, read_document
from wette.formats.errors import RecordError, within
from wette.formats.fields import Field, Fields
from wette.formats.goals import goal_data, read_goal
from wette.formats.text import Source, check_source

SHIPPED = ("standard", "easy", "hard")
MIN_CARDS, MAX_CARDS = 5, 20
MAX_POINTS = 99
MAX_ID = 100


def load_deck(deck: Source) -> Deck:
    """A shipped deck by its name, or the deck in a deck file's text. Raises RecordError."""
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
    return deck_from(read_document(text, DECK))


def dumps_deck(deck: Deck) -> str:
    """A card on each line, for people who edit the file."""
    head = as_json({"format": DECK, "version": VERSION, "name": deck.name}).removesuffix("}")
    cards = ",\n".join(f"  {as_json(card_data(card))}" for card in deck.cards)
    return f'{head}, "cards": [\n{cards}\n]}}\n'


@cache
def shipped_deck(deck_id: str) -> Deck:
    if deck_id not in SHIPPED:
        raise KeyError(deck_id)
    return loads_deck(pkgutil.get_data("wette.formats", f"shipped/{deck_id}.json") or b"")


def deck_from(fields: Fields, fewest: int = MIN_CARDS) -> Deck:
    fields.only("format", "version", "name", "cards")
    return Deck(fields.optional("name", "").text(), cards_from(fields["cards"], fewest))


def is_playable(deck: Deck) -> bool:
    """A device and a backup also hold decks that are still being made."""
    return len(deck.cards) >= MIN_CARDS


def deck_data(deck: Deck) -> dict[str, object]:
    cards = [card_data(card) for card in deck.cards]
    return {"format": DECK, "version": VERSION, "name": deck.name, "cards": cards}


def cards_from(field: Field, fewest: int = MIN_CARDS) -> Cards:
    cards: dict[str, Card] = {}
    for number, entry in enumerate(field.entries(fewest, MAX_CARDS), 1):
        with within(Phrase("card {number}", number=number)):
            card = _card(entry.fields())
            if card.id in cards:
                raise RecordError("another card has the id “{id}”", id=excerpt(card.id))
        cards[card.id] = card
    return tuple(cards.values())


def card_data(card: Card) -> dict[str, object]:
    data = {"id": card.id, "points": card.points, "goal": goal_data(card.goal)}
    return data | {"name": card.name} if card.name else data


def _card(fields: Fields) -> Card:
    fields.only("id", "points", "goal", "name")
    return Card(
        id=_id(fields["id"].text().lower()),
        points=fields["points"].integer(0, MAX_POINTS),
        goal=read_goal(fields["goal"].value),
        name=fields.optional("name", "").text() or None,
    )


def _id(text: str) -> str:
    # A move names its cards by id, with spaces between them.
    if len(text.split()) != 1 or len(text) > MAX_ID:
        raise RecordError("“id” must be one short word, not “{text}”", text=excerpt(text))
    return text
