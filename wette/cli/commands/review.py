"""`wette review FILE` prints each player's accuracy and best move, and the key moments."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

from wette.cli.files import read_game
from wette.cli.terminal import format_table, show
from wette.engine.table import Table
from wette.strategy.review import Decision, Moment, Review, review
from wette.strategy.slicing import finish
from wette.ui.words import review as words
from wette.ui.words.coach import percent
from wette.ui.words.seats import seat_name

HELP = "rate the players' decisions in a saved game"
BAR_WIDTH = 40  # The length of the highest score's bar, in characters.


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette review`: the file, `--moves` and `--json`."""
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument("--moves", action="store_true", help="judge every move, step by step")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(arguments: Namespace) -> None:
    """Prints the review of the saved game named on the command line, as text or JSON."""
    game = read_game(arguments.file)
    found = finish(review(game))
    if arguments.json:
        show(json.dumps(_json_data(found)))
    elif not game.settled:
        show("No round has been played to its end, so there is nothing to review yet.")
    else:
        if game.winner is None:
            show(f"Unfinished: {len(game.settled)} of {game.table.rounds} rounds played.")
        _show_report(found, game.table, arguments.moves)


def _json_data(found: Review) -> dict[str, object]:
    """Returns a review as the object that `wette review --json` prints.

    `scores` and `wins` (chances to win) go by seat, at the start and after each round. `accuracy`,
    from 0 to 100, and `luck` and `cost` (of mistakes), in points, go by seat. `mistakes` has an
    object for each, and `moments` the indexes of the moves that mattered most.
    """
    return {
        "scores": found.scores,
        "wins": [[round(chance, 3) for chance in seats] for seats in found.wins],
        "accuracy": found.accuracy,
        "luck": [round(points, 2) for points in found.luck],
        "cost": [round(points, 2) for points in found.cost],
        "mistakes": list(map(_mistake_data, found.mistakes)),
        "moments": [moment.move for moment in found.moments],
    }


def _mistake_data(mistake: Decision) -> dict[str, object]:
    """Returns a mistake as JSON data.

    `move`, `round` and `seat` are indexes from 0, and `played` and `better` moves in notation.
    `cost` is the points lost, and `why` the name of the reason.
    """
    return {
        "move": mistake.move,
        "round": mistake.round,
        "seat": mistake.seat,
        "played": str(mistake.played),
        "better": str(mistake.better),
        "cost": round(mistake.cost, 2),
        "why": mistake.explanation and mistake.explanation.why.value,
    }


def _show_report(found: Review, table: Table, every_move: bool) -> None:
    """Prints the review `found`: the scores by round, accuracies, best moves and key moments.

    `table` gives the players and the deck. With `every_move`, a verdict on each move is printed
    too.
    """
    names = [seat_name(table, seat) for seat in range(len(table.seats))]
    show("Scores after each round", *_score_chart(found, names), "")
    if found.wins:
        chances = " ".join(percent(first) for first, _ in found.wins[1:])
        show(f"{names[0]}’s chance to win after each round", chances, "")
    rows = list(zip(found.scores[-1], found.accuracy, names, strict=True))
    show(*format_table(("Score", "Accuracy", "Player"), rows), words.accuracy_explanation(), "")
    if found.best_moves:
        show("The best moves", *_moment_lines(found.best_moves, table), "")
    if every_move:
        show("Move by move", *_moment_lines(found.steps, table), "")
    show("The moments that mattered", *_moment_lines(found.moments, table))


def _score_chart(found: Review, names: list[str]) -> list[str]:
    """Returns the lines of a table with each seat's score after each round, a bar and its name.

    `found` is the game's review, and `names` go by seat. The bar shows the latest score.
    """
    rows, highest = [], max(*found.scores[-1], 1)
    for name, *scores in zip(names, *found.scores[1:], strict=True):
        bar = "#" * round(BAR_WIDTH * scores[-1] / highest)
        rows.append([*scores, f"{bar:{BAR_WIDTH}}  {name}"])
    return format_table([*map(str, range(1, len(found.scores))), ""], rows)


def _moment_lines(moments: Iterable[Moment], table: Table) -> Iterator[str]:
    """Yields a line for each reviewed decision or throw: its round, its move and the verdict.

    `table` gives the players and the deck.
    """
    for moment in moments:
        when = f"Round {moment.round + 1}, move {moment.move + 1}"
        if isinstance(moment, Decision):
            when += f", dice {' '.join(map(str, moment.dice))}"
        parts = words.moment_text(moment, table), words.evidence_text(moment), _estimate(moment)
        yield f"  {when}: {' '.join(filter(None, parts))}"


def _estimate(moment: Moment) -> str:
    """Returns in brackets a throw's luck or a mistake's cost, which the app leaves out, or ""."""
    if not isinstance(moment, Decision):
        return f"(about {moment.luck[moment.seat]:+z.1f} points)"
    if moment.explanation and moment.explanation.wins:
        old, new = map(percent, moment.explanation.wins)
        return f"(chance to win: {new} instead of {old})"
    return f"(about {moment.cost:.1f} points)" if moment.better else ""
