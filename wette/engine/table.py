"""What is agreed before the first throw: who sits where, the deck and the rules."""

from dataclasses import dataclass
from typing import Literal

from wette.engine.cards import Cards
from wette.engine.errors import NoSuchSeat, described

COLOURS = ("red", "blue", "green", "yellow", "purple")
MIN_SEATS, MAX_SEATS = 2, 5


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str
    bot: str | None = None


@dataclass(frozen=True)
class Rules:
    sets: int = 1
    joker: Literal["active", "owner"] = "active"
    rounds: Literal["all", "equal"] = "all"


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...]
    deck: Cards
    rules: Rules = Rules()
    first: int = 0

    @property
    def rounds(self) -> int:
        spare = len(self.deck) % len(self.seats) if self.rules.rounds == "equal" else 0
        return len(self.deck) - spare

    def active_in(self, round_index: int) -> int:
        return (self.first + round_index) % len(self.seats)

    def check_seat(self, seat: int) -> None:
        if seat not in range(len(self.seats)):
            raise NoSuchSeat("there is no seat {seat}", seat=described(seat))
