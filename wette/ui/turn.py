"""What is unconfirmed on the screen. None of it is saved, and a move clears it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wette.engine.dice import Dice, Positions
from wette.engine.moves import Move


@dataclass(frozen=True)
class Turn:
    opened: bool = False  # the curtain
    picked: tuple[str, ...] = ()
    held: frozenset[int] = frozenset()
    throwing: bool = False  # a first throw was asked for, or a re-roll of real dice
    tumbling: Positions = ()
    faces: Dice = ()  # real dice as tapped in so far, 0 for none
    cursor: int = 0
    watched: bool = False  # people have had time to see a computer player's dice
    plan: Move | None = None  # its next move, shown before it is made
    wants_hint: bool = False
    coaching: "Coaching | None" = None


@dataclass(frozen=True)
class Coaching:
    """What the coach has to say about one view. It is worded already, so that the screens
    need none of the strategy, which is downloaded later.
    """

    language: str
    assumption: str = ""
    chances: Mapping[str, str] = field(default_factory=dict)
    holds: Mapping[frozenset[int], str] = field(default_factory=dict)
    hint: str = ""
    hinted_cards: tuple[str, ...] = ()
    hinted_dice: Positions = ()
