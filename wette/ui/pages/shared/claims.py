"""Lets the player say who sat in each seat of a game, so that it counts for the right people."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.identity import STRANGER, given_name, person_ids, with_names, with_person
from wette.formats.meta import seat_faces
from wette.formats.people import PORTRAITS, People, new_id
from wette.ui.i18n import tr
from wette.ui.state.controls import Action, Control
from wette.ui.widgets.controls import labelled
from wette.ui.widgets.people import person_labels
from wette.ui.words.seats import seat_name

_NEW = "new"  # the choice of a person who is not stored yet


class ClaimAction(Action):
    CLAIM = "claim"  # Its value is a `Claim`.


@dataclass(frozen=True)
class Claim:
    """The choice of a person for a seat: their id, `STRANGER`, or "new" for the seat's own name."""

    seat: int
    choice: str

    def __str__(self) -> str:
        return self.choice


def claim_choices(game: Game, people: People) -> Node:
    """Draws a list for each person's seat, to say which of `people` or who else sat there."""
    shown, rows = with_names(game).table, []
    for seat, player in enumerate(shown.seats):
        if player.bot:
            continue
        person = people.get(person_ids(game)[seat] or "")
        known = people.find(player.name, player.colour)
        labels = {STRANGER: tr("Someone else")}
        labels |= person_labels({*people.named, *filter(None, (person, known))})
        if not known:
            newcomer = people.newcomer(player.name, player.colour)
            label = person_labels([newcomer])[""]
            labels[_NEW] = tr("{name}, new here", name=label) if player.name else label
        chosen = person.id if person else _NEW if person_ids(game)[seat] else STRANGER
        options = {Claim(seat, choice): label for choice, label in labels.items()}
        choice = Control(ClaimAction.CLAIM, seat).select(options, Claim(seat, chosen))
        rows.append(labelled(seat_name(shown, seat), choice))
    return rows and [h.h3[tr("Who played?")], rows]


def apply_claim(game: Game, people: People, claim: Claim, nonce: str) -> tuple[Game, People]:
    """Returns the game and the people after a claim. The person leaves any other seat of theirs."""
    person = people.get(claim.choice)
    if claim.choice == _NEW:
        newcomer = people.newcomer(
            given_name(game, claim.seat), game.table.seats[claim.seat].colour
        )
        face = seat_faces(game)[claim.seat]
        face = face if newcomer.name and face in PORTRAITS else newcomer.face
        person = replace(newcomer, id=new_id(nonce, str(claim.seat)), face=face or "")
        people = people.with_first([person])
    for seat, person_id in enumerate(person_ids(game)):
        if person and people.get(person_id or "") == person:
            game = with_person(game, seat, None)
    return with_person(game, claim.seat, person), people
