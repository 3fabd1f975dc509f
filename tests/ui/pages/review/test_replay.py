"""The review's replay, which steps through a finished game."""

import pytest

from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.ui.state.messages import Back


@pytest.mark.parametrize("table", [{"names": NAMES[:3]}, {"sets": 2}])
def test_the_replay_goes_through_every_move(table):
    game = played(new_game(**table), level="random")
    tab = Tab(stored(game)).tap("page", "review")
    assert 2 <= len(tab.values("replay")) - 1 - len(game.table.seats) <= 3
    for move in range(len(game.moves)):
        tab.tap("replay", move)
    assert ("replay", str(len(game.moves))) not in tab.controls
    colours = {card["data-colour"] for card in tab.page.elements if card.get("class") == "card"}
    assert colours == {seat.colour for seat in game.table.seats}
    for seat, score in zip(game.table.seats, game.scores, strict=True):
        assert f"{seat.name} {score}" in tab.text
    assert [tab.send(Back()).screen for _ in range(2)] == ["review", "final"]
