"""What a reload brings back, and what is said when storage fails."""

import json
from dataclasses import replace

import pytest

import wette
from tests.formats.samples import fixture, loads_backup
from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.moves import Bet
from wette.engine.view import Phase
from wette.formats.links import game_fragment, read_file_or_link
from wette.formats.text import MAX_BYTES
from wette.ui.state import notices
from wette.ui.state.live_game import live
from wette.ui.state.messages import Back
from wette.ui.state.saving import BOOKMARK

STEERING = after(new_game(), "throw 3 3 5 1 6, bet 1 pair, bet 0 three")
REAL = replace(STEERING, meta={"dice": "real"})


def test_holds_survive_a_reload():
    tab = Tab(stored(STEERING)).tap("die", 0).tap("die", 1).tap("die", 4).reload()
    assert tab.scene.held == {0, 1, 4} and "Re-roll 2 dice" in tab.text


def test_real_dice_survive_a_reload_half_typed():
    tab = Tab(stored(new_game(meta={"dice": "real"}))).tap("throw")
    tab.tap("face", 2).tap("face", 6).reload()
    assert tab.tap("face", 1).tap("face", 1).tap("face", 4).tap("enter").game.moves[0].faces == (
        2, 6, 1, 1, 4,
    )  # fmt: skip
    tab = Tab(stored(REAL)).tap("die", 0).tap("die", 1).tap("reroll").tap("face", 3).reload()
    tab.tap("face", 2).tap("face", 2).tap("enter")
    assert list(map(str, tab.game.moves[-2:])) == ["reroll 2 3 4", "throw 3 2 2"]


def test_a_selection_in_a_hand_is_never_stored():
    game = played(new_game(), 2, Phase.BET)
    tab = Tab(stored(game)).tap("open")
    tab.tap("card", tab.values("card")[0])
    assert tab.storage == stored(game) and tab.reload().screen == "curtain"


def test_a_finished_game_is_found_where_it_was_left():
    tab = Tab(stored(played(new_game(), 9))).play_until("final")
    assert tab.reload().screen == "final" and tab.tap("new-game").reload().screen == "setup"


def test_the_set_up_survives_a_reload_as_typed():
    tab = Tab().tap("add-seat").tap("add-seat").tap("add-seat")
    for seat, name in enumerate(NAMES):
        tab.type("name", name, seat)
    table = tab.tap("seat", 3).tap("first").reload().tap("start").game.table
    assert (tuple(seat.name for seat in table.seats), table.first) == (NAMES, 3)


def test_bookmark_1():
    text = fixture("bookmark-1.json")
    tab = Tab(stored(REAL) | {BOOKMARK: text})
    assert tab.screen == "enter"
    assert (tab.scene.held, tab.scene.entry.faces) == ({0, 1}, (3, 0, 0))
    typed = Tab(stored(REAL)).tap("die", 0).tap("die", 1).tap("reroll").tap("face", 3)
    assert typed.storage[BOOKMARK] == text.rstrip()


@pytest.mark.parametrize(
    "damage", [{"at": "3-0"}, {"held": [9]}, {"faces": [1]}, {"ending": 1}, {"version": 2}]
)
def test_a_bookmark_that_does_not_fit_counts_as_absent(damage):
    text = json.dumps(json.loads(fixture("bookmark-1.json")) | damage)
    assert Tab(stored(REAL) | {BOOKMARK: text}).frame == Tab(stored(REAL)).frame


def full(game=None):
    tab = Tab(stored(game) if game else {})
    tab.disk.full = True
    return tab


def test_each_spell_of_failing_is_told_once_and_ends_with_everything_saved():
    tab = Tab(stored(played(new_game(), 1)))
    for _ in range(2):
        tab.disk.full = True
        assert tab.play_until("curtain").model.notice == notices.GAME_UNSAVED
        assert tab.tap("dismiss").play_until("steer").model.notice is None
        assert wette.loads(tab.tap("menu").tap("export").download.text) == tab.game
        tab.disk.full = False
        assert not tab.tap("back").tap("menu").values("export")
        assert wette.loads(tab.storage["wette:game"]) == tab.game
        tab.tap("back").play_until("result")


def test_a_failure_names_what_was_not_saved_and_goes_when_it_is():
    tab = full(STEERING)
    assert tab.tap("menu").tap("sound").model.notice == notices.SETTINGS_UNSAVED
    assert not tab.values("export")  # The game is safe, so nothing calls for its secrets.
    assert tab.go_to("decks").tap("new-deck").model.notice == notices.DECKS_UNSAVED
    assert "Share the deck to keep it" in tab.text
    assert tab.tap("dismiss").tap("add-card").model.notice == notices.DECKS_UNSAVED
    tab.disk.full = False
    assert tab.send(Back()).model.notice is None
    assert len(tab.reload().model.decks[0].cards) == 1 and not tab.model.settings.sound


def test_a_write_that_is_still_owed_never_undoes_another_tabs():
    tab, newer = full(STEERING).tap("stand"), played(STEERING, 5)
    tab.storage.update(stored(newer))
    tab.disk.full = False
    assert (tab.send().game, tab.model.notice, tab.reload().game) == (newer, None, newer)


def test_with_own_cards_holds_survive_and_the_round_stays_out_of_a_file():
    game = after(new_game(meta={"own_cards": [0, 1]}), "throw 3 3 5 1 6")
    tab = Tab(stored(live(game).play(Bet(0, ("three",))))).tap("die", 0).reload()
    assert tab.scene.held == {0}
    assert "round" not in wette.loads(tab.go_to("share").tap("save-file").download.text).meta


def test_a_tab_that_is_only_woken_by_another_does_not_try_to_write_again():
    tab, tries = full(STEERING).tap("stand"), []
    tab.disk.write = lambda key, text: tries.append(key)
    assert tab.send().model.notice == notices.GAME_UNSAVED and not tries
    assert tab.tap("menu").values("export") and tries == ["wette:game"]


@pytest.mark.parametrize("key", ["id", "started", "notes"])
def test_a_record_that_has_no_room_for_more_moves_is_still_saved_and_read(key):
    game = played(new_game(meta={"coach": [], key: ""}), 8)
    room = MAX_BYTES - len(wette.dumps(game).encode()) - 20
    tab = Tab(stored(replace(game, meta=game.meta | {key: "é" * (room // 2)})))
    moves = tab.play_until("final").game.moves
    assert wette.loads(tab.go_to("share").tap("save-file").download.text).moves == moves
    assert read_file_or_link(game_fragment(tab.game)).moves == moves
    assert (tab.reload().game.moves, tab.game.meta, tab.model.notice) == (
        moves,
        {"coach": []},
        None,
    )
    tab.go_to("history").tap("tab", "backup").tap("back-up")
    assert loads_backup(tab.download.text).games == tuple(tab.games.values()) == (tab.game,)


def test_a_text_that_could_not_be_read_again_is_never_stored(monkeypatch):
    tab = Tab().type("name", "Ada", 0)
    monkeypatch.setattr("wette.browser.storage.MAX_BYTES", len(tab.storage["wette:settings"]))
    assert tab.type("name", "Adalbert", 0).model.notice == notices.SETTINGS_UNSAVED
    assert tab.reload().model.lineup.seats[0].name == "Ada"
