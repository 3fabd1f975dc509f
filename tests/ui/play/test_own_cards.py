"""Games in which people hold their own cards, and the device throws, judges and scores."""

import json
import random

import pytest

import wette
from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.moves import Bet
from wette.engine.view import Phase
from wette.formats.hands import hand_of
from wette.formats.meta import with_meta
from wette.ui.state.messages import Input


def table(holders, moves="", names=NAMES[:4], **options):
    game = new_game(names, meta={"own_cards": list(holders), **options.pop("meta", {})}, **options)
    return Tab(stored(after(game, moves) if moves else game))


def faces(tab):
    return [int(die["data-face"]) for die in tab.page.having("data-face")]


def taps_of_a_game(holders):
    """Counts a game's taps and curtains, if each thrower holds two dice and re-rolls once."""
    tab, taps, curtains = table(holders), 0, 0
    while tab.game.phase is not Phase.OVER:
        card = ("card", next(iter(tab.values("card")), ""))
        plan = {
            "curtain": [("open",)],
            "hand": [card, ("confirm",)],
            "show": [card],
            "steer": [("die", 0), ("die", 1), ("reroll",), ("stand",)],
        }.get(tab.screen, [("throw",)])
        curtains += tab.screen == "curtain"
        taps += len([tab.tap(*tap) for tap in plan])
    return taps, curtains


def test_four_people_need_9_taps_a_round_and_no_hand_over_where_they_needed_17():
    last_round = 5  # Its cards play themselves.
    assert taps_of_a_game(range(4)) == (9 * 9 + last_round, 0)
    assert taps_of_a_game(()) == (9 * 17 + last_round, 36)


def test_four_phones_take_3_taps_each_which_makes_21_on_all_devices():
    tab = table(range(4))
    phones = [Tab().follow(link["href"]) for link in tab.tap("deal").page.having("data-hand")]
    tab.tap("dealt")
    for card in tab.game.table.deck[:-1]:
        taps = [(tab, "throw")]
        for phone in phones:
            taps += [(phone, "card", card.id), (phone, "confirm"), (phone, "turn")]
        taps += [(tab, "card", card.id), (tab, "die", 0), (tab, "die", 1), (tab, "reroll")]
        taps += [(tab, "stand"), *[(tab, "card", card.id)] * 3]
        assert len([device.tap(*tap) for device, *tap in taps]) == 21 and tab.screen == "result"
    assert [phone.model.hand.after_round() for phone in phones] == [
        hand_of(tab.game, seat) for seat in range(4)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_seats_makes_an_ordinary_record_and_survives_every_reload(seed):
    chance = random.Random(seed)
    count = 2 + seed % 4
    tab = table(
        chance.sample(range(count), chance.randint(1, count)),
        names=NAMES[:count],
        bots=["steady"] * (seed % 3 == 0),
        deck=wette.load_deck("easy").cards,
        sets=2 if seed % 8 == 4 else 1,
        rounds=chance.choice(("all", "equal")),
        meta={"dice": "real"} if seed % 5 == 1 else {},
    )
    tapped = []
    while tab.screen != "final":
        screen, seat, before = tab.screen, tab.frame.seat, tab.game
        if screen == "show":
            card = chance.choice(tab.values("card"))
            tab.tap("card", card).tap("take-back").tap("card", card)
            tapped.append((len(before.settled), seat, card))
        else:
            tab.step()
        if tab.screen not in ("hand", "enter"):
            again = Tab(dict(tab.storage))
            assert (again.game, again.screen) == (tab.game, tab.screen)
            assert tab.screen == "watch" or faces(again) == faces(tab)
    game = wette.loads(tab.storage["wette:game"])
    assert "round" not in game.meta and game.winner is not None
    for number, seat, card in tapped:
        assert (seat, card) in {(o.seat, o.card.id) for o in game.settled[number].outcomes}


def test_the_thrower_turns_first_and_each_later_tap_is_that_cards_reveal():
    tab = table(range(4), "throw 3 3 4 5 1")
    assert (tab.screen, tab.frame.seat) == ("show", 0)
    assert tab.tap("card", "pair").screen == "steer" and 'data-seats="1 2 3"' in tab.frame.html
    assert "Ada wins it" in tab.tap("stand").frame.announcement
    for seat, card, told in (1, "four", "Ada captures it from Bo"), (2, "pair", "Mia wins it"):
        assert (tab.screen, tab.frame.seat) == ("show", seat)
        said = tab.tap("card", card).frame.announcement
        assert told in said and said.count(" bet ") == tab.frame.html.count('class="spot ') == 1
    assert tab.game.moves[1:] == ()
    assert tab.tap("card", "joker").screen == "result" and tab.game.scores == (4, 0, 2, 0)
    assert list(map(str, tab.game.moves[1:])) == [
        *("bet 0 pair", "bet 1 four", "bet 2 pair", "bet 3 joker", "stand")
    ]


def test_only_cards_that_the_seat_still_holds_are_on_offer():
    game = played(new_game(meta={"own_cards": [0, 1]}, sets=2), 8, Phase.BET)
    tab, hand = Tab(stored(game)), [card.id for card in game.view(None).hand(0)]
    assert tab.values("card") == list(dict.fromkeys(hand))
    assert tab.tap("card", hand.pop(0)).values("card") == list(dict.fromkeys(hand))


def test_a_wrong_tap_is_taken_back_until_the_next_rounds_throw():
    tab = table((0, 1), "throw 3 3 4 5 1", names=NAMES[:2]).tap("card", "four")
    dice = faces(tab.tap("take-back").tap("card", "pair").tap("reroll"))
    tab.tap("stand").tap("card", "joker").reload().tap("take-back")
    assert (tab.screen, tab.frame.seat, faces(tab)) == ("show", 1, dice)
    assert tab.tap("card", "low").game.settled[0].outcomes[1].card.id == "low"
    assert not tab.tap("throw").values("take-back")


@pytest.mark.parametrize("steering", ["reroll", "stand", "reroll stand", "reroll reroll"])
def test_the_throwers_card_is_corrected_after_steering_and_the_dice_stay(steering):
    def steered(card):
        tab = table((0, 1), "throw 3 3 4 5 1", names=NAMES[:2]).tap("card", card)
        return [tab.tap(action) for action in steering.split()][-1]

    tab, right = steered("four"), steered("pair")
    tab.tap("take-back", "").reload()
    assert (tab.screen, tab.frame.seat, faces(tab)) == ("show", 0, faces(right))
    assert "Ada, turn up your card!" in tab.text and "Everyone" not in tab.text
    assert (tab.tap("card", "pair").game, tab.screen) == (right.game, right.screen)


@pytest.mark.parametrize("seat", range(3))
def test_any_one_card_is_corrected_from_its_players_dialog(seat):
    tab = table(range(3), "throw 3 3 4 5 1", names=NAMES[:3]).tap("card", "four").tap("reroll")
    dice = faces(tab.tap("stand").tap("card", "four").tap("card", "four"))
    tab.tap("player", seat).tap("take-back")
    assert (tab.screen, tab.frame.seat, faces(tab)) == ("show", seat, dice)
    assert f"{NAMES[seat]} bet Pair" in tab.tap("card", "pair").frame.announcement
    cards = [outcome.card.id for outcome in tab.game.settled[0].outcomes]
    assert cards == ["pair" if one == seat else "four" for one in range(3)]


def test_the_cards_to_enter_do_not_look_like_a_hand_to_bet_from():
    tab = table((0, 1), "throw 3 3 4 5 1", names=NAMES[:2])
    assert "Not here" in tab.text and "score-sheet" in tab.frame.html
    assert "fits now" not in tab.frame.html


def test_the_strategic_variant_asks_for_two_cards():
    tab = table((0, 1), names=NAMES[:2], sets=2).tap("deal").tap("dealt")
    assert "bets two cards" in tab.text and "lay two cards" in tab.tap("throw").text
    assert "your cards!" in tab.tap("card", "pair").tap("card", "low").tap("stand").text
    tab = table((1,), "throw 3 3 4 5 1, bet 0 low pair", names=NAMES[:2], sets=2)
    assert "lay two cards" in tab.text


def test_a_thrower_who_saw_the_other_cards_cannot_steer_again():
    tab = table((0,), "throw 3 3 4 5 1, bet 1 pair", names=NAMES[:2])
    assert (
        tab.tap("card", "four").tap("stand").tap("take-back").tap("card", "low").screen == "result"
    )


def test_a_computer_bets_first_and_its_card_stays_down_until_people_have_laid_theirs():
    tab = table((0, 1), "throw 3 3 4 5 1", names=NAMES[:3], bots=["steady"])
    assert tab.screen == "watch" and not tab.values("card")
    assert tab.wait().game.view(None).waiting == (0, 1) and tab.screen == "show"
    tab = table((0, 1), "throw 3 3 4 5 1", names=NAMES[:3], bots=["steady"], first=2).wait()
    assert tab.screen == "curtain" and 'class="card"' not in tab.frame.html
    (pause,) = tab.tap("open").reload().running
    thinking = tab.do_job().running[0]
    ordinary = after(tab.game, "bet 0 four, bet 1 low").view(2)
    assert (pause.reason, thinking.view) == ("dice", ordinary)


@pytest.mark.parametrize("coach", [[], [0]])
@pytest.mark.parametrize("quick_pass", [False, True])
def test_a_throwers_bet_on_the_device_stays_down_until_all_have_laid_theirs(coach, quick_pass):
    def laid(card):
        tab = table((1,), "throw 3 3 4 5 1", names=NAMES[:2], meta={"coach": coach})
        if quick_pass:
            tab.tap("menu").tap("quick-pass").tap("back")
        tab.tap("open").tap("card", card).tap("confirm").prepared.clear()
        tab.loop.draw_ahead(Input("open"))
        return tab, (tab.frame, list(tab.prepared), tab.reload().frame, tab.running)

    (tab, seen), (other, seen_too) = laid("four"), laid("low")
    assert seen == seen_too and "We are ready" in tab.text
    assert "Ada bet Four of a kind" in tab.tap("open").reload().text
    assert other.tap("take-back").game.view(None).waiting == (0, 1)


def test_a_bet_on_the_device_stays_secret_until_the_steering_is_over():
    def seen(card):
        tab = table((0, 2), f"throw 3 3 4 5 1, bet 1 {card}", names=NAMES[:3])
        taps = (("card", "three"), ("die", 0), ("reroll",), ("player", 1))
        return tab.frame, [tab.tap(*tap).frame for tap in taps]

    assert seen("pair") == seen("large_straight")


def test_no_placeholder_is_ever_drawn_or_stored():
    tab = table(range(4), "throw 3 3 4 5 1").tap("card", "pair").tap("stand")
    assert "joker" not in json.dumps(tab.game.meta) and "Joker" not in tab.frame.announcement
    assert tab.tap("player", 0).text.startswith("Ada: 2 points")
    assert "No round is finished" in tab.tap("back").tap("log").text


@pytest.mark.parametrize(
    "value",
    [
        "rubbish",
        {"at": 7, "cards": ["bet 0 pair"], "steering": []},
        {"at": 1, "cards": ["bet 0 nothing"], "steering": []},
        {"at": 1, "cards": ["bet 9 pair", 3], "steering": []},
        {"at": 1, "cards": ["bet 0 pair", "bet 0 low"], "steering": []},
        {"at": 1, "cards": ["bet 0 pair"], "steering": ["stand", "throw 1 1 1 1 1"]},
        {"at": 1, "cards": ["bet 0 pair", "bet 1 pair"], "steering": ["stand"]},
    ],
)
def test_a_stored_round_of_the_wrong_shape_counts_as_absent(value):
    game = after(new_game(meta={"own_cards": [0, 1]}), "throw 3 3 4 5 1")
    assert Tab(stored(with_meta(game, round=value))).frame == Tab(stored(game)).frame


def test_a_seat_changes_how_it_plays_except_while_own_cards_are_being_turned_up():
    tab = Tab(stored(played(new_game(meta={"own_cards": [0, 1]}), 1)))
    tab.tap("player", 0).type("reseat", "", 0).tap("back").tap("throw")
    assert (tab.screen, tab.frame.seat, tab.game.meta["own_cards"]) == ("curtain", 0, [1])
    tab.tap("open").step().tap("confirm")
    assert (tab.screen, tab.frame.seat, type(tab.game.moves[-1])) == ("show", 1, Bet)
    assert not tab.step().tap("player", 0).offers("reseat", "0")
    assert "can be changed after this round" in tab.text


@pytest.mark.parametrize("bets", ["", ", bet 1 low", ", bet 0 low", ", bet 1 low, bet 0 pair"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_seat_that_is_set_to_own_cards_after_the_throw_can_be_set_back(bets, seat):
    tab = table((), "throw 3 3 4 5 1" + bets, names=NAMES[:2])
    before = tab.frame
    tab.tap("player", seat).type("reseat", "own-cards", seat).type("reseat", "", seat)
    assert tab.tap("back").frame == before


def test_a_computer_that_starts_waits_until_the_cards_are_dealt():
    tab = table((0,), names=NAMES[:2], bots=["steady"], first=1).wait()
    assert tab.screen == "throw" and tab.values("deal")
    assert tab.tap("throw").wait().screen == "curtain"


def test_the_last_bet_on_the_device_is_taken_back_until_an_own_card_is_tapped_in():
    tab = table((0,), "throw 3 3 4 5 1", names=NAMES[:2])
    assert tab.tap("open").tap("card", "four").tap("confirm").screen == "show"
    assert (tab.tap("take-back").screen, tab.frame.seat, len(tab.game.moves)) == ("curtain", 1, 1)
    tab.tap("open").tap("card", "low").tap("confirm").tap("card", "pair").tap("take-back")
    assert str(tab.game.moves[-1]) == "bet 1 low" and not tab.values("take-back")


def test_the_curtain_counts_the_fitting_cards_that_it_does_not_name():
    assert "2 more" in table((), "throw 6 6 6 6 6").text
    assert " more" not in table((), "throw 3 3 4 5 1").text


def test_the_other_cards_still_lie_face_down_when_the_throwers_is_taken_back():
    tab = table((0, 1, 2, 3), "throw 3 3 4 5 1").tap("card", "pair").tap("stand").tap("take-back")
    assert (tab.frame.seat, tab.frame.html.count('class="wager"')) == (0, 3)
