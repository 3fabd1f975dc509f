import json

import pytest

import wette
from tests.formats.samples import ABSENT, RECORD, changed, refusal
from wette.engine.table import Rules


@pytest.mark.parametrize(
    ("path", "rules", "first"),
    [
        ("first", Rules(1, "owner", "equal"), 0),
        ("rules", Rules(1, "active", "all"), 1),
        ("rules/sets", Rules(1, "owner", "equal"), 1),
        ("rules/joker", Rules(1, "active", "equal"), 1),
        ("rules/rounds", Rules(1, "owner", "all"), 1),
    ],
)
def test_what_is_absent_takes_its_usual_value(path, rules, first):
    table = wette.loads(changed(RECORD, path, ABSENT)).table
    assert (table.rules, table.first) == (rules, first)


def test_a_record_may_end_anywhere():
    moves = json.loads(RECORD)["moves"]
    for length in range(len(moves)):
        game = wette.loads(changed(RECORD, "moves", moves[:length]))
        assert game.winner is None
        assert json.loads(wette.dumps(game))["moves"] == moves[:length]


def test_meta_is_preserved_and_never_judged():
    meta = {"Dice": " REAL ", "dice": [None, 3.5, {"x": True}], "half": "\ud83d"}
    game = wette.loads(changed(RECORD, "meta", meta))
    assert json.loads(wette.dumps(game).encode())["meta"] == meta


@pytest.mark.parametrize("name", ["Bob 🐺", "<b>x</b>", "{name} %s", "ليلى", "", "x" * 40, "Björn"])
def test_any_name_comes_back_as_it_was(name):
    game = wette.loads(changed(RECORD, "seats/0/name", name))
    assert wette.loads(wette.dumps(game)).table.seats[0].name == name


@pytest.mark.parametrize(
    ("written", "bot"), [(" Steady", "steady"), ("my:Bot", "my:Bot"), ("", None)]
)
def test_a_level_may_come_in_any_case_and_another_player_keeps_its_own(written, bot):
    assert wette.loads(changed(RECORD, "seats/1/bot", written)).table.seats[1].bot == bot


def test_half_an_emoji_in_a_name_is_replaced():
    game = wette.loads(changed(RECORD, "seats/0/name", "Bob \ud83d"))
    assert game.table.seats[0].name == "Bob \ufffd"


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("seats", ABSENT, "“seats” is missing"),
        ("moves", ABSENT, "“moves” is missing"),
        ("seats/1", ABSENT, "the number of entries in “seats” must be 2–5, not 1"),
        ("seats", [{}] * 6, "the number of entries in “seats” must be 2–5, not 6"),
        ("seats/1", "Bo", 'seat 1: “seats” must be a JSON object, not "Bo"'),
        ("seats/1/name", None, "seat 1: “name” must be text, not null"),
        ("seats/1/name", "x" * 401, "seat 1: “name” is longer than 400 characters"),
        ("seats/1/colour", "GREEN", "seat 1: another seat has the colour “green”"),
        ("seats/0/colour", "pink", "seat 0: “colour” must be red / blue / green / yellow / purple"),
        ("seats/0/color", "red", "seat 0: “color” is unknown here, where only name / colour / bot"),
        ("first", 2, "“first” must be a whole number from 0 to 1, not 2"),
        ("first", True, "“first” must be a whole number from 0 to 1, not true"),
        ("first", 0.5, "“first” must be a whole number from 0 to 1, not 0.5"),
        ("rules/wild", 1, "rules: “wild” is unknown here, where only sets / joker / rounds can"),
        ("rules/sets", 3, "rules: “sets” must be a whole number from 1 to 2, not 3"),
        ("rules/joker", "all", 'rules: “joker” must be active / owner, not "all"'),
        ("rule", {}, "“rule” is unknown here"),
        ("deck/2/points", 100, "card 3: “points” must be a whole number from 0 to 99, not 100"),
        ("moves", "stand", '“moves” must be a list, not "stand"'),
        ("moves/6", "throw 6 2 4 1 9", "move 7: a die shows 1 to 6, not 9"),
        ("moves/6", ["stand"], 'move 7: “moves” must be text, not ["stand"]'),
        ("meta", [], "“meta” must be a JSON object, not []"),
    ],
)
def test_a_fault_is_named_with_its_location(path, value, message):
    assert refusal(wette.loads, changed(RECORD, path, value)).startswith(message)


def test_two_sets_are_for_two_players():
    seats = [{"name": "", "colour": colour} for colour in ("red", "blue", "green")]
    record = changed(changed(RECORD, "seats", seats), "rules/sets", 2)
    assert refusal(wette.loads, record) == "two sets are for two players only"


def test_a_key_given_twice_is_not_guessed_at():
    record = RECORD.replace('"points": 4', '"points": 4, "points": 5')
    assert refusal(wette.loads, record) == "card 2: “points” is given twice"
