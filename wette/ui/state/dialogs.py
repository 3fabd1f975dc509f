"""The dialogs that open over the table or the set-up."""

from dataclasses import dataclass
from enum import Enum, auto

from wette.engine.cards import Card


class FixedDialog(Enum):
    """The dialogs that need no argument."""

    MENU = auto()
    RULES = auto()
    ABANDON = auto()
    HOUSE_RULES = auto()
    OWN_CARDS = auto()
    BOXED_GAME = auto()
    LOG = auto()


@dataclass(frozen=True)
class SeatDialog:
    seat: int


@dataclass(frozen=True)
class PlayerDialog:
    seat: int


@dataclass(frozen=True)
class CardDialog:
    seat: int
    card: Card


Dialog = FixedDialog | SeatDialog | PlayerDialog | CardDialog
