"""`wette review FILE` tells how much of a game was luck, and what the decisions cost."""

import argparse
import json
from collections.abc import Iterable, Iterator

from wette.cli.columns import columns
from wette.cli.files import read_game
from wette.cli.terminal import show
from wette.engine.table import Table
from wette.strategy.review import Decision, Moment, Review, review
from wette.strategy.slicing import finish
from wette.ui.words import review as words
from wette.ui.words.coach import percent
from wette.ui.words.seats import seat_name

BAR = 40  # characters for the highest score


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("review", help="find the luck and the mistakes in a saved game")
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument("--moves", action="store_true", help="judge every move, step by step")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    game = read_game(arguments.file)
    if arguments.json:
        show(json.dumps(_data(finish(review(game)))))
        return
    if not game.settled:
        show("No round has been played to its end, so there is nothing to review yet.")
        return
    if game.winner is None:
        show(f"Unfinished: {len(game.settled)} of {game.table.rounds} rounds played.")
    for line in _report(finish(review(game)), game.table, arguments.moves):
        # The page's marks around a right-to-left name mean nothing to a terminal.
        show(line.replace("\u2068", "").replace("\u2069", ""))


def _data(found: Review) -> dict[str, object]:
    return {
        "scores": found.scores,
        "wins": [[round(chance, 3) for chance in seats] for seats in found.wins],
        "luck": [round(points, 2) for points in found.luck],
        "cost": [round(points, 2) for points in found.cost],
        "mistakes": list(map(_mistake_data, found.mistakes)),
        "moments": [moment.move for moment in found.moments],
    }


def _mistake_data(mistake: Decision) -> dict[str, object]:
    return {
        "move": mistake.move,
        "round": mistake.round,
        "seat": mistake.seat,
        "played": str(mistake.played),
        "better": str(mistake.better),
        "cost": round(mistake.cost, 2),
        "why": mistake.lesson and mistake.lesson.why.value,
    }


def _report(found: Review, table: Table, every_move: bool) -> Iterator[str]:
    names = [seat_name(table, seat) for seat in range(len(table.seats))]
    yield "Scores after each round"
    yield from _scores(found, names)
    if found.wins:
        chances = " ".join(percent(first) for first, _ in found.wins[1:])
        yield from ("", f"{names[0]}’s chance to win after each round", chances)
    yield ""
    yield from _totals(found, names)
    if every_move:
        yield from ("", "Move by move", *_told(found.steps, table))
    yield from ("", "The moments that mattered", *_told(found.moments, table))
    yield from ("", words.certainty_note(), words.luck_note(), words.cost_note())


def _scores(found: Review, names: list[str]) -> Iterator[str]:
    rows = [[*map(str, range(1, len(found.scores))), ""]]
    top = max(*found.scores[-1], 1)
    for name, scores in zip(names, zip(*found.scores[1:], strict=True), strict=True):
        rows.append([*map(str, scores), f"{'#' * round(BAR * scores[-1] / top):{BAR}}  {name}"])
    return columns(rows)


def _totals(found: Review, names: list[str]) -> Iterator[str]:
    rows = [("Score", "Luck", "Cost", "Player")]
    for score, luck, cost, name in zip(
        found.scores[-1], found.luck, found.cost, names, strict=True
    ):
        rows.append((str(score), f"{luck:+z.1f}", f"{cost:.1f}", name))
    return columns(rows)


def _told(moments: Iterable[Moment], table: Table) -> Iterator[str]:
    for moment in moments:
        place = f"Round {moment.round + 1}, move {moment.move + 1}"
        if isinstance(moment, Decision):
            place += f", dice {' '.join(map(str, moment.dice))}"
        yield f"  {place}: {words.moment_text(moment, table)}"
