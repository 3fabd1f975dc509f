"""Correcting mistakes during a game: taking a bet back, re-entering dice, changing a seat."""

from dataclasses import replace

import pytest

import wette
from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.game import with_forced_bets
from wette.engine.view import Phase
from wette.formats.own_decks import dumps_decks
from wette.ui.state.messages import VisibilityChanged

REAL = {"dice": "real"}


def at(moves, **table):
    return Tab(stored(after(new_game(**table), moves)))


def correct(tab, slot, face):
    return tab.tap("correct-dice").tap("slot", slot).tap("face", face).tap("enter")


def test_a_bet_is_taken_back_unseen_until_the_next_hand_opens():
    def taken_back(card):
        tab = at("throw 2 2 3 4 5", names=NAMES[:3])
        first = tab.frame
        curtain = tab.tap("open").tap("card", card).tap("confirm").frame
        assert tab.tap("take-back").frame == first and tab.game.moves[1:] == ()
        return curtain, tab.tap("open").frame

    assert taken_back("pair") == taken_back("four")
    tab = at("throw 2 2 3 4 5").tap("open").tap("card", "pair").tap("confirm").tap("open")
    assert not tab.send(VisibilityChanged(False)).values("take-back")
    assert not tab.reload().values("take-back")


def test_taking_a_bet_back_leaves_a_computers_bet_where_it_is():
    tab = at("throw 2 2 3 4 5", names=NAMES[:3], bots=["steady"])
    tab.tap("open").tap("card", "pair").tap("confirm").wait().tap("take-back")
    assert (tab.game.view(None).waiting, tab.frame.seat) == ((0, 1), 1)


def test_a_first_throw_is_corrected_until_a_person_has_bet_and_computers_bet_anew():
    tab = at("throw 2 2 6 4 5", meta=REAL, bots=["steady"]).wait()
    assert tab.game.moves[1].cards == ("pair",)
    assert tab.tap("correct-dice").tap("face", 1).tap("back").game.view(None).dice == (
        2,
        2,
        6,
        4,
        5,
    )
    correct(tab, 2, 3).wait()
    assert list(map(str, tab.game.moves)) == ["throw 2 2 3 4 5", "bet 1 small_straight"]
    assert not tab.tap("card", "pair").tap("confirm").values("correct-dice")


@pytest.mark.parametrize("rest", ["", ", stand", ", reroll 0, throw 2"])
def test_the_latest_reroll_is_corrected_even_on_the_result(rest):
    tab = at(f"throw 2 2 3 4 5, bet 0 three, bet 1 pair, reroll 2, throw 6{rest}", meta=REAL)
    screen = tab.screen
    assert correct(tab, 0, 2 if "reroll" not in rest else 4).screen == screen
    dice = tab.game.settled[0].dice if rest else tab.game.view(None).dice
    assert dice == ((4, 2, 6, 4, 5) if "reroll" in rest else (2, 2, 2, 4, 5))


def test_real_dice_are_corrected_beside_own_cards_too():
    tab = at("throw 2 2 3 4 5", meta=REAL | {"own_cards": [0, 1]})
    tab.tap("card", "three").tap("die", 0).tap("die", 1).tap("die", 3).tap("die", 4)
    tab.tap("reroll").tap("face", 6).tap("enter").tap("stand")
    assert correct(tab, 0, 2).tap("card", "pair").game.scores == (4, 2)


def test_a_first_throw_is_corrected_again_once_the_throwers_own_card_is_taken_back():
    tab = at("throw 2 2 6 4 5", meta=REAL | {"own_cards": [0, 1]}).tap("card", "small_straight")
    assert "Not yet" in tab.text and not tab.values("correct-dice")
    assert "Made!" in correct(tab.tap("take-back"), 2, 3).tap("card", "small_straight").text


@pytest.mark.parametrize("own_cards", [[], [0]])
def test_a_computers_reroll_is_corrected_until_the_next_is_entered(own_cards):
    steering = ["reroll 2 3 4", "throw 2 6 6", "reroll 3 4"]
    meta = REAL | {"own_cards": own_cards}
    if own_cards:
        meta["round"], rest = {"at": 2, "cards": [], "steering": steering}, []
    else:
        rest = ["bet 0 low", *steering]
    game = after(
        new_game(bots=["steady"], first=1, meta=meta),
        ", ".join(["throw 2 2 3 4 5", "bet 1 four", *rest]),
    )
    tab = Tab(stored(game)).tap("face", 1)
    typed = tab.frame
    assert tab.screen == "enter" and tab.tap("correct-dice").reload().tap("back").frame == typed
    assert (correct(tab, 1, 2).screen, tab.scene.dice) == ("watch", (2, 2, 2, 2, 6))


@pytest.mark.parametrize("move", ["stand", "reroll 0"])
def test_the_first_throw_of_the_last_round_is_corrected_after_the_throwers_move(move):
    game = with_forced_bets(played(new_game(meta=REAL), 9).play("throw 2 2 3 4 5"))
    tab = Tab(stored(game)).tap(move) if move == "stand" else Tab(stored(game.play(move)))
    correct(tab, 0, 1)
    assert tab.scene.dice == (1, 2, 3, 4, 5)
    assert tab.screen == ("result" if move == "stand" else "steer")


def test_the_cursor_of_a_correction_moves_on():
    tab = at("throw 3 3 4 1 6", meta=REAL).tap("correct-dice")
    tab.tap("face", 2).tap("face", 2).tap("face", 5).tap("enter")
    assert tab.scene.dice == (2, 2, 5, 1, 6)


def test_nobody_is_told_to_throw_while_dice_are_corrected():
    text = at("throw 2 2 6 4 5", meta=REAL).tap("correct-dice").text
    assert "Correct the dice" in text and "throw 5 dice" not in text


def test_the_devices_dice_are_never_corrected():
    assert not at("throw 2 2 3 4 5").values("correct-dice")


def test_a_seat_is_renamed_and_handed_to_a_computer_and_back():
    tab = Tab(stored(played(new_game(NAMES[:3]), 3, Phase.BET)))
    tab.tap("player", 1).type("rename", " Bob ", 1).type("reseat", "steady", 1).tap("back").wait()
    assert (tab.reload().game.table.seats[1].name, tab.game.view(None).waiting) == ("Bruno", (0, 2))
    tab.play_until("result").tap("player", 1).type("reseat", "", 1).tap("back").tap("throw")
    assert tab.game.view(None).waiting == (0, 1, 2) and not tab.running
    assert tab.game.table.seats[1].name == "Bob"


def test_a_finished_games_seats_stay_as_the_history_has_them():
    tab = Tab(stored(played(new_game(), 9))).tap("throw").tap("stand").tap("player", 0)
    assert not tab.page.having("data-field")


@pytest.mark.parametrize(("match", "points"), [(None, 50), ([], 1)])
def test_a_rematch_takes_the_edited_deck_except_within_a_match(match, points):
    deck = replace(wette.load_deck("easy"), name="Ours")
    game = played(new_game(deck=deck.cards, meta={"deck": "own:Ours", "match": match}))
    edited = replace(deck, cards=(replace(deck.cards[0], points=50), *deck.cards[1:]))
    tab = Tab(stored(game) | {"wette:decks": dumps_decks([edited])})
    assert tab.tap("rematch").game.table.deck[0].points == points
    assert tab.game.meta["deck"] == "own:Ours"


@pytest.mark.parametrize("typing", [False, True])
def test_holds_and_faces_outlast_a_change_of_another_seat(typing):
    tab = at("throw 2 2 3 4 5, bet 1 low, bet 0 three", meta=REAL).tap("die", 0).tap("die", 1)
    if typing:
        tab.tap("reroll").tap("face", 6)
    before = tab.model.selection
    tab.tap("player", 1).type("reseat", "steady", 1).tap("back")
    assert tab.model.selection == tab.reload().model.selection == before


def test_holds_outlast_a_correction_that_is_cancelled():
    moves = "throw 2 2 3 4 5, bet 1 low, bet 0 three, reroll 2 3 4, throw 2 6 6"
    tab = at(moves, meta=REAL).tap("die", 2)
    assert tab.tap("correct-dice").tap("face", 1).tap("back").scene.held == {0, 1, 2}
    assert tab.tap("correct-dice").reload().tap("back").scene.held == {0, 1, 2}


def test_an_open_hand_does_not_pass_to_a_seat_that_a_person_takes_over():
    tab = at("throw 2 2 3 4 5", names=NAMES[:3], bots=["steady"]).tap("open").tap("card", "low")
    tab.tap("player", 2).type("reseat", "", 2).tap("back")
    assert (tab.screen, tab.frame.seat, tab.scene.picked) == ("curtain", 2, ())


def test_the_offer_to_take_a_bet_back_outlasts_a_reload_and_a_change_of_another_seat():
    tab = at("throw 2 2 3 4 5", names=NAMES[:3])
    first = tab.frame
    curtain = tab.tap("open").tap("card", "pair").tap("confirm").frame
    assert tab.reload().frame == curtain and "pair" not in tab.storage["wette:bookmark"]
    tab.tap("player", 0).type("reseat", "steady", 0).type("reseat", "", 0).tap("back")
    assert tab.tap("take-back").frame.seat == first.seat and tab.game.moves[1:] == ()


@pytest.mark.parametrize("rest", ["", ", bet 1 low, bet 0 three, reroll 2 3 4, throw 2 6 6, stand"])
def test_a_half_typed_correction_outlasts_a_reload(rest):
    tab = at("throw 2 2 3 4 5" + rest, meta=REAL).tap("correct-dice").tap("face", 1).tap("slot", 2)
    typed = tab.frame
    assert tab.reload().frame == typed
    tab.tap("face", 1).tap("enter")
    assert [m for m in tab.game.moves if hasattr(m, "faces")][-1].faces[:3:2] == (1, 1)


def test_holds_outlast_a_rename_in_another_tab():
    tab = at("throw 2 2 3 4 5, bet 1 low, bet 0 three").tap("die", 0)
    Tab(tab.storage).tap("player", 1).type("rename", "Cleo", 1)
    assert (tab.send().scene.held, tab.game.table.seats[1].name) == ({0}, "Cleo")
