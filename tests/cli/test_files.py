"""Tests `wette replay` and `wette deck`, and how every command finds and reads its files."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.formats.samples import BACKUP, DECK, FIXTURES, RECORD, STRANGE_FILES, changed, fixture
from wette.cli.main import main

ROOT = Path(__file__).parents[2]
RESULT = '{"rounds": 6, "scores": [18, 13], "winner": 0}\n'
HOSTILE = "\x1b]0;title\x07\x1b[2J\x9b31m\r\n\u202e\u2028\0"


@pytest.fixture
def wette(tmp_path, monkeypatch, capsys):
    """Returns a function that runs a command, and returns its status, output and errors.

    The function's further arguments are first written to files named a, b and c.
    """
    monkeypatch.chdir(tmp_path)

    def run(command, *contents):
        for name, content in zip("abc", contents, strict=False):
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return main(command.split(" ")), *capsys.readouterr()

    return run


def in_a_process(*arguments, **environment):
    """Runs `python -m wette` in a process of its own, with extra environment variables."""
    command = [sys.executable, "-m", "wette", *arguments]
    env = os.environ | environment
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True)


def test_replay_tells_a_game_round_by_round(wette):
    status, out, err = wette("replay a", RECORD)
    lines = out.splitlines()
    assert (status, err) == (0, "")
    assert lines[4:9] == [
        "Round 2: Ada throws 6 2 4 1 1",
        "  re-rolls 1 1 and has 6 2 4 2 3",
        "  re-rolls 3 and has 6 2 4 2 5",
        "  Ada: All even, missed",
        "  Björn: Joker, won for 1",
    ]
    assert "  Björn: All even, captured by Ada for 1" in lines
    assert lines[-2:] == ["Scores: Ada 18, Björn 13", "Ada wins."]


def test_replay_gives_a_line_of_json_for_each_file(wette):
    begun = changed(RECORD, "moves", json.loads(RECORD)["moves"][:8])
    unfinished = '{"rounds": 1, "scores": [3, 4], "winner": null}\n'
    assert wette("replay --json a b", RECORD.encode("utf-16"), begun) == (
        0,
        RESULT + unfinished,
        "",
    )


def test_replay_gives_no_face_down_card_away(wette):
    told = {
        wette("replay a", changed(RECORD, "moves", ["throw 1 2 3 4 5", f"bet 0 {card}"]))
        for card in ("run", "even")
    }
    assert told == {(0, "Scores: Ada 0, Björn 0\nUnfinished: 0 of 6 rounds played.\n", "")}


def test_replay_explains_a_tie(wette):
    cases = map(json.loads, (ROOT / "tests/cases/games.jsonl").read_bytes().splitlines())
    tie = next(case for case in cases if case["name"] == "tie without the last active player")
    winner = tie["record"]["seats"][tie["expect"]["winner"]]["name"]
    _, out, _ = wette("replay a", json.dumps(tie["record"]))
    assert out.endswith(f"\n{winner} wins the tie, having thrown more recently.\n")


@pytest.mark.parametrize(
    ("name", "scores"),
    [("", "Green 18, Björn 13"), ("BJÖRN", "BJÖRN (green) 18, Björn (purple) 13")],
)
def test_a_colour_tells_apart_those_whom_a_name_does_not(wette, name, scores):
    assert f"Scores: {scores}\n" in wette("replay a", changed(RECORD, "seats/0/name", name))[1]


def test_a_bad_file_does_not_stop_the_others(wette):
    bad = changed(RECORD, "moves/6", "stand")
    error = "wette: b: move 7: a new round must open with a throw\n"
    assert wette("replay --json a b c", RECORD, bad, RECORD) == (1, RESULT * 2, error)


@pytest.mark.parametrize(
    ("command", "content", "error"),
    [
        ("replay z", "", "z: there is no such file"),
        ("deck .", "", ".: this is a folder, not a file"),
        ("replay a", "", "a: it is empty"),
        ("deck a", '{"name": "Kości"}'.encode("cp1250"), "a: it is not readable as text; save"),
        ("deck a", "// mine\n" + DECK, "a: line 1, column 1 is not valid JSON"),
        ("replay a", DECK, "a: this is a deck, not a game"),
        ("replay a", BACKUP, "a: this is a backup, not a game"),
        ("deck a", RECORD, "a: this is a game, not a deck"),
        ("replay a", RECORD + " " * 2**20, "a: it is larger than 1 MB"),
        ("deck a", changed(DECK, "cards/1/id", "joker"), "a: card 2: another card has the id"),
        ("replay " + "z" * 300, "", "z" * 300 + ": it cannot be read"),
    ],
    ids=lambda text: text[:32],
)
def test_bad_input_gets_one_line_and_a_status(wette, command, content, error):
    status, out, err = wette(command, content)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(f"wette: {error}")


@pytest.mark.parametrize("name", STRANGE_FILES)
def test_a_file_of_another_kind_is_called_that(wette, name):
    error = "wette: a: this is neither a link nor a Wette file\n"
    assert wette("replay a", STRANGE_FILES[name]) == (1, "", error)


def test_a_link_that_was_saved_as_a_file_is_read(wette):
    game, deck = fixture("link-2.txt").split()
    assert wette("replay --json a", f"[20:15] Me: {game}") == (0, RESULT, "")
    assert wette("deck a", deck) == wette("deck a", DECK)
    assert wette("replay a", deck) == (1, "", "wette: a: this is a deck, not a game\n")


def test_deck_prints_exact_odds(wette):
    status, out, err = wette("deck a", DECK)
    rows = [" ".join(line.split()) for line in out.splitlines()]
    assert (status, err, rows[0]) == (0, "", "Küchentisch: 6 cards")
    assert rows[2] == "1 1 - - - Joker"
    # Each die is even after three throws with a chance of 7/8.
    assert rows[6] == f"6 6 {3**5}/7776 51.29% {7**5}/{8**5} All even"
    assert rows[7].endswith(" Boxcars 🎲 (2 sixes)")


def test_deck_gives_one_line_of_json(wette):
    status, out, _ = wette("deck a --json", DECK)
    assert (status, out.count("\n"), json.loads(out)["name"]) == (0, 1, "Küchentisch")
    assert json.loads(out)["cards"][4] == {
        "id": "even",
        "points": 6,
        "goal": {"only": [2, 4, 6]},
        "name": "All even",
        "suggested": 6,
        "one_throw": 1 / 32,
        "chance": 7**5 / 8**5,
        "exactly": f"{7**5}/{8**5}",
    }


def test_a_deck_is_a_shipped_one_by_name_or_a_file_by_path(wette):
    Path("hard").mkdir()
    Path("easy").write_text(DECK, "utf-8")
    assert wette("deck Hard")[1].startswith("Hard: 10 cards")
    assert wette("deck hard")[1].startswith("Hard: 10 cards")
    assert wette("deck ./easy")[1].startswith("Küchentisch")


@pytest.mark.parametrize(
    "command",
    ["deck", "export site --deck", "--deck", "odds 23455 --deck", "arena random random --deck"],
)
def test_a_name_that_could_mean_two_decks_is_refused(wette, command):
    Path("easy").write_text(DECK, "utf-8")
    status, out, err = wette(f"{command} easy")
    assert (status, out, err.count("\n")) == (1, "", 1) and "write ./easy" in err


def test_a_file_called_standard_is_not_the_default_deck(wette):
    Path("standard").write_text(DECK, "utf-8")
    assert "Large straight" in wette("odds 23455")[1]


@pytest.mark.parametrize("name", ["1.50", "007", "1e5", "サイコロ", "ليلى", "🎲", "a\x1b[1m\nb"])
def test_a_table_stays_aligned_and_a_name_in_it_stays_text(wette, name):
    deck = json.loads(DECK)
    deck["cards"] = [card | {"name": name} for card in deck["cards"]]
    heading, *rows, _ = wette("odds 23455 --deck a", json.dumps(deck))[1].splitlines()
    printed = "".join(char if char.isprintable() else "\ufffd" for char in name)
    assert [row[heading.index("Card") :] for row in rows] == [printed] * len(deck["cards"])


@pytest.mark.parametrize(
    "goal",
    [{"run": 6}, {"groups": [3, 3]}, {"total": [31, 40]}, {"total": [20, 10]}, {"show": [1] * 6}],
    ids=str,
)
def test_deck_warns_of_a_goal_that_cannot_be_met(wette, goal):
    status, out, err = wette("deck a", changed(DECK, "cards/2/goal", goal))
    assert (status, err) == (0, "wette: warning: the goal of card 3, “run”, cannot be met\n")
    assert out.splitlines()[4].split()[:5] == ["3", "-", "0/7776", "0.00%", "0"]


def test_export_warns_of_it_too(wette, monkeypatch):
    monkeypatch.setattr("wette.cli.commands.export.load_site", lambda deck: {"index.html": b""})
    status, _, err = wette("export site --deck a", changed(DECK, "cards/2/goal", {"run": 6}))
    assert status == 0 and "“run”, cannot be met" in err


@pytest.mark.parametrize("command", ["export site", "serve", "odds 23455", "arena random random"])
def test_a_deck_counts_before_the_command_as_well(wette, command):
    status, _, err = wette(f"--deck a {command}", changed(DECK, "cards/2/points", -1))
    assert status == 1 and "card 3" in err and not Path("site").exists()


@pytest.mark.parametrize("text", [HOSTILE, "{name} %s {0} <b>x</b> [red]", "ليلى 🐺"], ids=ascii)
@pytest.mark.parametrize(
    ("command", "file", "path"),
    [
        ("replay", RECORD, "seats/0/name"),
        ("replay", RECORD, "deck/5/name"),
        ("replay", RECORD, "moves/0"),
        ("replay", RECORD, "seats/0/colour"),
        ("deck", DECK, "name"),
        ("deck", DECK, "cards/5/name"),
        ("deck", DECK, "cards/5/points"),
    ],
    ids=lambda text: text[:24],
)
def test_a_players_text_stays_text(wette, command, file, path, text):
    plain = "".join(wette(f"{command} a", changed(file, path, "x"))[1:])
    shown = "".join(wette(f"{command} a", changed(file, path, text))[1:])
    assert shown.count("\n") == plain.count("\n")
    assert shown.replace("\n", "").replace("🐺\u200e", "").isprintable()
    assert (text if text.isprintable() else "]0;title") in shown


def test_a_right_to_left_name_is_marked_off_in_a_line_and_unchanged_in_json(wette):
    assert "Scores: ليلى\u200e 18" in wette("replay a", changed(RECORD, "seats/0/name", "ليلى"))[1]
    deck = changed(DECK, "cards/5/name", "ليلى")
    assert "ليلى\u200e (" in wette("deck a", deck)[1]
    for command in ("deck a --json", "odds --deck a --json 12345"):
        assert json.dumps("ليلى") in wette(command, deck)[1]


def test_the_name_of_a_file_stays_text(wette):
    assert wette("replay \x1b[2J") == (1, "", "wette: \ufffd[2J: there is no such file\n")


def test_a_terminal_with_few_letters_loses_nothing():
    done = in_a_process("replay", FIXTURES / "game-1.json", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert r"Björn: Boxcars \U0001f3b2, won for 5" in done.stdout.decode("cp1252")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_checkout_that_was_never_built_tells_a_game(tmp_path, command):
    shutil.copytree(ROOT / "wette", tmp_path / "wette", ignore=shutil.ignore_patterns("*.mo"))
    line = [sys.executable, "-m", "wette", command, FIXTURES / "game-1.json"]
    assert b"18" in subprocess.check_output(line, cwd=tmp_path)


def test_the_status_reaches_the_shell():
    done = in_a_process("deck", FIXTURES / "game-1.json")
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.rstrip().endswith(b"game-1.json: this is a game, not a deck")
