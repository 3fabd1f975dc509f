"""A goal's exact odds, in words."""

from fractions import Fraction
from functools import lru_cache

import htpy as h
from htpy import Node

from wette.engine.goals import Goal, Joker
from wette.strategy.odds import opening_chance, throws_meeting
from wette.strategy.steering import THROWS
from wette.ui.i18n import decimal, tr
from wette.ui.pages.shared.parts import tip


@lru_cache(maxsize=64)
def can_be_met(goal: Goal) -> bool:
    return throws_meeting(goal) > 0


def odds(goal: Goal) -> Node:
    if isinstance(goal, Joker):
        return tip(tr("Any dice will do"), "star")
    if not can_be_met(goal):
        return tip(tr("Five dice can never do this."), "cross", "bad")
    ways = throws_meeting(goal)
    return h.ul(".odds")[
        h.li[h.b[_percent(opening_chance(goal))], " ", tr("with two re-rolls")],
        h.li[
            h.b[_percent(Fraction(ways, THROWS))],
            " ",
            tr("in one throw"),
            " ",
            h.small[tr("{ways} of {throws} throws", ways=ways, throws=THROWS)],
        ],
    ]


def _percent(chance: Fraction) -> str:
    """Only what is certain is 100%."""
    if chance == 1:
        return tr("{number}%", number=100)
    if chance > Fraction(9999, 10000):
        return tr(">{number}%", number=decimal(99.99, 2))
    return tr("{number}%", number=decimal(100 * float(chance), 2))
