"""How the screens present a round: warnings, the reveal and the final scores."""

import re

from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Parsed, Tab
from wette.engine.view import Phase
from wette.ui.state.effects import Sound

BETS = "throw 3 3 4 5 1, bet 0 large_straight, bet 1 pair, bet 2 high"


def at(moves, **table):
    return Tab(stored(after(new_game(**table), moves)))


def main_button(tab):
    (main,) = (e for e in tab.page.elements if e.get("class") == "button main")
    return main["data-action"]


def test_the_first_curtain_shows_the_throw_with_its_total_and_what_it_makes():
    tab = at("throw 2 3 3 4 5", names=NAMES[:3])
    assert "Total 17 Small straight Pair" in tab.text and "table shared" in tab.frame.html
    tab.tap("open").tap("card", "pair").tap("confirm")
    assert "Total 17" in tab.text and "table shared" not in tab.frame.html


def test_only_a_doomed_joker_warns():
    warning = "Ada is sure to capture this Joker!"
    tab = at("throw 2 3 3 4 5").tap("open")
    assert warning not in tab.text and warning in tab.tap("card", "joker").text
    assert tab.frame.announcement == warning
    assert warning not in tab.tap("confirm").tap("open").tap("card", "joker").text
    assert warning not in at("throw 2 3 3 4 5", joker="owner").tap("open").tap("card", "joker").text


def test_a_second_tap_on_one_of_two_picked_cards_puts_it_back():
    tab = at("throw 1 2 3 3 6", sets=2).tap("open").tap("card", "pair").tap("card", "low")
    assert tab.tap("card", "low").scene.picked == ("pair",)


def test_with_a_made_card_enter_stops():
    assert main_button(at(BETS, names=NAMES[:3]).tap("die", 1)) == "reroll"
    tab = at(f"{BETS}, reroll 0 4, throw 2 6", names=NAMES[:3])
    assert main_button(tab) == "stand" and tab.values("reroll")


def test_each_card_has_its_beat_and_a_score_waits_for_its_card():
    tab = at(f"{BETS}, reroll 0 4, throw 2 6", names=NAMES[:3]).tap("stand")
    spots = re.findall(r'<div class="spot ([\w ]+)" data-beat="(\d)"', tab.frame.html)
    assert spots == [("won", "0"), ("captured spoiled", "1"), ("captured", "2")]
    covers = [(cover["data-beat"], cover["data-was"]) for cover in tab.page.having("data-was")]
    assert covers == [("2", "10"), ("1", "9"), ("0", "0")]
    assert len([e for e in tab.page.elements if e.get("class") == "lit"]) == 5
    flips = [e.delay for e in tab.effects if isinstance(e, Sound) and e.name == "flip"]
    assert flips == sorted(set(flips)) and len(flips) == 3
    for words in (
        "A long shot: 1 in 9!",
        "Ada rolled it away!",
        "Missed by just 1!",
        "bluff worked",
    ):
        assert words in tab.text and words in tab.frame.announcement
    assert "spot" not in tab.reload().frame.html


def test_each_played_card_names_its_owner():
    rows = at(f"{BETS}, stand", names=NAMES[:3]).frame.html.split("<li ")[1:]
    owners = [int(Parsed(f"<li {row}").elements[0]["data-owner"]) for row in rows]
    assert sorted(owners) == [0, 1, 2]
    for seat, row in zip(owners, rows, strict=True):
        assert NAMES[seat] in row.split('class="fate-words"')[1].split("</li>")[0]


def test_a_players_hand_on_a_result_still_has_this_rounds_card():
    assert at(f"{BETS}, stand", names=NAMES[:3]).tap("player", 1).values("explain")[:2] == [
        *("1 joker", "1 pair")
    ]


def test_the_scores_are_counted_up_once_and_not_again_on_the_way_back_from_a_page():
    tab = Tab(stored(played(new_game(), 9))).tap("throw").tap("stand").tap("finish")
    assert 'data-beats="2"' in tab.frame.html
    assert "data-beats" not in tab.tap("page", "share").tap("back").frame.html


def test_a_person_who_lost_to_a_computer_gets_no_confetti():
    games = [played(new_game(bots=["steady"]), seed=seed, level="random") for seed in range(8)]
    cheered = ["confetti" in Tab(stored(game)).frame.html for game in games]
    assert cheered == [game.winner == 0 for game in games] and len(set(cheered)) == 2


def test_a_match_shows_its_game_and_its_standings_while_it_is_played():
    first = played(new_game(NAMES[:3], meta={"match": []}))
    tab = Tab(stored(first)).tap("rematch").play_until("steer")
    assert tab.game.phase is Phase.STEER and "Match: game 2 of 3" in tab.text
    assert f"{NAMES[first.winner]} 1 {max(first.scores)}" in tab.tap("log").text


def test_a_thrower_with_the_joker_is_not_told_of_a_risk():
    assert "Ada, spoil their bets!" in at("throw 3 3 4 5 1, bet 0 joker, bet 1 pair").text


def test_the_last_round_says_why_nobody_chose():
    for rounds, said in (8, False), (9, True):
        tab = Tab(stored(played(new_game(), rounds, Phase.STEER)))
        assert ("The last cards are laid." in tab.text) == said
