"""Changing a face-down bet changes nothing that anyone can observe until the card is shown."""

import pytest

from tests.tables import NAMES, new_game, stored
from tests.ui.tab import Tab
from wette.ui.state.effects import Sound
from wette.ui.state.messages import Back


def observed(card, bots):
    """Returns the frames, sounds and moves of a round after seat 2 has bet this card."""
    game = new_game(NAMES[:3], meta={"coach": [0, 1]}).play("throw 2 2 3 4 5")
    tab = Tab(stored(game)).tap("open").tap("card", card).tap("confirm")
    if bots:
        tab = Tab({key: with_bots(text) for key, text in tab.storage.items()})
    frames = []
    while tab.screen != "result":
        for dialog in ("player 2", "log"):
            frames.append(tab.tap(*dialog.split()).frame)
            tab.send(Back())
        if ("hint", "") in tab.controls:
            tab.tap("hint").wait()
        frames.append(tab.frame)
        tab.step()
    sounds = [effect for effect in tab.effects if isinstance(effect, Sound)]
    return frames, sounds, tab.game.moves[2:]


def with_bots(record):
    for colour in ("red", "blue"):
        record = record.replace(f'"colour": "{colour}"', f'"colour": "{colour}", "bot": "expert"')
    return record


@pytest.mark.parametrize("bots", [False, True])
def test_nothing_depends_on_a_face_down_card(bots):
    frames, sounds, moves = observed("pair", bots)
    assert frames and sounds and moves
    for card in ("joker", "large_straight"):
        assert observed(card, bots) == (frames, sounds, moves)
