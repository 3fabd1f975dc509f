"""Looks up decks in the model, and changes the player's own decks within the storage limit."""

from dataclasses import replace

from wette.engine.cards import Cards, Deck
from wette.formats.decks import SHIPPED, is_playable, shipped_deck
from wette.formats.errors import RecordError
from wette.formats.own_decks import dumps_decks
from wette.ui.state.deck_choice import deck_key, deck_names
from wette.ui.state.model import Model
from wette.ui.state.notices import NO_ROOM


def find_deck(model: Model, key: str) -> Deck | None:
    """Returns the built-in or player-made deck that `key` identifies, or None if it is gone.

    Another tab may have renamed or deleted it.
    """
    if key in SHIPPED:
        return Deck(deck_names(())[key], shipped_deck(key).cards)
    return next((deck for deck in model.decks if deck_key(deck) == key), None)


def with_decks(model: Model, decks: tuple[Deck, ...]) -> Model:
    """Returns the model with `decks` as the player's decks, or with a notice if they do not fit.

    The limit is the size that storage allows for all of them.
    """
    try:
        dumps_decks(decks)
    except RecordError:
        return replace(model, notice=NO_ROOM)
    return replace(model, decks=decks).without_notice(NO_ROOM)


def replace_deck(model: Model, old: Deck, new: Deck) -> Model:
    key = deck_key(old)
    return with_decks(model, tuple(new if deck_key(one) == key else one for one in model.decks))


def replace_cards(model: Model, deck: Deck, cards: Cards) -> Model:
    return replace_deck(model, deck, replace(deck, cards=cards))


def store_and_choose(model: Model, deck: Deck) -> Model:
    """Stores a new or changed deck, and chooses it for the lineup if it can be played."""
    decks = {deck_key(one): one for one in (*model.decks, deck)}
    model = with_decks(model, tuple(decks.values()))
    return model.with_deck(deck_key(deck)) if deck in model.decks and is_playable(deck) else model
