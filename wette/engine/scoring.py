"""Scores a round's cards against its final dice, and ranks the seats at the end of a game."""

from dataclasses import dataclass
from enum import Enum

from wette.engine.cards import Card
from wette.engine.dice import Dice, Positions
from wette.engine.errors import excerpt
from wette.engine.goals import Joker, meets
from wette.engine.table import Rules, Table

CAPTURE_POINTS = 1  # What the thrower scores for each card of another seat that fails.


class Fate(Enum):
    """What happens to a played card when its round is settled.

    A card that succeeds is won by its owner. One that fails is captured by the thrower or, if it is
    the thrower's own, lost.
    """

    WON = "won"
    CAPTURED = "captured"
    LOST = "lost"


@dataclass(frozen=True)
class Outcome:
    """The result of a `card` that `seat` bet, once its round is scored.

    `fate` says whether the owner won it, the thrower captured it, or it was lost. `scorer` is the
    seat that got `points` for it, or None if it was lost.
    """

    seat: int
    card: Card
    fate: Fate
    scorer: int | None
    points: int

    def __repr__(self) -> str:
        gain = "" if self.scorer is None else f", {self.points} for seat {self.scorer}"
        card = excerpt(self.card.id, 20)
        return f"<Outcome: seat {self.seat} bet {card}; {self.fate.value}{gain}>"


@dataclass(frozen=True)
class Round:
    """A scored round, in which nothing is secret any more. `active` is the seat that threw.

    `rolls` holds the five dice after each throw, and `rerolls` the indexes of the dice thrown in
    between. `outcomes` has the result of each card played: the thrower's, then the rest in playing
    order.
    """

    active: int
    rolls: tuple[Dice, ...]
    rerolls: tuple[Positions, ...]
    outcomes: tuple[Outcome, ...]

    def __repr__(self) -> str:
        seats = sorted({outcome.seat for outcome in self.outcomes})
        points = (sum(o.points for o in self.outcomes if o.scorer == seat) for seat in seats)
        dice = " ".join(map(str, self.dice))
        return f"<Round: seat {self.active} threw, dice {dice}; points {tuple(points)}>"

    @property
    def dice(self) -> Dice:
        """The final dice, against which the cards were scored."""
        return self.rolls[-1]


def settle(card: Card, seat: int, active: int, dice: Dice, rules: Rules) -> Outcome:
    """Scores a card that `seat` bet against the final dice. `active` is the thrower's seat.

    A card that succeeds earns its owner its points. One that fails earns the thrower
    `CAPTURE_POINTS`, or nothing if it is the thrower's own.
    """
    if succeeds(card, seat == active, dice, rules):
        return Outcome(seat, card, Fate.WON, seat, card.points)
    if seat == active:
        return Outcome(seat, card, Fate.LOST, None, 0)
    return Outcome(seat, card, Fate.CAPTURED, active, CAPTURE_POINTS)


def succeeds(card: Card, is_active: bool, dice: Dice, rules: Rules) -> bool:
    """Tells whether a card scores for its owner, who is the thrower if `is_active`.

    A Joker ignores the dice. It succeeds for the thrower, and by a house rule for everyone.
    """
    if isinstance(card.goal, Joker):
        return is_active or rules.joker == "owner"
    return meets(dice, card.goal)


def tally(table: Table, rounds: tuple[Round, ...]) -> tuple[int, ...]:
    """Returns each seat's total points over these settled rounds."""
    scores = [0] * len(table.seats)
    for settled in rounds:
        for outcome in settled.outcomes:
            if outcome.scorer is not None:
                scores[outcome.scorer] += outcome.points
    return tuple(scores)


def ranking(table: Table, scores: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the seats' indexes from best to worst, given the final `scores` by seat.

    A tie goes to the seat that was the thrower more recently.
    """
    last, count = table.active_in(table.rounds - 1), len(table.seats)
    return tuple(sorted(range(count), key=lambda seat: (-scores[seat], (last - seat) % count)))
