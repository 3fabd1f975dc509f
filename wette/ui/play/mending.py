"""Slips that can be put right: a bet on the device, and real dice that were entered wrongly."""

from dataclasses import replace

from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Reroll, Stand, Throw
from wette.engine.rewind import latest_round, replayed
from wette.formats.meta import has_real_dice
from wette.ui.state import own_cards


def without_bet(game: Game, seat: int) -> Game:
    earlier, moves = latest_round(game)
    kept = (move for move in moves if not (isinstance(move, Bet) and move.seat == seat))
    return replayed(game, (*earlier, *kept))


def can_mend(game: Game) -> bool:
    """A first throw until a person has bet on it, and a re-roll until the next is announced."""
    if not has_real_dice(game) or not game.moves:
        return False
    _, moves = latest_round(own_cards.in_play(game))
    since = moves[_last_throw(moves) + 1 :]
    if len(since) < len(moves) - 1:
        return not any(isinstance(move, Reroll) for move in since)
    is_last_round = len(game.settled) == len(game.table.deck) - 1
    return "round" not in game.meta and all(
        isinstance(move, Bet) and (is_last_round or game.table.seats[move.seat].bot)
        for move in since
    )


def before_last_throw(game: Game) -> tuple[Game, Throw]:
    """To draw the dice that are being mended. With own cards it holds stand-ins."""
    moves = own_cards.in_play(game).moves
    throw = moves[at := _last_throw(moves)]
    assert isinstance(throw, Throw)
    return replayed(game, moves[:at]), throw


def mended(game: Game, throw: Throw) -> Game:
    """Computer players bet anew on a mended first throw. A thrower who stopped has stopped."""

    def with_throw(moves: tuple[Move, ...]) -> tuple[Move, ...]:
        at = _last_throw(moves)
        return (*moves[:at], throw, *(move for move in moves[at:] if isinstance(move, Stand)))

    if (noted := own_cards.note(game)) and noted.steering:
        return own_cards.with_note(game, replace(noted, steering=with_throw(noted.steering)))
    return replayed(game, with_throw(game.moves))


def _last_throw(moves: tuple[Move, ...]) -> int:
    return max(at for at, move in enumerate(moves) if isinstance(move, Throw))
