"""Tests the rules as `Game.play` applies them, on games written out move by move."""

from dataclasses import FrozenInstanceError, replace
from itertools import combinations
from random import Random

import pytest

from tests.engine.playing import STANDARD, finished_game, game_after, table_of
from wette.engine.errors import IllegalMove
from wette.engine.scoring import Fate, ranking
from wette.engine.view import Phase

OPENING = ("throw 3 3 5 1 6", "bet 1 pair", "bet 0 three")
HOLDS = [held for count in range(6) for held in combinations(range(5), count)]


def ids(cards):
    return [card.id for card in cards]


def fates(game):
    """Returns the outcomes of the last settled round as plain tuples."""
    return [(o.seat, o.card.id, o.fate, o.scorer, o.points) for o in game.settled[-1].outcomes]


def test_a_round_passes_through_its_phases():
    game = game_after()
    assert (game.phase, game.view(None).dice) == (Phase.THROW, ())
    for move, phase, dice, left in [
        ("throw 3 3 5 1 6", Phase.BET, (3, 3, 5, 1, 6), 2),
        ("bet 1 pair", Phase.BET, (3, 3, 5, 1, 6), 2),
        ("bet 0 three", Phase.STEER, (3, 3, 5, 1, 6), 2),
        ("reroll 4 2", Phase.RETHROW, (3, 3, 5, 1, 6), 1),
        ("throw 2 4", Phase.STEER, (3, 3, 4, 1, 2), 1),
        ("reroll 3", Phase.RETHROW, (3, 3, 4, 1, 2), 0),
        ("throw 3", Phase.THROW, (), 2),
    ]:
        game = game.play(move)
        view = game.view(None)
        assert (view.phase, view.dice, view.rerolls_left) == (phase, dice, left), move
    (past,) = game.settled
    assert past.rolls == ((3, 3, 5, 1, 6), (3, 3, 4, 1, 2), (3, 3, 4, 3, 2))
    assert (past.active, past.rerolls, past.dice) == (0, ((4, 2), (3,)), (3, 3, 4, 3, 2))
    assert (game.scores, game.view(None).active) == ((4, 2), 1)


@pytest.mark.parametrize("held", HOLDS, ids=str)
def test_held_dice_keep_their_faces_and_positions_for_one_round(held):
    game = game_after("throw 1 2 3 4 5", *OPENING[1:])
    if free := [str(position) for position in range(5) if position not in held]:
        game = game.play("reroll " + " ".join(free)).play("throw" + " 6" * len(free))
    game = game.play("stand")
    assert game.settled[0].dice == tuple(p + 1 if p in held else 6 for p in range(5))
    fresh = game.play("throw 2 1 1 1 1").view(None)
    assert (fresh.dice, fresh.rerolls) == ((2, 1, 1, 1, 1), ())


def test_each_card_meets_its_fate_from_the_active_seat_onwards():
    bets = ("bet 0 pair", "bet 1 four", "bet 2 joker", "bet 3 low")
    assert fates(game_after("throw 3 3 5 1 6", *bets, "stand", players=4, first=1)) == [
        (1, "four", Fate.LOST, None, 0),
        (2, "joker", Fate.CAPTURED, 1, 1),
        (3, "low", Fate.CAPTURED, 1, 1),
        (0, "pair", Fate.WON, 0, 2),
    ]


@pytest.mark.parametrize(("joker", "scores"), [("active", (8, 0)), ("owner", (7, 7))])
def test_a_captured_joker_scores_one_whatever_its_points(joker, scores):
    deck = (replace(STANDARD[0], points=7), *STANDARD[1:])
    game = game_after(
        "throw 1 2 3 5 6", "bet 0 joker", "bet 1 joker", "stand", deck=deck, joker=joker
    )
    assert game.scores == scores


def test_with_two_sets_both_cards_are_shown_and_each_is_judged_alone():
    game = game_after(OPENING[0], "bet 0 four pair", "bet 1 low low", sets=2)
    assert ids(game.view(1).shown) == ["four", "pair"]
    after = game.play("stand")
    assert after.scores == (4, 0)
    assert ids(after.view(None).hand(1)).count("low") == 0
    assert ids(after.view(None).hand(0))[:5] == ["joker", "joker", "pair", "low", "low"]
    with pytest.raises(IllegalMove, match="seat 0 has already played “pair”"):
        after.play(OPENING[0]).play("bet 0 pair pair")


def test_a_bet_is_seen_by_its_owner_and_the_active_one_by_all_once_all_have_bet():
    game = game_after(OPENING[0], "bet 0 three", "bet 2 low", players=3)
    seats = (0, 1, 2, None)
    assert [ids(game.view(seat).own) for seat in seats] == [["three"], [], ["low"], []]
    assert [game.view(seat).seat for seat in seats] == list(seats)
    assert {(game.view(seat).shown, game.view(seat).waiting) for seat in seats} == {((), (1,))}
    assert game.view(2).hand(2) == STANDARD
    game = game.play("bet 1 pair")
    assert [ids(game.view(seat).shown) for seat in seats] == [["three"]] * 4


def test_between_rounds_nobody_is_waited_for_and_nothing_is_shown():
    view = game_after(*OPENING, "stand").view(0)
    assert (view.waiting, view.own, view.shown) == ((), (), ())


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match=f"^there is no seat {seat!r}$"):
        game_after().view(seat)


@pytest.mark.parametrize(
    ("players", "rule", "rounds"),
    [(3, "all", 10), (2, "equal", 10), (3, "equal", 9), (4, "equal", 8), (5, "equal", 10)],
)
def test_the_game_ends_after_its_rounds(players, rule, rounds):
    game = finished_game(table_of(players, first=1, rounds=rule), Random(1))
    assert [past.active for past in game.settled] == [(1 + n) % players for n in range(rounds)]
    assert game.view(None).active == game.settled[-1].active
    with pytest.raises(IllegalMove, match=r"^the game is over$"):
        game.play("throw 1 2 3 4 5")


@pytest.mark.parametrize(
    ("scores", "order"),
    [((9, 9, 9, 9), (1, 0, 3, 2)), ((1, 1, 9, 9), (3, 2, 1, 0)), ((9, 1, 5, 9), (0, 3, 2, 1))],
)
def test_a_tie_goes_to_whoever_was_active_more_recently(scores, order):
    assert ranking(table_of(4), scores) == order


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ((), "stand", "a new round must open with a throw"),
        ((), "throw 1 2 3 4", "the number of dice in this throw must be 5, not 4"),
        ((), "throw 1 2 3 4 0", "a die shows 1 to 6, not 0"),
        (OPENING[:1], "stand", "not everyone has bet yet"),
        (OPENING[:1], "bet 2 pair", "there is no seat 2"),
        (OPENING[:1], "bet 0", "a bet is one card"),
        (OPENING[:1], "bet 0 flush", "the deck has no card “flush”"),
        (OPENING[:2], "bet 1 low", "seat 1 has already bet in this round"),
        (OPENING, "throw 1 2 3 4 5", "the active player must re-roll or stand"),
        (OPENING, "bet 0 low", "the active player must re-roll or stand"),
        (OPENING, "reroll", "a re-roll needs at least one die"),
        (OPENING, "reroll 0 5", "the positions of the dice are 0 to 4"),
        (OPENING, "reroll 1 1", "a re-roll names each die only once"),
        ((*OPENING, "reroll 1"), "stand", "a re-roll must be followed by its throw"),
        ((*OPENING, "reroll 1"), "throw 1 2", "the number of dice in this throw must be 1, not 2"),
        ((*OPENING, "reroll 1"), "throw 7", "a die shows 1 to 6, not 7"),
        ((*OPENING, "stand", OPENING[0]), "bet 1 pair", "seat 1 has already played “pair”"),
    ],
)
def test_an_illegal_move_is_told_its_cause(before, move, cause):
    with pytest.raises(IllegalMove) as refusal:
        game_after(*before).play(move)
    assert str(refusal.value) == cause


def test_with_two_sets_one_card_is_too_few():
    with pytest.raises(IllegalMove, match=r"^with two sets, a bet is two cards$"):
        game_after(OPENING[0], "bet 0 pair", sets=2)


def test_a_game_never_changes():
    game = game_after(*OPENING)
    game.play("stand")
    assert {game} == {game_after(*OPENING)}
    with pytest.raises(FrozenInstanceError):
        game.moves = ()


def test_meta_passes_from_round_to_round():
    game = replace(game_after(*OPENING), meta={"dice": "real"}).play("stand").play(OPENING[0])
    assert game.meta == game.before_this_round().meta == {"dice": "real"}
