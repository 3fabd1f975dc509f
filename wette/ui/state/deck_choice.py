"""The decks that a lineup can choose, by key: a shipped deck's id, or `own:` and a deck's id.

Each `own` parameter is the player's own decks.
"""

from wette.engine.cards import Deck
from wette.engine.text import isolate
from wette.formats.decks import SHIPPED, is_playable, shipped_deck
from wette.formats.names import player_key
from wette.formats.own_decks import own_id
from wette.ui.i18n import tr


def deck_key(deck: Deck) -> str:
    """Returns the key of an own deck."""
    return f"own:{own_id(deck)}"


def deck_names(own: tuple[Deck, ...]) -> dict[str, str]:
    """Returns the display name of each deck that can be played, by its key."""
    shipped = {
        "standard": tr("Standard"),
        "family": tr("Family"),
        "easy": tr("Short and easy"),
        "hard": tr("Hard"),
    }
    taken = set(map(player_key, shipped.values()))
    return shipped | {
        deck_key(deck): tr("{name} (your own)", name=deck.name)
        if player_key(deck.name) in taken
        else isolate(deck.name)
        for deck in own
        if is_playable(deck)
    }


def chosen_deck(key: str, own: tuple[Deck, ...]) -> Deck:
    """Returns the deck with this key, or the standard deck if it is gone or has too few cards."""
    fallback = shipped_deck(key if key in SHIPPED else "standard")
    return next((deck for deck in own if deck_key(deck) == key and is_playable(deck)), fallback)
