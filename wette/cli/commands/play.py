"""`wette play Bruno` plays a game in the terminal, against computer players or your own."""

import io
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path

from wette.cli import telling
from wette.cli.asking import ask_for_move
from wette.cli.files import write_record
from wette.cli.players import (
    PLAYER_HELP,
    add_game_options,
    allow_own_players,
    game_from_options,
    report_foul,
)
from wette.cli.terminal import show
from wette.engine.errors import WetteError, excerpt
from wette.engine.game import Game
from wette.engine.moves import Bet, Stand, Throw
from wette.engine.table import COLOURS, MAX_SEATS, Seat
from wette.formats.names import RIVAL_NAMES
from wette.formats.records import dumps
from wette.formats.tables import level_named
from wette.strategy.arena.entrants import load_players
from wette.strategy.arena.referee import Foul, play_next_or_foul
from wette.strategy.arena.simulation import Player
from wette.ui.words.goals import card_name

HELP = "play a game in the terminal"
PERSON = 0  # the seat of the person at the terminal


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette play`: the rivals, who starts, a record, deck and rules."""
    parser.add_argument("rivals", nargs="+", metavar="RIVAL", help=PLAYER_HELP)
    about = "the seat that throws first (default: 0, which is yours)"
    parser.add_argument("--first", type=int, default=PERSON, metavar="SEAT", help=about)
    parser.add_argument("--record", type=Path, metavar="FILE", help="a new file for the game")
    add_game_options(parser)


def run(arguments: Namespace) -> int:
    """Plays the game. Returns the exit status: 1 if a player raised or made an illegal move."""
    game = game_from_options(arguments, _seats(arguments.rivals), arguments.first)
    allow_own_players()
    seeds = random.Random(arguments.seed)
    players = dict(enumerate(load_players(arguments.rivals, seeds), PERSON + 1))
    if record := arguments.record:
        if record.exists():
            raise WetteError("“{file}” exists already", file=excerpt(str(record), limit=300))
        write_record(record, dumps(game))  # If that fails, it is better to know before the game.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    names = telling.seat_names(game.table)
    show(
        f"You are {names[PERSON]}, against {', '.join(names[PERSON + 1 :])}.",
        f"Rounds: {game.table.rounds}. Seed: {arguments.seed}. Type “?” for help, or “quit”.",
    )
    try:
        while game.winner is None and (after := _next(game, players, arguments.seed)):
            game = after
            show(*_news(game, names))
    except EOFError:
        raise WetteError("the input ended before the game did") from None
    except Foul as foul:
        report_foul(foul, arguments.seed)
        return 1
    finally:
        if record:
            write_record(record, dumps(game))
    show(telling.ending_line(game.view(None), names))
    return 0


def _seats(rivals: list[str]) -> list[Seat]:
    """Returns the person's seat and the rivals'. A level sits under its rival's name."""
    if len(rivals) >= MAX_SEATS:
        raise WetteError("there is room for 4 rivals, not {count}", count=len(rivals))
    bots = [level_named(name) or name for name in rivals]
    names = [RIVAL_NAMES.get(bot, bot) for bot in bots]
    return list(map(Seat, ["", *names], COLOURS, [None, *bots]))


def _next(game: Game, players: Mapping[int, Player], seed: int) -> Game | None:
    """Returns the game after one more move, or None if the person quits."""
    if game.view(None).next_to_decide != PERSON:
        return play_next_or_foul(game, players, seed)
    move = ask_for_move(game.view(PERSON))
    return game.play(move) if move else None


def _news(game: Game, names: list[str]) -> Iterator[str]:
    """Yields the lines that tell the game's latest move, as far as the person may know it."""
    view = game.view(PERSON)
    round_ = view if view.rolls else view.settled[-1]
    thrower = names[round_.active]
    match game.moves[-1]:
        case Throw() if round_.rerolls:
            yield telling.reroll_line(round_.rerolls[-1], *round_.rolls[-2:])
        case Throw():
            yield ""
            yield telling.throw_line(len(view.settled) + 1, thrower, view.dice)
        case Bet() if view.shown:
            yield f"  {thrower} shows {' and '.join(map(card_name, view.shown))}"
        case Stand():
            yield "  stands"
    if not view.rolls:
        yield from telling.outcome_lines(view.settled[-1], names)
        yield telling.scores_line(view.scores, names)
