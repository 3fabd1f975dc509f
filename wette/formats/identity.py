"""Tells which game a record is, and whose: who sat in each seat, and whether they are known here.

Records that the app writes say both in `meta`. For any other, such as one from an earlier release
or a script, the answers follow from its names and moves.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from wette.engine.game import Game
from wette.formats.meta import (
    daily_date,
    game_id,
    handed_over_seats,
    seat_faces,
    seated_people,
    start_time,
    with_meta,
)
from wette.formats.names import COLOUR_NAMES, RIVAL_NAMES
from wette.formats.people import People, Person, name_ids, new_id
from wette.formats.records import dumps

# The form of an id from `new_id`. A script's own ids need not be unique.
_APP_ID = re.compile("[0-9a-f]{16}")
STRANGER = ""  # in `meta.people`: someone who is not known on this device


def has_app_id(game: Game) -> bool:
    return bool(_APP_ID.fullmatch(game_id(game)))


def game_key(game: Game) -> str:
    """Returns the key under which the history stores a game. Copies of one game share it."""
    if has_app_id(game):
        return game_id(game)
    if game_id(game) and game.settled:
        return _hash(repr((game_id(game), game.settled[0].rolls, game.table.first)))
    return moves_key(game)


def moves_key(game: Game) -> str:
    """Returns a hash of the game's table and moves, which is the key of a game without an id."""
    return _hash(dumps(replace(game, meta={})))


def with_id(game: Game) -> Game:
    """Gives an unfinished game that has no id one, which is the same whenever it is opened."""
    if game_id(game) or game.winner is not None:
        return game
    return with_meta(_with_hand_overs(game), id=new_id(moves_key(game), start_time(game)))


def received(game: Game) -> Game:
    """Returns a game from a link or a file as someone else's, whatever its `meta` claims."""
    strangers: list[str | None] = [STRANGER] * len(game.table.seats)
    practice: Literal[True] | None = True if daily_date(game) else None
    game = with_person_ids(with_id(game), strangers)
    return with_meta(game, practice=practice, deck=None, screen=None)


def is_someone_elses(game: Game) -> bool:
    """Tells whether the game was received, and nobody here has claimed a seat in it."""
    ids = seated_people(game) or []
    return STRANGER in ids and not any(ids)


def person_ids(game: Game) -> list[str | None]:
    """Returns what `meta.people` holds, or would hold if the record went by its names."""
    seats = game.table.seats
    by_name = (
        None if seat.bot else name for seat, name in zip(seats, name_ids(seats), strict=True)
    )
    return seated_people(game) or list(by_name)


def player_ids(game: Game) -> list[str]:
    """Returns for each seat the person or rival whom its result counts for, or "" for nobody."""
    seats, ids = game.table.seats, [person or "" for person in person_ids(game)]
    for seat, player in enumerate(seats):
        if player.bot:
            counts = not is_someone_elses(game) and not was_handed_over(game, seat)
            ids[seat] = name_ids(seats)[seat] if counts else ""
    return ids


def was_handed_over(game: Game, seat: int) -> bool:
    """Tells whether a computer player played this seat for only a part of the game."""
    if has_app_id(game) or seated_people(game) is not None or handed_over_seats(game):
        return seat in handed_over_seats(game)
    # Earlier releases left one trace of it: the seat kept the name of its first rival.
    player = game.table.seats[seat]
    levels = [level for level, name in RIVAL_NAMES.items() if name == player.name]
    return player.bot in RIVAL_NAMES and levels not in ([], [player.bot])


def given_name(game: Game, seat: int) -> str:
    """Returns a seat's name, or "" for a guest, whom a record calls by their colour."""
    player = game.table.seats[seat]
    is_colour = player.name in COLOUR_NAMES[player.colour] and not seat_faces(game)[seat]
    return "" if is_colour else player.name


def with_names(game: Game, people: People | None = None) -> Game:
    """Returns a game to draw and not to store, in which a guest's seat has no name.

    Screens call such a seat by its colour, in the player's language. With `people`, each person
    has the name that they have now.
    """
    for seat, player in enumerate(game.table.seats):
        person = people and not player.bot and people.get(person_ids(game)[seat] or "")
        if (name := person.name if person else given_name(game, seat)) != player.name:
            game = with_player(game, seat, name=name)
    return game


def people_in(game: Game) -> Iterator[Person]:
    """Yields the people whom a game counts for, as far as the record itself describes them."""
    for seat, person_id in enumerate(person_ids(game)):
        if person_id and not game.table.seats[seat].bot:
            name = given_name(game, seat)
            yield Person(person_id, name, colour="" if name else game.table.seats[seat].colour)


def with_person(game: Game, seat: int, person: Person | None) -> Game:
    """Returns the game with a seat that counts for this person, or with None for a stranger."""
    ids = person_ids(game)
    ids[seat] = person.id if person else STRANGER
    return with_person_ids(game, ids)


def with_person_ids(game: Game, ids: list[str | None]) -> Game:
    """Returns the game with `ids` as its `meta.people`, after which its names decide nothing."""
    return with_meta(_with_hand_overs(game), people=ids)


def with_player(game: Game, seat: int, **changes: Any) -> Game:
    """Returns the game with these fields of one `Seat` changed."""
    seats = list(game.table.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(game, table=replace(game.table, seats=tuple(seats)))


def _with_hand_overs(game: Game) -> Game:
    """Returns the game with the hand-overs that only its names show written into its `meta`."""
    seats = [seat for seat in range(len(game.table.seats)) if was_handed_over(game, seat)]
    return with_meta(game, handed_over=seats or None)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
