"""The picture and the name of a goal cannot be misread as other numbers."""

import pytest

from tests.ui.tab import Parsed
from wette.engine.goals import Only, Run, Show, Total
from wette.ui.art.goals import goal_picture
from wette.ui.words.goals import goal_name


@pytest.mark.parametrize("length", range(1, 11))
def test_a_straight_is_dice_with_no_digits_round_them(length):
    assert not Parsed(goal_picture(Run(length))).text


@pytest.mark.parametrize(
    ("goal", "text"),
    [(Total(5, 14), "14"), (Total(21, 30), "21"), (Total(17, 17), "= 17"), (Total(9, 12), "9…12")],
)
def test_a_total_does_not_read_as_a_subtraction(goal, text):
    assert Parsed(goal_picture(goal)).text.strip() == text


def test_faces_in_a_name_do_not_read_as_one_number():
    goals = Show((6,)), Show((1, 1)), Show((1, 2)), Only((1, 2))
    assert list(map(goal_name, goals)) == ["A six", "2 ones", "Show 1, 2", "Only 1, 2"]
