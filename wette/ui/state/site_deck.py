"""The deck that a site was published with, by `wette export --deck`."""

from dataclasses import replace

from wette.formats.decks import SHIPPED, loads_deck, shipped_deck
from wette.ui.state.deck_choice import own_key
from wette.ui.state.messages import Stored
from wette.ui.state.model import Model
from wette.ui.state.saving import DECKS, SETTINGS


def with_site_deck(model: Model, stored: Stored) -> Model:
    """A site's own deck is on the shelf and on the table until the player has stored others."""
    if model.device.deck is None:
        return model
    deck = loads_deck(model.device.deck)
    key = next((key for key in SHIPPED if shipped_deck(key) == deck), None)
    if key is None:
        deck = replace(deck, name=deck.name or "Wette")
        key = own_key(deck)
        model = model if stored.get(DECKS) else replace(model, decks=(deck,))
    return model if stored.get(SETTINGS) else model.with_lineup(replace(model.lineup, deck=key))
