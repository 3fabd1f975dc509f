"""Opens a file of any of our kinds."""

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.backups import Backup, loads_backup
from wette.formats.decks import deck_from
from wette.formats.documents import DECK, GAME, document, is_backup, kind_of, parse
from wette.formats.records import game_from
from wette.formats.text import Source


def read_any(source: Source) -> Game | Deck | Backup:
    """To read a long backup in steps, ask `is_backup` first and use `reading_backup`."""
    return loads_backup(source) if is_backup(source) else read_game_or_deck(source)


def read_game_or_deck(source: Source) -> Game | Deck:
    data = parse(source)
    if kind_of(data) == DECK:
        return deck_from(document(data, DECK))
    return game_from(document(data, GAME))
