"""A card's name."""

from wette.ui.words.goals import card_name

__all__ = ["card_name"]
