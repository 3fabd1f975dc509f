"""Changes to one of the player's own decks."""

from dataclasses import replace
from itertools import chain, count

from wette.engine.cards import Cards, Deck
from wette.formats.decks import SHIPPED, shipped_deck
from wette.formats.fields import Field
from wette.formats.settings import NAME_LENGTH, Lineup
from wette.ui.model import Model
from wette.ui.pages.shelving import shelved
from wette.ui.shelf import deck_names, own_key


def deck_at(model: Model, key: str) -> Deck | None:
    """None if another tab has renamed or deleted it."""
    if key in SHIPPED:
        return Deck(deck_names(())[key], shipped_deck(key).cards)
    return next((deck for deck in model.decks if own_key(deck) == key), None)


def with_cards(model: Model, deck: Deck, cards: Cards) -> Model:
    return _swapped(model, deck, replace(deck, cards=cards))


def renamed(model: Model, deck: Deck, name: str) -> Model:
    """A deck that was chosen for play stays chosen."""
    new = replace(deck, name=name)
    model = _swapped(model, deck, new)
    if new not in model.decks:
        return model

    def follow(lineup: Lineup) -> Lineup:
        return replace(lineup, deck=own_key(new)) if lineup.deck == own_key(deck) else lineup

    settings = replace(model.settings, lineup=follow(model.settings.lineup))
    return replace(model, lineup=follow(model.lineup), settings=settings)


def chosen(model: Model, key: str) -> Model:
    """The deck of the next game, even after a reload."""
    settings = replace(model.settings, lineup=replace(model.settings.lineup, deck=key))
    return replace(model, lineup=replace(model.lineup, deck=key), settings=settings)


def typed_name(text: str) -> str:
    """As it will be read back from storage."""
    return Field("name", text[:NAME_LENGTH]).text()


def free_id(cards: Cards, *wishes: str) -> str:
    taken = {card.id for card in cards}
    words = chain(wishes, (f"card{number}" for number in count(1)))
    return next(word for word in words if word not in taken)


def _swapped(model: Model, old: Deck, new: Deck) -> Model:
    return shelved(model, tuple(new if deck is old else deck for deck in model.decks))
