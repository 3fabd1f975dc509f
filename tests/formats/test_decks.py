"""Tests reading and writing deck files, and the list of own decks that a device stores."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.playing import TEXTS, decks, seeded
from tests.formats.samples import ABSENT, DECK, changed, fixture, refusal
from wette.engine.cards import Deck
from wette.engine.goals import Groups, Run, Total
from wette.formats.decks import SHIPPED, dumps_deck, loads_deck, shipped_deck
from wette.formats.goals import read_goal
from wette.formats.own_decks import dumps_decks, loads_decks


def test_the_standard_deck_is_that_of_the_rules():
    reference = Path(__file__).parents[1] / "cases" / "standard-deck.json"
    assert json.loads(dumps_deck(shipped_deck("standard"))) == json.loads(reference.read_bytes())


def test_the_easy_deck_is_the_short_one():
    assert {name: len(shipped_deck(name).cards) for name in SHIPPED} == {
        "standard": 10,
        "family": 11,
        "easy": 6,
        "hard": 10,
    }


@seeded(25)
@given(st.lists(st.builds(Deck, TEXTS, decks()), max_size=3))
def test_decks_come_back_as_they_were(own):
    assert [loads_deck(dumps_deck(deck)) for deck in own] == own
    assert loads_decks(dumps_decks(own)) == tuple(own)


@pytest.mark.parametrize(
    ("data", "goal"),
    [({"groups": [3, 3]}, Groups((3, 3))), ({"run": 6}, Run(6)), ({"total": [9, 2]}, Total(9, 2))],
)
def test_a_goal_that_cannot_be_met_is_still_a_goal(data, goal):
    assert read_goal(data) == goal


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("cards", [{}] * 4, "the number of entries in “cards” must be 5–20, not 4"),
        ("cards", [{}] * 21, "the number of entries in “cards” must be 5–20, not 21"),
        ("cards/1/id", " JOKER", "card 2: another card has the id “joker”"),
        ("cards/1/id", "two pairs", "card 2: “id” must be one short word, not “two pairs”"),
        ("cards/1/id", "", "card 2: “id” must be one short word, not “”"),
        ("cards/1/points", -1, "card 2: “points” must be a whole number from 0 to 99, not -1"),
        ("cards/1/goal", ABSENT, "card 2: “goal” is missing"),
        ("cards/1/goal", {}, "card 2: a goal is exactly one of joker / groups / run / total /"),
        ("cards/1/goal", {"run": 4, "show": [1]}, "card 2: a goal is exactly one of"),
        ("cards/1/goal", {"run": 4, "distinct": True}, "card 2: a goal is exactly one of"),
        ("cards/1/goal", {"flush": 5}, "card 2: “flush” is unknown here"),
        ("cards/1/goal", {"joker": False}, "card 2: “joker” must be true, not false"),
        ("cards/1/goal", {"groups": []}, "card 2: the number of entries in “groups” must be 1–10"),
        ("cards/1/goal", {"total": [5]}, "card 2: the number of entries in “total” must be 2, not"),
        ("cards/1/goal", {"only": [7]}, "card 2: “only” must be a whole number from 1 to 6, not 7"),
        ("cards/1/goal/distinct", "no", 'card 2: “distinct” must be true / false, not "no"'),
    ],
)
def test_a_fault_is_named_with_its_card(path, value, message):
    assert refusal(loads_deck, changed(DECK, path, value)).startswith(message)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 3, "version 3 needs a newer Wette"),
        ("decks/1/version", 2, "deck 2: version 2 needs a newer Wette"),
        ("decks/1/cards/0/id", ABSENT, "deck 2: card 1: “id” is missing"),
    ],
)
def test_stored_decks_are_read_whole_or_not_at_all(path, value, message):
    assert refusal(loads_decks, changed(fixture("decks-1.json"), path, value)) == message


def test_more_decks_than_can_be_read_back_are_not_written():
    assert (
        refusal(dumps_decks, [shipped_deck("standard")] * 2000)
        == "the decks on one device may take up at most 1 MB"
    )
