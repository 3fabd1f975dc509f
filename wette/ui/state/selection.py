"""What is going on between two moves of a game, which no record holds.

A model's selection is one of these types, or None while nothing has been chosen. Each move sets it
anew. Only its public part is ever stored, as the bookmark.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wette.engine.dice import DICE, POSITIONS, Dice, Positions
from wette.engine.moves import Move, Reroll, Stand
from wette.engine.view import View


@dataclass(frozen=True)
class Passing:
    """The device is on its way to the next player, and this seat can still take its bet back."""

    just_bet: int


@dataclass(frozen=True)
class Picking:
    """A seat has lifted its curtain, and has picked these cards. No other seat's screen uses it."""

    seat: int
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Holding:
    """A person is steering, and holds the dice at these positions."""

    held: frozenset[int]


@dataclass(frozen=True)
class Watching:
    """People have had time to see a computer player's dice, and then the move that it plans."""

    plan: Move | None = None


@dataclass(frozen=True)
class Throwing:
    """A round's first throw was asked for, and the app's dice are about to land."""


@dataclass(frozen=True)
class Entering:
    """The faces of real dice are being tapped in."""

    held: frozenset[int]
    faces: Dice  # one for each die that is not held, and 0 until it is entered
    cursor: int = 0  # the index in `faces` that the next tap fills

    @staticmethod
    def blank(held: frozenset[int]) -> "Entering":
        return Entering(held, (0,) * (DICE - len(held)))


@dataclass(frozen=True)
class Correcting(Entering):
    """The faces being tapped in will replace the last throw of real dice."""

    interrupted: "Selection" = None  # what comes back if the correction is cancelled


Selection = Passing | Picking | Holding | Watching | Throwing | Entering | None


@dataclass(frozen=True)
class Animation:
    """What the last move set moving on the screen."""

    tumbling: Positions = ()  # the dice that were just thrown
    revealing: int = 0  # how many cards, or final scores, are shown one by one


@dataclass(frozen=True)
class Coaching:
    """What the coach says about one view. It is put into words once, and not at every tap."""

    language: str
    assumption: str = ""  # what the chances take for granted
    chances: Mapping[str, str] = field(default_factory=dict)  # by card id
    holds: Mapping[frozenset[int], str] = field(default_factory=dict)  # by the dice held
    hint: str = ""
    hinted_cards: tuple[str, ...] = ()
    hinted_dice: Positions = ()


def held_dice(selection: Selection, view: View) -> frozenset[int]:
    """Returns the dice that show as held. Until a choice is made, those of the last re-roll do."""
    match selection:
        case Holding(held) | Entering(held):
            return held
        case Watching(Reroll(thrown)):
            pass
        case Watching(Stand()):
            thrown = ()
        case _:
            thrown = view.rerolls[-1] if view.rerolls else tuple(POSITIONS)
    return frozenset(POSITIONS) - set(thrown)
