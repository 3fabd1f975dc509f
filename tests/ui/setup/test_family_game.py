from dataclasses import replace

import pytest

from tests.ui.tab import Tab
from wette.engine.table import Rules
from wette.formats.decks import dumps_deck, shipped_deck

FAMILY = shipped_deck("family").cards


def is_on(tab):
    (switch,) = (one for one in tab.page.having("role") if one.get("data-action") == "family")
    return switch["aria-checked"] == "true"


@pytest.mark.parametrize(("seats", "rounds"), [(2, 10), (3, 9), (4, 8), (5, 10)])
def test_one_tap_chooses_the_game_that_it_describes(seats, rounds):
    tab = Tab()
    for _ in range(seats - 2):
        tab.tap("add-seat")
    often = {2: "5 times", 3: "3 times", 4: "twice", 5: "twice"}[seats]
    assert f"{rounds} rounds, and everyone throws {often}" in tab.text
    assert not is_on(tab) and is_on(tab.tap("family").reload())
    table = tab.tap("start").game.table
    assert (table.deck, table.rules, table.rounds) == (FAMILY, Rules(rounds="equal"), rounds)


@pytest.mark.parametrize("equal", [False, True])
def test_switching_it_off_brings_back_the_deck_and_turns_from_before(equal):
    tab = Tab().tap("add-seat").tap("house").type("deck", "hard").tap("rule", "joker")
    before = (tab.tap("rule", "rounds") if equal else tab).tap("back").model.lineup
    assert tab.tap("family").model.lineup.rules == Rules(joker="owner", rounds="equal")
    assert tab.tap("family").model.lineup == before


@pytest.mark.parametrize("site", [None, dumps_deck(replace(shipped_deck("hard"), name="Ours"))])
def test_on_a_later_visit_it_goes_back_to_the_sites_own_game(site):
    tab = Tab(deck=site)
    untouched = tab.model.lineup
    assert tab.tap("family").reload().tap("family").model.lineup == untouched


def test_it_is_off_once_the_house_rules_say_otherwise():
    assert not is_on(Tab().tap("family").tap("house").type("deck", "easy").tap("back"))
    assert not is_on(Tab().tap("family").tap("house").tap("rule", "rounds").tap("back"))


def test_the_coach_the_expert_and_the_review_work_with_it():
    tab = Tab().tap("family").tap("seat", 0).tap("coach").tap("back")
    tab.tap("seat", 1).tap("level", "steady").tap("level", "expert").tap("back")
    tab.tap("start").play_until("hand").wait()
    assert tab.model.coaching.chances.keys() == {card.id for card in FAMILY}
    assert len(tab.play_until().game.settled) == 10
    assert tab.tap("page", "review").wait().values("replay")


def test_another_deck_ends_the_family_game_and_its_equal_turns():
    tab = Tab().tap("add-seat").tap("family").tap("house").type("deck", "hard")
    assert tab.tap("back").tap("start").game.table.rounds == 10
