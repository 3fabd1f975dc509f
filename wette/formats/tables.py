"""Seats and rules, as records and settings both hold them."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from wette.engine.errors import Phrase
from wette.engine.table import MAX_SEATS, MIN_SEATS, RULE_VALUES, Rules
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Field, Fields

# The computer players, weakest first.
LEVELS = ("random", "dreamer", "hasty", "steady", "meddler", "trickster", "expert")


class Coloured(Protocol):
    @property
    def colour(self) -> str: ...


AnySeat = TypeVar("AnySeat", bound=Coloured)


def seats_from(field: Field, read: Callable[[Fields], AnySeat]) -> tuple[AnySeat, ...]:
    seats: list[AnySeat] = []
    for index, entry in enumerate(field.entries(MIN_SEATS, MAX_SEATS)):
        with prefix_errors(Phrase("seat {seat}", seat=index)):
            seat = read(entry.fields())
            if any(other.colour == seat.colour for other in seats):
                raise RecordError("another seat has the colour “{colour}”", colour=seat.colour)
        seats.append(seat)
    return tuple(seats)


def rules_from(fields: Fields) -> Rules:
    """Reads the house rules. A rule that is absent has its printed value."""
    with prefix_errors(Phrase("rules")):
        fields.only(*RULE_VALUES)
        rules: dict[str, Any] = {}
        for name, values in RULE_VALUES.items():
            field = fields.get(name, values[0])
            is_number = isinstance(values[0], int)
            rules[name] = field.integer(*values) if is_number else field.choice(values)
        return Rules(**rules)


def check_sets(rules: Rules, seats: int) -> None:
    if rules.sets == 2 and seats != 2:
        raise RecordError("two sets are for two players only")
