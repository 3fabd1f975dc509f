"""A game that two people play apart: its dice, whose turn it is, and the link that carries it.

The link holds the table and the players' choices, and no die. All dice follow from the game's id,
so the link alone is enough to play on, and opening it again throws nothing anew.
"""

import hashlib
import zlib
from dataclasses import replace
from itertools import count

from wette.engine.dice import FACES, POSITIONS
from wette.engine.errors import IllegalMove
from wette.engine.game import Game, with_forced_bets
from wette.engine.moves import Bet, Reroll, Stand, Throw
from wette.engine.view import Phase
from wette.formats.errors import RecordError
from wette.formats.fields import MAX_TEXT
from wette.formats.fragments import (
    damaged_link_error,
    deflate,
    inflate,
    make_fragment,
    read_fragment,
)
from wette.formats.identity import has_app_id
from wette.formats.links import DICTIONARY
from wette.formats.meta import game_id, seat_faces, start_time, with_meta
from wette.formats.people import PORTRAITS, new_id
from wette.formats.records import dumps, loads
from wette.formats.text import Source

# The bytes that stand for choices. One below `_THROW` has a bit for each die that is re-rolled.
_STAND, _THROW, _FIRST_CARD = 0, 32, 64
_CHECKSUM_BYTES = 6
_RAW_DEFLATE = -zlib.MAX_WBITS  # omits zlib's header and checksum


def seeded_throw(game: Game) -> Throw:
    """Returns the throw that is due in a game by link. No player's choice changes a die's face."""
    view = game.view(None)
    moment = f"{game_id(game)} {len(view.settled)} {len(view.rolls)}"
    positions = view.rerolls[-1] if view.rerolls else POSITIONS
    digests = (hashlib.sha256(f"{moment} {die}".encode()).digest() for die in positions)
    return Throw(tuple(FACES[int.from_bytes(digest) % len(FACES)] for digest in digests))


def seat_due(game: Game) -> int:
    """Returns the seat that would hold the device at one table, and so the one that a link is for.

    The thrower bets last, steers, and then throws for the next round. The result goes to the other.
    """
    view = game.view(None)
    if view.phase is Phase.STEER or view.waiting == (view.active,):
        return view.active
    return 1 - view.active


def continues(later: Game, earlier: Game) -> bool:
    """Tells whether `later` is the game `earlier` after any further moves. Names may differ."""
    tables = (replace(game.table, seats=()) for game in (later, earlier))
    return len(set(tables)) == 1 and later.moves[: len(earlier.moves)] == earlier.moves


def rematch_id(game: Game) -> str:
    """Returns the id of a game's rematch, which is the same on both players' devices."""
    return new_id(game_id(game), "rematch")


def turn_fragment(game: Game) -> str:
    """Returns the fragment "turn=1.DATA" for a game by link. docs/formats.md has its layout."""
    choices = _choices(game)
    table = dumps(Game(game.table, _carried_meta(game))).encode()
    return pack_turn(bytes([len(choices)]) + choices + deflate(table, DICTIONARY, _RAW_DEFLATE))


def pack_turn(content: bytes) -> str:
    """Returns the fragment for a turn's binary content: its checksum, then the content masked."""
    checksum = _checksum(content)
    return make_fragment("turn", checksum + _masked(content, checksum))


def unpack_turn(link: Source) -> bytes:
    """Returns the binary content of a turn's link. Raises RecordError."""
    found = read_fragment(link)
    if not found or found.kind != "turn":
        raise RecordError("this link holds no turn of a game")
    checksum = found.packed[:_CHECKSUM_BYTES]
    content = _masked(found.packed[_CHECKSUM_BYTES:], checksum)
    if not content or checksum != _checksum(content):
        raise damaged_link_error()
    return content


def read_turn_link(link: Source) -> Game:
    """Parses the game in a turn's link or fragment, by replaying it. Raises RecordError."""
    content = unpack_turn(link)
    end = 1 + content[0]
    game = loads(inflate(content[end:], DICTIONARY, _RAW_DEFLATE))
    if [seat.bot for seat in game.table.seats] != [None, None] or not has_app_id(game):
        raise _impossible_error()
    start = with_meta(Game(game.table, _carried_meta(game)), by_link=True)
    try:
        return _replay(start, content[1:end])
    except IllegalMove:
        raise _impossible_error() from None


def _carried_meta(game: Game) -> dict[str, object]:
    """Returns the only keys of `meta` that a turn carries, so that no link can add a feature."""
    faces = [face if face in PORTRAITS else None for face in seat_faces(game)]
    meta: dict[str, object] = {"id": game_id(game), "started": start_time(game)[:MAX_TEXT]}
    return meta | {"faces": faces} if any(faces) else meta


def _choices(game: Game) -> bytes:
    """Returns a byte for each round's first throw, each card that was chosen and each steering.

    They stay uncompressed, so that a link has the same length whichever card lies face down.
    """
    ids = [card.id for card in game.table.deck]
    choices, rounds, previous = bytearray(), 0, None
    for move in game.moves:
        match move:
            case Throw() if not isinstance(previous, Reroll):
                choices.append(_THROW)
                rounds += 1
            case Bet(_, cards) if rounds < len(ids):  # A deck's last cards play themselves.
                choices.extend(_FIRST_CARD + ids.index(card) for card in cards)
            case Reroll(positions):
                choices.append(sum(1 << position for position in positions))
            case Stand():
                choices.append(_STAND)
        previous = move
    return bytes(choices)


def _replay(game: Game, choices: bytes) -> Game:
    """Plays the choices, and the throws and bets that follow from them. Raises IllegalMove."""
    deck, picked = game.table.deck, list[str]()
    for choice in choices:
        if 0 <= choice - _FIRST_CARD < len(deck):
            picked.append(deck[choice - _FIRST_CARD].id)
            if len(picked) == game.table.rules.sets:
                game, picked = game.play(Bet(seat_due(game), tuple(picked))), []
        elif picked or choice > _THROW:
            raise _impossible_error()
        elif choice == _STAND:
            game = game.play(Stand())
        else:
            if choice != _THROW:
                game = game.play(Reroll(tuple(die for die in POSITIONS if choice >> die & 1)))
            game = with_forced_bets(game.play(seeded_throw(game)))
    if picked:
        raise _impossible_error()
    return game


def _impossible_error() -> RecordError:
    return RecordError("this link holds a game that cannot have been played; ask for it again")


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:_CHECKSUM_BYTES]


def _masked(data: bytes, checksum: bytes) -> bytes:
    """Masks data with bytes that follow from its checksum, or takes that mask off again.

    Another face-down card then changes every letter of the link. This hides it from the eye only.
    """
    blocks = (hashlib.sha256(checksum + index.to_bytes(4)).digest() for index in count())
    mask = (byte for block in blocks for byte in block)
    return bytes(byte ^ next(mask) for byte in data)
