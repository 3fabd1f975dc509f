"""What the players are called."""

from contextlib import suppress
from functools import cache, lru_cache
from unicodedata import bidirectional

from wette.engine.table import Seat, Table
from wette.formats.settings import Place
from wette.ui.i18n import LANGUAGES, language, speaking, tr
from wette.ui.words.rivals import rival_name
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
    return rival_name(level) if level else tr("A person")


def default_name(place: Place) -> str:
    return rival_name(place.bot) if place.bot else colour_name(place.colour)


def place_name(place: Place) -> str:
    return isolated(cut(place.name.strip(), ROOM)) or default_name(place)


def shown_name(name: str, colour: str) -> str:
    """A name that was left blank is the seat's colour, and so it follows the language."""
    if not name.strip() or name in colour_names(colour):
        return colour_name(colour)
    # Older records call a computer player after its colour too.
    if name.startswith("Robo ") and name.removeprefix("Robo ") in colour_names(colour):
        return f"Robo {colour_name(colour)}"
    return name


@cache
def colour_names(colour: str) -> frozenset[str]:
    """What the colour is called in each of our languages."""
    names = set()
    for code in LANGUAGES:
        # The commands speak English, and run in a checkout that has not compiled the others.
        with suppress(FileNotFoundError), speaking(code):
            names.add(colour_name(colour))
    return frozenset(names)


def seat_name(table: Table, seat: int, *, whole: bool = False) -> str:
    """Cut to fit a sentence unless `whole`. Two of one name are told apart by their colours."""
    return _seat_name(table.seats, seat, whole, language())


@lru_cache(maxsize=32)
def _seat_name(seats: tuple[Seat, ...], seat: int, whole: bool, _language: str) -> str:
    shown = [shown_name(other.name, other.colour) for other in seats]
    names = shown if whole else [cut(name, ROOM) for name in shown]
    name, colour = names[seat], colour_name(seats[seat].colour)
    if names.count(name) == 1:
        return isolated(name)
    return f"{isolated(name if whole else cut(name, ROOM_WITH_COLOUR))} ({colour})"


def isolated(text: str) -> str:
    """Keeps a right-to-left name from turning round the sentence it stands in."""
    turns = not text.isascii() and any(bidirectional(char)[:1] in ("R", "A") for char in text)
    return f"\u2068{text}\u2069" if turns else text
