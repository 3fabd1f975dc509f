"""Reviews a game: how well each seat chose, its best move and its mistakes, and the luck.

`replay` goes through the moves. It has `luck` measure each throw, `verdicts` judge each decision
and `explanations` give the reason for each mistake, and returns the types in `report`.
"""

from wette.strategy.review.replay import review, review_next_round
from wette.strategy.review.report import Decision, Explanation, Moment, Review, ThrowLuck, Why
from wette.strategy.review.verdicts import judge

__all__ = [
    "Decision",
    "Explanation",
    "Moment",
    "Review",
    "ThrowLuck",
    "Why",
    "judge",
    "review",
    "review_next_round",
]
