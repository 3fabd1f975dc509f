"""What the players are called."""

from unicodedata import bidirectional

from wette.engine.table import Table
from wette.formats.settings import Place
from wette.ui.i18n import tr
from wette.ui.words.widths import cut

# In ems. A name that needs its colour beside it gets less.
ROOM, ROOM_WITH_COLOUR = 8, 4.5


def colour_name(colour: str) -> str:
    names = {
        "red": tr("Red"),
        "blue": tr("Blue"),
        "green": tr("Green"),
        "yellow": tr("Yellow"),
        "purple": tr("Purple"),
    }
    return names[colour]


def level_name(level: str | None) -> str:
    names = {
        None: tr("A person"),
        "random": tr("Easy computer"),
        "steady": tr("Steady computer"),
    }
    return names.get(level) or tr("Expert computer")


def default_name(place: Place) -> str:
    colour = colour_name(place.colour)
    return tr("Robo {colour}", colour=colour) if place.bot else colour


def seat_name(table: Table, seat: int, *, whole: bool = False) -> str:
    """Cut to fit a sentence unless `whole`. Two of one name are told apart by their colours."""
    names = [other.name if whole else cut(other.name, ROOM) for other in table.seats]
    name, colour = names[seat], colour_name(table.seats[seat].colour)
    if not name.strip():
        return colour
    if names.count(name) == 1:
        return isolated(name)
    return f"{isolated(name if whole else cut(name, ROOM_WITH_COLOUR))} ({colour})"


def isolated(text: str) -> str:
    """Keeps a right-to-left name from turning round the sentence it stands in."""
    turns = not text.isascii() and any(bidirectional(char)[:1] in ("R", "A") for char in text)
    return f"\u2068{text}\u2069" if turns else text
