"""A match: one game for each player to start. Its earlier games travel in the record's `meta`."""

from dataclasses import replace
from functools import lru_cache, reduce

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.table import Table
from wette.engine.view import Phase, View
from wette.formats.meta import Copy, copy_for, earlier_match_moves, with_meta


def match_games(game: Game) -> tuple[View, ...]:
    """The games of the match up to and with this one; nothing outside a match."""
    texts = earlier_match_moves(game)
    earlier = None if texts is None else _replayed(game.table, texts)
    return () if earlier is None else (*earlier, game.view(None))


def match_goes_on(game: Game) -> bool:
    """Whether a match has another game after this one."""
    return 0 < len(match_games(game)) < len(game.table.seats)


def rematch(game: Game, started: str) -> Game:
    """Returns a new game at the same table, which the next seat starts.

    In a match it is the next game, and after a match's last game it begins a new match.
    """
    match: list[str] | None = [] if match_games(game) else None
    if match_goes_on(game):
        match = [*(earlier_match_moves(game) or ()), ", ".join(map(str, game.moves))]
    fresh = Game(_moved_on(game.table, 1), copy_for(Copy.REMATCH, game).meta)
    return with_meta(fresh, started=started, match=match)


def restarted(game: Game, started: str) -> Game:
    """Returns the same game of the same match, before its first throw."""
    return with_meta(Game(game.table, copy_for(Copy.RESTART, game).meta), started=started)


def _moved_on(table: Table, seats: int) -> Table:
    return replace(table, first=(table.first + seats) % len(table.seats))


@lru_cache(maxsize=1)
def _replayed(table: Table, texts: tuple[str, ...]) -> tuple[View, ...] | None:
    try:
        games = [
            reduce(Game.play, text.split(", "), Game(_moved_on(table, index - len(texts))))
            for index, text in enumerate(texts)
        ]
    except IllegalMove:
        return None
    if any(game.phase is not Phase.OVER for game in games):
        return None
    return tuple(game.view(None) for game in games)
