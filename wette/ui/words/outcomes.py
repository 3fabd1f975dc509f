"""Describes cards and their outcomes: who won, captured or lost a card, and why."""

from wette.engine.cards import Card
from wette.engine.dice import Dice
from wette.engine.goals import Joker, Total
from wette.engine.scoring import Fate, Outcome, Round
from wette.engine.table import Table
from wette.ui.i18n import plural, tr
from wette.ui.words.goals import card_name, comma_list
from wette.ui.words.seats import seat_name
from wette.ui.words.story import card_story


def points(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def card_label(card: Card) -> str:
    """Returns what a screen reader says for a card, such as "Pair, 2 points"."""
    return f"{card_name(card)}, {points(card.points)}"


def dice_label(dice: Dice) -> str:
    """Returns the sentence that tells a screen reader what the dice show."""
    return tr("Dice: {faces}.", faces=comma_list(dice))


def verdict(table: Table, outcome: Outcome) -> str:
    """Returns who gets a card at the end of a round, as in "Ada captures it from Bo"."""
    owner = seat_name(table, outcome.seat)
    if outcome.scorer is None:
        return tr("{name} loses it", name=owner)
    if outcome.fate is Fate.CAPTURED:
        return tr(
            "{name} captures it from {owner}", name=seat_name(table, outcome.scorer), owner=owner
        )
    return tr("{name} wins it", name=owner)


def reason(outcome: Outcome, dice: Dice) -> str:
    """Returns whether a round's final `dice` met a bet card, as in "Missed with a total of 19"."""
    won = outcome.fate is Fate.WON
    match outcome.card.goal:
        case Joker():
            return tr("Any dice will do") if won else tr("A Joker goes to the thrower")
        case Total() if won:
            return tr("Made with a total of {total}", total=sum(dice))
        case Total():
            return tr("Missed with a total of {total}", total=sum(dice))
    return tr("Made") if won else tr("Missed")


def bet_label(table: Table, seat: int, card: Card) -> str:
    return tr("{name} bet {card}", name=seat_name(table, seat), card=card_name(card))


def made_cards(table: Table, dice: Dice) -> list[str]:
    """Returns the names of the deck's cards that the dice meet, best first, without the Joker."""
    met = (card for card in table.deck if card.goal.matching_dice(dice))
    return list(dict.fromkeys(map(card_name, sorted(met, key=lambda card: -card.points))))


def outcome_announcement(table: Table, past: Round, index: int) -> str:
    """Returns all that a screen reader announces about the card at `past.outcomes[index]`."""
    outcome = past.outcomes[index]
    story = card_story(table, past, index)
    return (
        f"{bet_label(table, outcome.seat, outcome.card)}. {reason(outcome, past.dice)}. "
        f"{story}{' ' * bool(story)}{verdict(table, outcome)}, {points(outcome.points)}."
    )
