"""The dialogs that open over a game or the set-up screen."""

from dataclasses import dataclass
from enum import Enum, auto

from wette.engine.cards import Card
from wette.formats.people import People, Person
from wette.formats.settings import FirstTry, Lineup, LineupSeat


class FixedDialog(Enum):
    """The dialogs that need no argument."""

    MENU = auto()
    MORE = auto()
    RULES = auto()
    ABANDON = auto()
    HOUSE_RULES = auto()
    OWN_CARDS = auto()
    LOG = auto()


@dataclass(frozen=True)
class SeatDialog:
    """The options of one seat of the lineup."""

    seat: int
    unseated: LineupSeat | None = None  # the person who just made way for a computer player


@dataclass(frozen=True)
class SeatBefore:
    """A seat of a game before it was changed in its dialog, and what the change also touches.

    Each change starts again from here, so the names that a field holds on the way leave no trace.
    """

    people: People
    lineup: Lineup
    person: Person | None
    level: str | None
    handed_over: tuple[int, ...]
    first_tries: tuple[FirstTry, ...] | None  # the stored ones, if this game was a first try


@dataclass(frozen=True)
class PlayerDialog:
    """A player's cards and options during a game."""

    seat: int
    before: SeatBefore | None = None  # set by the first change
    typed: str = ""  # the text of the name field, once it has been changed
    is_someone_else: bool = False  # The typed name is not the same person's.

    @property
    def renamed_person(self) -> Person | None:
        """The person whom the typed name would rename, unless it is theirs or another person's."""
        if not (self.before and (person := self.before.person) and person.name and self.typed):
            return None
        return None if self.before.people.find(self.typed, "") else person


@dataclass(frozen=True)
class CardDialog:
    """The explanation of a card, which is drawn in the colour of `seat`."""

    seat: int
    card: Card


Dialog = FixedDialog | SeatDialog | PlayerDialog | CardDialog
