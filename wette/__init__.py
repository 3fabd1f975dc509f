"""Wette, a dice and bluffing game. The names in `__all__` are public, and all else is internal.

One player throws five dice, everyone secretly bets a card on how they will end up, and only the
thrower decides what is re-rolled. docs/formats.md is the reference for this API.

>>> import wette
>>> wette.LEVELS  # the computer players, weakest first
('random', 'dreamer', 'hasty', 'steady', 'meddler', 'trickster', 'expert')
>>> wette.simulate(wette.new_game(["Ada", "Bo"]), ["random", "steady"], seed=7)
<Game: Ada 10, Bo 29; Bo won>

The functions here import `wette.strategy` only when they are called, so that the app can start
before that package is loaded.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, SupportsIndex

from wette.engine.cards import Card
from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.goals import Goal
from wette.engine.view import View
from wette.formats.arguments import (
    argument_error,
    as_integer,
    as_list,
    as_seed,
    check_type,
    python_wording,
)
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


def simulate(game: Game, players: Iterable[object], seed: SupportsIndex | None = None) -> Game:
    """Plays a game on to its end, with one of `players` in each seat, and returns it.

    A player is a name that `bot` takes, a function from a view to a move, or an object with such a
    `choose` method. It may return a card, or a card's id, as its bet. `seed` fixes the dice, and
    the moves of every `bot` without a seed of its own.

    >>> def cautious(view):  # bets its first card, and never re-rolls
    ...     return "stand" if view.shown else view.hand(view.seat)[0]
    >>> wette.simulate(wette.new_game(["Me", "Steady"]), [cautious, "steady"], seed=7)
    <Game: Me 9, Steady 33; Steady won>
    """
    from wette.strategy.arena.simulation import make_players, play_to_end

    check_type("game", game, Game, "a game")
    players = as_list("players", players, "a list with a player for each seat")
    seed = as_seed(seed)
    return play_to_end(game, make_players(game, players, seed), seed)


def bot(level: str, seed: SupportsIndex | None = None) -> "Bot":
    """Returns the computer player named `level`: one of `LEVELS`, or a rival such as "Bruno".

    Its `choose(view)` returns a move. The same seed and the same view always give the same move.

    >>> view = wette.new_game().play("throw 2 3 4 5 6").view(0)
    >>> print(wette.bot("steady", seed=7).choose(view))
    bet 0 large_straight
    >>> wette.bot("bruno")
    <Bot: steady (Bruno)>
    """
    from wette.strategy import players

    check_type("level", level, str, f"one of {', '.join(LEVELS)}")
    return players.bot(level, as_seed(seed))


def advise(view: View, seed: SupportsIndex | None = None) -> "Advice":
    """Returns the coach's advice for a seat that has a move to make, given that seat's view.

    The result's `move` is the hint. When the seat is betting, `chances` maps each card's id to its
    chance of scoring. The coach varies its hints at random, and `seed` makes them repeatable.

    >>> view = wette.new_game().play("throw 2 3 4 5 6").view(0)
    >>> advice = wette.advise(view, seed=7)
    >>> advice.move in view.legal_moves(), advice.chances["large_straight"]
    (True, 1.0)
    """
    from wette.strategy import coach
    from wette.strategy.slicing import finish

    return finish(coach.advise(view, as_seed(seed)))


def review(game: Game) -> "Review":
    """Judges the decisions in a game's settled rounds, and returns a review of them.

    The review's `accuracy` says how well each seat chose, from 0 to 100. Each of its `mistakes` has
    the `seat` that made it, `move` as an index into the game's moves, and the move that would have
    been `better`.

    >>> game = wette.new_game().play("throw 2 3 4 5 6")
    >>> game = game.play("bet 0 large_straight").play("bet 1 four").play("stand")
    >>> mistake = wette.review(game).mistakes[0]
    >>> print(mistake.seat, mistake.move, mistake.better)
    1 2 bet 1 large_straight
    """
    from wette.strategy import review
    from wette.strategy.slicing import finish

    return finish(review.review(check_type("game", game, Game, "a game")))


def chance(
    goal: Mapping[str, object] | Goal | Card,
    dice: Iterable[SupportsIndex] | None = None,
    rerolls: SupportsIndex = 2,
) -> "Fraction":
    """Returns the exact chance of meeting a goal, if every re-roll is chosen for that goal.

    `goal` is a card, a card's goal, or a goal written as in a deck file. The chance is from `dice`
    with `rerolls` left or, without `dice`, from before the first throw.

    >>> wette.chance({"run": 5}, (2, 3, 4, 5, 5), rerolls=1)
    Fraction(1, 3)
    """
    from wette.strategy import odds

    if isinstance(goal, Card):
        goal = goal.goal
    elif isinstance(goal, Mapping):
        with python_wording():
            goal = read_goal(dict(goal))
    elif not isinstance(goal, Goal):
        raise argument_error("goal", 'a card, its goal, or one like {"groups": [2]}', goal)
    rerolls = as_integer("rerolls", rerolls, "0, 1 or 2")
    if dice is None:
        return odds.opening_chance(goal, rerolls)
    dice = as_list("dice", dice, "five numbers like (2, 3, 4, 5, 5)")
    return odds.chance(goal, tuple(as_integer("die", face, "1 to 6") for face in dice), rerolls)
