"""What Python hands to static/boot/stored-frame.js, which stores the next visit's first frame."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

import wette
from tests.tables import NAMES, after, new_game, stored
from tests.ui.tab import Tab
from wette.browser.first_frame import FirstFrame
from wette.formats.hands import dumps_hand, hand_of
from wette.formats.meta import with_meta

SECOND_ROUND = "throw 1 1 2 2 3, bet 0 four, bet 1 low, bet 2 low, stand, throw 1 2 3 4 4"
THROWN = after(new_game(NAMES[:3]), SECOND_ROUND)


def handed_over(game):
    frames = []
    FirstFrame(SimpleNamespace(store=frames.append)).store(Tab(stored(game)).model)
    (frame,) = frames
    return json.loads(frame)


def hashed_bets(game):
    """Returns the bets of the round in play as the script hashes them, with the marks applied."""
    record = json.loads(wette.dumps(game))
    for name, index, public_length in handed_over(game)["sources"]["wette:game"]:
        record[name][index] = record[name][index][:public_length]
    assert record["moves"][: len(THROWN.moves)] == SECOND_ROUND.split(", ")
    return record["moves"][len(THROWN.moves) :]


@pytest.mark.parametrize(
    ("bets", "hashed"),
    [
        ("bet 0 pair", ["bet 0"]),
        ("bet 1 pair, bet 0 high", ["bet 1", "bet 0"]),
        ("bet 0 pair, bet 1 high, bet 2 four", ["bet 0", "bet 1 high", "bet 2"]),
        ("bet 0 pair, bet 1 high, bet 2 four, stand", None),
    ],
)
def test_exactly_the_face_down_cards_are_marked(bets, hashed):
    assert hashed_bets(after(THROWN, bets)) == (hashed or bets.split(", "))


def test_bets_on_the_device_stay_marked_while_others_hold_their_own_cards():
    game = after(with_meta(THROWN, own_cards=[2]), "bet 0 pair")
    assert hashed_bets(game) == ["bet 0"]


def test_the_way_back_to_a_phones_hand_is_drawn_whatever_lies_face_down():
    frames = []
    for laid in ((), ("pair",), ("high",)):
        tab = Tab({"wette:hand": dumps_hand(replace(hand_of(THROWN, 0), laid=laid))})
        FirstFrame(SimpleNamespace(store=frames.append)).store(tab.model)
    assert len(set(frames)) == 1 and "back to your cards" in frames[0]


def test_nothing_that_is_handed_over_depends_on_a_face_down_card():
    one, other = (handed_over(THROWN.play(f"bet 0 {card}")) for card in ("pair", "large_straight"))
    assert one == other
    assert "wette:hand" not in one["sources"]


def test_the_card_that_a_person_alone_sees_face_up_is_not_handed_over():
    game = after(new_game(bots=["steady"], first=1), "throw 1 2 3 4 4, bet 1 four")
    one, other = (game.play(f"bet 0 {card}") for card in ("pair", "large_straight"))
    assert "Ada bet Pair" in Tab(stored(one)).text
    assert handed_over(one) == handed_over(other)
