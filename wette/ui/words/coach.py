"""The coach's chances and hints in words."""

from fractions import Fraction

from wette.engine.cards import Cards
from wette.engine.dice import DICE, Dice, Positions
from wette.engine.moves import Bet
from wette.engine.view import View
from wette.strategy.coach import Assumption, Hint, Reason
from wette.ui.i18n import tr
from wette.ui.words.cards import card_name
from wette.ui.words.goals import listed
from wette.ui.words.seats import seat_name


def percent(chance: float | Fraction) -> str:
    """In whole numbers, but 0% and 100% only for what is impossible or certain."""
    whole = round(100 * chance)
    if whole == 0 and chance > 0:
        return tr("<{number}%", number=1)
    if whole == 100 and chance < 1:
        return tr(">{number}%", number=99)
    return tr("{number}%", number=whole)


def assumption_text(assumption: Assumption, view: View) -> str:
    name = seat_name(view.table, view.active)
    match assumption:
        case Assumption.YOU_CHASE:
            return tr("Your chances if you re-roll for that card alone.")
        case Assumption.THEY_CHASE_BEST:
            return tr("Your chances if {name} goes for their best card and ignores you.", name=name)
        case Assumption.THEY_CHASE_SHOWN:
            return tr("Your chances if {name} goes for the card shown and ignores you.", name=name)


def hold_chances_text(view: View, chances: tuple[float, ...]) -> str:
    """The line for `coach.hold_chances`."""
    named = {card_name(card): chance for card, chance in zip(view.shown, chances, strict=True)}
    return " ".join(
        tr("{card} with these dice held: {chance}.", card=name, chance=percent(chance))
        for name, chance in named.items()
    )


def hint_text(hint: Hint, view: View) -> str:
    """The move and its reason, in one line."""
    move = bet_text(hint.cards) if isinstance(hint.move, Bet) else hold_text(view.dice, hint.held)
    return f"{move} {reason_text(hint, view)}"


def bet_text(cards: Cards) -> str:
    return tr("Play {cards}.", cards=cards_text(cards))


def cards_text(cards: Cards) -> str:
    return " + ".join(map(card_name, cards))


def hold_text(dice: Dice, held: Positions) -> str:
    if len(held) == DICE:
        return tr("Stop here.")
    if not held:
        return tr("Re-roll all five dice.")
    return tr("Keep {faces}.", faces=faces_text(tuple(dice[at] for at in held)))


def faces_text(dice: Dice) -> str:
    return listed(tuple(sorted(dice)))


def reason_text(hint: Hint, view: View) -> str:
    values = {
        "card": card_name(hint.cards[0]),
        "chance": percent(hint.chance),
        "name": seat_name(view.table, view.active),
    }
    return {
        Reason.SAFE: tr("{card} is safe points.", **values),
        Reason.WORTH_CHASING: tr("{card} has a chance of {chance} and is worth a try.", **values),
        Reason.ALREADY_MET: tr("The dice already show {card}.", **values),
        Reason.RIDE_ALONG: tr("{name} may well throw {card} for you.", **values),
        Reason.SURPRISE: tr("It is a bluff: {name} will hardly expect {card}.", **values),
        Reason.SPARE: tr("It may fail, but you keep your other cards for better dice."),
        Reason.SACRIFICE: tr("{name} gets it for 1 point, but you save your good cards.", **values),
        Reason.LAST_CARD: tr("You have nothing else left."),
        Reason.BEST_CHANCE: tr("That gives {card} a chance of {chance}.", **values),
        Reason.SPOIL: tr("That may spoil a hidden card, and {card} still has {chance}.", **values),
        Reason.DONE: tr("You have what you need."),
        Reason.NOTHING_TO_GAIN: tr("A re-roll would risk more than it could win."),
    }[hint.reason]
