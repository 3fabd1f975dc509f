"""What became of a card, and why."""

from wette.engine.cards import Card
from wette.engine.dice import Dice
from wette.engine.goals import Joker, Total
from wette.engine.scoring import Fate, Outcome, Round
from wette.engine.table import Table
from wette.ui.i18n import plural, tr
from wette.ui.words.cards import card_name
from wette.ui.words.seats import seat_name


def points(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def card_label(card: Card) -> str:
    return f"{card_name(card)}, {points(card.points)}"


def dice_named(dice: Dice) -> str:
    return tr("Dice: {faces}.", faces=", ".join(map(str, dice)))


def verdict(table: Table, outcome: Outcome) -> str:
    if outcome.scorer is None:
        return tr("{name} loses it", name=seat_name(table, outcome.seat))
    name = seat_name(table, outcome.scorer)
    if outcome.fate is Fate.CAPTURED:
        return tr("{name} captures it", name=name)
    return tr("{name} wins it", name=name)


def reason(outcome: Outcome, dice: Dice) -> str:
    card, won = card_name(outcome.card), outcome.fate is Fate.WON
    match outcome.card.goal:
        case Joker() if won:
            return tr("Any dice will do")
        case Joker():
            return tr("A Joker goes to the thrower")
        case Total() if won:
            return tr("Made with a total of {total}", total=sum(dice))
        case Total():
            return tr("Missed with a total of {total}", total=sum(dice))
    return tr("{card}: made", card=card) if won else tr("{card}: missed", card=card)


def outcome_told(table: Table, settled: Round, outcome: Outcome) -> str:
    bet = tr("{name} bet {card}", name=seat_name(table, outcome.seat), card=card_name(outcome.card))
    why = reason(outcome, settled.dice)
    return f"{bet}. {why}. {verdict(table, outcome)}, {points(outcome.points)}."
