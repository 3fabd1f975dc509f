"""Reviews a game: how much of it was luck, and what each decision cost.

`replay` goes through the moves. It has `luck` measure each throw and `explanations` give the
reason for each mistake, and returns the types in `report`.
"""

from wette.strategy.review.replay import judge, review
from wette.strategy.review.report import Decision, Explanation, Moment, Review, ThrowLuck, Why

__all__ = ["Decision", "Explanation", "Moment", "Review", "ThrowLuck", "Why", "judge", "review"]
