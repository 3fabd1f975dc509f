"""A quick, seeded check of the family deck's targets. `make bench ARGS=family` measures them."""

from statistics import mean

import pytest

from tests.strategy.liveliness import FAMILY_GAME, captured_share, dead_share, games_among
from tests.strategy.measuring import wins


@pytest.mark.parametrize("habit", ["thrifty", "hasty", "steady"])
def test_the_last_rounds_are_alive_and_hidden_cards_are_at_risk(habit):
    games = [g for n in (2, 3, 4, 5) for g in games_among(habit, n, range(20), **FAMILY_GAME)]
    assert mean(map(dead_share, games)) <= 0.2
    assert mean(map(captured_share, games)) >= 0.15


def test_the_measure_finds_the_standard_decks_dead_rounds():
    assert mean(map(dead_share, games_among("steady", 3, range(20)))) > 0.5


def test_skill_counts():
    assert sum(wins(["expert", "steady"], seed, **FAMILY_GAME) for seed in range(12)) >= 9
