"""The pages that make a phone one player's hand."""

import re
from dataclasses import replace

import pytest

from tests.tables import NAMES, long_deck, new_game, played, stored
from tests.ui.tab import ADDRESS, Tab
from wette.formats.hands import hand_fragment, hand_of, loads_hand
from wette.formats.matches import rematch
from wette.ui.state.messages import Back, Input, VisibilityChanged

GAME = new_game(NAMES[:4], deck="easy")
CARDS = [card.id for card in GAME.table.deck]


def link(game=GAME, seat=1):
    return f"{ADDRESS}#{hand_fragment(hand_of(game, seat))}"


def phone(game=GAME, storage=None):
    return Tab(storage).follow(link(game))


def lay(tab, *cards):
    for card in cards:
        tab.tap("card", card)
    return tab.tap("confirm")


def play(tab, *cards):
    return lay(tab, *cards).tap("turn").tap("next")


def test_a_card_is_picked_laid_turned_and_gone():
    tab = phone()
    assert tab.screen == "own-hand" and "Bo Round 1 of 6" in tab.text
    assert [card["data-card"] for card in tab.page.having("data-card")] == CARDS
    assert ("confirm", "") not in tab.controls
    lay(tab, "joker", "pair")
    assert "Pair" not in tab.text and ("next", "") not in tab.controls
    assert "Pair, 2 points" in tab.tap("turn").text
    assert "Round 2 of 6" in tab.tap("next").text
    assert tab.values("card") == [card for card in CARDS if card != "pair"]


def test_nothing_tells_one_face_down_card_from_another():
    def all_there_is(card):
        tab = lay(phone(), card)
        frames = [tab.frame, tab.reload().frame, tab.tap("hand-menu").frame]
        sounds = tab.effects
        return frames, tab.tap("hand-rules").frame, sounds

    assert all_there_is("joker") == all_there_is("three")


def test_no_way_through_the_hand_swaps_a_card_unseen():
    tab = lay(play(phone(), "joker"), "pair")
    laid, seen = tab.model.hand, set()
    for _ in range(300):
        ways = [way for way in tab.controls if way[0] not in ("turn", "take-offered")]
        action, value = tab.chance.choice(ways)
        seen.add(action)
        tab.send(Input(action, value), Input("card", "three"), Input("confirm"), Input("rematch"))
        if tab.screen != "own-hand":
            tab.go_to("hand") if tab.chance.random() < 0.5 else tab.follow(link())
        assert tab.model.hand == laid
    assert seen >= {"back", "hand-menu", "hand-rules"}


def test_a_card_that_everyone_saw_can_be_taken_back():
    tab = lay(phone(), "pair").tap("turn").tap("take-back")
    assert tab.values("card") == CARDS


@pytest.mark.parametrize("explained", [False, True])
def test_a_selection_is_not_saved_and_closes_with_the_page(explained):
    tab = phone()
    blank, saved = tab.frame, dict(tab.storage)
    tab.tap("card", "pair")
    if explained:
        assert "Worth 2 points" in tab.tap("explain-picked").text
    assert tab.frame != blank and tab.storage == saved
    assert tab.send(VisibilityChanged(False)).frame == blank


def test_a_visit_starts_on_the_hand_until_it_is_put_aside_and_the_own_game_is_untouched():
    mine = played(new_game(), 2)
    tab = Tab(stored(mine))
    table = tab.frame
    face_down = lay(tab.follow(link()), "pair").frame
    assert tab.reload().frame == face_down
    assert "still in play" in tab.send(Back()).text
    assert tab.tap("page", "hand").frame == face_down
    assert tab.send(Back()).tap("dismiss").frame == tab.reload().frame == table
    assert tab.go_to("hand").frame == tab.reload().frame == face_down
    assert tab.storage["wette:game"] == stored(mine)["wette:game"] and not tab.games
    assert loads_hand(tab.storage["wette:hand"]).laid == ("pair",)


def test_another_tab_stays_at_its_table_and_a_second_hand_follows_the_first():
    storage = stored(played(new_game(), 2))
    table = Tab(storage)
    first, second = phone(storage=storage), phone(storage=storage)
    assert table.send().screen == "result"
    second.tap("card", "joker")
    lay(first, "pair")
    assert second.send(Input("confirm")).frame == first.frame
    assert second.model.hand.laid == ("pair",)
    del storage["wette:hand"]
    assert second.send().screen == "result"


def test_an_unreadable_hand_is_set_aside():
    tab = Tab({"wette:hand": "{", "wette:holding": "true"})
    assert tab.screen == "setup" and "set aside" in tab.text


def test_what_was_played_can_be_corrected():
    tab = play(phone(), "pair").tap("hand-menu").tap("played", "pair").tap("played", "three")
    assert tab.tap("back").reload().values("card") == [card for card in CARDS if card != "three"]
    assert tab.tap("hand-menu").tap("rematch").values("card") == CARDS


def test_equal_turns_end_early_and_a_rematch_starts_afresh():
    game = new_game(NAMES[:4], deck="easy", rounds="equal")
    tab = phone(game)
    for card in CARDS[:4]:
        play(tab, card)
    assert "last round" in tab.text and not tab.values("card")
    assert tab.tap("rematch").values("card") == CARDS and not tab.offers("take-offered")


def test_a_new_games_code_starts_afresh_and_that_can_be_undone():
    tab = play(phone(), "pair")
    before = tab.model.hand
    assert tab.follow(link(rematch(played(GAME), "later"))).values("card") == CARDS
    assert tab.tap("take-offered").model.hand == before


def test_a_tap_on_the_next_card_begins_the_next_round():
    tab = lay(phone(), "pair").tap("turn")
    assert tab.values("card") == [card for card in CARDS if card != "pair"]
    assert "Round 2 of 6" in lay(tab, "three").text and tab.model.hand.played == ("pair",)
    tab = phone(played(GAME, 4))
    assert not lay(tab, tab.values("card")[0]).tap("turn").values("card")


@pytest.mark.parametrize(("rounds", "way"), [(2, ["hand-menu", "rematch"]), (5, ["rematch"])])
def test_starting_afresh_can_be_undone(rounds, way):
    tab = phone(played(GAME, rounds))
    before = tab.frame, tab.model.hand
    for action in way:
        tab.tap(action)
    assert tab.values("card") == CARDS and "Undo" in tab.text
    tab.tap("card", "pair").tap("take-offered")
    assert (tab.frame, tab.model.hand) == before


@pytest.mark.parametrize("too_many", [False, True])
def test_a_code_that_differs_from_the_phone_offers_the_tables_cards(too_many):
    game = played(GAME, 1)
    tables = hand_of(game, 1)
    tab = play(phone(game if too_many else GAME), tables.cards[0].id)
    mine = tab.model.hand
    assert "for round 2, differ from yours" in tab.follow(link(game)).text
    assert "differ" not in tab.tap("keep-hand").text and tab.model.hand == mine
    assert tab.follow(link(game)).tap("take-offered").model.hand == tables
    assert "differ" not in tab.follow(link(game)).text


def test_after_a_rematch_no_link_drops_a_card_or_jumps_ahead_unasked():
    tab = phone(played(GAME)).tap("rematch").follow(link(played(GAME, 3)))
    assert tab.values("card") == CARDS and "differ" in tab.text
    face_down = lay(tab, "pair").frame
    assert tab.follow(link(rematch(played(GAME), "later"))).frame == face_down
    for other in link(played(GAME, 3)), link(seat=0), link(new_game()):
        assert "undo your bet" in tab.follow(other).text and tab.model.hand.laid == ("pair",)


def test_after_a_rematch_the_earlier_games_first_link_undoes_nothing():
    tab = play(phone(played(GAME)).tap("rematch"), "pair").follow(link())
    assert tab.model.hand.played == ("pair",)


def test_one_copy_of_a_played_card_returns_in_the_strategic_variant():
    tab = play(phone(new_game(deck="easy", sets=2)), "pair", "joker").tap("hand-menu")
    assert tab.tap("played", "pair").model.hand.played == ("joker",)
    assert tab.tap("played", "joker 2").model.hand.played == ("joker", "joker")
    assert tab.tap("played", "joker").model.hand.played == ("joker",)


@pytest.mark.parametrize("rounds", [5, 6])
def test_a_hand_that_was_put_aside_after_its_game_gives_way_to_the_form(rounds):
    tab = phone(played(GAME, rounds))
    assert tab.reload().screen == "own-hand" and tab.go_to("hand").screen == "take-hand"
    assert tab.tap("take-hand").values("card") == CARDS


@pytest.mark.parametrize(
    "game",
    [
        new_game(deck="hard", sets=2, joker="owner"),
        new_game(NAMES[:4], rounds="equal"),
        new_game(deck=long_deck(5)),
    ],
)
def test_another_hand_starts_from_the_same_deck_and_rules(game):
    tab = phone(game).tap("hand-menu").tap("another-hand").tap("take-hand")
    assert tab.model.hand == replace(hand_of(game, 1), deal=0)


def test_the_last_card_need_not_be_laid():
    tab = phone(played(GAME, 4))
    assert ("rematch", "") not in tab.controls
    assert "plays itself" in play(tab, tab.values("card")[0]).text and "Bet a" not in tab.text
    assert tab.tap("rematch").values("card") == CARDS


def test_the_strategic_variant_lays_two_cards_that_may_be_the_same():
    tab = phone(new_game(deck="easy", sets=2)).tap("card", "pair")
    assert ("confirm", "") not in tab.controls
    play(tab, "pair")
    assert "Joker + Three" in lay(tab, "a_six", "joker", "three").tap("turn").text
    assert tab.tap("next").values("card") == [card for card in CARDS if card != "pair"]
    assert tab.tap("card", "joker").tap("card", "joker").model.pages[-1].picked == ()


def test_a_phone_joins_in_the_middle_of_a_game():
    game = played(GAME, 2)
    tab = phone(game)
    assert tab.values("card") == [card.id for card in game.view(None).hand(1)]
    assert "Round 3 of 6" in tab.text


def test_a_link_can_be_pasted():
    tab = Tab().go_to("open").type("link", f"Your cards: {link()}).").tap("open-link")
    assert tab.screen == "own-hand" and tab.tap("back").screen == "setup"


@pytest.mark.parametrize(
    ("bad", "cause"), [(link()[:-9], "cut short"), (re.sub("=2....", "=2.AAA", link()), "damaged")]
)
def test_a_bad_link_gets_one_sentence_and_the_hand_stays(bad, cause):
    tab = lay(phone(), "pair")
    face_down = tab.frame
    assert cause in tab.follow(bad).frame.announcement
    assert tab.tap("back").frame == face_down


def test_a_hand_from_the_menu_is_the_one_that_the_table_deals():
    game = new_game(NAMES[:4], deck="easy", joker="owner", rounds="equal")
    tab = Tab().go_to("hand").type("name", "Bo ").tap("colour", "blue").type("deck", "easy")
    tab.tap("rule", "joker").tap("rule", "rounds").tap("players", 4).tap("take-hand")
    assert tab.reload().model.hand == replace(hand_of(game, 1), deal=0)
    tab.tap("hand-menu").tap("another-hand").tap("rule", "joker").tap("rule", "rounds")
    tab.type("deck", "standard").tap("rule", "sets").tap("take-hand")
    assert tab.model.hand == replace(hand_of(new_game(sets=2), 1), deal=0)
    assert tab.tap("back").screen == "setup"


def test_a_name_stays_text():
    assert "<b x" not in phone(new_game(["Ada", "<b x>"])).frame.html


@pytest.mark.parametrize("seed", range(3))
def test_after_any_taps_the_stored_hand_is_the_one_in_sight(seed):
    mine = stored(played(new_game(), 2))
    tab = Tab(dict(mine), seed=seed).follow(link(new_game(deck="easy", sets=1 + seed % 2)))
    names = ("", " ", "\ud83d", "a\nb\0", "\u202eBo", "W" * 500)
    for _ in range(400):
        if not tab.model.pages:
            tab.go_to("hand")
        if tab.chance.random() < 0.1:
            before = tab.model.hand
            tab.follow(link(played(GAME, tab.chance.randrange(7))))
            assert not before.is_face_down or tab.model.hand.laid == before.laid
        if tab.screen == "take-hand":
            tab.type("name", tab.chance.choice(names))
        action = tab.chance.choice(sorted({action for action, _ in tab.controls}))
        tab.tap(action, tab.chance.choice(tab.values(action)))
        assert loads_hand(tab.storage["wette:hand"]) == tab.model.hand
    assert tab.storage["wette:game"] == mine["wette:game"]
