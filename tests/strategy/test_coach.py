"""The coach: its chances, its hints and their reasons, and its agreement with the review."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import wette
from tests.engine.playing import STANDARD, game_after, random_game_steps, table_of
from tests.strategy.caches import clear_caches
from tests.strategy.liveliness import FAMILY_GAME
from tests.strategy.measuring import fifths, games_at
from tests.tables import after, new_game
from wette.engine.goals import meets
from wette.engine.moves import Stand
from wette.engine.view import Phase
from wette.strategy.coach import Reason
from wette.strategy.steering import held_by
from wette.ui.words.coach import hint_text, percent
from wette.ui.words.goals import card_name

OPENED = game_after("throw 2 3 4 5 5")
AGAINST_EXPERT = new_game(bots=["expert"]).play("throw 2 3 4 5 5")
TABLES = [table_of(), table_of(3, rounds="equal"), table_of(sets=2, joker="owner")]


def test_the_throwers_chances_are_at_most_those_of_a_plain_chase():
    chances = wette.advise(AGAINST_EXPERT.view(0)).chances
    assert list(chances) == [card.id for card in STANDARD]
    for card in STANDARD:
        assert chances[card.id] <= wette.chance(card.goal, (2, 3, 4, 5, 5)) + 1e-9
    assert chances["joker"] == 1 and chances["large_straight"] == pytest.approx(5 / 9, abs=0.05)


def test_a_hidden_card_that_fits_now_is_not_called_certain():
    view = new_game(bots=["expert"], first=1).play("throw 1 1 2 4 4").view(0)
    assert 0 < wette.advise(view).chances["low"] < 0.7


def test_a_hidden_card_that_fits_is_as_safe_as_the_thrower_is_harmless():
    def chance(level):
        game = new_game(bots=[level], first=1).play("throw 6 6 6 6 1")
        return wette.advise(game.view(0)).chances["four"]

    assert chance("steady") > 0.95 > chance(None) > 0.7 > chance("expert")


@pytest.mark.parametrize(("joker", "chance"), [("active", 0), ("owner", 1)])
def test_a_hidden_joker_follows_the_house_rule(joker, chance):
    view = game_after("throw 2 3 4 5 5", joker=joker).view(1)
    assert wette.advise(view).chances["joker"] == chance


def test_the_chances_do_not_depend_on_the_seed_and_the_hint_does():
    view = new_game(bots=["expert"], first=1).play("throw 2 3 4 5 5").view(0)
    advised = [wette.advise(view, seed) for seed in range(20)]
    assert all(advice.chances == advised[0].chances for advice in advised)
    assert len({advice.move for advice in advised}) > 1
    clear_caches()
    assert wette.advise(view, 3) == advised[3]


def test_the_coach_learns_who_leaves_hidden_cards_alone():
    def chance(steering):
        """Returns a hidden card's chance after the opponent has twice steered in this way.

        Both times their own card is safe on four sixes, so hands and scores come out the same.
        """
        game = after(
            wette.new_game(first=1),
            f"throw 6 6 6 6 1, bet 1 joker, bet 0 small_straight, {steering}, "
            "throw 1 2 2 4 6, bet 0 joker, bet 1 four, stand, "
            f"throw 6 6 6 6 1, bet 1 pair, bet 0 large_straight, {steering}, "
            "throw 1 2 2 4 6, bet 0 pair, bet 1 full_house, stand, throw 3 3 3 3 1",
        )
        return wette.advise(game.view(0)).chances["four"]

    assert chance("stand") > chance("reroll 0 1 2 3, throw 2 2 4 6, stand") + 0.1


def chances_after_two_turns(first, second):
    """Returns the hidden cards' chances on three sixes, after two turns of the other person."""
    game = after(
        wette.new_game(first=1),
        f"throw 4 4 4 2 1, bet 0 small_straight, {first}, "
        "throw 1 2 2 4 6, bet 0 joker, bet 1 large_straight, stand, "
        f"throw 1 1 2 2 3, bet 0 large_straight, {second}, "
        "throw 1 2 2 4 6, bet 0 pair, bet 1 small_straight, stand, throw 6 6 6 5 2",
    )
    return wette.advise(game.view(0)).chances


def test_the_coach_learns_who_takes_what_fits_and_who_shakes_the_spare_dice():
    stands = chances_after_two_turns("bet 1 pair, stand", "bet 1 two_pairs, stand")
    shakes = chances_after_two_turns(
        "bet 1 pair, reroll 2 3 4, throw 1 2 6, reroll 2 3 4, throw 1 3 6",
        "bet 1 two_pairs, reroll 4, throw 5, reroll 4, throw 6",
    )
    assert stands["four"] < 0.1 and stands["three"] > 0.95
    assert shakes["four"] > stands["four"] + 0.05


def test_only_what_is_certain_is_rounded_to_certainty():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_hint_gives_the_move_and_its_reason():
    view = after(OPENED, "bet 0 large_straight, bet 1 pair").view(0)
    words = hint_text(wette.advise(view, 1), view)
    assert words == "Keep 2, 3, 4, 5. That is a good way to get Large straight."


def test_a_hint_names_the_card_that_it_steers_against():
    advice = wette.advise(game_after("throw 6 6 6 6 6", "bet 0 pair", "bet 1 low").view(0), 1)
    assert advice.reason is Reason.SPOIL and advice.card.id in ("four", "full_house")
    assert len(held_by(advice.move)) <= 2 and advice.chances["pair"] > 0.9


def test_the_best_hold_for_the_own_card_is_not_put_down_to_spoiling():
    view = game_after("throw 6 6 1 1 1", "bet 0 high", "bet 1 low").view(0)
    words = hint_text(wette.advise(view, 1), view)
    assert words == "Keep 6, 6. That is a good way to get 21 or more."


@pytest.mark.parametrize(
    ("line", "level", "words"),
    [
        (0, None, "Stop here. You give up Full house, but Pair, if hidden, fails too."),
        (1, "steady", "You risk 21 or more, to spoil it for anyone who hid it too."),
    ],
)
def test_a_hint_names_the_own_card_that_it_trades(line, level, words):
    records = Path(__file__).parents[1].joinpath("cases", "hints.jsonl").read_text().splitlines()
    view = wette.loads(records[line]).view(0)
    pupil, other = view.table.seats
    view = replace(view, table=replace(view.table, seats=(pupil, replace(other, bot=level))))
    assert all(words in hint_text(wette.advise(view, seed), view) for seed in range(4))


@pytest.mark.parametrize("table", TABLES)
def test_no_hint_gives_up_an_own_card_unsaid(table):
    trades = 0
    for game in random_game_steps(table, random.Random(2)):
        if game.phase is Phase.STEER:
            view = game.view(game.view(None).active)
            advice, at_stake = wette.advise(view, 1), []
            for card in view.shown:
                is_dropped = meets(view.dice, card.goal) or advice.move == Stand()
                at_stake += [card] * (is_dropped and advice.chances[card.id] < 0.9)
            if at_stake:
                trades += 1
                assert advice.traded in view.shown
                assert card_name(advice.traded) in hint_text(advice, view)
    assert trades


def test_the_likeliest_card_of_a_hand_is_never_called_a_bluff():
    """Nor is one that shows the same percentage. The cards that a hint would shed are gone."""
    start = after(
        wette.new_game(deck="hard"),
        "throw 1 4 6 6 6, bet 0 joker, bet 1 five, stand, "
        "throw 1 4 6 6 6, bet 0 five, bet 1 joker, stand",
    )
    advised = [wette.advise(wette.throw(start, random.Random(n)).view(1), 1) for n in range(40)]
    tops = [(advice, max(advice.chances.values())) for advice in advised]
    likeliest = [
        a for a, top in tops if top < 0.4 and percent(a.chances[a.card.id]) == percent(top)
    ]
    assert Reason.RIDE_ALONG in {advice.reason for advice in likeliest}
    assert Reason.SURPRISE not in {advice.reason for advice in likeliest}


def test_the_coach_does_not_see_a_hidden_bet():
    views = [OPENED.play("bet 0 three").play(f"bet 1 {card.id}").view(0) for card in STANDARD]
    advised = [wette.advise(view, 1) for view in views]
    assert all(advice == advised[0] for advice in advised)


@pytest.mark.parametrize("table", TABLES)
def test_every_hint_is_a_legal_move_in_one_line(table):
    reasons = set()
    for game in random_game_steps(table, random.Random(1)):
        if game.phase in (Phase.BET, Phase.STEER):
            view = game.view((*game.view(None).waiting, game.view(None).active)[0])
            advice = wette.advise(view, 1)
            assert advice.move in view.legal_moves()
            text = hint_text(advice, view)
            assert len(text) < 130 and not {"{", "\n"} & set(text)
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
            reasons.add(advice.reason)
    assert len(reasons) > 5


@pytest.mark.parametrize("table", TABLES)
def test_the_review_never_blames_a_hint_whatever_its_seed(table):
    seeds = random.Random(1)
    opponents = ["steady"] * (len(table.seats) - 2)
    for seed in range(2):
        pupil = [lambda view: wette.advise(view, seeds.getrandbits(32)).move]
        game = wette.simulate(wette.Game(table), [*pupil * 2, *opponents], seed)
        clear_caches()
        assert all(mistake.seat > 1 for mistake in wette.review(game).mistakes)


def test_chance_hint_and_review_agree():
    game = after(
        wette.new_game(),
        "throw 6 2 1 6 3, bet 1 high, bet 0 joker, reroll 3, throw 4, stand, throw 3 4 2 6 3, "
        "bet 0 large_straight, bet 1 three, stand, throw 5 1 2 5 2, bet 1 joker, bet 0 low, "
        "reroll 0 3, throw 5 4, stand, throw 5 4 2 3 6",
    )
    for advice in (wette.advise(game.view(0), seed) for seed in range(8)):
        assert advice.chances[advice.move.cards[0]] > 0 and max(advice.chances.values()) < 1
        ended = after(game.play(advice.move), "bet 1 pair, stand")
        assert len(game.moves) not in [mistake.move for mistake in wette.review(ended).mistakes]


@pytest.mark.parametrize(
    ("names", "games"),
    [(["Expert"], 20), (["fitter"] * 2, 24), (["Hasty", "Meddler", "child"], 24)],
)
def test_a_chance_comes_true_about_as_often_as_it_says(names, games):
    """A quick form of tests/bench/calibration.py."""
    found = fifths(games_at(names, range(games)))
    assert len(found) == 5
    for count, said, came, _ in found.values():
        assert count >= 30 and came == pytest.approx(said, abs=0.1)


def test_chances_come_true_against_throwers_who_bet_what_fits_or_else_the_joker():
    """They hardly re-roll, so few chances lie in the middle of the scale."""
    found = fifths(games_at(["grandparent"] * 3, range(16), **FAMILY_GAME)).values()
    telling = [fifth for fifth in found if fifth.count >= 30]
    assert len(telling) >= 2
    assert all(came == pytest.approx(said, abs=0.1) for _, said, came, _ in telling)
