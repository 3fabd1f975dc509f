"""Wette, a dice and bluffing game. The names in `__all__` are public; all else is internal."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.goals import Goal
from wette.engine.view import View
from wette.formats.errors import RecordError
from wette.formats.goals import read_goal
from wette.formats.records import dumps, loads

if TYPE_CHECKING:
    from fractions import Fraction

    from wette.strategy.players import Bot

__all__ = ["Game", "IllegalMove", "RecordError", "View", "bot", "chance", "dumps", "loads"]

# These two import when called, because the page fetches the strategy only once it is playable.


def chance(
    goal: Mapping[str, object] | Goal, dice: Iterable[int] | None = None, rerolls: int = 2
) -> "Fraction":
    """The exact chance of a goal, written as in a deck file, if it is chased as well as can be.

    Without `dice`, it is the chance before the first throw.
    """
    from wette.strategy import odds

    if not isinstance(goal, Goal):
        goal = read_goal(goal)
    if dice is None:
        return odds.opening_chance(goal, rerolls)
    return odds.chance(goal, tuple(dice), rerolls)


def bot(level: str, seed: int | None = None) -> "Bot":
    """A computer player: "random", "steady" or "expert". `.choose(view)` gives its move."""
    from wette.strategy import players

    return players.bot(level, seed)
