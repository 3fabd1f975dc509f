"""The exact odds, checked against tests/cases/odds.csv and against counting every throw."""

import csv
import subprocess
import sys
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import wette
from wette.engine.goals import Groups, Only, Run, Show, Total, meets
from wette.formats.decks import shipped_deck
from wette.strategy import odds
from wette.strategy.odds import suggested_points

CARDS = {card.id: card for card in shipped_deck("standard").cards}
with (Path(__file__).parents[1] / "cases" / "odds.csv").open() as file:
    ROWS = list(csv.DictReader(file))


@pytest.mark.parametrize("card", [name for name in ROWS[0] if name in CARDS])
def test_every_row_of_the_table(card):
    assert len(ROWS) == 252 * 3
    goal = CARDS[card].goal
    for row in ROWS:
        dice, rerolls = tuple(map(int, reversed(row["dice"]))), int(row["rerolls"])
        assert wette.chance(goal, dice, rerolls) == Fraction(row[card]), row
        held = odds.best_hold(goal, dice, rerolls)
        assert odds.hold_chance(goal, dice, held, rerolls) == Fraction(row[card]), row


def test_five_alike_in_three_throws():
    assert wette.chance({"groups": [5]}) == Fraction(2783176, 60466176)


def test_a_goal_is_written_as_in_a_deck_file():
    assert wette.chance({"run": 5}, dice=(2, 3, 4, 5, 5), rerolls=2) == Fraction(5, 9)


@pytest.mark.parametrize(
    "goal", [Groups((2, 2), distinct=True), Only((2, 4, 6)), Show((6, 6)), Total(17, 18), Run(3)]
)
def test_a_hold_agrees_with_counting_every_throw(goal):
    hits = sum(meets((6, 2, *faces), goal) for faces in product(range(1, 7), repeat=3))
    assert odds.hold_chance(goal, (1, 6, 1, 2, 5), (1, 3), 1) == Fraction(hits, 216)


def test_a_goal_that_is_met_is_best_left_alone():
    assert odds.best_hold(Groups((2,)), (1, 4, 4, 2, 6), 2) == (0, 1, 2, 3, 4)


def test_holding_all_five_dice_is_standing():
    assert odds.hold_chance(Run(5), (2, 3, 4, 5, 5), range(5), 2) == 0


def test_throws_are_counted_out_of_7776():
    counts = [odds.throws_meeting(card.goal) for card in CARDS.values()]
    assert counts == [7776, 7056, 1722, 1722, 2256, 1656, 1200, 306, 156, 240]


def test_suggested_points_give_the_standard_deck():
    for card in CARDS.values():
        assert suggested_points(card.goal) == card.points, card.id
    assert suggested_points(Run(6)) == 99


@pytest.mark.parametrize(
    ("dice", "rerolls", "cause"),
    [((1, 2, 3), 2, "five dice"), ((1, 2, 3, 4, 7), 2, "not 7"), ((1, 2, 3, 4, 5), 3, "re-rolls")],
)
def test_bad_input_is_named(dice, rerolls, cause):
    with pytest.raises(ValueError, match=cause):
        wette.chance({"run": 5}, dice, rerolls)


def test_importing_wette_leaves_the_strategy_for_later():
    late = "{'wette.strategy', 'fractions', 'random'}"
    code = f"import sys, wette; print(sorted({late} & set(sys.modules)))"
    root = Path(wette.__file__).parents[1]
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=root, capture_output=True)
    assert done.stdout.strip() == b"[]", done.stderr


def test_a_card_stands_for_its_goal():
    card = wette.new_game().view(0).hand(0)[-1]
    assert wette.chance(card) == wette.chance(card.goal) > 0
