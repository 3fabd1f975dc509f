from collections import Counter

import pytest

from tests.ui.tab import Tab


def table_for(count, deck="standard"):
    tab = Tab().tap("house").type("deck", deck).tap("back")
    for _ in range(count - 2):
        tab.tap("add-seat")
    return tab.tap("house")


def turns(tab):
    table = tab.tap("back").tap("start").game.table
    return list(Counter(map(table.active_in, range(table.rounds))).values())


@pytest.mark.parametrize(
    ("count", "deck", "line", "printed", "equal"),
    [
        (3, "standard", "whoever starts wins about half of all games", [4, 3, 3], 9),
        (4, "standard", "the first two win about 7 games in 10", [3, 3, 2, 2], 8),
        (4, "hard", "the first 2 get one turn more", [3, 3, 2, 2], 8),
        (5, "easy", "whoever starts gets one turn more", [2, 1, 1, 1, 1], 5),
    ],
)
def test_one_line_tells_of_unequal_seats_and_one_tap_evens_them(count, deck, line, printed, equal):
    tab = table_for(count, deck)
    assert line in tab.text and turns(tab) == printed
    tab = table_for(count, deck).tap("rule", "rounds")
    assert line not in tab.text and f"equally often, in {equal} rounds" in tab.text
    assert turns(tab) == [equal // count] * count


@pytest.mark.parametrize(("count", "deck"), [(2, "standard"), (5, "standard"), (3, "easy")])
def test_nothing_is_said_where_the_rounds_share_out_evenly(count, deck):
    assert not table_for(count, deck).offers("rule", "rounds")


def test_shares_of_wins_are_claimed_only_for_the_rules_they_were_measured_with():
    assert "the first 2 get one turn more" in table_for(4).tap("rule", "joker").text


def test_the_first_screen_names_equal_turns_whenever_they_shorten_the_game():
    tab = table_for(3).tap("rule", "rounds").tap("match").tap("back")
    assert "Equal turns, Match" in tab.text
    assert "Equal turns" not in tab.tap("add-seat").tap("add-seat").text
