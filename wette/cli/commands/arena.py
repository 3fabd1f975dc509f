"""`wette arena expert steady` plays computer players against each other."""

import argparse
import json
import os
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from wette.cli.columns import columns
from wette.cli.decks import add_deck_option, chosen_deck
from wette.cli.progress import with_progress
from wette.cli.terminal import complain, show
from wette.engine.errors import WetteError, excerpt
from wette.formats.records import dumps, game_data
from wette.formats.tables import LEVELS
from wette.games import new_game
from wette.strategy.arena.contest import Contest, Foul, Result
from wette.strategy.arena.standings import WinShare, standings

PLAYERS = f"{', '.join(LEVELS)}, or your own as module:name"


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("arena", help="play computer players against each other")
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=PLAYERS)
    parser.add_argument("--games", type=_count, default=1000, help="how many (default: 1000)")
    parser.add_argument("--seed", type=int, help="repeats a run (default: a new one)")
    parser.add_argument("--jobs", type=_count, default=_cores(), help="default: one for each core")
    parser.add_argument("--json", action="store_true", help="the results as one line of JSON")
    parser.add_argument("--records", type=Path, metavar="DIR", help="a new folder for the games")
    add_deck_option(parser)
    parser.add_argument("--sets", type=int, choices=(1, 2), default=1, help="2: strategic variant")
    parser.add_argument("--joker", choices=("active", "owner"), default="active", help="house rule")
    parser.add_argument("--rounds", choices=("all", "equal"), default="all", help="house rule")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    contest, games, folder = _contest(arguments), arguments.games, arguments.records
    try:
        with closing(contest.results(games, min(arguments.jobs, games))) as played:
            results = with_progress(played, games)
            table = standings(contest.lineup, _saved(results, folder, games) if folder else results)
    except Foul as foul:
        _report(foul, contest, folder)
        return 1
    if arguments.json:
        show(
            json.dumps({"games": games, "seed": contest.seed, "players": list(map(asdict, table))})
        )
    else:
        for line in (f"Games: {games}, seats rotated. Seed: {contest.seed}.", *_rows(table)):
            show(line)
    return 0


def _contest(arguments: argparse.Namespace) -> Contest:
    # As with `python -m`, a user's module may lie in the current folder.
    sys.path.append(str(Path.cwd()))
    rules = {name: getattr(arguments, name) for name in ("sets", "joker", "rounds")}
    contest = Contest(
        lineup=tuple(arguments.players),
        table=new_game(len(arguments.players), deck=chosen_deck(arguments), **rules).table,
        seed=secrets.randbelow(10**6) if arguments.seed is None else arguments.seed,
    )
    contest.check()
    return contest


def _rows(table: list[WinShare]) -> Iterator[str]:
    rows = [("Wins", "Share", "95% interval", "Mean score", "Player")]
    for row in table:
        interval = "{:.1%} to {:.1%}".format(*row.interval)
        rows.append(
            (str(row.wins), f"{row.share:.1%}", interval, f"{row.mean_score:.1f}", row.name)
        )
    return columns(rows)


def _saved(results: Iterable[Result], folder: Path, games: int) -> Iterator[Result]:
    with _writing(folder):
        used = folder.is_dir() and any(folder.iterdir())
    if used:
        raise WetteError("“{folder}” is not empty", folder=excerpt(str(folder), limit=300))
    for number, result in enumerate(results, 1):
        _write(folder / f"game-{number:0{len(str(games))}}.json", result.record)
        yield result


def _write(path: Path, record: str) -> None:
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.write_text(record + "\n", encoding="utf-8")
        except BaseException:
            # Neither Ctrl-C nor a full disk leaves half a record.
            with suppress(OSError):
                path.unlink()
            raise


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = excerpt(str(path), limit=300)
        raise WetteError(
            "“{path}” cannot be written ({why})", path=name, why=error.strerror
        ) from None


def _report(foul: Foul, contest: Contest, folder: Path | None) -> None:
    name, move = foul.game.table.seats[foul.seat].name, len(foul.game.moves) + 1
    complain(f"at move {move}, “{name}” in {foul.cause}")
    complain(f"the seed was {contest.seed}, and this record led there:")
    print(json.dumps(game_data(foul.game)), file=sys.stderr)
    if folder:
        _write(folder / "foul.json", dumps(foul.game))


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise argparse.ArgumentTypeError(f"“{excerpt(text)}” is not a whole number from 1 up")
    return int(text)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
