"""How a round settles, and who wins."""

from dataclasses import dataclass
from enum import Enum

from wette.engine.cards import Card
from wette.engine.dice import Dice, Positions
from wette.engine.goals import Joker, meets
from wette.engine.table import Rules, Table

CAPTURE_POINTS = 1


class Fate(Enum):
    WON = "won"
    CAPTURED = "captured"
    LOST = "lost"


@dataclass(frozen=True)
class Outcome:
    """What became of one seat's card: `points` went to `scorer`, who is None for a lost card."""

    seat: int
    card: Card
    fate: Fate
    scorer: int | None
    points: int


@dataclass(frozen=True)
class Round:
    """A settled round, all of it public.

    `rolls` holds the five dice after each throw, and `rerolls` the positions thrown in between.
    `outcomes` starts with the active player's cards and goes round in playing order.
    """

    active: int
    rolls: tuple[Dice, ...]
    rerolls: tuple[Positions, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def dice(self) -> Dice:
        return self.rolls[-1]


def settle(card: Card, seat: int, active: int, dice: Dice, rules: Rules) -> Outcome:
    if succeeds(card, seat == active, dice, rules):
        return Outcome(seat, card, Fate.WON, seat, card.points)
    if seat == active:
        return Outcome(seat, card, Fate.LOST, None, 0)
    return Outcome(seat, card, Fate.CAPTURED, active, CAPTURE_POINTS)


def succeeds(card: Card, is_active: bool, dice: Dice, rules: Rules) -> bool:
    if isinstance(card.goal, Joker):
        return is_active or rules.joker == "owner"
    return meets(dice, card.goal)


def tally(table: Table, rounds: tuple[Round, ...]) -> tuple[int, ...]:
    scores = [0] * len(table.seats)
    for settled in rounds:
        for outcome in settled.outcomes:
            if outcome.scorer is not None:
                scores[outcome.scorer] += outcome.points
    return tuple(scores)


def ranking(table: Table, scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats from best to worst at the end. A tie goes to whoever was active more recently."""
    last, count = table.active_in(table.rounds - 1), len(table.seats)
    return tuple(sorted(range(count), key=lambda seat: (-scores[seat], (last - seat) % count)))
