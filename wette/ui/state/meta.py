"""What the page notes in a record's `meta`, so that a reload finds it with the moves.

A record may come from anywhere, so a note of the wrong shape counts as absent.
"""

from dataclasses import replace

from wette.engine.game import Game


def with_meta(game: Game, **notes: object) -> Game:
    """The game with these notes; None removes one."""
    meta = {**game.meta, **notes}
    dropped = [key for key, value in notes.items() if value is None]
    return replace(game, meta={key: value for key, value in meta.items() if key not in dropped})


def has_real_dice(game: Game) -> bool:
    return game.meta.get("dice") == "real"


def coached(game: Game) -> list[int]:
    seats = game.meta.get("coach")
    everyone = range(len(game.table.seats))
    return [seat for seat in everyone if seat in seats] if isinstance(seats, list) else []
