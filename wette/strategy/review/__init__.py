"""A game looked back on: how much was luck, and what the decisions cost."""

from wette.strategy.review.report import Decision, Moment, Review, Swing
from wette.strategy.review.walk import review

__all__ = ["Decision", "Moment", "Review", "Swing", "review"]
