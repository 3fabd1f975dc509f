"""One game between computer players."""

import random
import traceback
from collections.abc import Sequence
from pathlib import Path

from wette.engine.dice import DICE, FACES
from wette.engine.errors import IllegalMove, excerpt
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw, parse_move
from wette.engine.table import Table
from wette.engine.view import Phase
from wette.strategy.arena.entrants import Chooser, told


class Foul(Exception):
    """A player's illegal move or exception, with the game as it stood before."""

    def __init__(self, seat: int, cause: str, game: Game) -> None:
        super().__init__(seat, cause, game)
        self.seat, self.cause, self.game = seat, cause, game


def play(table: Table, players: Sequence[Chooser], seed: object) -> Game:
    """The seed fixes each throw of each round, so different players meet the same luck."""
    game = Game(table)
    while (view := game.view(None)).phase is not Phase.OVER:
        if view.phase in (Phase.THROW, Phase.RETHROW):
            dice = random.Random(repr((seed, len(view.settled), len(view.rolls))))
            count = len(view.rerolls[-1]) if view.rerolls else DICE
            game = game.play(Throw(tuple(dice.choices(FACES, k=count))))
        else:
            seat = view.waiting[0] if view.waiting else view.active
            game = _turn(game, seat, players[seat])
    return game


def _turn(game: Game, seat: int, player: Chooser) -> Game:
    try:
        notation = str(player(game.view(seat)))
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        raise Foul(seat, f"raised {told(error)} ({place})", game) from None
    try:
        return game.play(_own(parse_move(notation), seat))
    except IllegalMove as error:
        raise Foul(seat, f"made the illegal move “{excerpt(notation)}”: {error}", game) from None


def _own(move: Move, seat: int) -> Move:
    if isinstance(move, Bet) and move.seat != seat:
        raise IllegalMove("seat {seat} may bet only for itself", seat=seat)
    return move
