"""The expert: it mixes its bets, spoils hidden cards, learns habits and plays for the win."""

from collections import Counter

import pytest

import wette
from tests.engine.playing import STANDARD, game_after, table_of
from tests.strategy.last_round import last_round
from wette.engine.game import Game
from wette.engine.moves import Bet
from wette.strategy.expert.habits import EQUILIBRIUM, GREEDY, RANDOM, Role
from wette.strategy.expert.hand_values import continuation_values
from wette.strategy.expert.memory import history_of
from wette.strategy.expert.response import beliefs_of, respond
from wette.strategy.expert.state import round_states
from wette.strategy.slicing import finish
from wette.strategy.steering import held_by


def choices(game, seat, seeds=40):
    """Counts the expert's moves in this seat over many seeds."""
    return Counter(wette.bot("expert", seed).choose(game.view(seat)) for seed in range(seeds))


def against(level, seed, rounds):
    """Returns a game of the expert, in seat 0, against a level: `rounds` rounds and one throw."""
    whole = wette.simulate(Game(table_of()), ["expert", level], seed)
    game = Game(whole.table)
    for move in whole.moves:
        if len(game.settled) == rounds and game.view(None).rolls:
            break
        game = game.play(move)
    return game


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("dice", ["1 1 2 3 5", "2 3 4 5 5", "4 4 4 4 6"])
def test_the_expert_mixes_its_bets(dice, seat):
    made = choices(game_after(f"throw {dice}"), seat, seeds=100)
    assert max(made.values()) < 0.9 * made.total()


def test_the_expert_hides_a_rare_card_that_is_met_as_often_as_perfect_play_does():
    """Perfect play makes this bet only 51% of the time, since the thrower can spoil it."""
    made = choices(game_after("throw 2 3 4 5 6"), 1, seeds=200)
    assert made[Bet(1, ("large_straight",))] / made.total() == pytest.approx(0.51, abs=0.1)


def test_the_expert_spoils_a_likely_card_once_its_own_is_safe():
    game = game_after("throw 6 6 6 6 6", "bet 0 pair", "bet 1 four")
    assert all(len(held_by(move)) <= 2 for move in choices(game, 0, seeds=5))


def test_a_long_shot_is_worth_more_with_more_turns_to_chase_it():
    def price(players):
        [state] = finish(round_states(game_after("throw 1 1 2 4 6", players=players).view(0)))
        values = finish(continuation_values(state, 0))
        return values[0,] - values[len(STANDARD) - 1,]

    assert price(2) > price(5) > 0


@pytest.mark.parametrize(("level", "habit"), [("steady", GREEDY), ("random", RANDOM)])
def test_the_expert_recognises_a_style_from_play(level, habit):
    for seed in range(2):
        history = finish(history_of(against(level, seed, rounds=6).view(0)))
        belief = finish(beliefs_of(history, 0)).by_seat[1]
        weights = belief.posterior(Role.STEERING, [GREEDY, EQUILIBRIUM, RANDOM])
        assert weights[habit] > 0.8


def test_the_expert_counts_on_the_obvious_bet_only_from_a_player_who_makes_it():
    def expected(level):
        responses = [finish(respond(against(level, seed, 6).view(0), 0)) for seed in range(2)]
        return [each.solution.mixes[1][each.analysis.obvious_bets[1]] for each in responses]

    assert min(expected("steady")) > 0.7
    assert sum(expected("random")) / 2 < 0.5


def test_the_expert_gives_up_sure_points_when_only_a_long_shot_can_win():
    enough, too_few = last_round(gift=5), last_round(gift=15)
    assert (enough.play("stand").winner, too_few.play("stand").winner) == (0, 1)
    assert [held_by(move) for move in choices(enough, 0, seeds=5)] == [(0, 1, 2, 3, 4)]
    assert [held_by(move) for move in choices(too_few, 0, seeds=5)] == [()]


def test_the_expert_outscores_steady():
    games = [against("steady", seed, rounds=None) for seed in range(8)]
    assert sum(game.scores[0] - game.scores[1] for game in games) > 4 * len(games)
