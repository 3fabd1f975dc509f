"""Tests `wette play`, with the person's lines typed ahead."""

import io
import itertools
import sys
from pathlib import Path

import pytest

import wette
from wette.cli.main import main

PLAYERS = """
def first(view):
    return "stand" if view.shown else view.hand(view.seat)[0]

def last(view):
    return "stand" if view.shown else view.hand(view.seat)[-1].id

def raises(view):
    return first(view) if not view.settled else 1 / 0

def reads(view):
    raise EOFError
"""
# Some of these lines answer any question, and the others are refused.
ANYTHING = [*map(str, range(1, 11)), "a c", "stand"] * 40


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Returns a function that plays, and returns the status, output, errors and recorded game."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("mine.py").write_text(PLAYERS)
    records = (Path(f"{number}.json") for number in itertools.count())

    def run(arguments, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        status = main(f"play --seed 1 --record {(record := next(records))} {arguments}".split())
        return status, *capsys.readouterr(), wette.loads(record.read_bytes())

    yield run
    sys.modules.pop("mine", None)


@pytest.mark.parametrize(
    "arguments", ["mine:first", "pip LUNA steady mine:last --deck easy --rounds equal --first 3"]
)
def test_a_whole_game_is_told_as_its_record_replays(play, capsys, arguments):
    status, out, err, game = play(arguments, *ANYTHING)
    assert (status, err) == (0, "") and game.winner is not None
    main(["replay", "0.json"])
    told = iter(out.splitlines())
    assert all(line in told for line in capsys.readouterr().out.splitlines())
    assert play(arguments, *ANYTHING)[3] == game != play(f"{arguments} --seed 2", *ANYTHING)[3]


def test_the_record_holds_levels_under_their_rivals_names(play):
    seats = play("bruno random mine:first", "quit")[3].table.seats
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("", None),
        ("Bruno", "steady"),
        ("Pip", "random"),
        ("mine:first", "mine:first"),
    ]


@pytest.mark.parametrize("line", ["5", " Two  Pairs ", "two_pairs", "bet 0 two_pairs", "bet 5"])
def test_a_card_goes_by_its_number_name_or_id(play, line):
    assert str(play("pip", line)[3].moves[1]) == "bet 0 two_pairs"


@pytest.mark.parametrize("line", ["a c", "CA", "a, c", "reroll a c", "reroll 2 0"])
def test_dice_go_by_their_letters_or_by_the_notation(play, line):
    assert str(play("pip", "2", line)[3].moves[3]) == "reroll 0 2"


def test_the_strategic_variant_takes_two_cards_which_may_be_alike(play):
    lines = ("2", "2 2 2", "pair pair", "s", "2 5", "two pairs, joker")
    _, out, _, game = play("pip --sets 2", *lines)
    bets = [str(move) for move in game.moves if str(move).startswith("bet 0")]
    assert bets == ["bet 0 pair pair", "bet 0 two_pairs joker"]
    assert "a bet is two cards" in out and "Pair, twice" in out and out.count("no Pair left") == 2


def test_bad_input_is_named_and_changes_nothing(play):
    bad_bets = ("", "0", "11", "stand", "2 3", "bet", "bet 1 pair", "\x1b[2J", "x" * 9999, "?")
    bad_dice = ("", "f", "1 2", "reroll", "reroll 5", "pair", "throw 6 6 6 6 6", "?")
    _, out, _, game = play("pip", *bad_bets, "2", *bad_dice, "stand", "2")
    assert game == play("pip", "2", "stand")[3]
    assert out.count("Sorry, ") == 15 and "you have no Pair left" in out
    assert all(line.isprintable() and len(line) < 200 for line in out.splitlines())


def test_nothing_that_is_shown_depends_on_a_face_down_card(play):
    one, other = (play(f"mine:{name}", "2", "?", "a")[1] for name in ("first", "last"))
    assert "Re-rolls left: 1" in one and one.replace("mine:first", "mine:last") == other


def test_quitting_is_no_error_but_the_end_of_input_is(play):
    status, out, err, game = play("pip", "2", "stand", "quit")
    assert (status, err) == (0, "") and out.endswith("Unfinished: 1 of 10 rounds played.\n")
    status, _, err, same = play("pip", "2", "stand")
    assert (status, err, same) == (1, "wette: the input ended before the game did\n", game)


@pytest.mark.parametrize(
    ("player", "cause"),
    [("raises", "ZeroDivisionError: division by zero (mine.py, line 9)"), ("reads", "EOFError")],
)
def test_a_player_that_raises_is_reported_with_the_record(play, player, cause):
    status, _, err, game = play(f"mine:{player}", *ANYTHING)
    assert status == 1 and f"“mine:{player}” in seat 1 raised {cause}" in err
    assert wette.loads(err.splitlines()[-1]) == game
