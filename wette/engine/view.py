"""What one seat may know. Screens and computer players get this and never the game."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import combinations

from wette.engine.cards import Cards
from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.errors import excerpt
from wette.engine.moves import Bet, Move, Reroll, Stand
from wette.engine.scoring import Round, ranking, tally
from wette.engine.table import Table


class Phase(Enum):
    THROW = "throw"
    BET = "bet"
    STEER = "steer"
    RETHROW = "rethrow"  # a re-roll is announced and its dice have not landed
    OVER = "over"


@dataclass(frozen=True)
class View:
    """The table as `seat` sees it; None is an onlooker.

    `rolls`, `rerolls`, `waiting` (who has yet to bet), `own` (this seat's bet) and `shown`
    (the active player's, once all have bet) are of the round in play. No field has room for
    another seat's face-down card.
    """

    table: Table
    seat: int | None
    phase: Phase
    settled: tuple[Round, ...]
    rolls: tuple[Dice, ...]
    rerolls: tuple[Positions, ...]
    waiting: tuple[int, ...]
    own: Cards
    shown: Cards

    def __repr__(self) -> str:
        viewer = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return f"<View of {viewer}: {self.summary()}>"

    @property
    def active(self) -> int:
        """Who throws this round; after the end, who threw last."""
        return self.table.active_in(min(len(self.settled), self.table.rounds - 1))

    @property
    def dice(self) -> Dice:
        """The dice of the round in play; empty before its first throw."""
        return self.rolls[-1] if self.rolls else ()

    @property
    def rerolls_left(self) -> int:
        return REROLLS - len(self.rerolls)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tally(self.table, self.settled)

    @property
    def winner(self) -> int | None:
        return ranking(self.table, self.scores)[0] if self.phase is Phase.OVER else None

    def hand(self, seat: int) -> Cards:
        """A seat's cards at the start of the round, in deck order, doubles twice."""
        self.table.check_seat(seat)
        return hand_after(self.table, self.settled, seat)

    def legal_moves(self) -> tuple[Move, ...]:
        """Each bet, or the stand and each re-roll; none if this seat has nothing to decide."""
        if self.seat is not None and self.seat in self.waiting:
            ids = [card.id for card in self.hand(self.seat)]
            bets = dict.fromkeys(combinations(ids, self.table.rules.sets))
            return tuple(Bet(self.seat, cards) for cards in bets)
        if self.phase is Phase.STEER and self.seat == self.active:
            choices = (dice for last in POSITIONS for dice in combinations(POSITIONS, last + 1))
            return Stand(), *map(Reroll, choices)
        return ()

    def summary(self) -> str:
        """One line for a programmer. It names no card, so it is safe in any log."""
        names = [excerpt(seat.name, 12) or seat.colour for seat in self.table.seats]
        scores = ", ".join(map("{} {}".format, names, self.scores))
        if self.winner is not None:
            return f"{scores}; {names[self.winner]} won"
        dice = f", dice {' '.join(map(str, self.dice))}" if self.dice else ""
        who = " and ".join(names[seat] for seat in self.waiting or [self.active])
        due = f"{who} to {self.phase.value}"
        return f"{scores}; round {len(self.settled) + 1} of {self.table.rounds}{dice}; {due}"


def hand_after(table: Table, settled: tuple[Round, ...], seat: int) -> Cards:
    played = [o.card.id for past in settled for o in past.outcomes if o.seat == seat]
    return tuple(
        card for card in table.deck for _ in range(table.rules.sets - played.count(card.id))
    )
