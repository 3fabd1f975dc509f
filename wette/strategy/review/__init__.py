"""A game looked back on: how much was luck, and what the decisions cost."""

from wette.strategy.review.report import Decision, Explanation, Moment, Review, Swing, Why
from wette.strategy.review.walk import judged, review

__all__ = ["Decision", "Explanation", "Moment", "Review", "Swing", "Why", "judged", "review"]
