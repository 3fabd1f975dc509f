"""What the coach expects of a person: their likely habits, and the correction of their dice."""

from itertools import pairwise
from random import Random

import pytest

import wette
from tests.engine.playing import game_after
from wette.strategy.expert.equilibrium import mean_card_chances
from wette.strategy.expert.habits import Belief, Role
from wette.strategy.expert.state import round_states
from wette.strategy.opponents.casual_bets import casual_bets
from wette.strategy.opponents.casual_steering import (
    casual_endings,
    casual_likelihoods,
    decisions_in,
)
from wette.strategy.opponents.correction import Acquaintance, corrected, mean_endings, signs
from wette.strategy.opponents.fitted import fitted
from wette.strategy.opponents.kinds import STRONG_HABITS, if_casual, likely_habits
from wette.strategy.opponents.prediction import steered
from wette.strategy.slicing import finish

UNSEEN = Acquaintance(finish(likely_habits(Belief(), [])), own_turns=0, others_turns=0)
STEERING = if_casual(UNSEEN.habits[Role.STEERING])


def first_round(seed, **options):
    """Returns a round on random dice, and the play that a thrower's habits predict in it."""
    game = wette.throw(wette.new_game(2 + seed % 4, **options), Random(seed))
    state = finish(round_states(game.view(None)))[-1]
    return state, finish(steered(state, finish(casual_bets(state, 0))["0"], STEERING))


def test_the_network_has_a_weight_for_each_sign():
    layers, seen = fitted("correction"), finish(signs(*first_round(0), UNSEEN))
    units = len(layers["round"])
    inputs = {"round": len(seen.round), "card": len(seen.cards[0]), "inner": units, "nudge": units}
    assert {name: {len(row) - 1 for row in rows} for name, rows in layers.items()} == {
        name: {count} for name, count in inputs.items()
    }


@pytest.mark.parametrize("deck", ["standard", "family", "easy", "hard"])
def test_corrected_dice_are_still_dice(deck):
    """All endings add up to one, and none becomes possible or impossible."""
    for seed in range(8):
        state, play = first_round(seed, deck=deck)
        before, after = map(mean_endings, (play, finish(corrected(state, play, UNSEEN))))
        assert sum(after) == pytest.approx(1) and after != pytest.approx(before, abs=1e-3)
        assert list(map(bool, after)) == list(map(bool, before))


def test_a_card_is_never_likelier_than_one_that_it_includes():
    for seed in range(20):
        state, play = first_round(seed)
        ids = [card.id for card in state.deck.cards]
        play = finish(corrected(state, play, UNSEEN))
        chances = dict(zip(ids, mean_card_chances(play), strict=True))
        for chain in ("four three pair", "full_house two_pairs", "large_straight small_straight"):
            assert all(chances[a] <= chances[b] + 1e-9 for a, b in pairwise(chain.split()))


def chances_after(turns, throw, bet):
    """Returns each card's chance on a `throw` and `bet`, for a thrower who took these `turns`."""
    belief = Belief()
    for turn in turns:
        game = game_after(*turn.split(", "))
        state = finish(round_states(game.view(None)))[0]
        seen = casual_likelihoods(finish(decisions_in(state, game.settled[0])))
        belief = belief.update(Role.STEERING, {**seen, **dict.fromkeys(STRONG_HABITS, 0)})
    habits = if_casual(finish(likely_habits(belief, []))[Role.STEERING])
    state = finish(round_states(game_after(f"throw {throw}").view(None)))[0]
    ids = [card.id for card in state.deck.cards]
    endings = finish(casual_endings(state, (ids.index(bet),), habits))
    return dict(zip(ids, state.deck.card_chances(endings), strict=True))


def test_a_habit_on_the_joker_is_told_from_one_on_a_made_card():
    stands = "throw 2 2 4 5 6, bet 0 pair, bet 1 low, stand"
    sweeps = "throw 2 2 4 5 6, bet 0 joker, bet 1 low" + 2 * ", reroll 0 1 2 3 4, throw 1 3 3 4 6"
    turns = [stands, sweeps] * 2
    assert chances_after(turns, "6 6 6 6 1", "joker")["four"] < 0.3
    assert chances_after(turns, "6 6 6 6 1", "pair")["four"] > 0.8


@pytest.mark.parametrize(
    ("steering", "least", "most"),
    [
        ("reroll 3 4, throw 1 2, reroll 3 4, throw 1 2", 0.45, 0.52),  # exactly 52%
        ("reroll 3 4, throw 1 2, stand", 0.25, 0.35),  # exactly 31%
        ("stand", 0, 0.2),
    ],
)
def test_the_coach_learns_how_long_a_person_chases(steering, least, most):
    turns = [f"throw 5 5 5 1 2, bet 0 four, bet 1 low, {steering}"] * 3
    assert least <= chances_after(turns, "3 3 3 1 6", "four")["four"] <= most


def test_the_coach_learns_who_collects_the_commonest_face_whatever_the_bet():
    turn = (
        "throw 6 6 1 2 3, bet 0 low, bet 1 pair, reroll 2 3 4, throw 6 1 2, reroll 3 4, throw 1 2"
    )
    assert chances_after([turn], "5 5 2 3 4", "large_straight")["three"] > 0.5
    assert chances_after([], "5 5 2 3 4", "large_straight")["three"] < 0.1


def test_what_others_at_the_table_did_counts_for_less_than_a_persons_own_moves():
    habit = min(STEERING, key=STEERING.get)
    shown = Belief().update(
        Role.STEERING, {h: 1 if h == habit else 0.01 for h in UNSEEN.habits[Role.STEERING]}
    )
    own, others = (
        finish(likely_habits(*evidence))[Role.STEERING][habit]
        for evidence in ((shown, []), (Belief(), [shown]))
    )
    assert own > others > UNSEEN.habits[Role.STEERING][habit]
