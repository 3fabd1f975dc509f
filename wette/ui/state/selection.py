"""What is unconfirmed on the screen. A move clears it, and what is secret is never saved."""

from dataclasses import dataclass

from wette.engine.dice import POSITIONS, Dice, Positions
from wette.engine.moves import Move
from wette.engine.view import View
from wette.ui.state.coaching import Coaching


@dataclass(frozen=True)
class Selection:
    opened: bool = False  # the curtain
    picked: tuple[str, ...] = ()
    just_bet: int | None = None  # a seat whose bet can still be taken back
    held: frozenset[int] = frozenset()
    throwing: bool = False  # a first throw was asked for, or a re-roll of real dice
    tumbling: Positions = ()
    faces: Dice = ()  # real dice as tapped in so far, 0 for none
    cursor: int = 0
    mending: bool = False  # They replace the last throw.
    revealing: int = 0  # how many cards, or final scores, are being shown one by one
    watched: bool = False  # people have had time to see a computer player's dice
    plan: Move | None = None  # its next move, shown before it is made
    wants_hint: bool = False
    coaching: Coaching | None = None


def blank_selection(view: View | None) -> Selection:
    """Nothing chosen and the curtain down. Dice that were kept in this round stay held."""
    thrown = view.rerolls[-1] if view and view.rerolls else POSITIONS
    return Selection(held=frozenset(POSITIONS) - set(thrown))
