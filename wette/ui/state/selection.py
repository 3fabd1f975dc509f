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
class Dealt:
    """The state before a game's first throw, once the players have been given own cards."""

    outdated: bool = False  # The deck has been edited since, so they need new ones.


@dataclass(frozen=True)
class Passing:
    """The state while the device is passed on. The seat `just_bet` can still take its bet back."""

    just_bet: int


@dataclass(frozen=True)
class Picking:
    """The state while `seat` looks at its hand, with the ids of the `cards` picked so far.

    No other seat's screen uses it.
    """

    seat: int
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Holding:
    """The state while a person chooses a re-roll, with the indices of the dice `held` out of it."""

    held: frozenset[int]


@dataclass(frozen=True)
class Watching:
    """The state once people have had time to see a computer player's dice.

    `plan` is the move that it is shown to intend, or None until it has chosen one.
    """

    plan: Move | None = None


@dataclass(frozen=True)
class Throwing:
    """A round's first throw was asked for, and the app's dice are about to land."""


@dataclass(frozen=True)
class Entering:
    """The state while the faces of physical dice are being tapped in."""

    held: frozenset[int]  # the indices of the dice that were not thrown
    faces: Dice  # one for each die that is not held, and 0 until it is entered
    cursor: int = 0  # the index in `faces` that the next tap fills

    @staticmethod
    def blank(held: frozenset[int]) -> "Entering":
        return Entering(held, (0,) * (DICE - len(held)))


@dataclass(frozen=True)
class Correcting(Entering):
    """The state while faces are tapped in to replace the last throw of physical dice."""

    interrupted: "Selection" = None  # what comes back if the correction is cancelled


Selection = Dealt | Passing | Picking | Holding | Watching | Throwing | Entering | None


@dataclass(frozen=True)
class Animation:
    """What the last move set moving on the screen."""

    tumbling: Positions = ()  # the dice that were just thrown
    revealing: int = 0  # how many cards, or final scores, are shown one by one


@dataclass(frozen=True)
class Coaching:
    """The chances and hint shown to a player for one decision, worded once in `language`."""

    language: str
    assumption: str = ""  # what the chances take for granted
    chances: Mapping[str, str] = field(default_factory=dict)  # by id, the chance to score
    holds: Mapping[frozenset[int], str] = field(default_factory=dict)  # by the positions held
    hint: str = ""  # the suggested move and its reason; "" unless it was asked for
    hinted_cards: tuple[str, ...] = ()  # the ids of the cards that the hint would bet
    hinted_dice: Positions = ()  # the indices of the dice that the hint would hold


def held_dice(selection: Selection, view: View) -> frozenset[int]:
    """Returns the indices of the dice to show as held out of the next re-roll.

    They come from `selection`, the thrower's unconfirmed choice. Until there is one, they are the
    dice that the last re-roll in `view` held.
    """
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
