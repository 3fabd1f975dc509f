"""Changing the player's own decks, as far as there is room for them."""

from dataclasses import replace

from wette.engine.cards import Deck
from wette.formats.errors import RecordError
from wette.formats.own_decks import dumps_decks
from wette.ui.state.model import Model
from wette.ui.state.notices import NO_ROOM


def with_decks(model: Model, decks: tuple[Deck, ...]) -> Model:
    """The model with these decks, or with a notice if they are more than can be stored."""
    try:
        dumps_decks(decks)
    except RecordError:
        return replace(model, notice=NO_ROOM)
    return replace(model, decks=decks).without_notice(NO_ROOM)
