import re
from itertools import combinations

import pytest

import wette
from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.view import Phase
from wette.ui.state.effects import Sound
from wette.ui.state.messages import Back, Input, LinkOpened, VisibilityChanged


def at(*moves, **table):
    game = new_game(**table)
    for move in moves:
        game = game.play(move)
    return Tab(stored(game))


def steering(**table):
    return at("throw 1 2 3 3 6", "bet 1 pair", "bet 0 three", **table)


def pressed(tab):
    marked = tab.page.having("aria-pressed")
    return [control["data-value"] for control in marked if control["aria-pressed"] == "true"]


@pytest.mark.parametrize(
    "table", [{}, {"sets": 2}, {"names": NAMES}, {"names": NAMES[:3], "rounds": "equal"}]
)
def test_every_move_is_saved_and_a_reload_returns_to_it(table):
    tab, seen = at(**table), set()
    while tab.screen != "final":
        seen.add(tab.step().screen)
        again = Tab(dict(tab.storage))
        assert again.game == tab.game
        assert again.screen == {"hand": "curtain"}.get(tab.screen, tab.screen)
    assert seen == {"curtain", "hand", "steer", "result", "final"}
    assert wette.loads(tab.storage["wette:game"]).winner == tab.game.winner


def test_the_device_goes_to_the_right_and_reaches_the_thrower_last():
    tab, order = Tab(stored(played(new_game(NAMES), 1, Phase.BET))), []
    while tab.screen == "curtain":
        order.append(tab.frame.seat)
        tab.tap("open").step().tap("confirm")
    assert (order, tab.screen) == ([0, 4, 3, 2, 1], "steer")


def test_the_last_card_plays_itself():
    assert Tab(stored(played(new_game(NAMES), 9))).tap("throw").screen == "steer"


def test_quick_pass_drops_the_curtain_until_the_tab_is_hidden():
    tab = at().tap("menu").tap("quick-pass").tap("back").tap("throw")
    assert (tab.screen, tab.frame.seat) == ("hand", 1)
    tab.tap("card", "pair").tap("confirm")
    assert (tab.screen, tab.frame.seat, pressed(tab)) == ("hand", 0, [])
    assert tab.send(VisibilityChanged(False)).screen == "curtain"


@pytest.mark.parametrize("leave", [VisibilityChanged(False), Back(), LinkOpened("#game")])
def test_a_selection_is_cleared_when_the_hand_closes(leave):
    tab = at("throw 1 2 3 3 6")
    before = tab.frame
    tab.tap("open").tap("card", "four").send(leave).send(VisibilityChanged(True))
    if tab.model.pages:
        tab.send(Back())
    assert tab.frame == before
    assert pressed(tab.tap("open")) == []


def test_a_stack_goes_through_one_both_and_none():
    tab = at("throw 1 2 3 3 6", sets=2).tap("open")
    picks = [tab.tap("card", "pair").scene.picked for _ in range(3)]
    assert picks == [("pair",), ("pair", "pair"), ()]


def test_the_hand_marks_what_the_dice_already_meet():
    html = at("throw 2 3 3 4 5").tap("open").frame.html
    met = re.findall(r'label="([^"]+), \d points?, fits now"', html)
    assert met == ["Pair", "Small straight"]


def test_a_cards_help_says_that_a_better_roll_counts():
    tab = at("throw 3 3 3 3 3").tap("open")
    for card in ("pair", "two_pairs", "three", "four", "full_house"):
        text = tab.tap("card", card).tap("explain-picked").text
        assert "five alike count too" in text.lower() or "so do four or five alike" in text
        assert "These count" in text and "These just miss" in text
        tab.send(Back())


def test_held_dice_keep_their_faces_and_positions_and_holds_clear_each_round():
    for held in (held for count in range(5) for held in combinations(range(5), count)):
        tab = steering()
        for position in held:
            tab.tap("die", position)
        faces = [int(die["data-face"]) for die in tab.tap("reroll").page.having("data-face")]
        assert [faces[at] for at in held] == [(1, 2, 3, 3, 6)[at] for at in held]
        assert set(tab.game.moves[-2].positions) == set(range(5)) - set(held)
        assert pressed(tab) == list(map(str, held))
        assert pressed(tab.tap("stand").play_until("steer")) == []


def test_the_thrower_is_told_when_their_card_is_made():
    assert "Not yet" in steering().text and "tap dice to keep" in steering().text
    text = at("throw 3 3 3 1 6", "bet 1 pair", "bet 0 three").text
    assert "Made!" in text and "stop or spoil?" in text


def test_holding_all_five_dice_spends_no_reroll():
    tab = steering()
    for position in range(5):
        tab.tap("die", position)
    assert ("reroll", "") not in tab.controls
    assert tab.send(Input("reroll")).game.view(0).rerolls_left == 2


def test_the_result_gives_each_cards_outcome_and_reason():
    tab = at(
        *("throw 1 2 3 3 6", "bet 0 four", "bet 1 pair", "bet 2 joker", "bet 3 low", "stand"),
        names=NAMES[:4],
    )
    assert tab.frame.announcement == (
        "Dice: 1, 2, 3, 3, 6. Total: 15. Ada bet Four of a kind. Missed. Ada loses it, 0 points.\n"
        "Bo bet Pair. Made. Bo wins it, 2 points.\nMia bet Joker. A Joker goes to the thrower. "
        "Ada captures it from Mia, 1 point.\nTheo bet 14 or less. Missed with a total of 15. "
        "Missed by just 1! Ada captures it from Theo, 1 point.\n"
        "Ada: 2 points. Bo: 2 points. Mia: 0 points. Theo: 0 points."
    )
    assert "Bo bet Pair" in tab.tap("log").text


def test_equal_scores_share_a_place_below_the_winner():
    shown = set()
    for game in (played(new_game(NAMES[:4]), seed=seed) for seed in range(40)):
        places = "".join(re.findall(r'<li value="(\d)"', Tab(stored(game)).frame.html))
        _, second, third, fourth = sorted(game.scores, reverse=True)
        shown.add((second == third, third == fourth, places))
    expected = {(False, False, "1234"), (True, False, "1224"), (False, True, "1233")}
    assert shown - {(True, True, "1222")} == expected


def test_the_tie_rule_is_explained_only_when_it_decides():
    games = [played(new_game(), seed=seed) for seed in range(40)]
    ties = [len(set(game.scores)) == 1 for game in games]
    assert any(ties)
    assert ["A tie at" in Tab(stored(game)).text for game in games] == ties


def test_a_game_is_abandoned_only_after_a_confirmation():
    tab = steering().send(Input("abandon"))
    tab.tap("menu").tap("ask-abandon").tap("back")
    assert tab.screen == "steer"
    tab.tap("menu").tap("ask-abandon").tap("abandon")
    assert tab.reload().screen == "setup"


def test_the_mute_is_remembered():
    tab = steering()
    assert Sound("hold") in tab.tap("die", 0).effects
    muted = Tab(tab.tap("menu").tap("sound").storage).play_until()
    assert not any(isinstance(effect, Sound) for effect in muted.effects)


def test_real_dice_can_be_corrected_until_they_are_confirmed():
    tab = at(meta={"dice": "real"}).tap("throw")
    for face in (1, 2, 3, 4):
        tab.tap("face", face)
    assert ("enter", "") not in tab.controls
    tab.tap("face", 5).tap("slot", 1).tap("face", 6)
    assert tab.game.moves == ()
    assert tab.tap("enter").game.view(None).dice == (1, 6, 3, 4, 5)
    tab.play_until("steer").tap("die", 0).tap("die", 1).tap("die", 4).tap("reroll")
    assert pressed(tab.tap("face", 3).tap("back")) == ["0", "1", "4"]
    assert tab.game.view(None).rerolls_left == 2
    assert tab.tap("reroll").tap("face", 2).tap("face", 2).tap("enter").game.view(None).dice == (
        1,
        6,
        2,
        2,
        5,
    )
    assert tab.play_until().game.winner is not None


def test_a_rematch_moves_the_starter_on():
    game = played(new_game(NAMES[:3]))
    table = Tab(stored(game)).tap("rematch").game.table
    assert (table.first, table.seats) == (1, game.table.seats)


def test_a_match_lets_everyone_start_once_and_survives_reloads():
    tab = Tab().tap("add-seat").tap("house").tap("match")
    tab.type("deck", "easy").send(Back()).tap("start")
    games = []
    for number in (1, 2):
        games.append(tab.play_until().reload().game)
        assert f"The match after game {number} of 3" in tab.text
        assert "Abandon this match?" in tab.tap("ask-abandon").text
        tab.tap("back").tap("rematch").reload()
    games.append(tab.play_until().game)
    assert [game.table.first for game in games] == [0, 1, 2]
    for seat, name in enumerate(("Red", "Blue", "Green")):
        wins = sum(game.winner == seat for game in games)
        assert f"{name} {wins} {sum(game.scores[seat] for game in games)}" in tab.text
    assert "wins the match!" in tab.text and "wins this game" in tab.text
    assert [mark["data-winner"] for mark in tab.page.having("data-winner")] == [
        str(tab.game.winner)
    ]
