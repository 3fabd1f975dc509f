"""The tutorial and the review."""

import pytest

from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.scoring import Fate
from wette.engine.view import Phase
from wette.ui.pages.lesson.script import BEATS
from wette.ui.state.effects import Sound
from wette.ui.state.messages import Back, Input

LOOKING = ("rules", "player", "explain", "explain-picked", "back")


def test_the_lesson_shows_every_fate_and_leaves_a_saved_game_untouched():
    game = played(new_game(), 3, Phase.STEER)
    tab = Tab(stored(game)).tap("menu").tap("page", "lesson")
    for beat in BEATS:
        assert str(beat.words) in tab.text
        assert {c for c in tab.controls if c[0] not in LOOKING} == set(beat.taps)
        tab.send(Input("coach", "0"))
        for tap in beat.taps:
            tab.tap(*tap)
    rounds = tab.model.pages[-1].table.game.settled
    assert [[outcome.fate for outcome in past.outcomes] for past in rounds] == [
        [Fate.WON, Fate.WON],
        [Fate.WON, Fate.CAPTURED],
        [Fate.WON, Fate.CAPTURED],
        [Fate.LOST, Fate.WON],
        [Fate.WON, Fate.CAPTURED],
    ]
    assert "You win, 15 to 8!" in tab.text
    assert all(isinstance(effect, Sound) for effect in tab.effects)
    assert (tab.tap("back").screen, tab.game) == ("steer", game)


def test_the_lesson_ignores_other_taps():
    tab = Tab().tap("page", "lesson").tap("throw")
    frame = tab.frame
    assert tab.send(Input("card", "pair")).send(Input("confirm")).frame == frame


@pytest.mark.parametrize("table", [{"names": NAMES[:3]}, {"sets": 2}])
def test_the_replay_goes_through_every_move(table):
    game = played(new_game(**table), level="random")
    tab = Tab(stored(game)).tap("page", "review")
    assert "Luck and cost are estimates" in tab.text
    assert 1 + 2 <= sum(action == "replay" for action, _ in tab.controls) <= 1 + 3
    for move in range(len(game.moves)):
        tab.tap("replay", move)
    assert ("replay", str(len(game.moves))) not in tab.controls
    colours = {card["data-colour"] for card in tab.page.elements if card.get("class") == "card"}
    assert colours == {seat.colour for seat in game.table.seats}
    for seat, score in zip(game.table.seats, game.scores, strict=True):
        assert f"{seat.name} {score}" in tab.text
    assert [tab.send(Back()).screen for _ in range(2)] == ["review", "final"]
