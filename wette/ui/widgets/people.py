"""Draws people: their faces, and the controls that choose a face."""

from collections import Counter
from collections.abc import Iterable

import htpy as h
from htpy import Node

from wette.engine.table import Seat
from wette.formats.people import PORTRAITS, Person
from wette.ui.art.marks import player_picture, portrait, symbol, token
from wette.ui.i18n import tr
from wette.ui.state.controls import Action, Control
from wette.ui.widgets.controls import aria_bool
from wette.ui.words.seats import person_name


def person_badge(person: Person, colour: str | None = None) -> Node:
    """Draws a person's face on a disc, or a guest's colour. `colour` is that of their seat."""
    if not person.face:
        return token(colour or person.colour)
    return h.span(".face", data_colour=colour)[portrait(person.face), colour and symbol(colour)]


def player_badge(player: Seat, face: str, mood: str = "calm", reactions: Node = None) -> Node:
    """Draws a player in a game on a disc, with the symbol of their colour.

    `face` is a person's, and `mood` a computer player's. `reactions` lie over the picture.
    """
    return h.span(".face", data_colour=player.colour, data_mood=player.bot and mood)[
        player_picture(face, player.bot, mood), reactions, symbol(player.colour)
    ]


def face_choice(action: Action, chosen: str) -> Node:
    """Draws a button for each face. A tap's value is the face."""
    labels = {
        "cap": tr("Red cap"),
        "beanie": tr("Blue bobble hat"),
        "curls": tr("Big curls"),
        "spikes": tr("Spiky hair"),
        "glasses": tr("Blue glasses"),
        "bob": tr("Dark bob"),
        "braids": tr("Blond braids"),
        "pigtails": tr("Ginger pigtails"),
        "headscarf": tr("Turquoise headscarf"),
        "bun": tr("Silver bun"),
        "beard": tr("Brown beard"),
        "moustache": tr("Grey moustache"),
    }
    buttons = (
        Control(action, face, quick=True).button(
            ".face", aria_label=labels[face], aria_pressed=aria_bool(face == chosen)
        )[portrait(face)]
        for face in PORTRAITS
    )
    return h.div(".face-choice", role="group", aria_label=tr("Face"))[buttons]


def person_labels(people: Iterable[Person]) -> dict[str, str]:
    """Returns each person's name by id, for a list to choose from. Namesakes get a number."""
    labels, bearers = {}, Counter[str]()
    for person in sorted(people, key=lambda person: (not person.name, person.name_key, person.id)):
        name = (
            person_name(person)
            if person.name
            else tr("Guest ({colour})", colour=person_name(person))
        )
        bearers[name] += 1
        labels[person.id] = name if bearers[name] == 1 else f"{name} ({bearers[name]})"
    return labels
