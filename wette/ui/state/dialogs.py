"""The dialogs that open over a game or the set-up screen."""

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
    """The options of one seat of the lineup."""

    seat: int


@dataclass(frozen=True)
class PlayerDialog:
    """A player's cards and options during a game."""

    seat: int


@dataclass(frozen=True)
class CardDialog:
    """The explanation of a card, which is drawn in the colour of `seat`."""

    seat: int
    card: Card


Dialog = FixedDialog | SeatDialog | PlayerDialog | CardDialog
