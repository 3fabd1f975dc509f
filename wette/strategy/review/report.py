"""The findings of a review. Rounds count from 0, and a `move` is an index into `game.moves`."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from wette.engine.cards import Card
from wette.engine.dice import Dice
from wette.strategy.coach import Grounds, Reason
from wette.strategy.evaluation import Choice


class Why(Enum):
    """The main reason why another move was better than the one played."""

    LIKELIER = "likelier"  # the better move gave the player's own card a higher chance
    RICHER = "richer"  # the better card had more points, at a fair chance
    EXPOSED = "exposed"  # the dice met the hidden card, but the thrower was likely to spoil it
    SPOILS = "spoils"  # the better move did more against a card that was likely to lie hidden
    SAVES = "saves"  # the card that was played would have been worth more in a later round
    WINS = "wins"  # the better move gave no more points, but a higher chance to win


class CardChance(NamedTuple):
    """A card, and the chance from 0 to 1 that it succeeds after some move."""

    card: Card
    chance: float


@dataclass(frozen=True)
class Explanation:
    """The reason `why` another move was better than the one played, with the evidence.

    `played` and `better` each hold a card and its chance after that move. `wins` has the chance to
    win the game after each of the two, or is None unless the verdict rests on that.
    """

    why: Why
    played: CardChance
    better: CardChance
    # The chance to win after the played and after the better move, if the verdict rests on that.
    wins: tuple[float, float] | None


@dataclass(frozen=True)
class Decision:
    """The verdict on the bet, re-roll or stand that `seat` `played`.

    `round` counts from 0, and `move` is an index into the game's moves. Only a mistake has the
    `better` move, the `cost` in points and an `explanation`. Any other move that mattered has
    `grounds` and a `merit`.
    """

    round: int
    move: int
    seat: int
    dice: Dice  # as they lay before the move
    played: Choice
    forced: bool  # no other move was legal
    mattered: bool  # at least one legal move would have been a mistake
    better: Choice | None = None
    cost: float = 0.0  # how many points the better move would have gained
    explanation: Explanation | None = None
    accuracy: float = 100.0  # It falls towards 0 as the cost grows.
    grounds: Grounds | None = None  # what speaks for the move
    merit: float = 0.0  # how many points it gained over the mean of the legal moves

    def __repr__(self) -> str:
        better = f"; better: {self.better}" if self.better else ""
        return f"<Decision of seat {self.seat} in round {self.round + 1}: {self.played}{better}>"


@dataclass(frozen=True)
class ThrowLuck:
    """The luck of one throw: by seat, the points that it brought beyond an average throw.

    `round` counts from 0, and `move` is an index into the game's moves.
    """

    round: int
    move: int
    dice: Dice  # all five, as they lay after the throw
    luck: tuple[float, ...]  # by seat, the points that it brought beyond an average throw

    @property
    def seat(self) -> int:
        """The seat with the most luck from this throw, good or bad."""
        return max(range(len(self.luck)), key=lambda seat: abs(self.luck[seat]))


Moment = Decision | ThrowLuck  # what a review says about one move


def _praise_rank(decision: Decision) -> tuple[bool, float]:
    is_plain = decision.grounds is None or decision.grounds.reason is Reason.DONE
    return not is_plain, decision.merit


@dataclass(frozen=True)
class Review:
    """The review of a game's settled rounds. The scores are exact, and the rest is estimated.

    `steps` has a verdict on each decision and the luck of each throw. `wins` is empty unless two
    players use the standard deck and rules.
    """

    scores: tuple[tuple[int, ...], ...]  # by seat: at the start, and after each round
    wins: tuple[tuple[float, ...], ...]  # the chances to win at those times; () without a forecast
    steps: tuple[Moment, ...]  # one for each move
    moments: tuple[Moment, ...]  # up to three steps that mattered most, in playing order

    def __repr__(self) -> str:
        return f"<Review: rounds {self.rounds}, mistakes {len(self.mistakes)}>"

    @property
    def rounds(self) -> int:
        """How many rounds are reviewed."""
        return len(self.scores) - 1

    @property
    def accuracy(self) -> tuple[int, ...]:
        """By seat, how well it chose, from 0 to 100: the mean over its decisions that mattered.

        Only a seat that made no mistake has 100.

        >>> game = wette.new_game().play("throw 2 3 4 5 6").play("bet 0 large_straight")
        >>> wette.review(game.play("bet 1 four").play("stand")).accuracy
        (100, 0)
        """
        rated = ([d.accuracy for d in made if d.mattered] or [100] for made in self._decisions)
        return tuple(int(sum(values) / len(values)) for values in rated)

    @property
    def luck(self) -> tuple[float, ...]:
        """By seat, the points that the dice gave beyond average dice."""
        throws = [step for step in self.steps if isinstance(step, ThrowLuck)]
        return tuple(
            sum((t.luck[seat] for t in throws), 0.0) for seat in range(len(self.scores[0]))
        )

    @property
    def cost(self) -> tuple[float, ...]:
        """By seat, the points lost by mistakes."""
        return tuple(sum((decision.cost for decision in made), 0.0) for made in self._decisions)

    @property
    def best_moves(self) -> tuple[Decision, ...]:
        """The good move with the most merit, of each seat that made one.

        Stopping on a card that is made takes no skill, so it comes last.
        """
        good, best = [d for made in self._decisions for d in made if d.grounds], {}
        for decision in sorted(good, key=_praise_rank):
            best[decision.seat] = decision
        return tuple(best[seat] for seat in sorted(best))

    @property
    def _decisions(self) -> list[list[Decision]]:
        """By seat, its decisions."""
        decisions = [step for step in self.steps if isinstance(step, Decision)]
        return [[d for d in decisions if d.seat == seat] for seat in range(len(self.scores[0]))]

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that the review counts as mistakes.

        >>> game = wette.new_game().play("throw 2 3 4 5 6").play("bet 0 large_straight")
        >>> print(wette.review(game.play("bet 1 four").play("stand")).mistakes[0].better)
        bet 1 large_straight
        """
        return tuple(step for step in self.steps if isinstance(step, Decision) and step.better)
