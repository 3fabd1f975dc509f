"""Tests which dice meet each kind of goal."""

from collections import Counter
from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.playing import GOALS, STANDARD, seeded
from wette.engine.goals import Groups, Joker, Only, Run, Show, Total, meets

ROLLS = list(combinations_with_replacement(range(1, 7), 5))


def cards_met(*dice):
    """Returns the ids of the standard cards that these dice meet."""
    return {card.id for card in STANDARD if meets(dice, card.goal)}


def test_a_doubled_face_does_not_confuse_a_straight():
    assert "small_straight" in cards_met(2, 3, 3, 4, 5)
    assert "small_straight" not in cards_met(1, 2, 3, 3, 5)


def test_four_and_one_is_no_full_house():
    assert "full_house" not in cards_met(2, 2, 2, 2, 5)
    assert "full_house" in cards_met(2, 2, 2, 5, 5)


def test_who_can_do_more_can_do_less():
    assert cards_met(3, 3, 3, 3, 3) == {"joker", "pair", "two_pairs", "three", "four", "full_house"}
    assert cards_met(6, 2, 4, 3, 5) == {"joker", "small_straight", "large_straight"}


@pytest.mark.parametrize(
    ("goal", "dice", "positions"),
    [
        (Joker(), (1, 2, 3, 4, 6), ()),
        (Groups((2,)), (5, 1, 5, 2, 5), (0, 2)),
        (Groups((2, 2)), (4, 4, 1, 4, 4), (0, 1, 3, 4)),
        (Groups((2, 2), distinct=True), (4, 4, 1, 4, 4), None),
        (Groups((2, 3), distinct=True), (1, 1, 1, 6, 6), (0, 1, 2, 3, 4)),
        (Groups((3, 3)), (2, 2, 2, 2, 2), None),
        (Groups((10,) * 10), (1, 2, 3, 4, 5), None),
        (Run(4), (6, 1, 4, 3, 5), (0, 2, 3, 4)),
        (Run(3), (5, 6, 1, 1, 2), None),
        (Total(5, 14), (3, 3, 3, 3, 2), (0, 1, 2, 3, 4)),
        (Total(5, 14), (3, 3, 3, 3, 3), None),
        (Total(21, 30), (4, 4, 4, 4, 5), (0, 1, 2, 3, 4)),
        (Total(21, 30), (4, 4, 4, 4, 4), None),
        (Only((2, 4, 6)), (2, 2, 2, 2, 2), (0, 1, 2, 3, 4)),
        (Only((2, 4, 6)), (2, 4, 6, 6, 5), None),
        (Show((6, 6)), (6, 1, 2, 6, 6), (0, 3)),
        (Show((6, 6)), (6, 1, 2, 3, 4), None),
    ],
)
def test_the_dice_that_show_a_goal(goal, dice, positions):
    assert goal.matching_dice(dice) == positions


def by_the_book(dice, goal):
    """Tells whether dice meet a goal, by a second method that shares no code with the engine."""
    match goal:
        case Joker():
            return True
        case Groups(sizes, distinct):
            layouts = set(permutations(dice, sum(sizes)))
            return any(in_groups(layout, sizes, distinct) for layout in layouts)
        case Run(length):
            return "x" * length in "".join("x" if face in dice else " " for face in range(1, 7))
        case Total(low, high):
            return sum(dice) in range(low, high + 1)
        case Only(faces):
            return all(face in faces for face in dice)
        case Show(faces):
            return Counter(faces) <= Counter(dice)


def in_groups(layout, sizes, distinct):
    """Tells whether dice in this order split into groups of equal faces with these sizes."""
    dice = iter(layout)
    groups = [{next(dice) for _ in range(size)} for size in sizes]
    alike = all(len(group) == 1 for group in groups)
    return alike and (not distinct or len(set(layout)) == len(groups))


@seeded(60)
@given(GOALS, st.permutations(range(5)))
def test_every_roll_is_judged_by_the_book_in_any_order(goal, order):
    for roll in ROLLS:
        dice = tuple(roll[position] for position in order)
        assert meets(dice, goal) == by_the_book(roll, goal), dice
