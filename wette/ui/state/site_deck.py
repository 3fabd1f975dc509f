"""The deck that a site was published with, by `wette export --deck`."""

from dataclasses import replace

from wette.formats.decks import SHIPPED, loads_deck, shipped_deck
from wette.formats.errors import RecordError
from wette.formats.own_decks import UNNAMED
from wette.formats.settings import Lineup
from wette.ui.state.deck_choice import own_key
from wette.ui.state.messages import Stored
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import DECKS, saves


def with_site_deck(model: Model, stored: Stored) -> Step:
    """It comes to a player once, so that they can delete it or choose another.

    Until they store decks of their own it is not stored, and so follows what the site publishes.
    """
    if model.device.deck is None:
        return Step(model)
    deck = loads_deck(model.device.deck)
    if shipped := next((key for key in SHIPPED if shipped_deck(key) == deck), None):
        return Step(_chosen(model, shipped))
    deck = replace(deck, name=deck.name or UNNAMED)
    key = own_key(deck)
    if not stored.get(DECKS):
        return Step(_chosen(replace(model, decks=(deck,)), key))
    if key == model.settings.site_deck or key in map(own_key, model.decks):
        return Step(_chosen(model, key))
    after = _chosen(replace(model, decks=(*model.decks, deck)), key)
    try:
        return Step(after, saves(model, after))
    except RecordError:  # Their own decks leave no room.
        return Step(model)


def _chosen(model: Model, key: str) -> Model:
    """It takes the place of what the site opened on before, but not of a player's own choice."""
    before = model.settings.site_deck
    if key == before:
        return model
    if model.lineup.deck == (before or Lineup.deck):
        model = model.with_lineup(replace(model.lineup, deck=key))
    return replace(model, settings=replace(model.settings, site_deck=key))
