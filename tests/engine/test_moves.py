"""Tests the notation of moves, and the helpers that build error messages."""

import pickle
import re

import pytest

from wette.engine.errors import IllegalMove, Phrase, excerpt
from wette.engine.moves import Bet, Reroll, Stand, Throw, parse_move


@pytest.mark.parametrize(
    ("notation", "move"),
    [
        ("throw 3 3 5 1 6", Throw((3, 3, 5, 1, 6))),
        ("bet 1 pair", Bet(1, ("pair",))),
        ("bet 0 low high", Bet(0, ("low", "high"))),
        ("reroll 4 0", Reroll((4, 0))),
        ("stand", Stand()),
    ],
)
def test_notation_goes_both_ways(notation, move):
    assert parse_move(notation) == move
    assert str(move) == notation


@pytest.mark.parametrize("typed", ["BET 1 Pair", "  bet\t1   pair\r\n", "bet\xa01.0 pair"])
def test_case_and_spacing_do_not_matter(typed):
    assert parse_move(typed) == Bet(1, ("pair",))


@pytest.mark.parametrize("typed", ["", "roll 1", "stand 1", "bet"])
def test_what_is_no_move_is_quoted_beside_examples(typed):
    with pytest.raises(IllegalMove, match=f"^“{typed}” is not a move like “throw 1 2 3 4 5”"):
        parse_move(typed)


@pytest.mark.parametrize("word", ["-1", "x", "1.5", "1,2", "²", "1_0", "9" * 30])
def test_what_is_no_number_is_quoted(word):
    with pytest.raises(IllegalMove, match=f"^“{re.escape(word)}” is not a face, a position or a"):
        parse_move(f"reroll {word}")


def test_a_quotation_is_short_and_harmless():
    assert excerpt("x" * 40) == "x" * 40
    assert excerpt("x" * 41) == "x" * 40 + "…"
    assert excerpt("a\x1b[2J\n") == "a\ufffd[2J\ufffd"


def test_a_phrase_is_translated_to_its_depth_and_its_values_are_not():
    phrase = Phrase("at {place}: {name}", place=Phrase("move {n}", n=7), name="{move}")
    words = {"at {place}: {name}": "bei {place}: {name}", "move {n}": "Zug {n}"}
    assert phrase.render(lambda text, **values: words[text].format(**values)) == "bei Zug 7: {move}"
    assert str(phrase) == "at move 7: {move}"


def test_an_error_can_come_back_from_another_process():
    error = pickle.loads(pickle.dumps(IllegalMove("no seat {seat}", seat=9)))
    assert str(error) == "no seat 9"
