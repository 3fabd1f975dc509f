"""The review's overview, its charts, and trying a decision again."""

import re
from itertools import combinations, pairwise
from math import dist

import pytest

import wette
from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Parsed, Tab
from wette.ui.pages.review.chart import SYMBOL_SIZE, score_chart
from wette.ui.state.effects import Sound
from wette.ui.state.messages import Back

BLUNDER = "throw 2 3 4 5 5, bet 0 large_straight, bet 1 small_straight, stand"
FINISHED = played(after(new_game(), BLUNDER), level="expert")


def reviewing(game):
    return Tab(stored(game)).tap("page", "review")


def test_a_key_moment_says_why_and_can_be_tried_again_without_touching_the_game():
    tab = reviewing(FINISHED)
    assert "Keeping 2, 3, 4, 5 was better. It gives Large straight a chance of" in tab.text
    saved, effects = dict(tab.storage), len(tab.effects)
    assert tab.tap("retry", 3).screen == "steer" and "Try it again for Ada" in tab.text
    assert "Round 1 · 2 re-rolls left" in tab.text
    assert "Keeping 2, 3, 4, 5 was better" in tab.tap("stand").frame.announcement
    for position in range(4):
        tab.tap("die", position)
    assert "a good move" in tab.tap("reroll").text
    assert (tab.storage, tab.game) == (saved, FINISHED)
    assert all(isinstance(effect, Sound) for effect in tab.effects[effects:])
    assert tab.tap("back").screen == "review"


def test_a_bet_is_tried_again_from_what_its_player_could_know():
    def retried(shown):
        game = after(new_game(), f"throw 2 3 4 5 5, bet 0 {shown}, bet 1 four, stand")
        return (
            reviewing(played(game))
            .tap("replay", 0)
            .tap("replay", 1)
            .tap("replay", 2)
            .tap("retry", 2)
        )

    tab = retried("pair")
    assert tab.screen == "hand" and tab.frame == retried("three").frame
    assert "was better" in tab.tap("card", "four").tap("confirm").text
    assert "a good move" in tab.tap("card", "small_straight").tap("confirm").text
    assert tab.tap("player", 0).frame.dialog and not tab.send(Back()).frame.dialog
    assert tab.tap("rules").frame.dialog and not tab.send(Back()).frame.dialog
    assert tab.send(Back()).screen == "replay"


def test_a_forced_card_is_neither_praised_nor_tried_again():
    game = played(new_game())
    tab, steps = reviewing(game), wette.review(game).steps
    forced = [step.move for step in steps if getattr(step, "forced", False)]
    assert len(forced) == 2
    for move in range(len(steps)):
        assert ("no other card" in tab.tap("replay", move).text) == (move in forced)
        assert move not in forced or not (tab.values("retry") or "sound" in tab.text)


@pytest.mark.parametrize(
    ("table", "charted"), [({}, True), ({"sets": 2}, False), ({"names": NAMES[:3]}, False)]
)
def test_the_chance_to_win_is_charted_where_it_is_known(table, charted):
    tab = reviewing(played(new_game(**table)))
    labels = [chart["aria-label"] for chart in tab.page.elements if chart.get("class") == "chart"]
    assert [label.split(".")[0] for label in labels[1:]] == ["The chance to win"] * charted


@pytest.mark.parametrize("seed", range(12))
def test_each_line_and_symbol_ends_at_its_score(seed):
    game = played(new_game(NAMES[: 2 + seed % 4]), 1 + seed % 10, seed=seed, level="random")
    elements, colours = Parsed(str(score_chart(game.view(None)))).elements, {}
    for group, line in pairwise(elements):
        if group.get("class") == "chart-line":
            colours[group["data-colour"]] = float(line["d"].split()[-1])
    symbols = {
        group["data-colour"]: tuple(map(float, re.findall(r"[\d.]+", group["transform"])))
        for group in elements
        if group.get("class") == "chart-symbol"
    }
    assert {colour: y for colour, (_, y) in symbols.items()} == colours
    heights = [colours[seat.colour] for seat in game.table.seats]
    for one, other in combinations(range(len(heights)), 2):
        lead, above = game.scores[one] - game.scores[other], heights[other] - heights[one]
        assert (lead > 0, lead < 0) == (above > 0, above < 0)
    assert all(dist(*two) >= SYMBOL_SIZE - 0.2 for two in combinations(symbols.values(), 2))
