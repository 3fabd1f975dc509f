"""The texts of the coach, which shows a player their chances and suggests a move."""

from collections.abc import Mapping
from fractions import Fraction

from wette.engine.cards import Card
from wette.engine.dice import DICE, Dice, Positions
from wette.engine.moves import Bet
from wette.engine.table import Table
from wette.engine.view import View
from wette.strategy.coach import Advice, Reason
from wette.strategy.steering import held_by
from wette.ui.i18n import plural, tr
from wette.ui.words.goals import card_name, comma_list
from wette.ui.words.seats import seat_name


def percent(chance: float | Fraction) -> str:
    """Formats a chance as a whole percentage. Only an exact 0 or 1 is shown as 0% or 100%."""
    whole = round(100 * chance)
    if whole == 0 and chance > 0:
        return tr("<{number}%", number=1)
    if whole == 100 and chance < 1:
        return tr(">{number}%", number=99)
    return tr("{number}%", number=whole)


def chance_for(card: Card, chance: float | Fraction) -> str:
    """Returns "62% for 21 or more". The word keeps the chance apart from digits in the name."""
    return tr("{chance} for {card}", chance=percent(chance), card=card_name(card))


def chance_legend(view: View) -> str:
    """Returns the caption that explains the percentage on each card of a hand."""
    if view.seat == view.active:
        return tr("chance after your re-rolls")
    return tr("chance after {name} re-rolls", name=seat_name(view.table, view.active))


def hold_chances_text(held: Positions, chances: Mapping[Card, Fraction]) -> str:
    """Returns a sentence with the `chances` of the thrower's cards if the dice at `held` are held.

    The sentence names the move, because a re-roll can spoil a card that the dice already meet.
    """
    figures = ", ".join(
        chance_for(card, chance) if len(chances) > 1 else percent(chance)
        for card, chance in chances.items()
    )
    if len(held) == DICE:
        return tr("Your chance if you stop: {figures}", figures=figures)
    return plural(
        "Your chance if you re-roll {count} die: {figures}",
        "Your chance if you re-roll {count} dice: {figures}",
        DICE - len(held),
        figures=figures,
    )


def hint_text(advice: Advice, view: View) -> str:
    """Returns the suggested move and the reason for it, as one line."""
    if isinstance(advice.move, Bet):
        move = tr("Play {cards}.", cards=bet_text(advice.move, view.table))
    else:
        move = _hold_text(view.dice, held_by(advice.move))
    return f"{move} {_reason_text(advice, view)}"


def bet_text(bet: Bet, table: Table) -> str:
    """Names the cards of a bet, as in "Pair + Joker"."""
    deck = {card.id: card for card in table.deck}
    return " + ".join(card_name(deck[card]) for card in bet.cards)


def _hold_text(dice: Dice, held: Positions) -> str:
    """Returns the advice to hold the dice at the indices `held`, such as "Keep 5, 5"."""
    if len(held) == DICE:
        return tr("Stop here.")
    if not held:
        return tr("Re-roll all five dice.")
    return tr("Keep {faces}.", faces=faces_text(tuple(dice[at] for at in held)))


def faces_text(dice: Dice) -> str:
    """Lists faces in ascending order, as in "2, 2, 5"."""
    return comma_list(tuple(sorted(dice)))


def _reason_text(advice: Advice, view: View) -> str:
    """Returns the sentence that says why `advice` suggests its move, in the game `view`.

    The reason quotes no chance, which would be out of date once the player holds other dice.
    """
    values = {"card": card_name(advice.card), "name": seat_name(view.table, view.active)}
    values["own"] = card_name(advice.traded or advice.card)
    if advice.traded == advice.card and advice.reason is Reason.SPOIL_AT_A_RISK:
        return tr("You risk {own}, to spoil it for anyone who hid it too.", **values)
    if advice.traded == advice.card and advice.reason is not Reason.FOR_THE_WIN:
        return tr("You give up {own}, to spoil it for anyone who hid it too.", **values)
    return {
        Reason.SAFE: tr("{card} is safe points.", **values),
        Reason.WORTH_CHASING: tr("These dice are a good start for {card}.", **values),
        Reason.ALREADY_MET: tr("The dice already show {card}.", **values),
        Reason.RIDE_ALONG: tr("{name} may well throw {card} for you.", **values),
        Reason.SURPRISE: tr("It is a bluff: {name} will hardly expect {card}.", **values),
        Reason.SPARE: tr("It may fail, but you keep your other cards for better dice."),
        Reason.SACRIFICE: tr("{name} gets it for 1 point, but you save your good cards.", **values),
        Reason.LAST_CARD: tr("You have nothing else left."),
        Reason.BEST_CHANCE: tr("That is a good way to get {card}.", **values),
        Reason.SPOIL: tr("A hidden card may be {card}, and this can spoil it.", **values),
        Reason.DONE: tr("You have what you need."),
        Reason.OUT_OF_REACH: tr("No dice can make {card}.", **values),
        Reason.SPOIL_AT_A_RISK: tr(
            "You risk {own} to spoil {card}, which may be hidden.", **values
        ),
        Reason.SPOIL_AT_A_LOSS: tr(
            "You give up {own} to spoil {card}, which may be hidden.", **values
        ),
        Reason.KEEP_SPOILED: tr("You give up {own}, but {card}, if hidden, fails too.", **values),
        Reason.KEEP_MADE: tr("You give up {own} to be sure of {card}.", **values),
        Reason.GO_FOR_MORE: tr("You risk {own} to get {card} too.", **values),
        Reason.FOR_THE_WIN: tr("You may lose {own}, but only the win counts.", **values),
    }[advice.reason]
