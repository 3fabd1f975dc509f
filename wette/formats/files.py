"""Opens a file that may be a game or a deck."""

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.decks import deck_from
from wette.formats.documents import DECK, GAME, document, kind_of, parse
from wette.formats.records import game_from
from wette.formats.text import Source


def read_game_or_deck(source: Source) -> Game | Deck:
    """Parses a file that holds either a game record or a deck. Raises RecordError."""
    data = parse(source)
    if kind_of(data) == DECK:
        return deck_from(document(data, DECK))
    return game_from(document(data, GAME))
