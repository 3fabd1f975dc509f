"""A card's name, made from its goal unless it has its own."""

from wette.engine.cards import Card
from wette.ui.words.goals import goal_name


def card_name(card: Card) -> str:
    return card.name or goal_name(card.goal)
