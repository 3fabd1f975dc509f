"""The keys of a record's `meta`: what each holds, and which copies of a game carry it.

`meta` is a JSON object of facts that the rules ignore, such as when the game began. A record may
come from anywhere, so each reader here treats a value of the wrong shape as absent. No other
module reads `Game.meta` by key.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import Flag, auto
from typing import Literal, TypedDict, Unpack

from wette.engine.game import Game
from wette.formats.documents import as_json
from wette.formats.people import is_person_id
from wette.formats.tables import LEVELS

_MAX_HAND_OVERS = 8  # The review judges a mistake once more for each, so a record cannot stall it.


class Meta(TypedDict, total=False):
    """The keys that the app writes. docs/formats.md describes each."""

    id: str | None
    started: str | None
    people: list[str | None] | None
    faces: list[str | None] | None
    handed_over: list[int] | None
    earlier_bots: list[list[str | None]] | None
    dice: Literal["real"] | None
    coach: list[int] | None
    own_cards: list[int] | None
    round: Mapping[str, object] | None
    match: list[str] | None
    deck: str | None
    daily: str | None
    practice: Literal[True] | None
    by_link: Literal[True] | None
    screen: None


class Copy(Flag):
    """The ways in which a game is copied."""

    LINK = auto()
    FILE = auto()
    BACKUP = auto()  # of an unfinished game
    REMATCH = auto()
    RESTART = auto()


# For each key, the copies that carry it.
CARRIED_BY = {
    "id": Copy.LINK | Copy.FILE | Copy.BACKUP | Copy.RESTART,
    "started": Copy.LINK | Copy.FILE | Copy.BACKUP,
    "people": Copy.BACKUP | Copy.REMATCH | Copy.RESTART,
    "faces": Copy.LINK | Copy.FILE | Copy.BACKUP | Copy.REMATCH | Copy.RESTART,
    "handed_over": Copy.LINK | Copy.FILE | Copy.BACKUP,
    "earlier_bots": Copy.LINK | Copy.FILE | Copy.BACKUP,
    "dice": Copy.LINK | Copy.FILE | Copy.BACKUP | Copy.REMATCH | Copy.RESTART,
    "coach": Copy.FILE | Copy.BACKUP | Copy.REMATCH | Copy.RESTART,
    "own_cards": Copy.FILE | Copy.BACKUP | Copy.REMATCH | Copy.RESTART,
    "round": Copy(0),
    "match": Copy.LINK | Copy.FILE | Copy.BACKUP | Copy.RESTART,
    "deck": Copy.BACKUP | Copy.REMATCH | Copy.RESTART,
    "daily": Copy.LINK | Copy.FILE | Copy.BACKUP | Copy.RESTART,
    "practice": Copy.LINK | Copy.FILE | Copy.BACKUP | Copy.RESTART,
    "by_link": Copy.LINK | Copy.FILE | Copy.BACKUP,
    "screen": Copy(0),
}
# A script may add keys of its own, and those might tell of a face-down card.
OTHER_KEYS_CARRIED_BY = Copy.FILE | Copy.RESTART


def copy_for(copy: Copy, game: Game) -> Game:
    """Returns the game up to its last settled round, with the keys that this copy carries.

    The round in play is left out, so no copy holds a face-down card. A game of the day in a link
    or a file is marked as practice, so that it never counts as its receiver's first try.
    """
    meta = {
        key: value
        for key, value in game.meta.items()
        if copy in CARRIED_BY.get(key, OTHER_KEYS_CARRIED_BY)
    }
    copied = replace(game.before_this_round(), meta=meta)
    is_for_others = copy in Copy.LINK | Copy.FILE
    return with_meta(copied, practice=True) if is_for_others and daily_date(game) else copied


def with_meta(game: Game, **changes: Unpack[Meta]) -> Game:
    """Returns the game with these keys set. A value of None removes its key."""
    merged = {**game.meta, **changes}
    meta = {key: value for key, value in merged.items() if value is not None or key not in changes}
    return replace(game, meta=meta)


def with_smaller_meta(game: Game, excess: int) -> Game:
    """Drops values worth `excess` bytes: the largest first, and those of the app's keys last."""
    sizes = {key: len(as_json({key: value}).encode()) for key, value in game.meta.items()}
    meta = dict(game.meta)
    for key in sorted(sizes, key=lambda key: (key in CARRIED_BY, -sizes[key])):
        if excess > 0:
            excess -= sizes[key]
            del meta[key]
    return replace(game, meta=meta)


def distinguishing_facts(game: Game) -> list[object]:
    """Returns JSON values that tell this game from others at the same table."""
    return [game.meta.get("id"), game.meta.get("started"), game.table.first]


def game_id(game: Game) -> str:
    """Returns the id that the app or a script gave the game, or ""."""
    return _text(game, "id")


def seated_people(game: Game) -> list[str | None] | None:
    """Returns each seat's person id, or None if the record stores none.

    An id is "" for someone that this device does not know, and None for a computer player.
    """
    return _text_for_each_seat(game, "people")


def seat_faces(game: Game) -> list[str | None]:
    """Returns the face of each person who gave a name, and None for any other seat."""
    return _text_for_each_seat(game, "faces") or [None] * len(game.table.seats)


def handed_over_seats(game: Game) -> tuple[int, ...]:
    """Returns the seats that a computer player took over or left in mid-game."""
    return _seats(game, "handed_over")


def earlier_bots(game: Game) -> list[list[str | None]]:
    """Returns each seat's level, or None for a person, from before each of the last hand-overs."""
    found = game.meta.get("earlier_bots")
    return [
        list(bots)
        for bots in (found[-_MAX_HAND_OVERS:] if isinstance(found, list) else ())
        if isinstance(bots, list)
        and len(bots) == len(game.table.seats)
        and all(bot is None or bot in LEVELS for bot in bots)
    ]


def start_time(game: Game) -> str:
    """Returns when the game began, in ISO 8601, or "" if that is not known."""
    return _text(game, "started")


def has_real_dice(game: Game) -> bool:
    return game.meta.get("dice") == "real"


def coached_seats(game: Game) -> tuple[int, ...]:
    return _seats(game, "coach")


def card_holders(game: Game) -> tuple[int, ...]:
    """Returns the seats of the people who hold their own cards."""
    return tuple(seat for seat in _seats(game, "own_cards") if not game.table.seats[seat].bot)


def pending_round(game: Game) -> object:
    """Returns the unparsed state of an unfinished round with own cards, or None."""
    return game.meta.get("round")


def earlier_match_moves(game: Game) -> tuple[str, ...] | None:
    """Returns the moves of each earlier game of the match, or None outside a match."""
    games = game.meta.get("match")
    if isinstance(games, list) and len(games) < len(game.table.seats):
        return tuple(map(str, games))
    return None


def own_deck_key(game: Game) -> str:
    """Returns the key of the own deck that the game was dealt from, or ""."""
    return _text(game, "deck")


def daily_date(game: Game) -> date | None:
    """Returns the date of a game of the day, which fixes its dice. None for any other game."""
    if "daily" in game.meta:
        with suppress(ValueError):
            return date.fromisoformat(str(game.meta["daily"]))
    return None


def is_practice(game: Game) -> bool:
    """Tells whether this is a game of the day that does not count, such as a second try."""
    return bool(game.meta.get("practice"))


def is_by_link(game: Game) -> bool:
    """Tells whether two people played this game apart, with dice that follow from its id."""
    return game.meta.get("by_link") is True


def last_screen(game: Game) -> str:
    """Returns where the first release left a finished game, which the bookmark now stores."""
    return _text(game, "screen")


def _text(game: Game, key: str) -> str:
    value = game.meta.get(key)
    return value if isinstance(value, str) else ""


def _seats(game: Game, key: str) -> tuple[int, ...]:
    """Returns the seats that the list under a meta key names, in order and without any junk."""
    seats = game.meta.get(key)
    everyone = range(len(game.table.seats))
    return tuple(seat for seat in everyone if seat in seats) if isinstance(seats, list) else ()


def _text_for_each_seat(game: Game, key: str) -> list[str | None] | None:
    """Returns a meta key's list of one id or face for each seat, or None if it is malformed."""
    texts = game.meta.get(key)
    if not isinstance(texts, list) or len(texts) != len(game.table.seats):
        return None
    is_sound = all(
        text in (None, "") or (isinstance(text, str) and is_person_id(text)) for text in texts
    )
    return list(texts) if is_sound else None
