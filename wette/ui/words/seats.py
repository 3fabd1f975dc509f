"""The names under which players are shown."""

from functools import lru_cache

from wette.engine.table import Seat, Table
from wette.engine.text import isolate, shorten
from wette.formats.names import COLOUR_NAMES
from wette.formats.people import Person
from wette.formats.settings import LineupSeat
from wette.ui.i18n import language, tr
from wette.ui.words.rivals import rival_name

# The most characters of a name in a sentence, and of a name that is followed by its colour.
_LONGEST, _LONGEST_WITH_COLOUR = 14, 7


def colour_name(colour: str) -> str:
    """Returns the name of a seat's colour in the current language."""
    names = {
        "red": tr("Red"),
        "blue": tr("Blue"),
        "green": tr("Green"),
        "yellow": tr("Yellow"),
        "purple": tr("Purple"),
    }
    return names[colour]


def default_name(player: LineupSeat) -> str:
    """Returns the name of a seat whose name field is blank: its rival's, or its colour's."""
    return rival_name(player.bot) if player.bot else colour_name(player.colour)


def lineup_name(player: LineupSeat) -> str:
    """Returns the name of a seat in the lineup, shortened to fit into a sentence."""
    return isolate(shorten(player.name.strip(), _LONGEST)) or default_name(player)


def display_name(name: str, colour: str) -> str:
    """Returns a name as it is shown. A seat without one is called by its colour."""
    # Records from earlier releases name a computer player after its colour, as in "Robo Blue".
    if name.startswith("Robo ") and name.removeprefix("Robo ") in COLOUR_NAMES[colour]:
        return f"Robo {colour_name(colour)}"
    return name.strip() or colour_name(colour)


def person_name(person: Person) -> str:
    """Returns a person's name, or a guest's colour, shortened to fit into a sentence."""
    return isolate(shorten(person.name, _LONGEST)) or colour_name(person.colour)


def seat_name(table: Table, seat: int, *, whole: bool = False) -> str:
    """Returns a player's name for display, followed by their colour if two names look the same.

    A long name is shortened, because CSS cannot shorten one part of a sentence. Pass `whole=True`
    where the name has an element to itself, and let CSS fit it.
    """
    return _seat_name(table.seats, seat, whole, language())


@lru_cache(maxsize=32)
def _seat_name(seats: tuple[Seat, ...], seat: int, whole: bool, _language: str) -> str:
    """Caches `seat_name`. The language is a parameter only so that it is part of the key."""
    shown = [display_name(other.name, other.colour) for other in seats]
    names = shown if whole else [shorten(name, _LONGEST) for name in shown]
    name, colour = names[seat], colour_name(seats[seat].colour)
    if names.count(name) == 1:
        return isolate(name)
    name = name if whole else shorten(shown[seat], _LONGEST_WITH_COLOUR)
    return f"{isolate(name)} ({colour})"
