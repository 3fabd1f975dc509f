"""Works out who sits in each seat of a lineup, from the seats' ids and names."""

from collections.abc import Sequence
from dataclasses import replace

from wette.engine.table import COLOURS
from wette.formats.people import People, Person, new_id
from wette.formats.settings import Lineup, LineupSeat, clean_person_name, cut_name


def lineup_people(seats: Sequence[LineupSeat], people: People) -> list[Person | None]:
    """Returns each seat's person, or None for a computer player. Nobody gets two seats.

    A seat keeps the person who was seated there. A typed name finds the person who has it, and a
    blank one the guest of the seat's colour. Anyone else is a newcomer, who has no id yet.
    """
    found: dict[int, Person] = {}
    for seat, player in enumerate(seats):
        person = people.get(player.person)
        if not player.bot and person in people.current and person not in found.values():
            found[seat] = person
    # By colour, so that two people of one name keep their records when they change seats.
    for seat in sorted(range(len(seats)), key=lambda seat: COLOURS.index(seats[seat].colour)):
        player = seats[seat]
        if not player.bot and seat not in found:
            name = clean_person_name(player.name)
            known = people.find(name, player.colour, [person.id for person in found.values()])
            faces = [person.face for person in found.values() if not person.id]
            new = known or people.newcomer(name, player.colour, faces)
            found[seat] = (
                replace(new, face=player.face) if name and player.face and not known else new
            )
    return [found.get(seat) for seat in range(len(seats))]


def has_coach(player: LineupSeat, person: Person | None) -> bool:
    """Tells whether a seat has the coach. The seat holds that choice until its person is stored."""
    return person is not None and (person.coach or player.coach)


def store_people(
    seats: Sequence[LineupSeat], people: People, nonce: str
) -> tuple[People, list[Person | None]]:
    """Returns the people with those of these seats stored, and each seat's person."""
    seated = [
        person
        and replace(
            person, id=person.id or new_id(nonce, player.colour), coach=has_coach(player, person)
        )
        for player, person in zip(seats, lineup_people(seats, people), strict=True)
    ]
    return people.with_first(filter(None, seated)), seated


def with_current_people(lineup: Lineup, before: People, after: People) -> Lineup:
    """Returns the lineup after its people were renamed, merged or forgotten."""
    seats, seated = [], set()
    for player, old in zip(lineup.seats, lineup_people(lineup.seats, before), strict=True):
        if old and old.name and (person := after.get(old.id)):
            stays = not person.forgotten and person.id not in seated
            seated.add(person.id)
            player = seat_person(player, person if stays else None)
        seats.append(player)
    return replace(lineup, seats=tuple(seats))


def seat_person(player: LineupSeat, person: Person | None) -> LineupSeat:
    """Returns a lineup's seat with this person in it. For a guest or None, it is left blank."""
    name, person_id = (person.name, person.id) if person and person.name else ("", "")
    return replace(player, name=cut_name(name), person=person_id, face="", coach=False)
