"""Loading an arena player by name. tests/cli/test_strategy.py covers the command itself."""

import pytest

from tests.strategy.sparring import spoiler
from wette.strategy.arena.entrants import load_player


def test_a_name_may_have_dots_on_both_sides():
    assert load_player("tests.strategy.sparring:held_out.spoiler", 1) is spoiler


@pytest.mark.parametrize("name", ["mine:", ":play", "bots/mine.py:play", "my-bot:play", "a:b:c"])
def test_a_malformed_name_is_told_the_right_form(name):
    with pytest.raises(ValueError, match=f"“{name}” is not module:name"):
        load_player(name, 1)
