"""The people that a device knows, and their stored form.

A game stores the id of whoever sat in each seat, and never changes afterwards. Everything else
about a person is looked up here by that id. So renaming, merging and forgetting touch no game, and
each can be undone.
"""

import hashlib
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile
from typing import Any

from wette.engine.errors import Phrase
from wette.engine.table import COLOURS, Seat
from wette.formats.documents import PEOPLE, VERSION, as_json, read_document
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import MAX_TEXT, Field, Fields
from wette.formats.names import COLOUR_NAMES, player_key
from wette.formats.text import Source

# The faces that a person can have, each a file in wette/ui/art/people. A new person gets the first
# that is free, so those that suit anyone come first.
PORTRAITS = (
    *("cap", "beanie", "curls", "spikes", "glasses", "bob"),
    *("braids", "pigtails", "headscarf", "bun", "beard", "moustache"),
)
# An id made from a name in a record is as long as that name can be.
MAX_PERSON_ID = 20 * MAX_TEXT
_MAX_EDITS = 10**9


@dataclass(frozen=True)
class Person:
    """A person, or the guest that stands for whoever plays one colour without giving a name."""

    id: str  # "" for someone who is not stored yet
    name: str = ""  # "" for a guest
    face: str = ""  # one of `PORTRAITS`, and "" for a guest
    colour: str = ""  # a guest's colour
    coach: bool = False  # whether they like to play with the coach
    merged_into: str = ""  # the id of the person that they turned out to be
    forgotten: bool = False
    # When two devices disagree about a person, the entry with more edits wins. Name and face are
    # counted apart from merging and forgetting, so that a rename does not undo a merge.
    edits: int = 0
    status_edits: int = 0

    @property
    def name_key(self) -> tuple[str, str]:
        """What two entries share if they have the same name, or are guests of the same colour."""
        return (player_key(self.name), "") if self.name else ("", self.colour)


@dataclass(frozen=True)
class People:
    """All entries, including those of merged and forgotten people. The last seated come first."""

    entries: tuple[Person, ...] = ()

    def get(self, person_id: str) -> Person | None:
        """Returns the person whom an id counts for after all merges, or None if it is unknown."""
        return self._counts_for.get(person_id)

    @cached_property
    def current(self) -> tuple[Person, ...]:
        """The people and guests who are neither forgotten nor merged into another."""
        return tuple(one for one in self.entries if self.get(one.id) is one and not one.forgotten)

    @cached_property
    def named(self) -> tuple[Person, ...]:
        """The `current` people without the guests."""
        return tuple(person for person in self.current if person.name)

    def merged_with(self, person: Person) -> list[Person]:
        """Returns the other entries that count for this person."""
        return [one for one in self.entries if one.id != person.id and self.get(one.id) == person]

    def find(self, name: str, colour: str, taken: Container[str] = ()) -> Person | None:
        """Returns who has this name, or without one the colour's guest, unless they are `taken`."""
        namesakes = self._by_name.get(Person("", name.strip(), colour=colour).name_key, ())
        return next((person for person in namesakes if person.id not in taken), None)

    def newcomer(self, name: str, colour: str, taken_faces: Iterable[str] = ()) -> Person:
        """Returns a person who is not stored yet, with the face that fewest others have."""
        if not name:
            return Person("", colour=colour)
        in_use = Counter([*(person.face for person in self.named), *taken_faces])
        return Person("", name, min(PORTRAITS, key=in_use.__getitem__))

    def with_first(self, people: Iterable[Person]) -> "People":
        """Returns the entries with these at the front, added or in place of those with their id."""
        first = {person.id: person for person in people}
        return People((*first.values(), *(one for one in self.entries if one.id not in first)))

    def with_coach(self, person: Person, coach: bool) -> "People":
        return self._with(replace(person, coach=coach))

    def edit(self, person: Person, name: str, face: str) -> "People":
        """Gives a person another name or face. A guest who is named gets a face too."""
        face = face or self.newcomer(name, "").face
        return self._with(replace(person, name=name, face=face, colour="", edits=person.edits + 1))

    def merge(self, person: Person, into: Person) -> "People":
        """Makes all games of `person` count for `into`, whose name and face stay."""
        kept = replace(into, edits=max(into.edits, person.edits) + 1)
        return self._with(kept, _with_status(person, merged_into=into.id))

    def separate(self, person: Person) -> "People":
        """Undoes the merge of an entry, which gets its own games and its old name back."""
        other = self.get(person.id) or person
        return self._with(*(_with_status(one, merged_into="") for one in (other, person)))

    def forget(self, person: Person, forgotten: bool = True) -> "People":
        """Hides a person from every list, or with False brings them back. Their games stay."""
        return self._with(_with_status(person, forgotten=forgotten))

    def including(self, seen: Iterable[Person]) -> "People":
        """Returns the entries with one for each id that games mention and that is still unknown.

        Such an id comes from a record that names its players and no more. It counts for the
        current person of that name, if there is one.
        """
        added: dict[str, Person] = {}
        namesakes = {key: people[0] for key, people in self._by_name.items()}
        faces = Counter(person.face for person in self.named)
        for person in seen:
            if person.id in self._by_id or person.id in added:
                continue
            face = min(PORTRAITS, key=faces.__getitem__) if person.name else ""
            person = replace(person, face=face)
            if is_namesake_id(person.id) or person.name_key not in namesakes:
                namesakes.setdefault(person.name_key, person)
                faces[face] += 1
            else:
                person = replace(person, merged_into=namesakes[person.name_key].id)
            added[person.id] = person
        return People((*self.entries, *added.values())) if added else self

    def join(self, others: "People") -> "People":
        """Returns these people together with those of a backup, who join by id and else by name."""
        entries = dict(self._by_id)
        for theirs in others.entries:
            entries[theirs.id] = _newer(entries.get(theirs.id, theirs), theirs)
        united = People(tuple(entries.values()))
        # People whom one device tells apart are never the same, whatever they are called.
        here = {person.id for one in self.entries if (person := united.get(one.id))}
        there = {person.id for one in others.entries if (person := united.get(one.id))}
        for person in united.current:
            if person.id not in here and (match := united.find(person.name, person.colour, there)):
                entries[person.id] = _with_status(person, merged_into=match.id)
                there.add(match.id)
        united = People(tuple(entries.values()))
        # A person whom each device knows under another id gets the name and face edited most.
        for one in united.entries:
            person = entries[(united.get(one.id) or one).id]
            if one.edits > person.edits and one.name:
                entries[person.id] = _with_looks(person, one)
        return People(tuple(entries.values()))

    def _with(self, *changed: Person) -> "People":
        return People(tuple((self._by_id | {person.id: person for person in changed}).values()))

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {person.id: person for person in self.entries}

    @cached_property
    def _counts_for(self) -> dict[str, Person]:
        """For each id, the person at the end of its chain of merges. Each link is followed once."""
        found: dict[str, Person] = {}
        for person in self.entries:
            trail: dict[str, Person] = {}
            while person.id not in trail and person.id not in found:
                trail[person.id] = person
                person = self._by_id.get(person.merged_into, person)
            # The trail ends in a loop: of one unmerged person, or of several people whom two
            # devices have merged in opposite directions.
            loop = dropwhile(person.id.__ne__, trail)
            found |= dict.fromkeys(trail, found.get(person.id) or trail[min(loop)])
        return found

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[Person]]:
        """The `current` people, grouped by their `name_key`."""
        found: dict[tuple[str, str], list[Person]] = {}
        for person in self.current:
            found.setdefault(person.name_key, []).append(person)
        return found


def new_id(*sources: str) -> str:
    """Returns an id for a game, a person or a deck. The same sources give the same id."""
    return hashlib.sha256(ascii(sources).encode()).hexdigest()[:16]


def name_ids(seats: Iterable[Seat]) -> list[str]:
    """Returns an id for each seat that follows from its name, for records that store no ids.

    A guest's is "guest:red", a person's "name:mia" and a computer player's "rival:bruno". Seats
    that would share an id are numbered by colour, so that the seating order does not matter.
    """
    seats, ids = list(seats), {}
    counts: Counter[str] = Counter()
    for seat in sorted(seats, key=lambda seat: COLOURS.index(seat.colour)):
        name = player_key(seat.name)
        if seat.bot:
            base = f"rival:{name or seat.colour}"
        elif not name or seat.name in COLOUR_NAMES[seat.colour]:
            base = f"guest:{seat.colour}"
        else:
            base = f"name:{name}"
        counts[base] += 1
        # The capital in "No." rules out a clash with a real name, whose key is in lower case.
        ids[seat.colour] = base if counts[base] == 1 else f"{base} No. {counts[base]}"
    return [ids[seat.colour] for seat in seats]


def is_name_id(person_id: str) -> bool:
    """Tells whether `name_ids` made this id for a person or a guest."""
    return person_id.startswith(("name:", "guest:"))


def is_rival_id(player_id: str) -> bool:
    return player_id.startswith("rival:")


def is_person_id(text: str) -> bool:
    """Tells whether a text may be a person's id: no rival's, and the same after it is stored."""
    is_short = 0 < len(text) <= MAX_PERSON_ID
    return is_short and not is_rival_id(text) and Field("id", text).text(MAX_PERSON_ID) == text


def is_namesake_id(person_id: str) -> bool:
    """Tells whether `name_ids` made this id for the second or a later bearer of a name."""
    return " No. " in person_id


def people_data(people: People) -> list[dict[str, object]]:
    """Returns the entries as data for JSON. A field that has its default is left out."""
    return [{key: value for key, value in vars(one).items() if value} for one in people.entries]


def dumps_people(people: People) -> str:
    return as_json({"format": PEOPLE, "version": VERSION, "people": people_data(people)})


def loads_people(text: Source) -> People:
    """Parses the stored people. Raises RecordError."""
    return people_from(read_document(text, PEOPLE)["people"])


def people_from(field: Field) -> People:
    """Reads a list of entries. An unknown key is skipped, so that releases can add some."""
    entries = {}
    for number, entry in enumerate(field.entries(), 1):
        with prefix_errors(Phrase("person {number}", number=number)):
            person = _person_from(entry.fields())
        entries[person.id] = person
    return People(tuple(entries.values()))


def _person_from(fields: Fields) -> Person:
    """Reads one entry. A face that this release lacks is replaced by the first."""
    name, face = fields.optional("name", "").text(), fields.optional("face", "").text()
    if not is_person_id(person_id := fields["id"].text(MAX_PERSON_ID)):
        raise RecordError("“{key}” is not a person’s id", key="id")
    return Person(
        id=person_id,
        name=name,
        face=name and (face if face in PORTRAITS else PORTRAITS[0]),
        colour="" if name else fields["colour"].choice(COLOURS),
        coach=fields.get("coach", False).flag(),
        merged_into=fields.optional("merged_into", "").text(MAX_PERSON_ID),
        forgotten=fields.get("forgotten", False).flag(),
        edits=min(fields.get("edits", 0).integer(0, 2 * _MAX_EDITS), _MAX_EDITS),
        status_edits=min(fields.get("status_edits", 0).integer(0, 2 * _MAX_EDITS), _MAX_EDITS),
    )


def _with_status(person: Person, **changes: Any) -> Person:
    return replace(person, **changes, status_edits=person.status_edits + 1)


def _with_looks(person: Person, other: Person) -> Person:
    """Returns a person with the name and face of another entry."""
    return replace(person, name=other.name, face=other.face, colour=other.colour, edits=other.edits)


def _newer(ours: Person, theirs: Person) -> Person:
    """Combines two devices' entries for one id. Where both have as many edits, ours stays."""
    looks = theirs if theirs.edits > ours.edits else ours
    status = theirs if theirs.status_edits > ours.status_edits else ours
    return _with_looks(replace(status, coach=ours.coach), looks)
