"""Keeps the people of a game and the people that the device knows in step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wette.engine.game import Game
from wette.formats.identity import (
    given_name,
    people_in,
    person_ids,
    with_names,
    with_person,
    with_player,
)
from wette.formats.meta import seat_faces, with_meta
from wette.formats.people import PORTRAITS, People, Person, name_ids
from wette.formats.settings import LineupSeat
from wette.ui.state.lineup_people import seat_person, store_people, with_current_people
from wette.ui.state.model import Model
from wette.ui.words.seats import colour_name

# The most entries that are stored for names that only old games mention, the commonest first.
MOST_LEARNED = 200
# The last result of `faces_in`, with all that it depends on. Every tap asks for it again.
_latest_faces: list[tuple[object, dict[int, str]]] = []


def put_in_seat(game: Game, seat: int, person: Person) -> Game:
    """Returns the game with a person in a seat, under their name or, for a guest, its colour's."""
    name, faces = person.name or colour_name(game.table.seats[seat].colour), seat_faces(game)
    faces[seat] = person.face or None
    game = with_player(with_person(game, seat, person), seat, name=name)
    return with_meta(game, faces=faces if any(faces) else None)


def with_current_names(game: Game, people: People) -> Game:
    """Returns the game with the name and the face that each of its known people has now."""
    for seat, person_id in enumerate(person_ids(game)):
        person = None if game.table.seats[seat].bot else people.get(person_id or "")
        face = seat_faces(game)[seat]  # A record that has no faces is not changed to get them.
        if person and (person.name != given_name(game, seat) or face not in (None, person.face)):
            game = put_in_seat(game, seat, person)
    return game


def faces_in(game: Game, people: People) -> dict[int, str]:
    """Returns by seat the face of each person who has one.

    Where the record holds none, it is the face of the person whom the seat counts for.
    """
    sources = game.table, game.meta, people
    if not _latest_faces or _latest_faces[0][0] != sources:
        _latest_faces[:] = [(sources, dict(_find_faces(game, people)))]
    return _latest_faces[0][1]


def _find_faces(game: Game, people: People) -> Iterator[tuple[int, str]]:
    known, ids = people.including(people_in(game)), person_ids(game)
    for seat, recorded in enumerate(seat_faces(game)):
        person = known.get(ids[seat] or "")
        face = recorded or (person.face if person else "")
        if face in PORTRAITS and given_name(game, seat) and not game.table.seats[seat].bot:
            yield seat, face


def with_people(model: Model, people: People) -> Model:
    """Returns the model with these people, whom the lineup and a game in progress then follow."""
    lineup, game = with_current_people(model.lineup, model.people, people), model.game
    if game and game.winner is None:
        game = with_current_names(game, people)
    model = replace(model, people=people, game=game)
    return model if lineup == model.lineup else model.with_lineup(lineup)


def seat_for_new_game(model: Model, game: Game, seats: Sequence[LineupSeat], nonce: str) -> Model:
    """Puts a new game on the table with the people of `seats` in it, and stores any newcomers."""
    people, seated = store_people(seats, model.people, nonce)
    game = with_meta(game, people=[None] * len(seats), faces=None)
    for seat, person in enumerate(seated):
        game = put_in_seat(game, seat, person) if person else game
    return replace(model.with_game(game), people=people)


def seats_of(game: Game, people: People) -> list[LineupSeat]:
    """Returns a game's seats as those of a lineup, so that the same people can play again.

    A seat is left blank if its person has been forgotten, or merged with that of an earlier seat.
    """
    seats, seated = [], []
    for player, person_id in zip(
        with_names(game, people).table.seats, person_ids(game), strict=True
    ):
        seat = LineupSeat(player.name, player.colour, player.bot, person=person_id or "")
        if not player.bot and (person := people.get(seat.person)):
            seat = seat_person(seat, None) if person.forgotten or person in seated else seat
            seated.append(person)
        seats.append(seat)
    return seats


def learn(people: People, seen: Iterable[Person]) -> People:
    """Returns the people with entries for those that games mention, as far as there is room."""
    learned, room = people.including(seen), max(MOST_LEARNED, len(people.entries))
    return learned if len(learned.entries) <= room else People(learned.entries[:room])


def learn_lineup(model: Model) -> Model:
    """Stores the people whom a lineup from an earlier release names, with their coach switches."""
    seats = model.lineup.seats
    named = [
        (one, id_)
        for one, id_ in zip(seats, name_ids(seats), strict=True)
        if id_.startswith("name:")
    ]
    people = learn(model.people, (Person(id_, one.name, coach=one.coach) for one, id_ in named))
    if people == model.people:
        return model
    return replace(
        model.with_lineup(with_current_people(model.lineup, people, people)), people=people
    )
