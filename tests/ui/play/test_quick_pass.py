"""Quick pass is offered on one curtain, and asks for no tap."""

import pytest

from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab


def offering():
    tab = Tab(stored(played(new_game(NAMES[:3]), 1))).tap("throw").tap("open")
    return tab.tap("card", tab.values("card")[0]).tap("confirm")


def offers_in(tab):
    """Plays to the end, and returns the screen and the round of each offer."""
    found = []
    while tab.step().screen != "final":
        if tab.offers("quick-pass"):
            found.append((tab.screen, tab.scene.round))
    return found


def test_it_is_offered_once_on_a_device_after_a_round_of_passing():
    tab = Tab().tap("add-seat").tap("start")
    assert offers_in(tab) == [("curtain", 2)]
    assert offers_in(tab.reload().tap("rematch")) == []


@pytest.mark.parametrize("table", [new_game(bots=["steady"]), new_game(meta={"own_cards": [0, 1]})])
def test_it_is_not_offered_where_nobody_passes_the_device(table):
    tab = Tab(stored(table))
    assert offers_in(tab) == [] and not tab.model.settings.quick_pass_offered


def test_the_offer_says_what_is_lost_and_moves_no_button():
    tab = offering()
    controls = tab.controls
    assert "no taking a card back" in tab.text
    assert tab.tap("quick-pass").controls == controls == tab.reload().controls
    tab.tap("open").tap("card", tab.values("card")[0]).tap("confirm")
    assert tab.screen == "hand" and "no taking a card back" in tab.tap("menu").text
