"""Whatever replaces a game or a match says what ends and what starts."""

import pytest

import wette
from tests.tables import new_game, played, stored
from tests.ui.family import Device
from wette.formats.links import game_fragment

BETWEEN = played(new_game(["Eva", "Jo"], meta={"match": []}))
THEIRS = played(new_game(["Kim", "Lu"], meta={"match": []}), seed=2)
ENDS = {
    "Your game ends, with no winner: Eva, Jo · Round 3 of 10": played(new_game(["Eva", "Jo"]), 2),
    "Your whole match ends, with no winner: Eva, Jo · The match after game 1 of 2": BETWEEN,
}
STARTS = {
    "Eva, Pip · New game": lambda tab: tab.go_to("rivals").tap("play-rival", "random"),
    "Eva, Pip · Game of the day: first try": lambda tab: tab.today().tap("play-daily"),
    "Kim, Lu · Match: game 2 of 2 · New game": lambda tab: tab.follow(game_fragment(THEIRS)),
    "Kim, Lu · Round 2 of 10": lambda tab: tab.open_file(
        wette.dumps(played(new_game(["Kim", "Lu"]), 1))
    ),
    "Red, Blue · Round 2 of 10": lambda tab: tab.restore(
        Device().tap("start").advance(1).backup()
    ).tap("unfinished"),
}


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("starts", STARTS)
def test_the_question_names_both_games(ends, starts):
    tab = STARTS[starts](Device(stored(ENDS[ends])))
    assert ends in tab.text and f"This takes its place: {starts}" in tab.text
    assert ("Keep my match" in tab.text) is ("match" in ends) and tab.game == ENDS[ends]
    assert tab.tap("replace-game").game.table.seats[1].name in starts


def test_it_says_so_if_the_house_rules_start_a_match_against_the_rival():
    tab = Device().tap("house").tap("match").tap("back").tap("start")
    assert "Pip · Match: game 1 of 2" in tab.go_to("rivals").tap("play-rival", "random").text
