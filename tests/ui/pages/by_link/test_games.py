"""Games by link beside all else: the set-up, the table, the list, the history and backups."""

import pytest

from tests.tables import new_game, played, stored
from tests.ui.pages.by_link.playing import (
    answer,
    arrive,
    link,
    play_on,
    play_turn,
    sent_game,
    start,
)
from tests.ui.tab import Tab
from wette.browser.history.database import Silent
from wette.engine.table import Rules
from wette.engine.view import Phase
from wette.formats.turns import read_turn_link


def counted(tab):
    """Returns for each game in the history the names of the people here whom it counts for."""
    people = tab.model.people
    return [[one and people.get(one).name for one in g.meta["people"]] for g in tab.games.values()]


def test_the_set_up_takes_two_people_and_leaves_the_tables_lineup_alone():
    tab = Tab().type("name", "Ada", 0).tap("add-seat", "steady").tap("add-seat")
    tab.tap("all-own-cards").tap("house").tap("match").tap("real-dice").tap("rule", "joker")
    lineup = tab.tap("back").model.lineup
    assert tab.tap("by-link").screen == "setup" and not tab.values("add-seat")
    assert not tab.tap("house").offers("match") and not tab.offers("real-dice")
    assert not tab.tap("back").tap("seat", 1).values("level") and not tab.values("own-cards")
    tab.tap("first").tap("back").type("name", "Oma", 1).tap("by-link").tap("family").tap("start")
    game = read_turn_link(play_turn(tab))
    assert [(seat.name, seat.bot) for seat in game.table.seats] == [("Ada", None), ("Oma", None)]
    assert (game.table.first, game.table.rules) == (1, Rules(joker="owner", rounds="equal"))
    assert tab.reload().model.lineup == lineup


def test_someone_who_plays_alone_gets_a_second_person_and_can_go_back():
    tab = Tab().tap("seat", 0).tap("level", "steady").tap("back").tap("by-link")
    assert tab.tap("one-device").model.lineup.seats[0].bot and not tab.model.pages
    tab.tap("by-link").tap("start").tap("throw")
    assert [seat.colour for seat in sent_game(tab).table.seats] == ["blue", "red"]


@pytest.mark.parametrize(
    ("address", "is_reachable"),
    [
        ("", False),
        ("http://localhost:8000/", False),
        ("http://127.0.0.1:8000/a/", False),
        ("http://[::1]:8000/", False),
        ("http://192.168.1.7:8000/", False),
        ("http://172.20.0.2/", False),
        ("http://kitchen.local/wette/", False),
        ("https://ada.github.io/wette/", True),
        ("https://10.example.org/", True),
        ("https://localhost.example.org/", True),
        ("http://172.32.0.2/", True),
    ],
)
def test_an_address_that_the_other_cannot_reach_is_named_before_the_start(address, is_reachable):
    tab = Tab(address=address)
    assert "cannot reach" not in tab.text
    assert ("cannot reach" not in tab.tap("by-link").text) == is_reachable
    assert tab.tap("start").screen == "throw"


def test_several_games_are_listed_and_none_touches_another_or_the_table():
    on_table = played(new_game(("Mia", "Theo")), 2, Phase.STEER)
    tab = Tab(stored(on_table), can_share=True).tap("die", 3)
    table = {key: tab.storage[key] for key in ("wette:game", "wette:bookmark")}
    to_bo = play_turn(start(tab.go_to("link-games"), ("Ada", "Bo")))
    play_turn(start(tab.go_to("link-games"), ("Ada", "Oma")))
    tab.tap("send-link").answer(True)
    play_turn(start(tab.go_to("link-games"), ("Ada", "Noor")))
    arrive(tab, answer(Tab(), to_bo))
    assert "3 games by link Your turn in 2 games" in tab.reload().tap("menu").text
    rows = "Your turn against Bo", "Send the link to Noor", "Waiting for Oma"
    assert " ".join(f"{row} Round 1 of 10" for row in rows) in tab.tap("page", "link-games").text
    tab.tap("link-game", tab.values("link-game")[1]).tap("menu").tap("ask-abandon").tap("give-up")
    assert tab.screen == "steer" and "Noor" not in tab.reload().go_to("link-games").text
    assert len(tab.model.link_games) == 2 and table.items() <= tab.storage.items()


def test_each_has_the_game_in_their_history_once_under_their_own_name():
    ada, bo = start(names=("Ada", "Grandma"), deck="easy"), Tab()
    play_turn(start(bo, ("Rosa", "Ada")))  # She knows another Ada.
    bo.follow(play_turn(ada)).type("my-name", "rosa").tap("go-on")
    links = play_on(bo, ada)
    for tab in (ada, bo):
        for address in links:
            assert tab.reload().follow(address).screen == "final"
    assert (counted(ada), counted(bo)) == ([["Ada", "Grandma"]], [["", "Rosa"]])
    assert ada.tap("review-game").screen == "review" and ada.tap("back").screen == "final"
    assert "By link" in ada.go_to("history").text


def test_the_result_stays_on_the_first_screen_until_it_is_sent():
    ada, bo = start(deck="easy"), Tab()
    play_on(ada, bo)
    assert not ada.reload().values("link-game") and "Send the link to Ada" in bo.reload().text
    bo.tap("link-game", bo.values("link-game")[0]).tap("copy-link", "link").answer(True)
    assert not bo.tap("new-game").values("link-game")
    assert link(bo.go_to("link-games").tap("link-game", bo.values("link-game")[0]))


def test_a_game_that_has_left_the_list_is_known_from_the_history():
    ada = start(deck="easy")
    links = play_on(ada, Tab())
    ada.tap("menu").tap("give-up")
    assert not ada.model.link_games
    assert ada.follow(links[1]).screen == "final" and counted(ada) == [["Ada", "Bo"]]


def test_a_finished_game_waits_for_a_history_that_is_silent():
    ada = start(deck="easy")
    ada.database.error = Silent
    play_on(ada, Tab())
    ada.tap("menu").tap("give-up")
    ada.database.error = None
    assert counted(ada.reload()) == [["Ada", "Bo"]]


def test_its_end_does_not_bring_back_the_tables_deleted_game():
    ada = Tab(stored(played(new_game())))
    ada.go_to("history").tap("game", ada.values("game")[0]).tap("delete-game")
    play_on(start(ada.go_to("link-games"), deck="easy"), Tab())
    assert len(ada.reload().games) == 1


def test_a_backup_carries_the_games_with_their_face_down_cards_and_spells_out_none():
    ada, bo = start(), Tab()
    links = play_on(ada, bo, 3)
    backup = ada.go_to("history").tap("tab", "backup").tap("back-up").download.text
    assert "with 1 game" in ada.text and "bet " not in backup
    new = Tab().go_to("open").choose_file(backup)
    assert "holds 1 game" in new.text and "New here: 1 game" in new.tap("restore").text
    assert link(new.reload().tap("link-game", new.values("link-game")[0])) == links[-1]
    play_on(new, bo)
    new.go_to("open").choose_file(backup).tap("restore")
    assert counted(new) == [["Ada", "Bo"]] and new.model.link_games[0].is_over


def test_unreadable_games_are_set_aside():
    text = '{"format": "wette-turns", "version": 1, "turns": [{"turn": "x", "people": ["", ""]}]}'
    tab = Tab({"wette:turns": text})
    assert "game 1: this link holds no turn" in tab.text
    assert text in start(tab).storage.values()


@pytest.mark.parametrize("rounds", [2, None])
def test_share_this_game_says_that_it_sends_a_copy(rounds):
    assert "sends a copy" in Tab(stored(played(new_game(), rounds))).go_to("share").text
