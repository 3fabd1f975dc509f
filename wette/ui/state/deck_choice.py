"""The decks to choose from: ours by their id, and the player's own by `own:` and their name."""

from wette.engine.cards import Deck
from wette.formats.decks import SHIPPED, is_playable, shipped_deck
from wette.ui.i18n import tr


def own_key(deck: Deck) -> str:
    return f"own:{deck.name}"


def deck_names(own: tuple[Deck, ...]) -> dict[str, str]:
    ours = {"standard": tr("Standard"), "easy": tr("Short and easy"), "hard": tr("Hard")}
    return ours | {own_key(deck): deck.name for deck in own if is_playable(deck)}


def chosen_deck(key: str, own: tuple[Deck, ...]) -> Deck:
    """The standard deck stands in for one that was deleted or has too few cards."""
    fallback = shipped_deck(key if key in SHIPPED else "standard")
    return next((deck for deck in own if own_key(deck) == key and is_playable(deck)), fallback)
