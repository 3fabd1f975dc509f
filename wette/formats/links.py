"""Puts a game or a deck into a link's fragment, and reads one from a link or a file.

The fragment is of the kind `game` or `deck`, and its data is the file, deflated.
"""

import re

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.decks import deck_data, deck_from
from wette.formats.documents import DECK, GAME, as_json, check_document, format_of, parse_json
from wette.formats.errors import RecordError
from wette.formats.fragments import deflate, inflate, link_kind, make_fragment, read_fragment
from wette.formats.matches import match_games
from wette.formats.meta import (
    Copy,
    copy_for,
    daily_date,
    earlier_bots,
    handed_over_seats,
    seat_faces,
    with_meta,
)
from wette.formats.people import PORTRAITS
from wette.formats.records import dumps_readable, game_from
from wette.formats.text import Source, beginning

# The preset dictionary for deflate. It is part of the format: any change breaks old links.
DICTIONARY = (
    b'{"format": "wette-deck", "version": 1, "name": "", "cards": [{"only": [{"show": ['
    b'"distinct": true}"owner""equal", "bot": "steady", "bot": "expert"'
    b'"meta": {"id": "", "started": "", "dice": "real"}'
    b'{"format": "wette-game", "version": 1, "seats": [{"name": "", "colour": "red"}, '
    b'{"name": "", "colour": "blue"}, {"name": "", "colour": "green"}, '
    b'{"name": "", "colour": "yellow"}, {"name": "", "colour": "purple"}], "first": 0, '
    b'"rules": {"sets": 1, "joker": "active", "rounds": "all"}, "deck": ['
    b'{"id": "joker", "points": 1, "goal": {"joker": true}}, '
    b'{"id": "pair", "points": 2, "goal": {"groups": [2]}}, '
    b'{"id": "low", "points": 3, "goal": {"total": [5, 14]}}, '
    b'{"id": "high", "points": 3, "goal": {"total": [21, 30]}}, '
    b'{"id": "two_pairs", "points": 4, "goal": {"groups": [2, 2]}}, '
    b'{"id": "three", "points": 4, "goal": {"groups": [3]}}, '
    b'{"id": "small_straight", "points": 5, "goal": {"run": 4}}, '
    b'{"id": "full_house", "points": 7, "goal": {"groups": [3, 2]}}, '
    b'{"id": "four", "points": 8, "goal": {"groups": [4]}}, '
    b'{"id": "large_straight", "points": 9, "goal": {"run": 5}}], '
    b'"moves": ["throw 1", "bet 0 ", "reroll 0 1 2 3 4", "stand", "throw '
)


def game_fragment(game: Game) -> str:
    """Returns the fragment of a link to the game, up to its last settled round."""
    shared = copy_for(Copy.LINK, game)
    # A malformed value counts as absent, and so is not passed on.
    if not match_games(shared):
        shared = with_meta(shared, match=None)
    faces = [face if face in PORTRAITS else None for face in seat_faces(shared)]
    handed_over = list(handed_over_seats(shared))
    shared = with_meta(shared, faces=faces if any(faces) else None, handed_over=handed_over or None)
    shared = with_meta(shared, earlier_bots=earlier_bots(shared) or None)
    if not daily_date(shared):
        shared = with_meta(shared, daily=None, practice=None)
    return _fragment("game", dumps_readable(shared))


def deck_fragment(deck: Deck) -> str:
    """Returns the fragment of a link to the deck."""
    return _fragment("deck", as_json(deck_data(deck)))


def read_file_or_link(source: Source) -> Game | Deck:
    """Parses a game or a deck, given as a file's content or as a link. Raises RecordError."""
    data = parse_json(as_file(source))
    if format_of(data) == DECK:
        return deck_from(check_document(data, DECK))
    return game_from(check_document(data, GAME))


def as_file(source: Source) -> Source:
    """Returns the content of a Wette file, given that or a link. Raises RecordError for all else.

    Both are accepted everywhere, because people paste a file's text as a link and save a link as a
    file.
    """
    text = beginning(source).strip()
    if link_kind(source) and not re.match(r'\{\s*"', text):  # A record may mention a link.
        return _file_in_link(source)
    # A file with a mistake before its first brace still gets an error that says where.
    if not text or text.startswith("{") or re.search(r'["“]wette-', text):
        return source
    if "://" in text and text.isprintable():  # One line with an address, and no list of them.
        return _file_in_link(source)
    raise RecordError("this is neither a link nor a Wette file")


def _file_in_link(link: Source) -> bytes:
    if not (found := read_fragment(link)):
        raise RecordError("this link holds no game and no deck")
    if found.kind == "hand":
        raise RecordError("this link is a player’s hand, not a game or a deck")
    if found.kind == "turn":
        raise RecordError("this link is a turn in a game by link; open it in the browser")
    return inflate(found.packed, DICTIONARY)


def _fragment(kind: str, text: str) -> str:
    return make_fragment(kind, deflate(text.encode(), DICTIONARY))
