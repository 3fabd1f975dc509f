"""Quick, seeded checks of what tests/bench/strength.py measures."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise
from operator import mul
from random import Random
from statistics import mean

import pytest

import wette
from tests.engine.playing import STANDARD, game_after, table_of
from tests.strategy.measuring import SAMPLE, wins
from wette.engine.cards import Card
from wette.engine.goals import meets
from wette.engine.moves import Bet, Throw
from wette.strategy.expert.simplex import MatrixGame
from wette.strategy.heuristics import rank_by_safety


@cache
def share_against_perfect_play(level):
    """Returns a level's win share: one half, less what its moves lose in the stored games."""
    shares = []
    for seed, sample in enumerate(map(json.loads, SAMPLE.read_text("utf-8").splitlines())):
        game, losses, share = wette.new_game(first=sample["first"]), iter(sample["losses"]), 0.5
        for move in sample["moves"]:
            view = game.view(0)
            if view.legal_moves() and not move.startswith("bet 1"):
                chosen = view.legal_moves().index(wette.bot(level, seed).choose(view))
                share -= next(losses)[chosen] / 1e4
            game = game.play(move)
        shares.append(share)
    return mean(shares)


def test_the_expert_is_nearly_perfect_and_steady_is_not():
    assert share_against_perfect_play("expert") >= 0.48
    assert share_against_perfect_play("steady") < 0.44


def test_the_expert_exploits_steady():
    assert mean(wins(["expert", "steady"], seed) for seed in range(20)) >= 0.8


@pytest.mark.parametrize(("below", "above"), list(pairwise(wette.LEVELS[:4])))
def test_each_quick_level_beats_the_one_below_but_not_always(below, above):
    assert 0.55 <= mean(wins([above, below], seed) for seed in range(200)) <= 0.78


def test_the_upper_levels_lose_ever_less_against_perfect_play():
    meddler, trickster, expert = map(share_against_perfect_play, wette.LEVELS[-3:])
    assert meddler < trickster < expert


def test_the_standard_deck_is_known_under_any_names_and_in_any_order():
    deck = tuple(Card(f"c{n}", c.points, c.goal) for n, c in reversed(list(enumerate(STANDARD))))
    game = wette.simulate(wette.Game(table_of()), ["steady", "hasty"], 1)
    twin, ids = wette.Game(table_of(deck=deck)), {c.id: f"c{n}" for n, c in enumerate(STANDARD)}
    for move in game.moves:
        twin = twin.play(Bet(move.seat, (ids[move.cards[0]],)) if isinstance(move, Bet) else move)
    chances = [[first for first, _ in wette.review(each).wins] for each in (game, twin)]
    assert chances[1] == pytest.approx(chances[0])


def test_a_matrix_game_is_solved_exactly():
    game = MatrixGame(3, -3, 2)
    for row in (0, -1, 2), (1, 0, -1), (-2, 1, 0), (-3, -3, -3):
        game.add_row(row)
        game.solve()
    assert game.value == pytest.approx(0)
    assert game.row_mix == pytest.approx([0.25, 0.5, 0.25, 0])
    assert game.column_mix == pytest.approx([0.25, 0.5, 0.25])


@pytest.mark.parametrize("size", [1, 1e-2, 1e-4])
def test_a_matrix_game_is_solved_when_moves_tie_and_little_is_at_stake(size):
    rng = Random(1)
    for _ in range(40):
        game, rows = MatrixGame(8, 20, 20 + size), []
        for _ in range(20):
            rows.append([20 + size * rng.choice((0, 0, 1, 1 / 3)) for _ in range(8)])
            game.add_row(rows[-1])
            game.solve()
        sure = min(sumprod(game.row_mix, column) for column in zip(*rows, strict=True))
        assert max(sumprod(game.column_mix, row) for row in rows) - sure < size / 1000


def sumprod(shares, values):
    return sum(map(mul, shares, values))


def games_of(level):
    return [wette.simulate(wette.new_game(), [level, "steady"], seed) for seed in range(3)]


def test_the_dreamer_bets_its_biggest_cards_first():
    for game in games_of("dreamer"):
        points = [o.card.points for past in game.settled for o in past.outcomes if o.seat == 0]
        assert points == sorted(points, reverse=True)


def test_hasty_re_rolls_once_at_most():
    rounds = [past for game in games_of("hasty") for past in game.settled if past.active == 0]
    assert {len(past.rerolls) for past in rounds} == {0, 1}


def test_the_meddler_spoils_the_obvious_card_where_steady_stands():
    view = game_after("throw 6 6 6 6 1", "bet 0 pair", "bet 1 low").view(0)
    assert [str(wette.bot(level).choose(view)) == "stand" for level in ("steady", "meddler")] == [
        True,
        False,
    ]


def test_the_trickster_seldom_hides_the_obvious_card():
    obvious = Counter()
    for dice in (2, 3, 4, 5, 5), (1, 1, 2, 4, 4), (3, 3, 3, 5, 6), (2, 2, 5, 5, 5):
        view, card = wette.new_game().play(Throw(dice)).view(1), rank_by_safety(STANDARD, dice)[0]
        assert meets(dice, card.goal)
        for level in "trickster", "expert":
            bets = [wette.bot(level, seed).choose(view) for seed in range(50)]
            obvious[level] += bets.count(Bet(1, (card.id,)))
    assert obvious["trickster"] < obvious["expert"] / 2
