"""Tests `wette odds`, `wette review` and `wette arena`."""

import json
import sys
from functools import reduce
from pathlib import Path

import pytest

from tests.formats.samples import DECK, RECORD
from wette import loads
from wette.cli.main import main
from wette.engine.game import Game
from wette.strategy.arena.standings import interval

PLAYERS = """
import wette

def function(view):
    print("thinking")
    return str(wette.bot("steady", 0).choose(view))

class Seeded:
    def __init__(self, seed):
        self.choose = wette.bot("steady", seed).choose

def maker():
    return function

def repeats(view):
    return "stand" if view.shown else f"bet {view.seat} pair"

def bets_for_another(view):
    return f"bet {1 - view.seat} pair"

def raises(view):
    return 1 / 0

def silent(view):
    pass

number = 7
"""


@pytest.fixture
def wette(tmp_path, monkeypatch, capsys):
    """Returns a function that runs a command, and returns its status, output and errors.

    The command runs in a folder with the files `game`, `deck` and `mine.py`, which holds `PLAYERS`.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name, content in {"game": RECORD, "deck": DECK, "mine.py": PLAYERS}.items():
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)

    def run(command):
        try:
            status = main(command.split())
        except SystemExit as usage_error:
            status = usage_error.code
        return status, *capsys.readouterr()

    yield run
    sys.modules.pop("mine", None)


def words(out):
    """Returns the lines of a command's output, with the padding between columns removed."""
    return [" ".join(line.split()) for line in out.splitlines()]


@pytest.mark.parametrize("dice", ["2 3 4 5 5", "23455", "2,3,4,5,5"])
def test_odds_gives_exact_chances_and_the_dice_to_keep(wette, dice):
    status, out, err = wette(f"odds {dice}")
    assert (status, err) == (0, "")
    assert "9 55.56% 5/9 2 3 4 5 Large straight" in words(out)
    assert "5 100.00% 1 all Small straight" in words(out)


def test_odds_with_fewer_re_rolls_and_another_deck(wette):
    assert "9 33.33% 1/3 2 3 4 5 Large straight" in words(wette("odds 23455 --rerolls 1")[1])
    assert "9 0.00% 0 - Large straight" in words(wette("odds 23455 --rerolls 0")[1])
    assert len(words(wette("odds 23455 --deck deck")[1])) == len(json.loads(DECK)["cards"]) + 2


def test_odds_gives_one_line_of_json(wette):
    [line] = wette("odds 52345 --json --deck hard --rerolls 1")[1].splitlines()
    found = json.loads(line)
    straight = next(card for card in found["cards"] if card["id"] == "large_straight")
    assert (found["dice"], found["rerolls"]) == ([5, 2, 3, 4, 5], 1)
    assert (straight["chance"], straight["exactly"]) == (1 / 3, "1/3")
    assert sorted(found["dice"][at] for at in straight["hold"]) == [2, 3, 4, 5]


def test_review_gives_scores_accuracy_praise_and_moments(wette):
    status, out, err = wette("review game")
    assert (status, err) == (0, "")
    totals = words(out).index("Score Accuracy Player")
    assert [line.split()[0] for line in words(out)[totals + 1 : totals + 3]] == ["18", "13"]
    accuracy = [int(line.split()[1]) for line in words(out)[totals + 1 : totals + 3]]
    assert accuracy == json.loads(wette("review game --json")[1])["accuracy"]
    praise, moments = out.split("The moments that mattered")
    assert (praise.count("  Round "), moments.count("  Round ")) == (2, 3)
    assert "was better" not in praise and "was better" in moments
    assert wette("review game --moves")[1].count("  Round ") == len(loads(RECORD).moves) + 2 + 3


def test_review_as_json_is_one_line_whose_better_moves_are_legal(wette):
    status, out, _ = wette("review game --json")
    [data], game = map(json.loads, out.splitlines()), loads(RECORD)
    assert status == 0 and tuple(data["scores"][-1]) == game.scores and data["mistakes"]
    for mistake in data["mistakes"]:
        before = reduce(Game.play, game.moves[: mistake["move"]], Game(game.table))
        assert str(game.moves[mistake["move"]]) == mistake["played"] != mistake["better"]
        assert mistake["better"] in map(str, before.view(mistake["seat"]).legal_moves())


def test_review_of_an_unfinished_game_says_so(wette):
    record = json.loads(RECORD)
    for moves, remark in (2, "nothing to review yet"), (12, "Unfinished: "):
        Path("part").write_text(json.dumps(record | {"moves": record["moves"][:moves]}))
        status, out, _ = wette("review part")
        assert status == 0 and remark in out


def test_arena_repeats_for_a_seed_on_any_number_of_cores(wette):
    runs = [
        wette(f"arena expert random --deck deck --games 6 --json --seed {seed} --jobs {jobs}")[1]
        for seed, jobs in [(5, 1), (5, 2), (6, 1)]
    ]
    first, again, other = (json.loads(run)["players"] for run in runs)
    assert first == again != other


def test_arena_names_the_seed_that_it_drew(wette):
    command = "arena random steady --games 5 --jobs 1"
    out = wette(command)[1]
    assert wette(f"{command} --seed {out.split()[5].rstrip('.')}")[1] == out


def test_arena_rotates_the_seats_and_its_records_bear_out_its_figures(wette):
    lineup = ["steady", "random", "mine:function"]
    options = "--games 12 --seed 1 --jobs 1 --rounds equal --joker owner --json --records out"
    status, out, _ = wette(f"arena {' '.join(lineup)} {options}")
    games = [loads(path.read_text()) for path in sorted(Path("out").iterdir())]
    assert status == 0
    assert [game.table.seats[0].name for game in games] == lineup * 4
    assert {(len(game.settled), game.table.rules.joker) for game in games} == {(9, "owner")}
    for name, row in zip(lineup, json.loads(out)["players"], strict=True):
        wins = sum(game.table.seats[game.winner].name == name for game in games)
        assert (row["name"], row["wins"], row["share"]) == (name, wins, wins / 12)
        assert row["interval"] == list(interval(wins, 12))


def test_arena_takes_rivals_names_and_records_their_levels(wette):
    def run(players):
        rows = json.loads(wette(f"arena {players} --games 2 --seed 1 --json")[1])["players"]
        return [(row["name"], row["mean_score"]) for row in rows]

    (_, one), (_, other) = run("random steady")
    assert run("PIP Bruno --records out") == [("PIP", one), ("Bruno", other)]
    seats = json.loads(Path("out/game-1.json").read_text())["seats"]
    assert [seat["bot"] for seat in seats] == ["random", "steady"]


def test_an_option_before_a_command_that_has_it_counts(wette):
    assert wette("--deck easy odds 23455") == wette("odds 23455 --deck easy") != wette("odds 23455")


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("player", ["function", "Seeded", "maker"])
def test_a_users_player_can_enter(wette, player):
    def scores(name):
        out = wette(f"arena {name} random --games 4 --seed 1 --jobs 1 --sets 2 --json")[1]
        return [row["mean_score"] for row in json.loads(out)["players"]]

    assert scores(f"mine:{player}") == scores("steady")


@pytest.mark.parametrize("player", ["bluffer", "gambler", "spoiler", "stalker"])
def test_the_opponents_of_the_strength_table_can_enter(wette, player):
    status, out, _ = wette(f"arena tests.strategy.sparring:{player} random --games 1 --deck deck")
    assert status == 0 and player in out


@pytest.mark.parametrize(
    ("player", "jobs", "cause", "rounds"),
    [
        ("repeats", 1, "illegal move “bet 0 pair”: seat 0 has already played “pair”", 1),
        ("repeats", 2, "illegal move “bet 0 pair”", 1),
        ("bets_for_another", 1, "may bet only for itself", 0),
        ("raises", 1, "raised ZeroDivisionError: division by zero (mine.py, line 22)", 0),
        ("silent", 1, "illegal move “None”", 0),
    ],
)
def test_a_foul_is_reported_with_the_record_that_led_there(wette, player, jobs, cause, rounds):
    status, out, err = wette(f"arena mine:{player} steady --games 4 --jobs {jobs} --records out")
    assert (status, out) == (1, "")
    assert f"“mine:{player}” in seat 0" in err and cause in err
    game = loads(err.splitlines()[-1])
    assert len(game.settled) == rounds and 0 in game.view(0).waiting
    assert loads(Path("out/foul.json").read_text()) == game


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds 1 2 3", "five dice, not 3"),
        ("odds 1 2 3 4 7", "1 to 6, not “7”"),
        ("odds 1 2 3 4 x", "1 to 6, not “x”"),
        ("odds 12 3 4 5 6", "1 to 6, not “12”"),
        ("odds 12345 --rerolls 3", "re-rolls, not 3"),
        ("odds 12345 --deck absent", "absent: there is no such file"),
        ("deck esay", "no such file, and the shipped decks are standard, family, easy, hard"),
        ("--deck easy replay game", "wette replay: error: this command has no option --deck"),
        ("--deck easy review game", "no option --deck"),
        ("--deck easy deck hard", "no option --deck"),
        ("--port 80 odds 23455", "no option --port"),
        ("--no-browser export site", "no option --no-browser"),
        ("play genius", "expert, or by name Pip, Luna, "),
        ("play mine", "your own is module:name"),
        ("play mine.py:absent", "without “.py”, as in “mine:absent”"),
        ("play" + " pip" * 5, "room for 4 rivals, not 5"),
        ("play pip pip --sets 2", "two players only"),
        ("play pip --first 2", "from 0 to 1, not 2"),
        ("play mine:absent", "no attribute 'absent'"),
        ("play pip --record game", "“game” exists already"),
        ("play pip --record game/game", "game: the system refused"),
        ("review absent", "absent: there is no such file"),
        ("review deck", "deck: "),
        ("review mine.py", "mine.py: "),
        ("deck game", "game: "),
        ("arena steady", "2 to 5 players, not 1"),
        ("arena" + " steady" * 6, "2 to 5 players, not 6"),
        ("arena steady steady steady --sets 2", "two players only"),
        ("arena steady genius", "no computer player “genius”"),
        ("arena steady absent:player", "No module named 'absent'"),
        ("arena steady mine:absent", "no attribute 'absent'"),
        ("arena steady mine:number", "no function"),
        ("arena steady steady --games 0", "not a whole number from 1 up"),
        ("arena steady steady --records .", "is not empty"),
        ("arena steady steady --jobs 1 --records game", "game: the system refused (File exists)"),
    ],
)
def test_bad_input_is_named(wette, command, cause):
    status, out, err = wette(command)
    assert status and not out
    assert cause in err.splitlines()[-1]
