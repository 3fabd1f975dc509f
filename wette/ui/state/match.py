"""A match: one game for each player to start. Its earlier games travel in the record's `meta`."""

from dataclasses import replace
from functools import lru_cache, reduce

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.table import Table
from wette.engine.view import Phase, View
from wette.ui.state.meta import coached, with_meta


def match_games(game: Game) -> tuple[View, ...]:
    """The games of the match up to and with this one; nothing outside a match."""
    texts = game.meta.get("match")
    if not isinstance(texts, list) or len(texts) >= len(game.table.seats):
        return ()
    earlier = _replayed(game.table, tuple(map(str, texts)))
    return () if earlier is None else (*earlier, game.view(None))


def is_between_games(game: Game) -> bool:
    return game.phase is Phase.OVER and 0 < len(match_games(game)) < len(game.table.seats)


def rematch(game: Game, started: str) -> Game:
    """The same table with the next starter: the match's next game, or a new match after it."""
    played = len(match_games(game))
    match: list[object] | None = [] if played else None
    texts = game.meta.get("match")
    if isinstance(texts, list) and 0 < played < len(game.table.seats):
        match = [*texts, ", ".join(map(str, game.moves))]
    fresh = Game(_moved_on(game.table, 1))
    dice = game.meta.get("dice")
    return with_meta(fresh, started=started, dice=dice, coach=coached(game) or None, match=match)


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
