"""Works out who is playing alone, and who else could be chosen."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from wette.engine.table import COLOURS
from wette.formats.identity import people_in
from wette.formats.people import People, Person
from wette.formats.settings import Lineup, LineupSeat
from wette.formats.totals import Totals, people_counted
from wette.ui.seating import seats_of
from wette.ui.state.lineup_people import lineup_people, seat_person
from wette.ui.state.model import Model


class Candidate(NamedTuple):
    """Someone who may play alone."""

    seat: LineupSeat
    person: Person  # A newcomer has no id yet.


class Player(NamedTuple):
    """The one who plays alone. A page derives this once, and passes it to all that it draws."""

    seat: LineupSeat
    person: Person
    ids: set[str]  # the ids whose results are theirs; alone, all guests count as one
    known: People  # the stored people, and those whom only the history or the table's game names
    choices: list[Candidate]  # all who may play, with the guest last

    def lineup_against(self, level: str, lineup: Lineup) -> Lineup:
        """Returns the lineup with only the player and a rival in it. The player throws first."""
        rival = LineupSeat("", next(c for c in COLOURS if c != self.seat.colour), level)
        return replace(lineup, seats=(self.seat, rival), first=0)


def find_player(model: Model, chosen: LineupSeat | None, totals: Totals | None) -> Player:
    """Returns whoever was `chosen`, or else the likeliest candidate."""
    choices = _candidates(model)
    seat, person = _candidate(model, chosen) if chosen else _likeliest(model, choices)
    on_table = people_in(model.game) if model.game else ()
    known = model.people.including(chain(people_counted(totals or Counter()), on_table))
    owner = known.get(person.id) or known.find(seat.name, "")
    owners = [owner] if seat.name else [one for one in known.current if not one.name]
    ids = {entry.id for entry in known.entries if known.get(entry.id) in owners}
    return Player(seat, person, ids, known, choices)


def _candidates(model: Model) -> list[Candidate]:
    """Returns all who may play: the lineup's people, the other known ones, and a guest."""
    seats = (replace(seat, own_cards=False) for seat in model.lineup.seats if not seat.bot)
    lineup = [_candidate(model, seat) for seat in seats]
    named = [one for one in lineup if one.person.name]
    guest = next((one.seat for one in lineup if not one.person.name), LineupSeat("", COLOURS[0]))
    seated = {one.person.id for one in named}
    others = (
        Candidate(seat_person(guest, person), person)
        for person in model.people.named
        if person.id not in seated
    )
    return [*named, *others, _candidate(model, replace(guest, name=""))]


def _likeliest(model: Model, choices: list[Candidate]) -> Candidate:
    """Returns whoever last played alone, or else the first of the `choices`.

    A guest who last played alone gives way to a name that has been typed into the lineup.
    """
    seats = seats_of(model.game, model.people) if model.game else []
    last = [_candidate(model, seat).person for seat in seats if not seat.bot]
    has_names = any(seat.name.strip() for seat in model.lineup.seats if not seat.bot)
    if len(last) == 1 and not last[0].name and not has_names:
        return choices[-1]
    return next((one for one in choices[:-1] if [one.person] == last), choices[0])


def _candidate(model: Model, seat: LineupSeat) -> Candidate:
    """Returns a seat that is not a computer player's, with the person in it."""
    (person,) = lineup_people([seat], model.people)
    assert person is not None
    return Candidate(seat, person)
