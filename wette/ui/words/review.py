"""The texts of a game's review, which judges each move and measures each player's luck."""

from wette.engine.dice import DICE, Dice
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.evaluation import Choice
from wette.strategy.review import Decision, Explanation, Moment, ThrowLuck, Why
from wette.strategy.steering import held_by
from wette.ui.i18n import decimal, tr
from wette.ui.words.coach import bet_text, faces_text, percent
from wette.ui.words.goals import card_name
from wette.ui.words.seats import seat_name


def points_text(points: float, *, signed: bool = False) -> str:
    """Formats estimated points to one decimal. With `signed`, a positive number gets a plus."""
    sign = "" if not round(points, 1) else "−" if points < 0 else "+" * signed
    return sign + decimal(abs(points))


def luck_explanation() -> str:
    return tr("Luck is how many points the dice gave you, more or less than average dice would.")


def cost_explanation() -> str:
    """Returns the text that explains "cost", the points lost by mistakes, in a game's review."""
    return tr(
        "Cost is how many points better moves would have gained, judged only by what you could "
        "know. A good bluff costs nothing, even when it fails."
    )


def win_chance_explanation() -> str:
    return tr("Who would win from there, if both played perfectly.")


def accuracy_explanation() -> str:
    return tr("The scores are exact. Luck and cost are estimates.")


def moment_text(moment: Moment, table: Table) -> str:
    """Describes one step of a review: a throw and its luck, or a move and the verdict on it."""
    if isinstance(moment, ThrowLuck):
        return _swing_text(moment, table)
    return f"{_played_text(moment, table)} {_verdict_text(moment, table)}"


def _verdict_text(decision: Decision, table: Table) -> str:
    """Returns a review's verdict on a move: after a mistake, the better move, why, and the cost.

    A move is praised only if a mistake was possible.
    """
    if decision.better and decision.explanation:
        better = _better_text(decision.better, decision.dice, table)
        return f"{better} {_why_text(decision.explanation)} {_cost_text(decision)}"
    if decision.forced:
        return tr("There was no other card left.")
    return tr("That was a sound move.") if decision.mattered else tr("It hardly mattered here.")


def retry_text(view: View, verdict: Decision | None) -> str:
    """Returns what the mascot says while a player retries a move, in the position `view`.

    That is a question while `verdict` is None, and then the verdict on the new move.
    """
    name = seat_name(view.table, view.active if view.seat is None else view.seat)
    if verdict is None and view.shown:
        return tr("Try it again for {name}. Which dice would you keep?", name=name)
    if verdict is None:
        thrower = seat_name(view.table, view.active)
        return tr(
            "Try it again for {name}. {thrower} throws. What would you bet?",
            name=name,
            thrower=thrower,
        )
    if verdict.better and verdict.explanation:
        return (
            f"{_better_text(verdict.better, view.dice, view.table)} "
            f"{_why_text(verdict.explanation)}"
        )
    return tr("Yes, that is a good move!") if verdict.mattered else tr("It hardly mattered here.")


def _why_text(explanation: Explanation) -> str:
    """Returns the sentence that tells a player why another move was better than the one played."""
    values = {
        "played": card_name(explanation.played.card),
        "card": card_name(explanation.better.card),
        "old": percent(explanation.played.chance),
        "new": percent(explanation.better.chance),
    }
    match explanation.why:
        case Why.LIKELIER if explanation.played.card == explanation.better.card:
            return tr("It gives {card} a chance of {new} instead of {old}.", **values)
        case Why.LIKELIER:
            return tr("{card} had a chance of {new}, and {played} only {old}.", **values)
        case Why.RICHER:
            return tr("{card} brings more points, and had a chance of {new}.", **values)
        case Why.EXPOSED:
            return tr(
                "{played} fitted, but re-rolls could spoil it: it had {old}, and {card} {new}.",
                **values,
            )
        case Why.SPOILS:
            return tr(
                "A hidden card could well be {card}, and its chance drops from {old} to {new}.",
                **values,
            )
        case Why.SAVES:
            return tr("{played} was worth keeping for a later round.", **values)
        case Why.WINS:
            return tr("With this score, only the win counted, and not the points.")


def _cost_text(decision: Decision) -> str:
    """Says what a mistake cost: in points, or in the chance to win if that was the measure."""
    if decision.explanation and decision.explanation.wins:
        old, new = map(percent, decision.explanation.wins)
        return tr("The chance to win: {new} instead of {old}.", old=old, new=new)
    return tr("That is about {points} points.", points=points_text(decision.cost))


def _better_text(better: Choice, dice: Dice, table: Table) -> str:
    """Returns a sentence that names the `better` move, such as "Keeping 5, 5 was better."

    `dice` are the faces before the move, and `table` has the deck.
    """
    if isinstance(better, Bet):
        return tr("{cards} was better.", cards=bet_text(better, table))
    held = _held_faces(dice, better)
    if len(held) == DICE:
        return tr("Stopping was better.")
    if not held:
        return tr("Re-rolling all five dice was better.")
    return tr("Keeping {faces} was better.", faces=faces_text(held))


def _played_text(decision: Decision, table: Table) -> str:
    """Names the move that was played. It omits the dice, which are shown beside the text."""
    name = seat_name(table, decision.seat)
    if isinstance(decision.played, Bet):
        return tr("{name} bet {cards}.", name=name, cards=bet_text(decision.played, table))
    held = _held_faces(decision.dice, decision.played)
    if len(held) == DICE:
        return tr("{name} stopped.", name=name)
    if not held:
        return tr("{name} re-rolled all five dice.", name=name)
    return tr("{name} kept {faces}.", name=name, faces=faces_text(held))


def _swing_text(swing: ThrowLuck, table: Table) -> str:
    """Describes a throw, and the luck of the seat that it affected most."""
    luck, dice = swing.luck[swing.seat], faces_text(swing.dice)
    values = {"name": seat_name(table, swing.seat), "dice": dice, "points": points_text(abs(luck))}
    if abs(luck) < 0.05:
        return tr("The dice came up {dice}, which changed little.", dice=dice)
    if luck > 0:
        return tr("The dice came up {dice}: about {points} points of luck for {name}.", **values)
    return tr("The dice came up {dice}: about {points} points of bad luck for {name}.", **values)


def _held_faces(dice: Dice, choice: Reroll | Stand) -> Dice:
    return tuple(dice[position] for position in held_by(choice))
