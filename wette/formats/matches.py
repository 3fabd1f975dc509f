"""Matches, which are series of games in which each seat throws first once.

A record holds the moves of its match's earlier games in `meta`, so a match needs no storage of its
own.
"""

import re
from dataclasses import replace
from functools import lru_cache, reduce

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.table import Table
from wette.engine.view import Phase, View
from wette.formats.identity import game_key
from wette.formats.meta import Copy, copy_for, earlier_match_moves, with_meta
from wette.formats.people import new_id


def match_games(game: Game) -> tuple[View, ...]:
    """Returns an onlooker's view of each game of the match, up to and including this one.

    The result is empty outside a match, or if the earlier games are damaged.
    """
    texts = earlier_match_moves(game)
    earlier = None if texts is None else _replay_earlier_games(game.table, texts)
    return () if earlier is None else (*earlier, game.view(None))


def match_goes_on(game: Game) -> bool:
    """Tells whether this game is in a match that has another game after it."""
    return 0 < len(match_games(game)) < len(game.table.seats)


def rematch(game: Game, started: str, new_game_id: str | None = None) -> Game:
    """Returns a new game at the same table, which the next seat starts.

    In a match it is the next game, and after a match's last game it begins a new match.
    The next game of a match does not get `new_game_id`, but the same id on every device.
    """
    match: list[str] | None = [] if match_games(game) else None
    if match_goes_on(game):
        match = [*(earlier_match_moves(game) or ()), ", ".join(map(str, game.moves))]
        new_game_id = new_id(game_key(game), "next")
    fresh = Game(_shift_first(game.table, 1), copy_for(Copy.REMATCH, game).meta)
    return with_meta(fresh, id=new_game_id, started=started, match=match)


def restart(game: Game, started: str) -> Game:
    """Returns the same game of the same match, before its first throw."""
    return with_meta(Game(game.table, copy_for(Copy.RESTART, game).meta), started=started)


def _shift_first(table: Table, seats: int) -> Table:
    """Returns the table with the first throw moved on by this many seats."""
    return replace(table, first=(table.first + seats) % len(table.seats))


@lru_cache(maxsize=2)
def _replay_earlier_games(table: Table, texts: tuple[str, ...]) -> tuple[View, ...] | None:
    """Replays the games before the one at `table`. Returns None unless each is legal and over."""
    # Moves are joined by ", ". A card's id may end in a comma too, so a bet's words are counted.
    move = re.compile(rf"bet(?: \S+){{{1 + table.rules.sets}}}(?=, |$)|[^,\s][^,]*")
    try:
        games = [
            reduce(Game.play, move.findall(text), Game(_shift_first(table, index - len(texts))))
            for index, text in enumerate(texts)
        ]
    except IllegalMove:
        return None
    if any(game.phase is not Phase.OVER for game in games):
        return None
    return tuple(game.view(None) for game in games)
