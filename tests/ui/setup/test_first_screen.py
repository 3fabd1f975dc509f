"""What the first screen and the menu offer, and what they keep a level down."""

import pytest

from tests.tables import new_game, stored
from tests.ui.tab import Tab
from wette.formats.hands import hand_fragment, hand_of

SITE = {"download": "wette.html", "licences": "licences.txt"}


def count_controls(tab):
    """Counts the buttons, fields and links, without those in the hidden rows of spare seats."""
    count, is_hidden = 0, False
    for element in tab.page.elements:
        if element["tag"] == "li" or element.get("data-action") == "add-seat":
            is_hidden = "hidden" in element
        count += element["tag"] in ("button", "input", "select", "a") and not is_hidden
    return count


def left_hand(**options):
    """Returns a phone that was dealt a hand, and then went back from it."""
    link = hand_fragment(hand_of(new_game(("Ada", "Bo"), **options), 1))
    return Tab().follow(f"#{link}").tap("back")


def test_a_first_visit_has_few_controls():
    tab = Tab(**SITE)
    assert count_controls(tab) == 16
    assert count_controls(tab.tap("menu")) == 13


@pytest.mark.parametrize("storage", [{}, stored(new_game())])
def test_rarely_used_things_lie_a_level_down_in_the_menu(storage):
    tab = Tab(dict(storage), **SITE).tap("menu")
    assert not {"open", "hand"} & set(tab.values("page")) and not tab.page.having("download")
    assert tab.tap("more").values("page") == ["open", "link-games", "hand"]
    assert tab.page.having("download")


def test_a_hand_in_play_waits_on_the_first_screen_and_in_a_games_menu():
    assert not Tab().offers("page", "hand")
    tab = left_hand().reload()
    assert "Bo, back to your cards Round 1 of 10" in tab.text
    assert tab.tap("page", "hand").screen == "own-hand"
    assert "Bo, back to your cards" in tab.tap("back").tap("start").tap("menu").text


def test_the_way_back_betrays_no_face_down_card():
    tab = left_hand()
    before = tab.frame
    assert tab.tap("page", "hand").tap("card", "four").tap("confirm").tap("back").frame == before


def test_a_hand_that_is_played_out_no_longer_waits():
    tab = left_hand(deck="family", rounds="equal").tap("page", "hand")
    for number in range(1, 11):
        assert f"Round {number} of 10" in tab.tap("back").text
        tab.tap("page", "hand").tap("card", tab.values("card")[0]).tap("confirm").tap("turn")
        if number < 10:
            tab.tap("next")
    assert not tab.tap("back").offers("page", "hand")
