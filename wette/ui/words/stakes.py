"""Works out what is at stake while the thrower steers, and puts it into words.

It uses only what anyone at the table knows, so the result says nothing of a face-down card.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from wette.engine.cards import Card
from wette.engine.dice import DICE, FACES, Dice
from wette.engine.goals import Goal, Joker, meets
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.i18n import tr
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import seat_name


class Stake(NamedTuple):
    """A card that the dice meet, and that someone other than the thrower may have laid."""

    card: Card
    seats: tuple[int, ...]  # those who held it at the start of the round, in rising order
    safe: bool  # The held dice meet it however the others fall.


def stakes(view: View, held: Collection[int]) -> tuple[Stake, ...]:
    """Returns the cards at stake, the most valuable first. `held` has the held dice's positions.

    Nothing is at stake until the thrower's bet is face up. A Joker never is, as it ignores dice.
    """
    return tuple(
        Stake(card, seats, is_safe(card, view.dice, held))
        for card, seats in _possible_bets(view)
        if can_be_spoiled(card, view.dice)
    )


def rolled_away_text(view: View) -> str:
    """Names the possible bets that the first throw met and the dice now miss, or returns "".

    People mostly hide what fits the first throw, so these are the thrower's reason to stop.
    """
    names = ", ".join(
        card_name(card)
        for card, _ in (_possible_bets(view) if view.rerolls else ())
        if can_be_spoiled(card, view.rolls[0]) and not can_be_spoiled(card, view.dice)
    )
    return names and tr("Rolled away so far: {cards}.", cards=names)


def _possible_bets(view: View) -> Iterator[tuple[Card, tuple[int, ...]]]:
    """Yields each card that may lie face down during the steering, with the seats that held it."""
    if not view.shown:
        return
    others = (seat for seat in range(len(view.table.seats)) if seat != view.active)
    hands = {seat: {card.id for card in view.hand(seat)} for seat in others}
    for card in sorted(view.table.deck, key=lambda card: -card.points):
        if seats := tuple(seat for seat in hands if card.id in hands[seat]):
            yield card, seats


def can_be_spoiled(card: Card, dice: Dice) -> bool:
    """Tells whether the dice meet a card that depends on them, which a Joker does not."""
    return not isinstance(card.goal, Joker) and meets(dice, card.goal)


def is_safe(card: Card, dice: Dice, held: Collection[int]) -> bool:
    """Tells whether a card is met after every re-roll that leaves out the dice at `held`."""
    return _is_certain(card.goal, tuple(sorted(dice[position] for position in held)))


@lru_cache(maxsize=256)
def _is_certain(goal: Goal, kept: Dice) -> bool:
    throws = combinations_with_replacement(FACES, DICE - len(kept))  # No goal depends on order.
    return all(meets(kept + thrown, goal) for thrown in throws)


def stake_label(table: Table, stake: Stake) -> str:
    """Returns what a screen reader says for one card at stake."""
    names = ", ".join(seat_name(table, seat) for seat in stake.seats)
    if stake.safe:
        return tr("{card} ({names}): safe.", card=card_label(stake.card), names=names)
    return tr("{card} ({names}): shaky.", card=card_label(stake.card), names=names)


def stakes_sentence(view: View, held: Collection[int]) -> str:
    """Tells a screen reader what is at stake, or returns "" while nobody steers."""
    labels = " ".join(stake_label(view.table, stake) for stake in stakes(view, held))
    if labels:
        now = tr("At stake: {cards}", cards=labels)
    else:
        now = tr("Nothing to spoil: no hidden card fits these dice.") if view.shown else ""
    return f"{now} {rolled_away_text(view)}".strip()
