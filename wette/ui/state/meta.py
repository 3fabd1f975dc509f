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
    return _seats(game, "coach")


def card_holders(game: Game) -> tuple[int, ...]:
    """The people who hold their own cards."""
    return tuple(seat for seat in _seats(game, "own_cards") if not game.table.seats[seat].bot)


def _seats(game: Game, key: str) -> list[int]:
    seats = game.meta.get(key)
    everyone = range(len(game.table.seats))
    return [seat for seat in everyone if seat in seats] if isinstance(seats, list) else []
