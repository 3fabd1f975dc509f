"""`wette replay FILE...` prints what happened in saved games, round by round."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from wette.cli.files import read_game
from wette.cli.telling import (
    ending_line,
    outcome_lines,
    reroll_line,
    scores_line,
    seat_names,
    throw_line,
)
from wette.cli.terminal import complain, show
from wette.engine.game import Game
from wette.formats.errors import RecordError

HELP = "tell saved games round by round"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="one line of results for each file")


def run(arguments: Namespace) -> int:
    """Prints each saved game named on the command line, round by round or as a line of JSON.

    Returns the exit status. An unreadable file makes it 1, but does not stop the others.
    """
    status = 0
    for path in arguments.files:
        try:
            game = read_game(path)
        except RecordError as error:
            complain(error)
            status = 1
            continue
        if arguments.json:
            result = {"rounds": len(game.settled), "scores": game.scores, "winner": game.winner}
            show(json.dumps(result))
        elif len(arguments.files) > 1:
            show(f"== {path}", *_game_lines(game), "")
        else:
            show(*_game_lines(game))
    return status


def _game_lines(game: Game) -> Iterator[str]:
    """Yields lines that tell each finished round of a game, then the scores and any winner.

    The round in play is left out, so that no face-down card is given away.
    """
    names = seat_names(game.table)
    for number, settled in enumerate(game.settled, 1):
        yield throw_line(number, names[settled.active], settled.rolls[0])
        for turn, positions in enumerate(settled.rerolls):
            yield reroll_line(positions, *settled.rolls[turn : turn + 2])
        yield from outcome_lines(settled, names)
    yield scores_line(game.scores, names)
    yield ending_line(game.view(None), names)
