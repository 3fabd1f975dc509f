"""Where a hand stands in its game. It counts the rounds by the cards that were played."""

from dataclasses import replace

from wette.engine.cards import Cards
from wette.formats.hands import Hand


def round_number(hand: Hand) -> int:
    return min(len(hand.played) // hand.rules.sets + 1, hand.rounds)


def due(hand: Hand) -> int:
    """How many cards to lay in this round: none once the game is over."""
    return max(0, min(hand.rules.sets, hand.rounds * hand.rules.sets - len(hand.played)))


def cards_named(hand: Hand, ids: tuple[str, ...]) -> Cards:
    return tuple(card for name in ids for card in hand.deck if card.id == name)


def cleared(hand: Hand, played: tuple[str, ...]) -> Hand:
    """With nothing on the table, and all but these cards in the hand."""
    return replace(hand, played=played, laid=(), turned=False)


def corrected(hand: Hand, card: str) -> Hand:
    """One more of that card is played, or none if all were."""
    if hand.played.count(card) < hand.rules.sets:
        return cleared(hand, (*hand.played, card))
    return cleared(hand, tuple(other for other in hand.played if other != card))
