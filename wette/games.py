"""Starts a game and makes its throws: for programs, the page and the arena alike."""

from collections.abc import Iterable
from typing import Literal

from wette.engine.cards import Cards, Deck
from wette.engine.game import Game
from wette.engine.table import Seat
from wette.engine.throwing import Generator, dice_due, random_throw
from wette.formats.arguments import SystemBits, checked, table_from, wrong


def new_game(
    players: int | Iterable[str | Seat] = 2,
    deck: Deck | Cards | str | bytes = "standard",
    first: int = 0,
    sets: int = 1,
    joker: Literal["active", "owner"] = "active",
    rounds: Literal["all", "equal"] = "all",
) -> Game:
    """A game before its first throw, for these names or this number of seats."""
    return Game(table_from(players, deck, first, sets=sets, joker=joker, rounds=rounds))


def throw(game: Game, generator: Generator | None = None) -> Game:
    """The game after the throw that is due, drawn from a `random.Random` or from the system."""
    count = dice_due(checked("game", game, Game, "a game").view(None))
    generator = SystemBits() if generator is None else generator
    if isinstance(generator, type) or not hasattr(generator, "getrandbits"):
        raise wrong("generator", "like random.Random(7)", generator)
    return game.play(random_throw(count, generator))
