"""Suggests the points of a card, for people who make their own."""

from wette.engine.goals import Goal, Joker
from wette.engine.scoring import CAPTURE_POINTS
from wette.formats.decks import MAX_POINTS
from wette.strategy.odds import opening_chance


def suggested_points(goal: Goal) -> int:
    """Returns fair points for a card with this goal, by a formula that gives the standard deck's.

    A goal that is always met gets 2. The term that is linear in the chance of a miss fits the
    likely goals, and the term in the odds against takes over for long shots.
    """
    if isinstance(goal, Joker):
        return CAPTURE_POINTS
    hit = float(opening_chance(goal))
    if not hit:
        return MAX_POINTS
    miss = 1 - hit
    return min(MAX_POINTS, round(2 + 7.2 * miss + 0.45 * miss / hit))
