"""`wette replay FILE...` tells each game round by round."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator

from wette.cli.files import read_game
from wette.cli.terminal import complain, show
from wette.engine.game import Game
from wette.engine.scoring import Fate, Outcome, Round
from wette.engine.table import Table
from wette.formats.errors import RecordError
from wette.formats.names import player_key
from wette.ui.words.cards import card_name


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("replay", help="tell saved games round by round")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="one line of results for each file")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            game = read_game(path)
        except RecordError as error:
            complain(error)
            status = 1
            continue
        if arguments.json:
            lines = [_result(game)]
        elif len(arguments.files) > 1:
            lines = [f"== {path}", *_story(game), ""]
        else:
            lines = list(_story(game))
        for line in lines:
            show(line)
    return status


def _result(game: Game) -> str:
    return json.dumps({"rounds": len(game.settled), "scores": game.scores, "winner": game.winner})


def _story(game: Game) -> Iterator[str]:
    """Settled rounds only, so that telling a game in progress gives no card away."""
    names = _names(game.table)
    for number, settled in enumerate(game.settled, 1):
        yield from _round(number, settled, names)
    scores = zip(names, game.scores, strict=True)
    yield "Scores: " + ", ".join(f"{name} {score}" for name, score in scores)
    if game.winner is None:
        yield f"Unfinished: {len(game.settled)} of {game.table.rounds} rounds played."
    elif game.scores.count(max(game.scores)) > 1:
        yield f"{names[game.winner]} wins the tie, having been active more recently."
    else:
        yield f"{names[game.winner]} wins."


def _names(table: Table) -> list[str]:
    """A colour stands in for a missing name, and tells namesakes apart."""
    bearers = Counter(player_key(seat.name) for seat in table.seats)
    return [
        f"{seat.name} ({seat.colour})"
        if seat.name and bearers[player_key(seat.name)] > 1
        else seat.name or seat.colour.title()
        for seat in table.seats
    ]


def _round(number: int, settled: Round, names: list[str]) -> Iterator[str]:
    yield f"Round {number}: {names[settled.active]} throws {_spaced(settled.rolls[0])}"
    for turn, positions in enumerate(settled.rerolls):
        before, after = settled.rolls[turn : turn + 2]
        thrown = _spaced(before[position] for position in sorted(positions))
        yield f"  re-rolls {thrown} and has {_spaced(after)}"
    for outcome in settled.outcomes:
        fate = _fate(outcome, names[settled.active])
        yield f"  {names[outcome.seat]}: {card_name(outcome.card)}, {fate}"


def _fate(outcome: Outcome, active: str) -> str:
    match outcome.fate:
        case Fate.WON:
            return f"won for {outcome.points}"
        case Fate.CAPTURED:
            return f"captured by {active} for {outcome.points}"
        case Fate.LOST:
            return "missed"


def _spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
