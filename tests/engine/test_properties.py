"""Tests invariants after every move of random games, for all rules and kinds of goal."""

import pickle
from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wette
from tests.engine.playing import random_bet, random_game_steps, seeded, tables
from wette.engine.moves import Bet
from wette.engine.scoring import Fate
from wette.engine.view import Phase

VARIANTS = [(2, 1), (2, 2), (3, 1), (4, 1), (5, 1)]
HOUSE_RULES = list(product(("active", "owner"), ("all", "equal")))


@pytest.mark.parametrize(("joker", "rounds"), HOUSE_RULES)
@pytest.mark.parametrize(("players", "sets"), VARIANTS)
@seeded(5)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_random_game_is_sound_at_every_step(players, sets, joker, rounds, data, seed):
    table = data.draw(tables(players, sets=sets, joker=joker, rounds=rounds))
    chance = Random(seed)
    for game in random_game_steps(table, chance):
        if game.phase in (Phase.THROW, Phase.OVER):
            round_start = game
        assert game.before_this_round() == round_start
        assert_cards_are_conserved(game)
        assert_scores_add_up(game)
        assert_hidden_bets_stay_hidden(game, chance)
        assert wette.loads(wette.dumps(game)) == game


def outcomes(game):
    return [outcome for past in game.settled for outcome in past.outcomes]


def assert_cards_are_conserved(game):
    table = game.table
    for seat in range(len(table.seats)):
        view = game.view(seat)
        gone = [outcome.card for outcome in outcomes(game) if outcome.seat == seat]
        assert len(gone) == len(game.settled) * table.rules.sets
        assert Counter([*view.hand(seat), *gone]) == Counter(table.deck * table.rules.sets)
        assert Counter(view.own) <= Counter(view.hand(seat))


def assert_scores_add_up(game):
    scores = [0] * len(game.table.seats)
    for past in game.settled:
        for outcome in past.outcomes:
            if outcome.fate is Fate.WON:
                scores[outcome.seat] += outcome.card.points
            elif outcome.seat != past.active:
                scores[past.active] += 1
    assert game.scores == tuple(scores)
    if game.phase is Phase.OVER:
        latest_first = [past.active for past in reversed(game.settled)]
        assert game.winner == max(latest_first, key=scores.__getitem__)
    else:
        assert game.winner is None


def assert_hidden_bets_stay_hidden(game, chance):
    """Swaps each face-down bet for a random one, and checks that no other seat's view changes."""
    start = game.before_this_round()
    this_round = game.moves[len(start.moves) :]
    open_seat = None if game.phase is Phase.BET else game.view(None).active
    for bet in this_round:
        if not isinstance(bet, Bet) or bet.seat == open_seat:
            continue
        other = start
        for move in this_round:
            other = other.play(random_bet(other, bet.seat, chance) if move is bet else move)
        for seat in {*range(len(game.table.seats)), None} - {bet.seat}:
            assert game.view(seat) == other.view(seat)
        # Pickling reaches what equality would skip, such as a reference to the game.
        assert b"wette.engine.game" not in pickle.dumps(game.view(None))
