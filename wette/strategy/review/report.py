"""What a review finds. Rounds and moves count from 0; a `move` is an index into `game.moves`."""

from dataclasses import dataclass

from wette.engine.dice import Dice
from wette.engine.moves import Bet, Reroll, Stand

Choice = Bet | Reroll | Stand


@dataclass(frozen=True)
class Decision:
    """A bet, a re-roll or a stand on these dice. `better` is None if it was sound."""

    round: int
    move: int
    seat: int
    dice: Dice
    played: Choice
    better: Choice | None
    cost: float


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
    luck: tuple[float, ...]
    cost: tuple[float, ...]
    steps: tuple[Moment, ...]  # one for each move of the settled rounds
    moments: tuple[Moment, ...]  # the two or three that mattered, in playing order
