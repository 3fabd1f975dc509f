"""How a round is told: in its summary, in the list of rounds, and to a screen reader."""

import re

import pytest

from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Parsed, Tab
from wette.engine.view import Phase
from wette.ui.state.effects import Sound

THROWN = "throw 3 3 4 5 1"
# Ada makes her own card and Bo's, and rolls Mia's away.
SPOILED = f"{THROWN}, bet 0 small_straight, bet 1 small_straight, bet 2 pair, reroll 0 4, throw 6 2"


def at(moves, **table):
    return Tab(stored(after(new_game(NAMES[:3], **table), moves)))


def test_a_captured_card_lies_with_its_captor_and_in_their_colour():
    rows = [Parsed(f"<li {row}") for row in at(SPOILED).tap("stand").frame.html.split("<li ")[1:]]
    places = [(row.elements[0]["data-owner"], row.elements[0]["data-colour"]) for row in rows]
    assert places == [("0", "red"), ("2", "red"), ("1", "blue")]
    assert "Ada captures it" in rows[1].text and "Ada rolled it away!" in rows[1].text


@pytest.mark.parametrize(("joker", "times"), [("active", 1), ("owner", 0)])
def test_the_summary_says_why_a_joker_is_captured(joker, times):
    tab = at("throw 1 2 3 3 6, bet 0 joker, bet 1 joker, bet 2 pair", joker=joker).tap("stand")
    rows = re.findall(r"<li .*?</li>", tab.frame.html)
    assert "".join(rows).count("A Joker goes to the thrower") == times


def test_why_a_card_failed_can_be_found_again():
    tab = at(SPOILED).tap("stand").tap("throw").tap("log")
    assert "Ada rolled it away!" in Parsed(tab.frame.dialog).text


def test_the_sounds_wait_while_the_reveal_lingers_on_a_card_that_was_rolled_away():
    moves = f"{THROWN}, bet 0 joker, bet 1 pair, bet 2 four, reroll 0, throw 6"
    effects = at(moves).tap("stand").effects
    flips = [e.delay for e in effects if isinstance(e, Sound) and e.name == "flip"]
    assert flips == pytest.approx([0.42, 2.52, 6.02])


def test_the_recap_has_the_dice_the_shown_card_the_stakes_and_the_scores():
    tab = at(SPOILED)
    assert tab.frame.recap == (
        "Dice: 6, 3, 4, 5, 2. Total: 20. Ada bet Small straight. Made! "
        "At stake: Large straight, 9 points (Bo, Mia): shaky. "
        "Small straight, 5 points (Bo, Mia): shaky. Rolled away so far: Pair. "
        "Ada: 0 points. Bo: 0 points. Mia: 0 points."
    )
    assert tab.tap("stand").frame.recap.endswith("Ada: 6 points. Bo: 5 points. Mia: 0 points.")


def test_the_recap_counts_own_cards_as_they_are_turned_up():
    tab = at(THROWN, meta={"own_cards": [0, 1, 2]}).tap("card", "pair").tap("stand")
    assert tab.frame.recap.endswith("Ada: 2 points. Bo: 0 points. Mia: 0 points.")


def test_each_person_hears_of_headphones_before_their_hand_on_a_shared_device():
    tab = at(THROWN)
    for name in "Mia", "Bo", "Ada":
        curtain = tab.frame.announcement
        assert curtain.startswith(f"{name}, use headphones")
        # Quick pass skips the curtain, so the hand says the same.
        assert tab.tap("open").frame.announcement == curtain
        tab.tap("card", "pair").tap("confirm")
    assert "headphones" not in tab.frame.announcement


def test_one_person_against_computers_needs_no_headphones():
    tab = Tab(stored(played(new_game(bots=["steady"]), 0, Phase.BET))).wait()
    assert tab.screen == "hand" and "headphones" not in tab.frame.announcement
