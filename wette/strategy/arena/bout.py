"""One game between computer players."""

import inspect
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from wette.engine.errors import IllegalMove, WetteError, excerpt
from wette.engine.game import Game
from wette.engine.moves import Bet, parse_move
from wette.engine.throwing import dice_due
from wette.engine.view import Phase, View
from wette.formats.arguments import DrawnSeed, argument_error
from wette.games import throw
from wette.strategy.players import Bot, bot

Chooser = Callable[[View], object]


class Misplay(IllegalMove):
    """A player's illegal move."""


def choosers(game: Game, players: Sequence[object], seed: int) -> list[Chooser]:
    """A player is a level's name, an object with `choose`, or a function of the view."""
    if len(players) != (seats := len(game.table.seats)):
        raise WetteError(
            "this game has {seats} seats and needs as many players, not {count}",
            seats=seats,
            count=len(players),
        )
    seeds = random.Random(seed)
    return [_chooser(player, seeds.getrandbits(64)) for player in players]


def played_on(game: Game, players: Sequence[Chooser], seed: object) -> Iterator[Game]:
    """The game now, and after each further move.

    The seed fixes each throw of each round, so different players meet the same luck.
    """
    yield game
    while (view := game.view(None)).phase is not Phase.OVER:
        if dice_due(view):
            luck = random.Random(repr((seed, len(view.settled), len(view.rolls))))
            game = throw(game, luck)
        else:
            seat = next_to_decide(view)
            game = _turn(game, seat, str(players[seat](game.view(seat))))
        yield game


def next_to_decide(view: View) -> int:
    return view.waiting[0] if view.waiting else view.active


def _chooser(player: object, seed: int) -> Chooser:
    if isinstance(player, str):
        player = bot(player, seed)
    if isinstance(player, Bot) and isinstance(player.seed, DrawnSeed):
        player = replace(player, seed=seed)
    chooser = getattr(player, "choose", player)
    if isinstance(player, type) or not callable(chooser):
        raise argument_error(
            "player", "a level, a function of the view or an object with “choose”", player
        )
    if not _takes_a_view(chooser):
        raise WetteError("a player must be a function of the view, with that one argument")
    return chooser


def _takes_a_view(chooser: Chooser) -> bool:
    try:
        inspect.signature(chooser).bind(None)
    except TypeError:
        return False
    except ValueError:
        pass  # Compiled code need not tell its signature.
    return True


def _turn(game: Game, seat: int, notation: str) -> Game:
    try:
        move = parse_move(notation)
        if isinstance(move, Bet) and move.seat != seat:
            raise IllegalMove("seat {seat} may bet only for itself", seat=seat)
        return game.play(move)
    except IllegalMove as error:
        raise Misplay(
            "seat {seat} made the illegal move “{move}”: {cause}",
            seat=seat,
            move=excerpt(notation),
            cause=error.phrase,
        ) from None
