"""The texts of a game's review, in words that a child can read."""

from wette.engine.dice import DICE, Dice
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.scoring import Fate
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.coach import Grounds, Reason
from wette.strategy.evaluation import Choice
from wette.strategy.review import Decision, Explanation, Moment, ThrowLuck, Why
from wette.strategy.steering import held_by
from wette.ui.i18n import tr
from wette.ui.words.coach import bet_text, chance_for, faces_text, percent
from wette.ui.words.goals import card_name
from wette.ui.words.seats import seat_name

_LITTLE_LUCK = 0.3  # in points


def accuracy_explanation() -> str:
    return tr("Accuracy goes from 0 to 100. Only your choices count, and not your luck.")


def accuracy_praise(accuracy: int) -> str:
    """Returns a kind word for a person with this accuracy."""
    if accuracy >= 90:
        return tr("Brilliant!")
    if accuracy >= 75:
        return tr("Well played!")
    return tr("Getting there!") if accuracy >= 55 else tr("Keep trying!")


def win_chance_explanation() -> str:
    return tr("Who would win from there, if both played perfectly.")


def moment_text(moment: Moment, table: Table) -> str:
    """Describes one step of a review: a throw and its luck, or a move and the verdict on it."""
    if isinstance(moment, ThrowLuck):
        return _swing_text(moment, table)
    return f"{_played_text(moment, table)} {_verdict_text(moment, table)}"


def _verdict_text(decision: Decision, table: Table) -> str:
    """Returns a review's verdict on a move: praise, or after a mistake the better move and why.

    A move is praised only if a mistake was possible.
    """
    if decision.better and decision.explanation:
        better = _better_text(decision.better, decision.dice, table)
        return f"{better} {_why_text(decision.explanation, decision.better)}"
    if decision.forced:
        return tr("There was no other card left.")
    if decision.grounds:
        return _praise_text(decision.grounds, decision.seat)
    return tr("It hardly mattered here.")


def _praise_text(grounds: Grounds, seat: int) -> str:
    """Says what was good about a move. The commonest praise differs from one seat to the next."""
    card = card_name(grounds.card)
    match grounds.reason:
        case Reason.SAFE:
            return tr("Those were safe points!")
        case Reason.WORTH_CHASING:
            return tr("Those dice were a good start!")
        case Reason.ALREADY_MET:
            return (
                tr("That fitted the dice. Well spotted!"),
                tr("Sharp eyes: the dice already showed it!"),
                tr("Just the card for those dice!"),
            )[seat % 3]
        case Reason.RIDE_ALONG:
            return tr("Clever: the re-rolls could well help!")
        case Reason.SURPRISE:
            return tr("What a sly bluff!")
        case Reason.SPARE | Reason.SACRIFICE:
            return tr("Smart: that saved the other cards for better dice!")
        case Reason.BEST_CHANCE | Reason.GO_FOR_MORE:
            return tr("That was a good way to go for {card}!", card=card)
        case Reason.SPOIL | Reason.SPOIL_AT_A_RISK | Reason.SPOIL_AT_A_LOSS | Reason.KEEP_SPOILED:
            return tr("Sly: that was bad news for anyone hiding {card}!", card=card)
        case Reason.DONE | Reason.KEEP_MADE:
            return tr("That made sure of {card}!", card=card)
        case Reason.LAST_CARD | Reason.OUT_OF_REACH | Reason.FOR_THE_WIN:
            return tr("That was a good move!")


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
    if verdict.grounds:
        return tr("Yes, that is a good move!")
    return f"{_verdict_text(verdict, view.table)} {evidence_text(verdict)}".strip()


def _why_text(explanation: Explanation, better: Choice) -> str:
    """Returns the sentence that tells a player why the move `better` beats the one played."""
    values = {
        "played": card_name(explanation.played.card),
        "card": card_name(explanation.better.card),
    }
    match explanation.why:
        case Why.LIKELIER if explanation.played.card == explanation.better.card:
            return tr("That gives {card} a better chance.", **values)
        case Why.LIKELIER:
            return tr("That was more likely to score.")
        case Why.RICHER:
            return tr("That brings more points.")
        case Why.EXPOSED:
            return tr("{played} fitted, but was easy to roll away.", **values)
        case Why.SPOILS if isinstance(better, Bet):
            return tr("Then it is easier to spoil {card}, if someone hid it.", **values)
        case Why.SPOILS:
            return tr("That could spoil {card}, if someone hid it.", **values)
        case Why.SAVES:
            return tr("{played} was worth keeping for a later round.", **values)
        case Why.WINS:
            return tr("With this score, only the win counted, and not the points.")


def evidence_text(moment: Moment) -> str:
    """Returns the chances behind the reason for a mistake, or "" if it does not rest on any."""
    explanation = moment.explanation if isinstance(moment, Decision) else None
    if explanation is None or explanation.why not in (Why.LIKELIER, Why.EXPOSED, Why.SPOILS):
        return ""
    old, new = percent(explanation.played.chance), percent(explanation.better.chance)
    if explanation.why is Why.SPOILS:
        return tr("Its chance falls from {old} to {new}.", old=old, new=new)
    if explanation.played.card == explanation.better.card:
        return tr("The chance: {new} instead of {old}.", old=old, new=new)
    chances = (chance_for(*one) for one in (explanation.better, explanation.played))
    return tr("The chances: {figures}.", figures=", ".join(chances))


def hindsight_text(moment: Moment, view: View) -> str:
    """Returns a sentence if a card scored although its chance is what made the move a mistake.

    Without it, a player who remembers winning those points takes the verdict for wrong.
    """
    explanation = moment.explanation if isinstance(moment, Decision) else None
    if explanation is None or explanation.why not in (Why.LIKELIER, Why.EXPOSED):
        return ""
    card, outcomes = explanation.played.card, view.settled[moment.round].outcomes
    if any((o.seat, o.card, o.fate) == (moment.seat, card, Fate.WON) for o in outcomes):
        return tr("This time, {card} scored anyway!", card=card_name(card))
    return ""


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
    values = {"name": seat_name(table, swing.seat), "dice": dice}
    if abs(luck) < _LITTLE_LUCK:
        return tr("The dice came up {dice}, which changed little.", dice=dice)
    if luck > 0:
        return tr("The dice came up {dice}. That was lucky for {name}!", **values)
    return tr("The dice came up {dice}. Bad luck for {name}!", **values)


def _held_faces(dice: Dice, choice: Reroll | Stand) -> Dice:
    return tuple(dice[position] for position in held_by(choice))
