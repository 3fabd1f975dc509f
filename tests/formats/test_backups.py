import json
import re
from dataclasses import replace
from random import Random

import pytest

import wette
from tests.engine.playing import finished_game, table_of
from tests.formats.samples import BACKUP, DECK, RECORD, changed, dumps_backup, loads_backup, refusal
from wette.formats import backups
from wette.formats.backups import MAX_BACKUP_BYTES, MAX_ENTRIES, Backup, backup_parts, read_backup
from wette.formats.decks import loads_deck
from wette.formats.documents import is_backup
from wette.formats.identity import game_key, moves_key
from wette.formats.text import MAX_BYTES

GAME, OWN_DECK = wette.loads(RECORD), loads_deck(DECK)
CUT_SHORT = "this backup was cut short; its end is missing"
FIVE = finished_game(table_of(5), Random(1))
THREE_GAMES = dumps_backup([GAME, FIVE, GAME], [OWN_DECK], {"theme": "dark"})


def test_everything_comes_back():
    assert loads_backup(THREE_GAMES) == Backup((GAME, FIVE, GAME), (OWN_DECK,), {"theme": "dark"})
    assert loads_backup(dumps_backup([], [], {})) == Backup((), (), {})


def test_a_stored_record_goes_in_whatever_its_lines():
    record = changed(RECORD, "seats/0/name", "a\u2028b\x85c\nd")
    spread = json.dumps(json.loads(record), indent=2, ensure_ascii=False)
    assert loads_backup(dumps_backup([spread], [], {})).games == (wette.loads(record),)


def test_reading_pauses_after_each_deck_and_game():
    assert len(list(read_backup(THREE_GAMES))) == 1 + 3


def test_one_bad_game_refuses_the_whole_and_is_named():
    bad = dumps_backup([GAME, changed(RECORD, "moves/6", "stand")], [OWN_DECK], {})
    assert refusal(loads_backup, bad) == "game 2: move 7: a new round must open with a throw"


def indented(backup, **options):
    """Returns the backup as a tool such as `jq .` writes it again."""
    documents = map(json.loads, backup.splitlines())
    return "".join(json.dumps(document, indent=2, **options) + "\n" for document in documents)


@pytest.mark.parametrize(
    "saved",
    [
        indented,
        lambda backup: indented(backup, sort_keys=True).replace("\n", "\r\n").encode("utf-16"),
        lambda backup: backup.replace("\n", " "),
        lambda backup: backup.replace("\n", ""),
    ],
    ids=["indented", "sorted on Windows", "pasted into one line", "joined"],
)
@pytest.mark.parametrize("name", ["Ada", "} {", '}{"a', "}\n{", "}{\\"])
def test_a_backup_is_read_whatever_its_lines(saved, name):
    backup = dumps_backup([changed(RECORD, "seats/0/name", name), FIVE], [OWN_DECK], {"a": name})
    assert is_backup(saved(backup)) and loads_backup(saved(backup)) == loads_backup(backup)
    assert refusal(wette.loads, saved(backup)) == "this is a backup, not a game"


@pytest.mark.parametrize("backup", [BACKUP, indented(BACKUP)], ids=["lines", "indented"])
def test_a_backup_cut_anywhere_says_so(backup):
    ends = {found.end() for found in re.finditer(r"\}\n", backup.rstrip())}
    for length in {*range(1, len(backup.rstrip()), 7), *ends}:
        assert refusal(loads_backup, backup[:length]) == CUT_SHORT, length
        assert is_backup(backup[:length]) == ('"wette-backup"' in backup[:length])


@pytest.mark.parametrize("end", ["]", "", ']}, "'])
def test_a_damaged_line_in_the_middle_is_named_and_not_taken_for_a_cut(end):
    message = refusal(loads_backup, dumps_backup([RECORD.rstrip()[:-2] + end, GAME], [], {}))
    assert message.startswith("game 1: line ")


def test_nothing_in_a_backup_is_skipped():
    message = refusal(loads_backup, BACKUP + BACKUP)
    assert message == "the backup holds more than its first line announces"


def test_a_backup_may_be_larger_than_a_game_but_its_lines_may_not():
    large = replace(GAME, meta={"note": "x" * (MAX_BYTES // 2)})
    text = dumps_backup([large] * 3, [], {})
    assert loads_backup(text.encode()).games == (large,) * 3
    assert refusal(wette.loads, text) == "this is a backup, not a game"
    assert refusal(loads_backup, text.replace("x", "xx")) == "game 1: it is larger than 1 MB"


def test_the_size_limit_has_room_for_the_most_games():
    assert MAX_ENTRIES >= 5 * 2000
    assert len(dumps_backup([wette.dumps(FIVE)] * MAX_ENTRIES, [], {})) < MAX_BACKUP_BYTES


def test_past_the_limits_a_backup_is_not_read():
    assert refusal(loads_backup, BACKUP.ljust(MAX_BACKUP_BYTES + 1)) == "it is larger than 32 MB"
    assert "from 0 to 10000" in refusal(
        loads_backup, BACKUP.replace('"games": 1', '"games": 10001')
    )


def test_a_game_too_large_to_restore_is_not_written():
    record = json.dumps(json.loads(RECORD)).ljust(MAX_BYTES + 1)
    assert refusal(backup_parts, [record], [], {}) == "it is larger than 1 MB"


def test_games_past_the_size_limit_go_into_a_second_part():
    parts = backup_parts([json.dumps(json.loads(RECORD)).ljust(MAX_BYTES)] * 32, [], {})
    assert [len(loads_backup(part).games) for part in parts] == [31, 1]


def test_a_backup_that_would_fill_the_memory_is_neither_read_nor_written():
    hollow = RECORD.replace('"real"', "[" + "[[]]," * 200_000 + "0]")
    message = "a backup holds at most 4000000 values"
    assert refusal(loads_backup, BACKUP + hollow * 7) == message
    assert len(backup_parts([hollow] * 7, [], {})) == 2


def test_a_game_has_one_key_however_it_was_stored():
    same = wette.loads(changed(RECORD, "moves/5", " STAND"))
    assert game_key(same) == game_key(GAME)
    assert game_key(replace(same, meta={})) == moves_key(GAME)
    for path, value in [("moves/0", "throw 3 3 5 1 5"), ("seats/0/name", "Eve"), ("first", 0)]:
        other = wette.loads(changed(RECORD, path, value))
        assert game_key(replace(other, meta={})) != moves_key(GAME)
        # A game with an id is the same after a rename, but not with other dice or another start.
        assert (game_key(other) == game_key(GAME)) == (value == "Eve")


def test_ten_thousand_games_and_one_in_progress_make_two_parts():
    record, unfinished = wette.dumps(wette.loads(RECORD)), wette.new_game(2)
    first, second = backup_parts([*[record] * 10_000, unfinished], [], {"language": "de"})
    assert first == dumps_backup([record] * 10_000, [], {"language": "de"})
    assert loads_backup(second) == Backup((unfinished,), (), {"language": "de"})
    assert backup_parts([], [], {}) == [dumps_backup([], [], {})]


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_ENTRIES", 2), ("MAX_BACKUP_BYTES", 3000), ("MAX_VALUES", 250)]
)
def test_parts_keep_every_limit_and_lose_nothing(monkeypatch, limit, value):
    monkeypatch.setattr(backups, limit, value)
    games = [replace(wette.loads(RECORD), meta={"id": "ä" * number}) for number in range(7)]
    decks = [replace(wette.load_deck("easy"), name=name) for name in "abcde"]
    parts = [loads_backup(part.encode()) for part in backup_parts(games, decks, {})]
    assert 3 < len(parts) < 12
    assert [game for part in parts for game in part.games] == games
    assert [deck for part in parts for deck in part.decks] == decks
