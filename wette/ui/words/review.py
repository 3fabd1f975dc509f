"""A review's findings in words."""

from wette.engine.dice import DICE, Dice
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.table import Table
from wette.strategy.review import Decision, Moment, Swing
from wette.strategy.steering import held_by
from wette.ui.i18n import decimal, tr
from wette.ui.words.coach import cards_text, faces_text
from wette.ui.words.seats import seat_name


def points_text(points: float, *, signed: bool = False) -> str:
    """An estimate, to one decimal."""
    sign = "" if not round(points, 1) else "−" if points < 0 else "+" * signed
    return sign + decimal(abs(points))


def luck_note() -> str:
    return tr("Luck is how many points the dice gave you, more or less than average dice would.")


def cost_note() -> str:
    return tr(
        "Cost is how many points better moves would have gained, judged only by what you could "
        "know. A good bluff costs nothing, even when it fails."
    )


def certainty_note() -> str:
    return tr("The scores are exact. Luck and cost are estimates.")


def moment_text(moment: Moment, table: Table) -> str:
    """What happened at any step of a review, and for a mistake the better move."""
    if isinstance(moment, Swing):
        return _swing_text(moment, table)
    return f"{_played_text(moment, table)} {verdict_text(moment, table)}"


def verdict_text(decision: Decision, table: Table) -> str:
    better, points = decision.better, points_text(decision.cost)
    if better is None:
        return tr("That was a sound move.")
    if isinstance(better, Bet):
        cards = _bet_text(better, table)
        return tr("{cards} was about {points} points better.", cards=cards, points=points)
    kept = _kept(decision.dice, better)
    if len(kept) == DICE:
        return tr("Stopping was about {points} points better.", points=points)
    if not kept:
        return tr("Re-rolling all five dice was about {points} points better.", points=points)
    faces = faces_text(kept)
    return tr("Keeping {faces} was about {points} points better.", faces=faces, points=points)


def _played_text(decision: Decision, table: Table) -> str:
    name, dice = seat_name(table, decision.seat), faces_text(decision.dice)
    if isinstance(decision.played, Bet):
        cards = _bet_text(decision.played, table)
        return tr("{name} bet {cards} on {dice}.", name=name, cards=cards, dice=dice)
    kept = _kept(decision.dice, decision.played)
    if len(kept) == DICE:
        return tr("{name} stopped at {dice}.", name=name, dice=dice)
    if not kept:
        return tr("{name} re-rolled all of {dice}.", name=name, dice=dice)
    return tr("{name} kept {faces} from {dice}.", name=name, faces=faces_text(kept), dice=dice)


def _swing_text(swing: Swing, table: Table) -> str:
    luck, dice = swing.luck[swing.seat], faces_text(swing.dice)
    values = {"name": seat_name(table, swing.seat), "dice": dice, "points": points_text(abs(luck))}
    if abs(luck) < 0.05:
        return tr("The dice came up {dice}, which changed little.", dice=dice)
    if luck > 0:
        return tr("The dice came up {dice}: about {points} points of luck for {name}.", **values)
    return tr("The dice came up {dice}: about {points} points of bad luck for {name}.", **values)


def _bet_text(bet: Bet, table: Table) -> str:
    deck = {card.id: card for card in table.deck}
    return cards_text(tuple(deck[card] for card in bet.cards))


def _kept(dice: Dice, choice: Reroll | Stand) -> Dice:
    return tuple(dice[position] for position in held_by(choice))
