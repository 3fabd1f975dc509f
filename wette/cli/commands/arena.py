"""`wette arena expert steady` plays computer players against each other, and counts their wins."""

import json
import os
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from wette.cli.files import write_record
from wette.cli.players import (
    PLAYER_HELP,
    add_game_options,
    allow_own_players,
    game_from_options,
    report_foul,
)
from wette.cli.terminal import format_table, show
from wette.engine.errors import WetteError, excerpt
from wette.formats.records import dumps
from wette.strategy.arena.contest import Contest, Result
from wette.strategy.arena.referee import Foul
from wette.strategy.arena.standings import WinShare, standings

HELP = "play computer players against each other"
HEADINGS = ("Wins", "Share", "95% interval", "Mean score", "Player")

# By default tqdm starts a thread, which is unsafe in a process that forks workers, and makes a
# lock between processes, which leaks if this one is killed. A single bar needs neither.
tqdm.monitor_interval = 0
tqdm.set_lock(threading.RLock())


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette arena`: the players, games, output, deck and rules."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=PLAYER_HELP)
    parser.add_argument("--games", type=_count, default=1000, help="how many (default: 1000)")
    parser.add_argument("--jobs", type=_count, default=cores, help="default: one for each core")
    parser.add_argument("--json", action="store_true", help="the results as one line of JSON")
    parser.add_argument("--records", type=Path, metavar="DIR", help="a new folder for the games")
    add_game_options(parser)


def run(arguments: Namespace) -> int:
    """Plays the games of `wette arena`, and prints each player's wins as a table or as JSON.

    Returns the exit status: 1 if a player raised or made an illegal move, and otherwise 0.
    """
    allow_own_players()
    table = game_from_options(arguments, len(arguments.players)).table
    contest = Contest(tuple(arguments.players), table, arguments.seed)
    games, folder = arguments.games, arguments.records
    on_terminal = sys.stderr and sys.stderr.isatty()
    try:
        with (
            closing(contest.results(games, min(arguments.jobs, games))) as played,
            tqdm(played, total=games, unit="game", leave=False, disable=not on_terminal) as results,
        ):
            shares = standings(
                contest.entrants, _save(results, folder, games) if folder else results
            )
    except Foul as foul:
        report_foul(foul, contest.seed)
        if folder:
            write_record(folder / "foul.json", dumps(foul.game))
        return 1
    if arguments.json:
        players = list(map(asdict, shares))
        show(json.dumps({"games": games, "seed": contest.seed, "players": players}))
    else:
        show(f"Games: {games}, seats rotated. Seed: {contest.seed}.")
        show(*format_table(HEADINGS, map(_table_row, shares)))
    return 0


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
        write_record(folder / f"game-{number:0{len(str(games))}}.json", result.record)
        yield result


def _count(text: str) -> int:
    """Parses a command-line argument that must be a whole number of at least 1."""
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a whole number from 1 up")
    return int(text)
