"""A game or a deck in the fragment of a link: `game=1.` and its file, deflated, in base64url."""

import base64
import re
import zlib
from dataclasses import replace
from urllib.parse import unquote

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.decks import deck_data
from wette.formats.documents import as_json, check_version
from wette.formats.errors import RecordError
from wette.formats.files import read_game_or_deck
from wette.formats.records import dumps
from wette.formats.text import MAX_BYTES, Source, check_size, decoded

LINK_VERSION = 1
SHARED_META = ("id", "started", "dice")
# Messengers drop a final "-" or "_". Deflate knows its own end, so a letter after it is harmless.
LAST_LETTER = "w"
# What deflate may refer back to. It is part of version 1: change one byte and old links break.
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
    """Holds no secret: it stops at the last settled round, and private `meta` stays behind."""
    meta = {key: game.meta[key] for key in SHARED_META if key in game.meta}
    return _fragment("game", dumps(replace(game.before_this_round(), meta=meta)))


def deck_fragment(deck: Deck) -> str:
    return _fragment("deck", as_json(deck_data(deck)))


def read_link(link: str) -> Game | Deck:
    """What a whole address or just its fragment holds, whatever a messenger added around it."""
    check_size(link, MAX_BYTES)
    fragment = "".join(unquote(link).split("#", 1)[-1].split())
    found = re.search(r"\b(?:game|deck)=(?:([0-9]{1,4})\.([A-Za-z0-9_-]*))?", fragment)
    if not found and not re.fullmatch(r"(g|ga|gam|game|d|de|dec|deck)\W*", fragment):
        raise RecordError("this link holds no game and no deck")
    if not found or not found[1]:
        raise _cut_short()
    check_version(int(found[1]), LINK_VERSION)
    return read_game_or_deck(_inflated(_unpadded_base64(found[2])))


def read_file_or_link(source: Source) -> Game | Deck:
    """People paste a file's text where a link belongs, and save a link as a file."""
    text = decoded(source)
    if not text.strip() or text.lstrip().startswith(("{", "[")):
        return read_game_or_deck(text)
    if re.search(r"://|#|(game|deck)(=|%3)", text):
        return read_link(text)
    raise RecordError("this is neither a link nor a Wette file")


def _fragment(kind: str, text: str) -> str:
    deflater = zlib.compressobj(level=9, zdict=DICTIONARY)
    packed = deflater.compress(text.encode()) + deflater.flush()
    letters = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{kind}={LINK_VERSION}.{letters}{LAST_LETTER}"


def _unpadded_base64(letters: str) -> bytes:
    # A lone letter after the last group of four holds less than a byte.
    return base64.urlsafe_b64decode((letters[:-1] if len(letters) % 4 == 1 else letters) + "==")


def _inflated(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(zdict=DICTIONARY)
    try:
        data = inflater.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise RecordError("this link is damaged; ask for it again") from None
    check_size(data, MAX_BYTES)
    if not inflater.eof:
        raise _cut_short()
    return data


def _cut_short() -> RecordError:
    return RecordError("this link was cut short; ask for the whole of it")
