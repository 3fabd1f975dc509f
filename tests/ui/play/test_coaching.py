from pathlib import Path

import pytest

from tests.tables import after, new_game, stored
from tests.ui.tab import Tab

COACHED = new_game(meta={"coach": [0, 1]})


def steering(moves):
    return Tab(stored(after(COACHED, moves))).wait()


def test_what_fits_now_is_shown_apart_from_the_chance():
    game = new_game(bots=["expert"], first=1, meta={"coach": [0]})
    tab = Tab(stored(game.play("throw 1 1 2 4 4"))).wait()
    assert "fits now % chance after" in tab.text
    chance = tab.frame.html.split('label="14 or less, 3 points, fits now, ')[1].split("%")[0]
    assert f"14 or less {chance}%" in tab.text
    assert 0 < int(chance) < 70


def test_the_figure_follows_the_hold_and_says_what_it_is():
    tab = steering("throw 2 3 4 5 5, bet 0 large_straight, bet 1 pair").tap("hint").wait()
    for position in range(4):
        tab.tap("die", position)
    assert "Your chance if you re-roll 1 die: 56%" in tab.text
    assert "56%" not in tab.tap("die", 0).text
    assert "re-roll 2 dice" in tab.text and tab.text.count("%") == 1


def test_the_chances_of_two_cards_never_run_into_the_numbers_in_their_names():
    game = new_game(sets=2, meta={"coach": [0]})
    tab = Tab(stored(after(game, "throw 6 6 6 5 5, bet 0 low high, bet 1 pair pair"))).wait()
    for position in range(5):
        tab.tap("die", position)
    assert "Your chance if you stop: 0% for 14 or less, 100% for 21 or more" in tab.text


def test_a_coached_player_still_sees_the_re_rolls_that_are_left():
    tab = steering("throw 2 3 4 5 5, bet 0 large_straight, bet 1 pair, reroll 4, throw 2")
    assert "1 re-roll left Your chance" in tab.text


def test_a_made_card_is_told_from_its_chance_after_a_re_roll():
    tab = steering("throw 2 2 6 6 6, bet 0 full_house, bet 1 pair")
    for position in tab.scene.held:
        tab.tap("die", position)
    assert "if you re-roll 5 dice: 19%" in tab.text
    for position in range(5):
        tab.tap("die", position)
    assert "if you stop: 100%" in tab.text


def test_the_hint_shows_the_whole_hold_and_one_tap_takes_it():
    tab = steering("throw 2 2 1 3 5, bet 0 four, bet 1 joker, reroll 2 3 4, throw 6 6 6")
    assert tab.scene.held == {0, 1}
    tab.tap("hint").wait()
    ringed = {int(d["data-die"]) for d in tab.page.having("data-die") if "hinted" in d["class"]}
    assert ringed == {2, 3, 4} and "Keep 6, 6, 6." in tab.frame.announcement
    assert tab.tap("hint").scene.held == ringed


def test_one_tap_takes_a_hinted_bet_and_the_player_still_lays_it():
    tab = Tab(stored(new_game(meta={"coach": [1]}, sets=2).play("throw 1 1 2 4 4")))
    game = tab.tap("open").wait().tap("hint").wait().game
    hinted = tab.scene.coaching.hinted_cards
    assert (tab.tap("hint").scene.picked, tab.game) == (hinted, game)
    assert len(tab.tap("confirm").game.moves) == len(game.moves) + 1


@pytest.mark.parametrize(
    ("moves", "action"),
    [
        ("throw 4 4 4 2 6, bet 0 pair, bet 1 three", "reroll"),
        ("throw 6 6 6 6 6, bet 0 joker, bet 1 three", "reroll"),
        ("throw 2 3 4 5 6, bet 0 large_straight, bet 1 three", "stand"),
    ],
)
def test_once_a_hint_is_taken_the_main_button_does_what_it_said(moves, action):
    assert main_actions(steering(moves).tap("hint").wait().tap("hint")) == [action]


def test_a_hint_to_give_up_an_unmade_card_makes_stop_the_main_button():
    record = Path(__file__).parents[2].joinpath("cases", "hints.jsonl").read_text().splitlines()[0]
    tab = Tab({"wette:game": record}).wait().tap("hint").wait().tap("hint")
    assert "Stop here." in tab.text and main_actions(tab) == ["stand"]


def main_actions(tab):
    return [e["data-action"] for e in tab.page.elements if e.get("class") == "button main"]
