"""The review: luck averages zero, mistakes have true reasons, and no hidden card is used."""

from itertools import product
from math import sqrt
from statistics import mean, stdev

import pytest

import wette
from tests.engine.playing import STANDARD, game_after, table_of
from tests.strategy.last_round import last_round
from tests.tables import after, new_game
from wette.engine.cards import Card
from wette.engine.goals import Groups, Joker, Total
from wette.engine.moves import Bet, Throw
from wette.strategy.expert.analysis import analyse_round
from wette.strategy.expert.state import round_states
from wette.strategy.review import Decision, ThrowLuck, Why, review
from wette.strategy.slicing import finish
from wette.ui.words.review import evidence_text, moment_text

LEVELS = ("random", "steady", "expert")


def reviewed(game):
    return finish(review(game))


@pytest.fixture(scope="module")
def many():
    """Returns pairs of a game and its review. The three LEVELS play, and the starter rotates."""
    found = []
    for seed in range(18):
        game = wette.simulate(wette.new_game(3, first=seed % 3), LEVELS, seed)
        found.append((game, reviewed(game)))
    return found


@pytest.fixture(scope="module")
def guarded():
    """Returns pairs of a game and its review, in which an expert rival spoils obvious cards."""
    games = (wette.simulate(new_game(bots=["expert"]), LEVELS[1:], seed) for seed in range(4))
    return [(game, reviewed(game)) for game in games]


@pytest.mark.parametrize("seat", range(3))
def test_luck_averages_zero_over_many_games(many, seat):
    lucks = [found.luck[seat] for _, found in many]
    assert stdev(lucks) > 1
    assert abs(mean(lucks)) < 2.5 * stdev(lucks) / sqrt(len(lucks))


def test_the_luck_of_all_outcomes_of_a_re_roll_adds_up_to_zero():
    game = game_after(
        "throw 2 3 4 4 4", "bet 0 large_straight", "bet 1 small_straight", "reroll 3 4"
    )
    ends = (game.play(Throw(faces)).play("stand") for faces in product(range(1, 7), repeat=2))
    lucks = [reviewed(end).steps[4].luck for end in ends]
    for luck in zip(*lucks, strict=True):
        assert max(luck) > 1
        assert sum(luck) == pytest.approx(0, abs=1e-9)


def test_cost_ranks_the_levels(many):
    random, steady, expert = (mean(found.cost[seat] for _, found in many) for seat in range(3))
    assert random > 2 * steady > 4 * expert >= 0


def test_every_move_has_its_step_and_a_better_move_is_legal(many):
    for game, found in many:
        assert found.scores[0] == (0, 0, 0) and found.scores[-1] == game.scores
        assert [step.move for step in found.steps] == list(range(len(game.moves)))
        assert 2 <= len(found.moments) <= 3 and set(found.moments) <= set(found.steps)
        replay = wette.Game(game.table)
        for move, step in zip(game.moves, found.steps, strict=True):
            assert isinstance(step, ThrowLuck) == isinstance(move, Throw)
            assert "{" not in moment_text(step, game.table)
            if isinstance(step, Decision) and step.better:
                assert step.better != step.played == move
                replay.play(step.better)
            replay = replay.play(move)


def test_a_blunder_is_named_with_the_better_move():
    game = after(new_game(bots=["expert"]), "throw 2 3 4 5 5, bet 0 large_straight, bet 1 pair")
    found = reviewed(game.play("reroll 0 1").play("throw 1 6").play("stand"))
    blunder = found.steps[3]
    assert blunder.cost > 0.5 and str(blunder.better) in ("reroll 3", "reroll 4")
    words = moment_text(blunder, game.table)
    assert "kept 4, 5, 5. Keeping 2, 3, 4, 5 was better." in words
    assert "That gives Large straight a better chance." in words and blunder.explanation.wins
    assert evidence_text(blunder).startswith("The chance: 5")
    assert blunder in found.mistakes and blunder.explanation.why is Why.LIKELIER


def test_each_mistake_has_a_reason_that_its_figures_bear_out(many, guarded):
    lessons = [mistake.explanation for _, found in many + guarded for mistake in found.mistakes]
    assert {explanation.why for explanation in lessons} >= set(Why) - {Why.WINS}
    for explanation in lessons:
        played, better = explanation.played, explanation.better
        assert {
            Why.LIKELIER: better.chance > played.chance,
            Why.EXPOSED: better.chance > played.chance > 0,
            Why.RICHER: better.card.points > played.card.points and better.chance > 0,
            Why.SPOILS: better.card == played.card and better.chance < played.chance,
            Why.SAVES: better.card != played.card,
            Why.WINS: explanation.wins is not None,
        }[explanation.why], explanation


def test_two_players_with_the_standard_deck_get_their_chances_to_win():
    for seed in range(4):
        game = wette.simulate(wette.new_game(first=seed % 2), ["steady", "hasty"], seed)
        wins = reviewed(game).wins
        assert len(wins) == 11 and wins[-1][game.winner] == 1
        assert wins[0][game.table.first] == pytest.approx(0.46, abs=0.01)
        assert all(sum(pair) == pytest.approx(1) and 0 < pair[0] < 1 for pair in wins[:-1])


def test_a_sound_bluff_is_no_mistake_even_when_it_fails():
    opened = game_after("throw 2 3 4 5 5")
    [state] = finish(round_states(opened.view(None)))
    assert finish(analyse_round(state)).equilibrium.mixes[1][len(STANDARD) - 1,] > 0.1
    game = opened.play("bet 0 small_straight").play("bet 1 large_straight").play("stand")
    bluff = reviewed(game).steps[2]
    assert (game.scores[1], bluff.better, bluff.cost) == (0, None, 0)


def test_a_decision_is_judged_by_what_its_player_could_know():
    opened = game_after("throw 1 1 4 5 6", "bet 0 four")
    games = [opened.play(f"bet 1 {card.id}").play("stand") for card in STANDARD]
    [(bet, stand)] = {(found.steps[1], found.steps[3]) for found in map(reviewed, games)}
    assert bet.seat == stand.seat == 0 and stand.cost > 0


def test_giving_up_points_for_the_only_chance_to_win_is_no_mistake():
    game = last_round(gift=15).play("reroll 0 1 2 3 4").play("throw 1 1 1 1 1").play("stand")
    assert reviewed(game).steps[-3].cost == 0


def test_an_unfinished_game_gives_nothing_away():
    settled = game_after("throw 2 3 4 5 5", "bet 0 pair", "bet 1 three", "stand")
    game = settled
    for move in ("throw 1 1 4 5 6", "bet 0 four", "bet 1 pair", "reroll 0", "throw 3"):
        game = game.play(move)
        assert reviewed(game) == reviewed(settled)
    assert reviewed(game_after("throw 1 1 4 5 6", "bet 1 four")).steps == ()


@pytest.mark.parametrize("table", [table_of(5, STANDARD[:7], rounds="equal"), table_of(sets=2)])
def test_other_tables(table):
    game = wette.simulate(wette.Game(table), ["random"] * len(table.seats), 1)
    found = reviewed(game)
    assert len(found.scores) == table.rounds + 1 and len(found.steps) == len(game.moves)
    assert found.wins == ()
    assert min(found.cost) >= 0 and max(found.cost) > 0


def test_the_order_of_cards_and_dice_in_a_move_changes_no_verdict():
    def costs(bet, reroll):
        game = game_after(
            "throw 2 3 4 5 5", bet, "bet 1 pair pair", reroll, "throw 1 1", "stand", sets=2
        )
        return reviewed(game).cost

    assert costs("bet 0 four low", "reroll 3 0") == costs("bet 0 low four", "reroll 0 3") != (0, 0)


@pytest.mark.parametrize("goal", [Joker(), Total(5, 30), Groups((3,))])
def test_choosing_among_identical_cards_is_never_a_mistake(goal):
    deck = tuple(Card(f"twin{number}", 5, goal) for number in range(10))
    found = reviewed(wette.simulate(wette.Game(table_of(2, deck, sets=2)), ["random"] * 2, 1))
    bets = [s for s in found.steps if isinstance(s, Decision) and isinstance(s.played, Bet)]
    assert len(bets) == 20 and not any(bet.mattered for bet in bets)
    assert isinstance(goal, Groups) or (found.mistakes, found.accuracy) == ((), (100, 100))


def test_accuracy_ranks_the_levels(many):
    """A quick form of tests/bench/accuracy.py."""
    random, steady, expert = (mean(found.accuracy[seat] for _, found in many) for seat in range(3))
    assert 0 < random + 10 < steady < expert - 10 and 90 <= expert <= 100


def test_accuracy_rates_the_decisions_and_not_the_dice():
    game = game_after("throw 2 3 4 5 5", "bet 0 large_straight", "bet 1 four", "reroll 4")
    game = game.play("throw 2").play("reroll 4")
    hit, missed = game.play("throw 6"), game.play("throw 2")
    assert hit.scores[0] > missed.scores[0]
    assert reviewed(hit).accuracy == reviewed(missed).accuracy
    assert reviewed(missed).accuracy[0] > 50 > reviewed(missed).accuracy[1]


def test_each_seat_has_a_best_move_that_is_no_mistake(many):
    for _, found in many:
        assert [move.seat for move in found.best_moves] == [0, 1, 2]
        assert all(move.mattered and not move.better for move in found.best_moves)
