"""Tests the engine beside `Game.play`: random throws, legal moves, forced bets and undoing."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

import wette
from tests.engine.playing import finished_game, game_after, random_game_steps, table_of
from wette.engine.game import replay_moves, split_latest_round, with_forced_bets
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.throwing import random_throw
from wette.engine.view import Phase


def test_each_face_has_the_same_share_of_the_bytes():
    class EveryByte(random.Random):
        source = iter([*range(252, 256), *range(252)])

        def getrandbits(self, count):
            assert count == 8
            return next(self.source)

    assert Counter(random_throw(252, EveryByte()).faces) == dict.fromkeys(range(1, 7), 42)


@pytest.mark.parametrize(("players", "sets"), [(3, 1), (2, 2)])
def test_the_legal_moves_are_those_that_the_game_takes(players, sets):
    table = table_of(players, wette.load_deck("easy").cards, sets=sets)
    rerolls = [Reroll(dice) for count in range(6) for dice in combinations(range(5), count)]

    def takes(game, move):
        try:
            return bool(game.play(move))
        except wette.IllegalMove:
            return False

    for game in random_game_steps(table, random.Random(1)):
        assert game.view(None).legal_moves() == ()
        for seat in range(players):
            view = game.view(seat)
            tries = [Bet(seat, ids) for ids in product([c.id for c in table.deck], repeat=sets)]
            tries += [Stand(), *rerolls] if seat == view.active else []
            assert Counter(view.legal_moves()) == Counter({m for m in tries if takes(game, m)})


def test_a_bet_is_its_seat_and_its_cards_in_any_order():
    assert Bet(0, ("pair", "low")) == Bet(0, ("low", "pair")) != Bet(1, ("low", "pair"))


@pytest.mark.parametrize(("players", "sets"), [(3, 1), (2, 2)])
def test_only_the_last_cards_play_themselves(players, sets):
    for game in random_game_steps(table_of(players, sets=sets), random.Random(1)):
        if game.phase is Phase.BET and len(game.settled) == 9:
            assert with_forced_bets(game).phase is Phase.STEER
        else:
            assert with_forced_bets(game) == game


@pytest.mark.parametrize("seed", range(3))
def test_the_latest_round_starts_with_the_last_opening_throw(seed):
    start, opens = 0, False
    for game in random_game_steps(table_of(3), random.Random(seed)):
        start = len(game.moves) - 1 if opens else start
        opens = game.phase is Phase.THROW
        assert split_latest_round(game) == (game.moves[:start], game.moves[start:])


def test_a_game_played_again_keeps_its_meta():
    game = replace(finished_game(table_of(), random.Random(1)), meta={"dice": "real"})
    assert replay_moves(game, game.moves) == game
    assert replay_moves(game, game.moves[:2]).moves == game.moves[:2]


def test_a_summary_tells_the_scores_and_what_is_due():
    game = game_after("throw 3 3 5 1 6", names=("Adalberta von Ost", ""))
    state = "Adalberta vo… 0, blue 0; round 1 of 10, dice 3 3 5 1 6; Adalberta vo… and blue to bet"
    assert repr(game.view(None)) == f"<View of an onlooker: {state}>"
    assert repr(game.view(1)) == f"<View of seat 1: {state}>"
    assert game_after(first=1).view(0).summary() == "Ada 0, Bo 0; round 1 of 10; Bo to throw"
    end = finished_game(table_of(), random.Random(1))
    scores = "Ada {}, Bo {}".format(*end.scores)
    assert end.view(0).summary() == f"{scores}; {end.table.seats[end.winner].name} won"


@pytest.mark.parametrize(
    ("move", "told"), [(7, "“7”"), ([], "an object of type list"), (Stand, "the class Stand")]
)
def test_what_is_no_move_is_described(move, told):
    with pytest.raises(wette.IllegalMove, match=told):
        game_after().play(move)
