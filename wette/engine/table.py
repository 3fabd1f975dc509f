"""What is agreed before the first throw: who sits where, the deck and the rules."""

from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

from wette.engine.cards import Cards
from wette.engine.errors import WetteError, describe_value, excerpt

COLOURS = ("red", "blue", "green", "yellow", "purple")
MIN_SEATS, MAX_SEATS = 2, 5


@dataclass(frozen=True)
class Seat:
    """One player: their `name`, and their `colour`, such as "red".

    `bot` is a computer player's level, such as "expert", and None for a person.
    """

    name: str
    colour: str
    bot: str | None = None

    def __repr__(self) -> str:
        facts = (excerpt(fact, 20) for fact in (self.name, self.colour, self.bot) if fact)
        return f"<Seat: {', '.join(facts)}>"

    @property
    def short_name(self) -> str:
        """What a `repr` calls the player: the start of their name, or else their colour."""
        return excerpt(self.name, 12) or self.colour


@dataclass(frozen=True)
class Rules:
    """The house rules. Each has two values, and the first is the printed rule.

    `sets` is how many copies of the deck each player holds, and so how many cards make a bet.
    `joker` is who scores a Joker: only the thrower ("active"), or whoever bet it ("owner").
    `rounds` is "all" to play every card, or "equal" to stop once all have thrown equally often.
    Records, settings, hands and the rule switches all follow from this declaration. Add a new rule
    at the end, because a hand's link stores the rules by their order.
    """

    sets: Literal[1, 2] = 1  # how many cards each seat bets in a round
    joker: Literal["active", "owner"] = "active"  # who scores a Joker
    rounds: Literal["all", "equal"] = "all"  # "equal" stops when all have thrown equally often


# For each field of `Rules`, its printed value and its house value.
RULE_VALUES: dict[str, tuple[Any, ...]] = {rule.name: get_args(rule.type) for rule in fields(Rules)}


@dataclass(frozen=True)
class Table:
    """The fixed set-up of one game.

    `seats` are the players in playing order, `deck` the cards that each starts with, `rules` the
    house rules, and `first` the index of the seat that throws in the first round.
    """

    seats: tuple[Seat, ...]
    deck: Cards
    rules: Rules = Rules()
    first: int = 0

    def __repr__(self) -> str:
        names = ", ".join(seat.short_name for seat in self.seats)
        house = [
            f", {rule}={value!r}"
            for rule, value in vars(self.rules).items()
            if value != RULE_VALUES[rule][0]
        ]
        return f"<Table: {names}; {len(self.deck)} cards{''.join(house)}>"

    @property
    def rounds(self) -> int:
        """How many rounds the game lasts: one for each card of the deck.

        The house rule `rounds="equal"` rounds that down to a multiple of the number of seats.
        """
        spare = len(self.deck) % len(self.seats) if self.rules.rounds == "equal" else 0
        return len(self.deck) - spare

    def active_in(self, round_index: int) -> int:
        """Returns the seat that throws in a round, counted from 0."""
        return (self.first + round_index) % len(self.seats)

    def check_seat(self, seat: int) -> None:
        """Raises WetteError if the table has no such seat."""
        if seat not in range(len(self.seats)):
            raise WetteError("there is no seat {seat}", seat=describe_value(seat))
