"""A match: one game for each player to start. Its earlier games travel in the record's `meta`."""

from dataclasses import replace
from functools import lru_cache, reduce

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.table import Table
from wette.engine.view import Phase, View

# The notes that say how this table likes to play, and so hold for its next game too.
TABLE_NOTES = ("dice", "coach", "own_cards")


def match_games(game: Game) -> tuple[View, ...]:
    """The games of the match up to and with this one; nothing outside a match."""
    texts = _texts(game)
    earlier = None if texts is None else _replayed(game.table, texts)
    return () if earlier is None else (*earlier, game.view(None))


def match_goes_on(game: Game) -> bool:
    """Whether a match has another game after this one."""
    return 0 < len(match_games(game)) < len(game.table.seats)


def rematch(game: Game, started: str) -> Game:
    """The same table with the next starter: the match's next game, or a new match after it."""
    meta = {"started": started} | {key: game.meta[key] for key in TABLE_NOTES if key in game.meta}
    if match_goes_on(game):
        meta["match"] = [*(_texts(game) or ()), ", ".join(map(str, game.moves))]
    elif match_games(game):
        meta["match"] = []
    return Game(_moved_on(game.table, 1), meta)


def restarted(game: Game, started: str) -> Game:
    """The same game of the same match, before its first throw."""
    notes = {key: note for key, note in game.meta.items() if key != "round"}
    return Game(game.table, notes | {"started": started})


def _texts(game: Game) -> tuple[str, ...] | None:
    texts = game.meta.get("match")
    if isinstance(texts, list) and len(texts) < len(game.table.seats):
        return tuple(map(str, texts))
    return None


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
