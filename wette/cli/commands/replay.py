"""`wette replay FILE...` prints what happened in saved games, round by round."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from wette.cli.files import read_game
from wette.cli.terminal import complain, show
from wette.engine.game import Game
from wette.engine.scoring import Fate, Round
from wette.engine.table import Table
from wette.engine.text import isolate
from wette.formats.errors import RecordError
from wette.formats.names import player_key
from wette.ui.words.goals import card_name

HELP = "tell saved games round by round"
# How a card's outcome is put into words.
_FATES = {
    Fate.WON: "won for {points}",
    Fate.CAPTURED: "captured by {thrower} for {points}",
    Fate.LOST: "missed",
}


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
    names = _seat_names(game.table)
    for number, settled in enumerate(game.settled, 1):
        yield from _round_lines(number, settled, names)
    yield "Scores: " + ", ".join(map("{} {}".format, names, game.scores))
    if game.winner is None:
        yield f"Unfinished: {len(game.settled)} of {game.table.rounds} rounds played."
    elif game.scores.count(max(game.scores)) > 1:
        yield f"{names[game.winner]} wins the tie, having been active more recently."
    else:
        yield f"{names[game.winner]} wins."


def _seat_names(table: Table) -> list[str]:
    """Returns each seat's name. Its colour replaces a blank name, and follows a shared one."""
    counts = Counter(player_key(seat.name) for seat in table.seats)
    return [
        f"{isolate(seat.name)} ({seat.colour})"
        if seat.name and counts[player_key(seat.name)] > 1
        else isolate(seat.name) or seat.colour.title()
        for seat in table.seats
    ]


def _round_lines(number: int, settled: Round, names: list[str]) -> Iterator[str]:
    """Yields lines that tell a finished round: its throw, each re-roll, and each card's result.

    `number` counts from 1, and `names` has the players' names by seat.
    """
    thrower = names[settled.active]
    yield f"Round {number}: {thrower} throws {_format_dice(settled.rolls[0])}"
    for turn, positions in enumerate(settled.rerolls):
        before, after = settled.rolls[turn : turn + 2]
        thrown = _format_dice(before[position] for position in sorted(positions))
        yield f"  re-rolls {thrown} and has {_format_dice(after)}"
    for outcome in settled.outcomes:
        fate = _FATES[outcome.fate].format(thrower=thrower, points=outcome.points)
        yield f"  {names[outcome.seat]}: {card_name(outcome.card)}, {fate}"


def _format_dice(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
