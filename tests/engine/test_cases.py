"""Tests the engine against games whose results come from an independent implementation."""

import json
from pathlib import Path

import pytest

import wette


def cases(name):
    """Returns each line of a file in tests/cases/ as a pytest parameter."""
    lines = (Path(__file__).parents[1] / "cases" / name).read_text("utf-8").splitlines()
    return [pytest.param(case, id=case["name"]) for case in map(json.loads, lines)]


@pytest.mark.parametrize("case", cases("games.jsonl"))
def test_a_game_has_its_result(case):
    game = wette.loads(json.dumps(case["record"]))
    result = {"rounds": len(game.settled), "scores": list(game.scores), "winner": game.winner}
    assert result == case["expect"]
    assert json.loads(wette.dumps(game)) == case["record"]


@pytest.mark.parametrize("case", cases("illegal.jsonl"))
def test_an_illegal_move_is_refused_with_its_number(case):
    record = case["record"]
    with pytest.raises(wette.RecordError, match=f"^move {case['move']}: "):
        wette.loads(json.dumps(record))
    *legal, illegal = record["moves"]
    game = wette.loads(json.dumps(record | {"moves": legal}))
    with pytest.raises(wette.IllegalMove):
        game.play(illegal)
