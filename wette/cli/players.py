"""What `wette play` and `wette arena` share: their players, their table and the foul's report."""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from wette.cli.files import add_deck_option, read_deck
from wette.cli.terminal import complain, write
from wette.engine.game import Game
from wette.engine.table import RULE_VALUES, Seat
from wette.formats.names import RIVAL_NAMES
from wette.formats.records import game_data
from wette.games import new_game
from wette.strategy.arena.referee import Foul

_LEVELS = ", ".join(f"{level} or {name}" for level, name in RIVAL_NAMES.items())
PLAYER_HELP = f"from weak to strong: {_LEVELS}; or your own as module:name"


def add_game_options(parser: ArgumentParser) -> None:
    """Adds `--seed`, `--deck`, and an option for each house rule."""
    about = "repeats a run (default: a new one)"
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help=about)
    add_deck_option(parser)
    rules = parser.add_argument_group("house rules", "The first value of each is the default.")
    for name, values in RULE_VALUES.items():
        rules.add_argument(f"--{name}", type=type(values[0]), choices=values, default=values[0])


def game_from_options(arguments: Namespace, seats: int | Iterable[Seat], first: int = 0) -> Game:
    """Returns a new game with the deck and the rules on the command line, or raises WetteError."""
    rules = {name: getattr(arguments, name) for name in RULE_VALUES}
    return new_game(seats, read_deck(arguments.deck), first, **rules)


def allow_own_players() -> None:
    """Lets a user's player be imported from the current folder, as `python -m` would."""
    sys.path.append(str(Path.cwd()))


def report_foul(foul: Foul, seed: int) -> None:
    """Prints a player's illegal move or exception on standard error, with the game up to it."""
    name, move = foul.game.table.seats[foul.seat].name, len(foul.game.moves) + 1
    complain(f"at move {move}, “{name}” in {foul.cause}")
    complain(f"the seed was {seed}, and this record led there:")
    write(sys.stderr, json.dumps(game_data(foul.game)))
