"""Offers players the deck that a site was published with, by `wette export --deck`."""

from dataclasses import replace

from wette.formats.decks import SHIPPED, loads_deck, shipped_deck
from wette.formats.errors import RecordError
from wette.formats.own_decks import UNNAMED, free_name
from wette.formats.settings import Lineup
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.messages import Stored
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import DECKS, store_effects


def with_site_deck(model: Model, stored: Stored) -> Step:
    """Adds the site's deck to the own decks and preselects it, at the start of a visit.

    Each player gets it only once, so they can delete it or choose another. It is not stored until
    they store decks of their own, and until then it follows what the site publishes.
    """
    if model.device.deck is None:
        return Step(model)
    deck = loads_deck(model.device.deck)
    if shipped := next((key for key in SHIPPED if shipped_deck(key) == deck), None):
        return Step(_preselect(model, shipped))
    deck = replace(deck, name=deck.name or UNNAMED, id=deck.name or UNNAMED)
    key = deck_key(deck)
    if not stored.get(DECKS):
        return Step(_preselect(replace(model, decks=(deck,)), key))
    if key == model.settings.site_deck or key in map(deck_key, model.decks):
        return Step(_preselect(model, key))
    deck = replace(deck, name=free_name(deck.name, model.decks))
    after = _preselect(replace(model, decks=(*model.decks, deck)), key)
    try:
        return Step(after, store_effects(model, after))
    except RecordError:  # The player's own decks leave no room for it.
        return Step(model)


def _preselect(model: Model, key: str) -> Model:
    """Records the site's deck, and selects it unless the player has chosen a deck themselves."""
    previous = model.settings.site_deck
    if key == previous:
        return model
    if model.lineup.deck == (previous or Lineup.deck):
        model = model.with_lineup(replace(model.lineup, deck=key))
    return model.with_settings(site_deck=key)
