"""The four kinds of move, and their notation as text. `str(move)` gives the notation.

A throw is a move that lists its faces, so a game replays from its moves with no random generator.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from wette.engine.dice import Dice, Positions
from wette.engine.errors import IllegalMove, excerpt


@dataclass(frozen=True)
class Throw:
    """The move of dice landing: five `faces` to open a round, or one for each re-rolled die."""

    faces: Dice

    def __str__(self) -> str:
        return _notation("throw", *self.faces)


@dataclass(frozen=True)
class Bet:
    """The move in which the player with index `seat` plays cards for this round.

    `cards` holds one card id, or two under the house rule that gives everyone two sets of cards.
    """

    seat: int
    cards: tuple[str, ...]

    # Two cards are the same bet whichever is named first.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bet) and self._unordered() == other._unordered()

    def __hash__(self) -> int:
        return hash(self._unordered())

    def _unordered(self) -> tuple[object, ...]:
        return self.seat, *sorted(self.cards)

    def __str__(self) -> str:
        return _notation("bet", self.seat, *self.cards)


@dataclass(frozen=True)
class Reroll:
    """The thrower's move of choosing dice to throw again, by their indexes from 0 to 4.

    A `Throw` with their new faces follows.
    """

    positions: Positions

    def __str__(self) -> str:
        return _notation("reroll", *self.positions)


@dataclass(frozen=True)
class Stand:
    """The thrower's move of keeping the dice as they lie, after which the round is scored."""

    def __str__(self) -> str:
        return "stand"


Move = Throw | Bet | Reroll | Stand


# The cache lets thousands of stored games share their move objects, which saves time and memory.
@lru_cache(maxsize=2**14)
def parse_move(notation: str) -> Move:
    """Returns the move written as "throw 1 2 3 4 5", "bet 0 pair", "reroll 0 1" or "stand".

    Letter case is ignored. Raises IllegalMove for any other form, but does not check the rules.
    """
    match notation.lower().split():
        case ["throw", *faces]:
            return Throw(tuple(map(_number, faces)))
        case ["bet", seat, *cards]:
            return Bet(_number(seat), tuple(cards))
        case ["reroll", *positions]:
            return Reroll(tuple(map(_number, positions)))
        case ["stand"]:
            return Stand()
    raise not_a_move_error(notation)


def not_a_move_error(text: str) -> IllegalMove:
    """Returns the error for something that is no move, with examples of the notation."""
    return IllegalMove(
        "“{text}” is not a move like “throw 1 2 3 4 5”, “bet 0 pair”, “reroll 0 1” or “stand”",
        text=excerpt(text),
    )


def _number(word: str) -> int:
    """Parses a whole number in a move, written as 3 or as 3.0, or raises IllegalMove."""
    if found := re.fullmatch(r"([0-9]{1,9})(\.0+)?", word):
        return int(found[1])
    raise IllegalMove("“{text}” is not a face, a position or a seat", text=excerpt(word))


def _notation(*words: object) -> str:
    return " ".join(map(str, words))
