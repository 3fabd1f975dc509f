"""`wette arena expert steady` plays computer players against each other, and counts their wins."""

import json
import os
import secrets
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from wette.cli.files import add_deck_option, read_deck
from wette.cli.terminal import complain, format_table, show, write
from wette.engine.errors import WetteError, excerpt
from wette.engine.table import RULE_VALUES
from wette.formats.records import dumps, game_data
from wette.formats.tables import LEVELS
from wette.games import new_game
from wette.strategy.arena.contest import Contest, Foul, Result
from wette.strategy.arena.standings import WinShare, standings

HELP = "play computer players against each other"
HEADINGS = ("Wins", "Share", "95% interval", "Mean score", "Player")

# By default tqdm starts a thread, which is unsafe in a process that forks workers, and makes a
# lock between processes, which leaks if this one is killed. A single bar needs neither.
tqdm.monitor_interval = 0
tqdm.set_lock(threading.RLock())


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette arena`: the players, games, output, deck and rules."""
    players = f"{', '.join(LEVELS)}, or your own as module:name"
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=players)
    parser.add_argument("--games", type=_count, default=1000, help="how many (default: 1000)")
    parser.add_argument("--seed", type=int, help="repeats a run (default: a new one)")
    parser.add_argument("--jobs", type=_count, default=cores, help="default: one for each core")
    parser.add_argument("--json", action="store_true", help="the results as one line of JSON")
    parser.add_argument("--records", type=Path, metavar="DIR", help="a new folder for the games")
    add_deck_option(parser)
    rules = parser.add_argument_group("house rules", "The first value of each is the default.")
    for name, values in RULE_VALUES.items():
        rules.add_argument(f"--{name}", type=type(values[0]), choices=values, default=values[0])


def run(arguments: Namespace) -> int:
    """Plays the games of `wette arena`, and prints each player's wins as a table or as JSON.

    Returns the exit status: 1 if a player raised or made an illegal move, and otherwise 0.
    """
    contest, games, folder = _make_contest(arguments), arguments.games, arguments.records
    on_terminal = sys.stderr and sys.stderr.isatty()
    try:
        with (
            closing(contest.results(games, min(arguments.jobs, games))) as played,
            tqdm(played, total=games, unit="game", leave=False, disable=not on_terminal) as results,
        ):
            table = standings(
                contest.entrants, _save(results, folder, games) if folder else results
            )
    except Foul as foul:
        _report_foul(foul, contest.seed, folder)
        return 1
    if arguments.json:
        players = list(map(asdict, table))
        show(json.dumps({"games": games, "seed": contest.seed, "players": players}))
    else:
        show(f"Games: {games}, seats rotated. Seed: {contest.seed}.")
        show(*format_table(HEADINGS, map(_table_row, table)))
    return 0


def _make_contest(arguments: Namespace) -> Contest:
    """Returns the series of games that the command line asks for, once each player has loaded.

    The current folder is added to `sys.path`, so that a user's own player can be imported.
    """
    # As with `python -m`, a user's module may lie in the current folder.
    sys.path.append(str(Path.cwd()))
    rules = {name: getattr(arguments, name) for name in RULE_VALUES}
    table = new_game(len(arguments.players), read_deck(arguments.deck), **rules).table
    seed = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
    contest = Contest(tuple(arguments.players), table, seed)
    contest.check()
    return contest


def _table_row(player: WinShare) -> tuple[object, ...]:
    interval = "{:.1%} to {:.1%}".format(*player.interval)
    return player.wins, f"{player.share:.1%}", interval, f"{player.mean_score:.1f}", player.name


def _save(results: Iterable[Result], folder: Path, games: int) -> Iterator[Result]:
    """Yields each result after writing its game into `folder`, which must be new or empty.

    The files are numbered, as in game-001.json, with as many digits as the total `games` has.
    """
    if folder.is_dir() and any(folder.iterdir()):
        raise WetteError("“{folder}” is not empty", folder=excerpt(str(folder), limit=300))
    for number, result in enumerate(results, 1):
        _write_record(folder / f"game-{number:0{len(str(games))}}.json", result.record)
        yield result


def _write_record(path: Path, record: str) -> None:
    """Writes `record`, a game as JSON, to a file. Ctrl-C or a full disk leaves no half file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.write_text(record + "\n", encoding="utf-8")
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def _report_foul(foul: Foul, seed: int, folder: Path | None) -> None:
    """Prints a player's illegal move or exception on standard error, with the game up to it.

    The contest's `seed` is printed too. If `folder` is given, the game is saved there as foul.json.
    """
    name, move = foul.game.table.seats[foul.seat].name, len(foul.game.moves) + 1
    complain(f"at move {move}, “{name}” in {foul.cause}")
    complain(f"the seed was {seed}, and this record led there:")
    write(sys.stderr, json.dumps(game_data(foul.game)))
    if folder:
        _write_record(folder / "foul.json", dumps(foul.game))


def _count(text: str) -> int:
    """Parses a command-line argument that must be a whole number of at least 1."""
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a whole number from 1 up")
    return int(text)
