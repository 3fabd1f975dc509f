"""Changing a face-down bet changes nothing that anyone can observe until the card is shown."""

import pytest

from tests.tables import NAMES, after, new_game, stored
from tests.ui.tab import Tab
from wette.ui.state.effects import Sound
from wette.ui.state.messages import Back


def observed(card, bots):
    """Returns the frames, sounds and moves of a round after seat 2 has bet this card.

    `bots` has the colours of the seats that computers then take.
    """
    game = new_game(NAMES[:3], meta={"coach": [0, 1]}).play("throw 2 2 3 4 5")
    tab = Tab(stored(game)).tap("open").tap("card", card).tap("confirm")
    if bots:
        tab = Tab({key: with_bots(text, bots) for key, text in tab.storage.items()})
    frames = []
    while tab.screen != "result":
        for dialog in ("player 2", "log"):
            frames.append(tab.tap(*dialog.split()).frame)
            tab.send(Back())
        if ("hint", "") in tab.controls:
            tab.tap("hint").wait()
        if tab.screen == "steer":
            frames += [tab.tap("die", position).frame for position in (0, 1, 1)]
        frames.append(tab.frame)
        tab.step()
    *sounds, scoring = [effect for effect in tab.effects if isinstance(effect, Sound)]
    # Seat 2's card turns last. Only its scoring, when it is face up, may come at another time.
    assert (sounds[-1].name, scoring.name) == ("flip", "score") and scoring.delay > sounds[-1].delay
    return frames, sounds, tab.game.moves[2:]


def with_bots(record, colours):
    for colour in colours:
        record = record.replace(f'"colour": "{colour}"', f'"colour": "{colour}", "bot": "expert"')
    return record


@pytest.mark.parametrize("bots", [(), ("red",)])
def test_nothing_depends_on_a_face_down_card(bots):
    frames, sounds, moves = observed("pair", bots)
    assert sounds and moves and any("data-at-stake" in frame.html for frame in frames)
    for card in ("joker", "large_straight"):
        assert observed(card, bots) == (frames, sounds, moves)


def watching(own="pair", rival="low"):
    """Returns a tab on which Ada watches Bo steer. Bo and Mia are computer players."""
    game = new_game(NAMES[:3], ["expert"] * 2, first=1)
    moves = f"throw 2 2 3 4 5, bet 0 {own}, bet 2 {rival}, bet 1 large_straight"
    return Tab(stored(after(game, moves)))


def test_a_person_alone_sees_their_own_card_and_no_computer_players():
    def seen(**bets):
        tab, frames = watching(**bets), []
        while tab.screen == "watch":
            frames.append(tab.frame)
            sounds = [one for one in tab.effects if isinstance(one, Sound)]
            tab.step()
        return frames, tab.game.moves[4:], sounds

    assert "Ada bet Pair, 2 points Fits" in watching().text
    assert "Ada bet Full house, 7 points Misses" in watching("full_house").text
    assert seen(rival="pair") == seen(rival="joker")
    assert seen(own="pair")[1] == seen(own="four")[1]


def test_an_own_card_that_was_laid_off_the_device_is_not_shown():
    game = new_game(bots=["steady"], meta={"own_cards": [0]}, first=1)
    tab = Tab(stored(after(game, "throw 2 2 3 4 5, bet 1 four"))).tap("open")
    assert tab.screen == "watch" and "Bo bet" in tab.text and "Ada bet" not in tab.text


def test_handing_a_seat_to_a_computer_turns_up_nobodys_card():
    game = new_game(NAMES[:3], ["steady"], first=2)
    tab = Tab(stored(after(game, "throw 2 2 3 4 5, bet 0 low, bet 1 pair, bet 2 four")))
    tab.tap("player", 0).type("reseat", "steady", 0).tap("back")
    assert tab.screen == "watch" and "Mia bet" in tab.text and "Bo bet" not in tab.text
