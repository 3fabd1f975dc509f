"""The frame for a likely tap is drawn ahead, which must have no effect until the tap is made."""

import random

import pytest

from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Tab
from wette.browser import loop, rehearsal
from wette.ui.draw import draw
from wette.ui.state.messages import Input

TABLES = {
    "people": new_game(NAMES[:3], deck="easy"),
    "a computer": new_game(bots=["steady"], deck="easy"),
    "two sets": new_game(deck="easy", sets=2),
    "real dice": new_game(deck="easy", meta={"dice": "real"}),
    "own cards": new_game(NAMES[:3], deck="easy", meta={"own_cards": [0, 2]}),
}


def draw_ahead(tab, *controls):
    for control in controls or tab.controls:
        tab.loop.draw_ahead(Input(*control))
    return tab


@pytest.mark.parametrize("table", TABLES)
def test_a_game_goes_the_same_whatever_is_draw_ahead(table):
    tab, plain = (Tab(stored(TABLES[table])) for _ in range(2))
    chance = random.Random(1)
    while plain.screen != "final":
        draw_ahead(tab, *chance.sample(tab.controls, 4))
        tab.step(), plain.step()
        assert (tab.frame, tab.storage, tab.effects) == (plain.frame, plain.storage, plain.effects)
    assert tab.prepared


def test_the_tap_finds_its_step_and_its_frame_ready(monkeypatch):
    tab = draw_ahead(Tab(stored(after(new_game(), "throw 1 2 3 4 6"))), ("open", ""))
    assert tab.screen == "curtain"
    monkeypatch.setattr(loop, "update", lambda model, message: 1 / 0)
    assert tab.tap("open").frame is tab.prepared[-1]


@pytest.mark.parametrize(("game", "action"), [(None, "start"), (played(new_game()), "rematch")])
def test_a_new_game_has_the_time_and_an_id_of_the_real_tap(game, action):
    tabs = [Tab(stored(game) if game else {}) for _ in range(2)]
    for tab in tabs:
        draw_ahead(tab, (action, "")).send(Input(action, time="2026-12-24T18:00:00.000+01:00"))
        assert tab.game.meta["started"].startswith("2026-12-24T18") and not tab.prepared
    assert tabs[0].game.meta["id"] != tabs[1].game.meta["id"]


def test_a_throw_is_drawn_with_dice_that_the_browser_never_gets(monkeypatch):
    tab, drawn = Tab(stored(new_game())), []
    monkeypatch.setattr(rehearsal, "draw", lambda it: drawn.append(it.game) or draw(it))
    draw_ahead(tab, ("throw", ""), ("throw", ""))
    assert [game.view(None).dice for game in drawn] == [(1, 1, 1, 1, 1)]
    assert not tab.prepared and not tab.game.moves
    assert tab.tap("throw").frame == draw(tab.model) and tab.game != drawn[0]


def test_a_frame_drawn_ahead_is_dropped_if_the_game_has_moved_on():
    game = after(new_game(NAMES[:3]), "throw 1 2 3 4 6")
    tab = draw_ahead(Tab(stored(game)), ("open", ""))
    tab.storage.update(stored(game.play("bet 1 pair")))
    assert tab.send().tap("open").frame == draw(tab.model) != tab.prepared[-1]


@pytest.mark.parametrize(
    ("table", "moves", "taps"),
    [
        ({}, "bet 1 {}", [("open", ""), ("card", "pair")]),
        ({}, "bet 1 {}, bet 0 pair", []),
        ({}, "bet 0 {}", [("open", ""), ("card", "pair")]),  # A record may have any order.
        ({"bots": ["steady"], "first": 1}, "bet 1 {}", [("card", "pair")]),
        ({"meta": {"own_cards": [0]}}, "bet 1 {}", [("card", "pair")]),
        ({"bots": ["steady"], "first": 1, "meta": {"own_cards": [0]}}, "bet 1 {}", []),
    ],
)
def test_what_the_browser_is_handed_ahead_does_not_depend_on_a_face_down_card(table, moves, taps):
    def handed(card):
        tab = Tab(stored(after(new_game(**table), "throw 1 2 3 4 6, " + moves.format(card))))
        for tap in taps:
            draw_ahead(tab).tap(*tap)
        return draw_ahead(tab).prepared

    assert handed("joker") == handed("full_house") != []


def test_a_fault_while_drawing_ahead_leaves_the_game_on_the_screen(monkeypatch):
    tab = Tab(stored(after(new_game(), "throw 1 2 3 4 6")))
    with monkeypatch.context() as patch:
        patch.setattr(rehearsal, "draw", lambda model: 1 / 0)
        assert draw_ahead(tab).screen == "curtain"
    assert tab.tap("open").screen == "hand"
