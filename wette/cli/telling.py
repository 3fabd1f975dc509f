"""Tells what happens in a game as lines of text, for `wette replay` and `wette play`.

`names` is always what `seat_names` returns.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from wette.engine.dice import Dice, Positions
from wette.engine.scoring import Fate, Round
from wette.engine.table import Table
from wette.engine.text import isolate
from wette.engine.view import View
from wette.formats.names import player_key
from wette.ui.words.goals import card_name

# How a card's outcome is put into words.
_FATES = {
    Fate.WON: "won for {points}",
    Fate.CAPTURED: "captured by {thrower} for {points}",
    Fate.LOST: "missed",
}


def seat_names(table: Table) -> list[str]:
    """Returns each seat's name. Its colour replaces a blank name, and follows a shared one."""
    counts = Counter(player_key(seat.name) for seat in table.seats)
    return [
        f"{isolate(seat.name)} ({seat.colour})"
        if seat.name and counts[player_key(seat.name)] > 1
        else isolate(seat.name) or seat.colour.title()
        for seat in table.seats
    ]


def throw_line(number: int, thrower: str, dice: Dice) -> str:
    """Tells the throw that opens a round, whose `number` counts from 1."""
    return f"Round {number}: {thrower} throws {format_dice(dice)}"


def reroll_line(positions: Positions, before: Dice, after: Dice) -> str:
    thrown = format_dice(before[position] for position in sorted(positions))
    return f"  re-rolls {thrown} and has {format_dice(after)}"


def outcome_lines(settled: Round, names: list[str]) -> Iterator[str]:
    """Yields a line for each card of a settled round."""
    for outcome in settled.outcomes:
        fate = _FATES[outcome.fate].format(thrower=names[settled.active], points=outcome.points)
        yield f"  {names[outcome.seat]}: {card_name(outcome.card)}, {fate}"


def scores_line(scores: tuple[int, ...], names: list[str]) -> str:
    return "Scores: " + ", ".join(map("{} {}".format, names, scores))


def ending_line(view: View, names: list[str]) -> str:
    """Tells who has won, or how far an unfinished game has got."""
    if view.winner is None:
        return f"Unfinished: {len(view.settled)} of {view.table.rounds} rounds played."
    if view.scores.count(max(view.scores)) > 1:
        return f"{names[view.winner]} wins the tie, having thrown more recently."
    return f"{names[view.winner]} wins."


def format_dice(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
