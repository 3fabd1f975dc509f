"""Changes to one of the player's own decks."""

from dataclasses import replace
from itertools import chain, count

from wette.engine.cards import Cards, Deck
from wette.formats.decks import SHIPPED, shipped_deck
from wette.ui.pages.shared.own_decks import with_decks
from wette.ui.state.deck_choice import deck_names, own_key
from wette.ui.state.model import Model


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
    follows = new in model.decks and model.lineup.deck == own_key(deck)
    return chosen(model, own_key(new)) if follows else model


def chosen(model: Model, key: str) -> Model:
    return model.with_lineup(replace(model.lineup, deck=key))


def free_id(cards: Cards, *wishes: str) -> str:
    taken = {card.id for card in cards}
    words = chain(wishes, (f"card{number}" for number in count(1)))
    return next(word for word in words if word not in taken)


def _swapped(model: Model, old: Deck, new: Deck) -> Model:
    return with_decks(model, tuple(new if deck is old else deck for deck in model.decks))
