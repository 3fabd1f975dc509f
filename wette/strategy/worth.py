"""What a goal should be worth, for people who make their own cards."""

from wette.engine.goals import Goal, Joker
from wette.engine.scoring import CAPTURE_POINTS
from wette.formats.decks import MAX_POINTS
from wette.strategy.odds import opening_chance


def suggested_points(goal: Goal) -> int:
    """Points on the scale of the standard deck, whose values this curve passes through.

    A sure thing is worth 2. The straight line fits the likely goals; the odds against take over
    for long shots.
    """
    if isinstance(goal, Joker):
        return CAPTURE_POINTS
    chance = float(opening_chance(goal))
    if not chance:
        return MAX_POINTS
    miss = 1 - chance
    return min(MAX_POINTS, round(2 + 7.2 * miss + 0.45 * miss / chance))
