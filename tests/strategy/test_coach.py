import random

import pytest

import wette
from tests.engine.playing import STANDARD, moments, played, table_of
from wette.engine.view import Phase
from wette.strategy import coach
from wette.strategy.coach import Assumption, Reason
from wette.strategy.thought import finish
from wette.ui.words.coach import assumption_text, hint_text, hold_chances_text, percent

OPENED = played("throw 2 3 4 5 5")
STEERING = OPENED.play("bet 0 large_straight").play("bet 1 pair")


def test_the_active_player_sees_the_chance_of_each_chase():
    found = coach.card_chances(OPENED.view(0))
    assert found.assumption is Assumption.YOU_CHASE
    exact = {card.id: float(wette.chance(card.goal, (2, 3, 4, 5, 5))) for card in STANDARD}
    assert found.chances == exact


def test_the_others_see_their_chances_if_the_best_card_is_chased():
    view = played("throw 3 3 3 3 1").view(1)
    found = coach.card_chances(view)
    met = {card for card, chance in found.chances.items() if chance}
    assert met == {"pair", "low", "two_pairs", "three", "four"}
    assert "goes for their best card and ignores you" in assumption_text(found.assumption, view)


def test_once_a_card_is_shown_the_chances_follow_it():
    found = coach.card_chances(STEERING.view(1))
    assert found.assumption is Assumption.THEY_CHASE_SHOWN
    assert found.chances["large_straight"] == pytest.approx(5 / 9)
    assert found.chances["full_house"] == 0


@pytest.mark.parametrize(("joker", "chance"), [("active", 0), ("owner", 1)])
def test_a_hidden_joker_follows_the_house_rule(joker, chance):
    view = played("throw 2 3 4 5 5", joker=joker).view(1)
    assert coach.card_chances(view).chances["joker"] == chance


@pytest.mark.parametrize(("held", "chance"), [((0, 1, 2, 3), "56%"), (range(5), "0%")])
def test_the_chance_of_the_present_hold(held, chance):
    view = STEERING.view(0)
    text = hold_chances_text(view, coach.hold_chances(view, held))
    assert text == f"Large straight with these dice held: {chance}."


def test_only_what_is_certain_is_rounded_to_certainty():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_hint_gives_the_move_and_its_reason():
    view = STEERING.view(0)
    hint = finish(coach.hint(view))
    assert hint_text(hint, view) == "Keep 2, 3, 4, 5. That gives Large straight a chance of 56%."


def test_a_hint_says_when_it_steers_against_the_others():
    view = played("throw 6 6 6 6 6", "bet 0 pair", "bet 1 four").view(0)
    hint = finish(coach.hint(view))
    assert hint.reason is Reason.SPOIL
    assert hint.chance == coach.hold_chances(view, hint.held)[0] > 0.95


def test_the_coach_does_not_see_a_hidden_bet():
    views = [OPENED.play("bet 0 three").play(f"bet 1 {card.id}").view(0) for card in STANDARD]
    assert len({finish(coach.hint(view)) for view in views}) == 1


@pytest.mark.parametrize("table", [table_of(3, rounds="equal"), table_of(sets=2, joker="owner")])
def test_every_hint_is_a_legal_move_in_one_line(table):
    reasons = set()
    for game in moments(table, random.Random(1)):
        if game.phase in (Phase.BET, Phase.STEER):
            seat = (*game.view(None).waiting, game.view(None).active)[0]
            hint = finish(coach.hint(game.view(seat)))
            game.play(hint.move)
            text = hint_text(hint, game.view(seat))
            assert len(text) < 130 and not {"{", "\n"} & set(text)
            assert all(0 <= c <= 1 for c in coach.card_chances(game.view(seat)).chances.values())
            reasons.add(hint.reason)
    assert len(reasons) > 5
