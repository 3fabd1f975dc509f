"""What the coach expects of a person: their likely habits, and the correction of their dice."""

from itertools import pairwise
from random import Random

import pytest

import wette
from wette.strategy.expert.equilibrium import mean_card_chances
from wette.strategy.expert.habits import Belief, Role
from wette.strategy.expert.state import round_states
from wette.strategy.opponents.casual_bets import casual_bets
from wette.strategy.opponents.correction import Acquaintance, corrected, mean_endings, signs
from wette.strategy.opponents.fitted import fitted
from wette.strategy.opponents.kinds import if_casual, likely_habits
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
