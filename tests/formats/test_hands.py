from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wette
from tests.engine.playing import ONE_OF_EACH, random_game_steps, seeded, table_of, tables
from tests.formats.samples import ABSENT, RECORD, changed, fixture, refusal
from tests.formats.test_links import CUT_SHORT, SITE
from wette.engine.cards import Card
from wette.engine.view import Phase
from wette.formats.decks import SHIPPED
from wette.formats.fragments import link_kind
from wette.formats.hands import (
    accept_deal,
    dumps_hand,
    hand_fragment,
    hand_of,
    loads_hand,
    pack_hand,
    read_hand_link,
)
from wette.formats.links import game_fragment, read_file_or_link
from wette.formats.matches import rematch

GAME = wette.loads(RECORD)
HAND = hand_of(wette.Game(GAME.table, GAME.meta), 1)
FRAGMENT = hand_fragment(HAND)
STORED = fixture("hand-1.json")
DAMAGED = "this link is damaged; ask for it again"
HEAD, CARDS = b"\0\5abcd", b",".join(b'["c%d",1,{"run":3}]' % number for number in range(5))


@seeded(40)
@given(tables(5, rounds="equal") | tables(2, sets=2, joker="owner"), st.integers(0, 1))
def test_any_hand_arrives_whole_and_is_stored_whole(table, seat):
    hand = hand_of(wette.simulate(wette.Game(table), ["random"] * len(table.seats), 1), seat)
    assert read_hand_link(hand_fragment(hand)) == hand == loads_hand(dumps_hand(hand))


def test_a_hand_holds_what_the_seat_holds_and_no_secret():
    for game in random_game_steps(table_of(2, sets=2), Random(1)):
        hand = hand_of(game, 1)
        assert hand.cards == game.view(None).hand(1)
        assert hand == hand_of(game.before_this_round(), 1)
    assert hand_fragment(replace(HAND, laid=("run",), turned=True)) == FRAGMENT


@pytest.mark.parametrize("deck", SHIPPED)
def test_a_shipped_deck_takes_a_few_letters(deck):
    most = 80 if deck == "family" else 44  # The frozen dictionary has only parts of that deck.
    assert len(hand_fragment(hand_of(wette.new_game(["Ada", "Bo"], deck), 0))) <= most


# What QR codes of versions 25 and 29 hold, at the lowest level of error correction.
@pytest.mark.parametrize(
    ("letters", "room"),
    [(range(0x61, 0x7B), 1273), (range(0x430, 0x450), 1628)],
    ids=["Latin", "Cyrillic"],
)
def test_twenty_cards_with_the_longest_names_fit_a_qr_code(letters, room):
    chance = Random(1)
    names = ["".join(map(chr, chance.choices(letters, k=40))) for _ in range(21)]
    cards = [Card(f"card{n}", 3 * n, ONE_OF_EACH[n % 6], names[n]) for n in range(20)]
    link = f"{SITE}#{hand_fragment(hand_of(wette.new_game(names[-2:], cards), 1))}"
    assert len(link) <= room


def test_the_same_link_again_undoes_nothing_and_a_new_game_starts_afresh():
    held = replace(HAND, laid=("run",))
    assert accept_deal(HAND, None) == HAND
    assert accept_deal(read_hand_link(FRAGMENT), held) == held
    assert accept_deal(replace(HAND, name="Bo"), held) == replace(held, name="Bo")
    again = replace(GAME, meta={"started": "later"})
    for game, seat in (rematch(GAME, GAME.meta["started"]), 1), (again, 1):
        assert hand_of(game, seat).deal != HAND.deal
    for game, seat in (again, 1), (GAME, 0):
        assert accept_deal(hand_of(game, seat), held) is None
    fresh = hand_of(rematch(GAME, "later"), 1)
    assert accept_deal(fresh, held.after_round()) == fresh and fresh.cards == GAME.table.deck


def test_a_phone_that_fell_behind_catches_up_with_the_table():
    assert GAME.phase is Phase.OVER
    turned = replace(HAND, laid=("run",), turned=True)
    assert accept_deal(hand_of(GAME, 1), turned) == hand_of(GAME, 1)


def test_a_changed_letter_never_gives_another_hand():
    for index in range(len("hand=2."), len(FRAGMENT)):
        for letter in set("Ag5_") - {FRAGMENT[index]}:
            try:
                assert read_hand_link(FRAGMENT[:index] + letter + FRAGMENT[index + 1 :]) == HAND
            except wette.RecordError as error:
                assert str(error) in (DAMAGED, CUT_SHORT)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (SITE, "this link holds no hand of cards"),
        (game_fragment(GAME), "this link holds no hand of cards"),
        (FRAGMENT.replace("=2.", "=3."), "version 3 needs a newer Wette"),
        (pack_hand(b"\0"), DAMAGED),
        (pack_hand(b'\5\5abcd["",[%s],[]]' % CARDS), DAMAGED),
        (pack_hand(b'\0\6abcd["",[%s],[]]' % CARDS), "“rounds” must be a whole number from 1 to 5"),
        (pack_hand(HEAD + b'["",[%s],[5]]' % CARDS), "“hand” must be a whole number from 0 to 4"),
        (pack_hand(HEAD + b'["",[%s],[1,1]]' % CARDS), "the hand has no “c1” left to play"),
        (pack_hand(HEAD + b'["",[],[]]'), "the number of entries in “deck” must be 5–20"),
        (pack_hand(HEAD + b"[" * 21), "it is nested more than 20 levels deep"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_link_gets_one_sentence(link, message):
    assert refusal(read_hand_link, link).startswith(message)


def test_a_hand_is_not_taken_for_a_game():
    assert "a player’s hand, not a game" in refusal(read_file_or_link, FRAGMENT)
    assert (link_kind(game_fragment(GAME)), link_kind(SITE)) == ("game", None)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 2, "version 2 needs a newer Wette"),
        ("deck", ABSENT, "“deck” is missing"),
        ("colour", "pink", "“colour” must be red"),
        ("laid", ["pairs"], "the hand has no “pairs” left to play"),
        ("laid", ["run", "high", "even"], "the number of entries in “laid”"),
        ("played", ["ace"], "the hand has no “ace” left to play"),
    ],
)
def test_a_damaged_stored_hand_is_refused(path, value, message):
    assert refusal(loads_hand, changed(STORED, path, value)).startswith(f"hand: {message}")


def test_the_largest_deal_may_be_written_as_text():
    assert loads_hand(changed(STORED, "deal", str(2**32 - 1))).deal == 2**32 - 1
