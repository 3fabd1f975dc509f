"""Offers players the deck that a site was published with, by `wette export --deck`.

All sites on one origin share their storage, so the settings remember for each site which deck it
offered and which was chosen there.
"""

from dataclasses import replace

from wette.engine.cards import Deck
from wette.formats.decks import SHIPPED, loads_deck, shipped_deck
from wette.formats.errors import RecordError
from wette.formats.own_decks import UNNAMED, free_name, own_id, variant_id
from wette.formats.people import new_id
from wette.formats.settings import Lineup, Site
from wette.ui.state.deck_choice import deck_key
from wette.ui.state.messages import Stored
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import DECKS, store_effects


def on_this_site(model: Model) -> Model:
    """Returns the model with this site's choice of deck, if another site stored the settings."""
    last, path = model.settings.site, model.device.site
    if last.path == path:
        return model
    if not last.path:
        return model.with_settings(site=replace(last, path=path))
    sites = {site.path: site for site in model.settings.other_sites}
    sites[last.path] = replace(last, chosen=model.lineup.deck)
    # A new site without a deck may be the same file under another name, so the choice stays.
    keeps_choice = model.device.deck is None and model.lineup.deck != last.deck
    site = sites.pop(path, Site(path, chosen=model.lineup.deck if keeps_choice else Site.chosen))
    lineup = replace(model.lineup, deck=site.chosen)
    site = replace(site, chosen=Site.chosen)  # From here on, the lineup says what is chosen.
    return model.with_settings(site=site, other_sites=tuple(sites.values()), lineup=lineup)


def with_site_deck(model: Model, stored: Stored) -> Step:
    """Adds the site's deck to the own decks and preselects it, at the start of a visit.

    Each player gets it only once, so they can delete it or choose another. Until they edit its
    cards, those follow what the site publishes.
    """
    loaded, knows_sites, model = model, bool(model.settings.site.path), on_this_site(model)
    if model.device.deck is None:
        return Step(model, store_effects(loaded, model) if knows_sites else ())
    deck = loads_deck(model.device.deck)
    if shipped := next((key for key in SHIPPED if shipped_deck(key) == deck), None):
        after = _preselect(model, shipped, "")
    else:
        deck = _with_id(model, replace(deck, name=deck.name or UNNAMED), knows_sites)
        after = _with_own_deck(model, deck, has_stored_decks=bool(stored.get(DECKS)))
    try:
        return Step(after, store_effects(loaded, after))
    except RecordError:  # The player's own decks leave no room for it.
        return Step(model)


def _with_id(model: Model, deck: Deck, knows_sites: bool) -> Deck:
    """Gives a site's deck its name as its id, unless other cards here have that id.

    Before the settings named their site, such cards are this site's deck as the player edited it.
    """
    site = model.settings.site
    named, apart = (replace(deck, id=id_) for id_ in (deck.name, new_id(deck.name, site.path)))
    if site.deck in (deck_key(named), deck_key(apart)):
        return named if site.deck == deck_key(named) else apart
    is_taken = any(own_id(own) == deck.name and own.cards != deck.cards for own in model.decks)
    return apart if is_taken and knows_sites else named


def _with_own_deck(model: Model, deck: Deck, has_stored_decks: bool) -> Model:
    """Adds a site's deck that is new here, or updates the cards of one that is unedited."""
    key, decks, site = deck_key(deck), model.decks, model.settings.site
    if own := next((own for own in decks if deck_key(own) == key), None):
        published = (one.cards for one in (site, *model.settings.other_sites))
        if own.cards != deck.cards and variant_id(own) in published:
            decks = tuple(replace(own, cards=deck.cards) if one is own else one for one in decks)
    elif key != site.deck or not has_stored_decks:
        decks = (*decks, replace(deck, name=free_name(deck.name, decks)))
    return _preselect(replace(model, decks=decks), key, variant_id(deck))


def _preselect(model: Model, key: str, cards: str) -> Model:
    """Records the site's deck, and selects it unless the player has chosen a deck themselves."""
    site = model.settings.site
    if (key, cards) == (site.deck, site.cards):
        return model
    if model.lineup.deck == (site.deck or Lineup.deck):
        model = model.with_lineup(replace(model.lineup, deck=key))
    return model.with_settings(site=replace(site, deck=key, cards=cards))
