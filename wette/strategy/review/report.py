"""What a review finds. Rounds and moves count from 0; a `move` is an index into `game.moves`."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from wette.engine.cards import Card
from wette.engine.dice import Dice
from wette.strategy.options import Choice


class Why(Enum):
    LIKELIER = "likelier"  # the better move gave the own card more of a chance
    RICHER = "richer"  # the better card was worth more, at a fair chance
    EXPOSED = "exposed"  # the hidden card fitted the dice, and was likely to be spoiled
    SPOILS = "spoils"  # the better move did more against a card that was likely to lie hidden
    SAVES = "saves"  # the card that was played was worth more in a later round
    WINS = "wins"  # no more points, but a better chance to win


class Prospect(NamedTuple):
    card: Card
    chance: float


@dataclass(frozen=True)
class Explanation:
    """Why another move was better, and the card that shows it under either move."""

    why: Why
    played: Prospect
    better: Prospect
    wins: tuple[float, float] | None  # the chance to win under either, if that was the measure


@dataclass(frozen=True)
class Decision:
    """A bet, a re-roll or a stand on these dice. Only a mistake has `better` and a `lesson`."""

    round: int
    move: int
    seat: int
    dice: Dice
    played: Choice
    forced: bool  # no other move was legal
    mattered: bool  # some move would have been a mistake
    better: Choice | None = None
    cost: float = 0.0
    lesson: Explanation | None = None


@dataclass(frozen=True)
class Swing:
    """A throw that left these dice, and what it brought each seat beyond an average throw."""

    round: int
    move: int
    dice: Dice
    luck: tuple[float, ...]

    @property
    def seat(self) -> int:
        """Whom it touched most."""
        return max(range(len(self.luck)), key=lambda seat: abs(self.luck[seat]))


Moment = Decision | Swing


@dataclass(frozen=True)
class Review:
    """The scores are exact. Luck and cost are estimates in points, one for each seat."""

    scores: tuple[tuple[int, ...], ...]  # at the start, and after each round
    wins: tuple[tuple[float, ...], ...]  # the chances to win likewise; empty without a forecast
    luck: tuple[float, ...]
    cost: tuple[float, ...]
    steps: tuple[Moment, ...]  # one for each move of the settled rounds
    moments: tuple[Moment, ...]  # the two or three that mattered, in playing order

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that the review counts as mistakes.

        >>> game = wette.new_game().play("throw 2 3 4 5 6").play("bet 0 four").play("bet 1 joker")
        >>> print(wette.review(game.play("stand")).mistakes[0].better)
        bet 0 large_straight
        """
        return tuple(step for step in self.steps if isinstance(step, Decision) and step.better)
