"""The rules dialog tells the rules that are in force."""

import pytest

from tests.tables import NAMES, new_game, stored
from tests.ui.tab import Tab


def rules(language="en", **table):
    return Tab(stored(new_game(NAMES[:3], **table)), language=language).tap("rules").text


@pytest.mark.parametrize("rounds", ["all", "equal"])
def test_the_game_ends_with_the_cards_unless_turns_are_equal(rounds):
    text = rules(rounds=rounds)
    assert ("until all cards are gone" in text) == (rounds == "all")
    assert ("cards may stay in hand" in text) == (rounds == "equal")


def test_the_german_rules_have_the_words_of_the_printed_game():
    text = rules("de")
    assert all(words in text for words in ("aktiver Spieler", "Vorgabe", "jüngste Spieler beginnt"))
