"""Reads the seats and the house rules, which records, settings and hands have in common.

These readers are apart from those of records, so that screens can use settings without importing
`Game`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from wette.engine.errors import Phrase
from wette.engine.table import MAX_SEATS, MIN_SEATS, RULE_VALUES, Rules, Seat
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Field, Fields
from wette.formats.names import RIVAL_NAMES

# The levels of the computer players, weakest first.
LEVELS = ("random", "dreamer", "hasty", "steady", "meddler", "trickster", "expert")
_LEVELS_BY_NAME = {name.lower(): level for level in LEVELS for name in (level, RIVAL_NAMES[level])}


AnySeat = TypeVar("AnySeat", bound=Seat)


def level_named(name: str) -> str | None:
    """Returns the level that has this name, or whose rival has, in any letter case; else None."""
    return _LEVELS_BY_NAME.get(name.strip().lower())


def seats_from(field: Field, read: Callable[[Fields], AnySeat]) -> tuple[AnySeat, ...]:
    """Reads a JSON list of two to five seats with different colours. Raises RecordError.

    `read` turns one entry into a seat.
    """
    seats: list[AnySeat] = []
    for index, entry in enumerate(field.entries(MIN_SEATS, MAX_SEATS)):
        with prefix_errors(Phrase("seat {seat}", seat=index)):
            seat = read(entry.fields())
            if any(other.colour == seat.colour for other in seats):
                raise RecordError("another seat has the colour “{colour}”", colour=seat.colour)
        seats.append(seat)
    return tuple(seats)


def rules_from(fields: Fields, skip_unknown: bool = False) -> Rules:
    """Reads the rule options from a JSON object. An absent one has its standard value."""
    with prefix_errors(Phrase("rules")):
        if not skip_unknown:
            fields.only(*RULE_VALUES)
        return read_rules(fields)


def read_rules(fields: Fields) -> Rules:
    """Reads the value of each house rule, and ignores other keys. Raises RecordError."""
    rules: dict[str, Any] = {}
    for name, values in RULE_VALUES.items():
        field = fields.get(name, values[0])
        is_number = isinstance(values[0], int)
        rules[name] = field.integer(*values) if is_number else field.choice(values)
    return Rules(**rules)
