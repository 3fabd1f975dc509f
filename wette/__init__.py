"""Wette, a dice and bluffing game. The names in `__all__` are public; all else is internal.

The strategy is imported by the functions that need it, so that the page can start without it.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from wette.engine.cards import Card
from wette.engine.errors import IllegalMove, WetteError, described
from wette.engine.game import Game
from wette.engine.goals import Goal
from wette.engine.view import View
from wette.formats.arguments import checked, dice_from, listed, seed_from
from wette.formats.decks import load_deck
from wette.formats.errors import RecordError
from wette.formats.goals import read_goal
from wette.formats.records import dumps, loads
from wette.formats.tables import LEVELS
from wette.games import new_game, throw

if TYPE_CHECKING:
    from fractions import Fraction

    from wette.strategy.coach import Advice
    from wette.strategy.players import Bot
    from wette.strategy.review import Review

__all__ = [
    "LEVELS",
    "Game",
    "IllegalMove",
    "RecordError",
    "View",
    "advise",
    "bot",
    "chance",
    "dumps",
    "load_deck",
    "loads",
    "new_game",
    "review",
    "simulate",
    "throw",
]


def simulate(game: Game, players: Iterable[object], seed: int | None = None) -> Game:
    """The game played on to its end, by one player for each seat.

    A player is a `bot`, a level's name, or a function from a view to a move. The seed fixes the
    dice, and the play of every computer player that has no seed of its own.
    """
    from wette.strategy.arena.bout import choosers, played_on

    checked("game", game, Game, "a game")
    players = listed("players", players, "a list with a player for each seat")
    seed = seed_from(seed)
    *_, game = played_on(game, choosers(game, players, seed), seed)
    return game


def bot(level: str, seed: int | None = None) -> "Bot":
    """A computer player of one of the `LEVELS`. `.choose(view)` gives its move."""
    from wette.strategy import players

    checked("level", level, str, f"one of {', '.join(LEVELS)}")
    if not isinstance(seed, int | float | str | bytes | tuple):
        seed = seed_from(seed)
    return players.bot(level, seed)


def advise(view: View, seed: int | None = None) -> "Advice":
    """The coach's hint as `.move`, and as `.chances` the chance that each card scores, by id."""
    from wette.strategy import coach
    from wette.strategy.slicing import finish

    return finish(coach.advise(view, seed_from(seed)))


def review(game: Game) -> "Review":
    """The settled rounds looked back on. Each of `.mistakes` has `.move`, `.seat` and `.better`."""
    from wette.strategy import review
    from wette.strategy.slicing import finish

    return finish(review.review(checked("game", game, Game, "a game")))


def chance(
    goal: Mapping[str, object] | Goal | Card, dice: Iterable[int] | None = None, rerolls: int = 2
) -> "Fraction":
    """The exact chance of a goal, written as in a deck file, if it is chased as well as can be.

    Without `dice`, it is the chance before the first throw.
    """
    from wette.strategy import odds

    if isinstance(goal, Card):
        goal = goal.goal
    if not isinstance(goal, Goal):
        if not isinstance(goal, Mapping):
            raise RecordError(
                '“goal” must be a card, its goal, or one like {{"groups": [2]}}, not {value}',
                value=described(goal),
            )
        goal = read_goal(dict(goal))
    if rerolls not in (0, 1, 2):
        raise WetteError("there are 0, 1 or 2 re-rolls, not {count}", count=described(rerolls))
    if dice is None:
        return odds.opening_chance(goal, int(rerolls))
    return odds.chance(goal, dice_from(dice), int(rerolls))
