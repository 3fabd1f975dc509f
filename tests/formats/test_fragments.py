"""Tests that links to games and to hands survive messaging apps, or say what is wrong."""

import tracemalloc
from urllib.parse import quote

import pytest

from tests.formats.samples import refusal
from tests.formats.test_links import CUT_SHORT, GAME, SITE, holding
from wette import Game
from wette.formats.fragments import link_kind
from wette.formats.hands import hand_fragment, hand_of, pack_hand, read_hand_link
from wette.formats.links import game_fragment, read_link
from wette.formats.text import MAX_BYTES

HAND = hand_of(Game(GAME.table, GAME.meta), 1)
LINKS = {
    "game": (read_link, game_fragment(GAME), GAME),
    "hand": (read_hand_link, hand_fragment(HAND), HAND),
}
MESSAGES = [
    "{fragment}",
    "#{fragment}",
    *(f"{{site}}#{{fragment}}{mark}" for mark in (".", ",", "!?", ").", "…", "。", "_", "-")),
    "<{site}#{fragment}>",
    "Game #3: {site}#{fragment} see you",
    "{site}?utm_source=chat&game=1#{fragment}",
    "{site}#{fragment}?utm_source=chat",
    "{site}#{fragment}&fbclid=IwAR-_0",
    "{site}#utm_medium=x&{fragment}",
    "{site}#{fragment}#sent",
    "{site}%23{escaped}",
    "{site}#{wrapped}",
]


@pytest.mark.parametrize("kind", LINKS)
@pytest.mark.parametrize("message", MESSAGES)
def test_what_a_messenger_adds_does_no_harm(message, kind):
    read, fragment, content = LINKS[kind]
    width = {"game": 72, "hand": 20}[kind]
    lines = (fragment[start : start + width] for start in range(0, len(fragment), width))
    wrapped = "\r\n".join(lines)
    link = message.format(site=SITE, fragment=fragment, escaped=quote(fragment), wrapped=wrapped)
    assert (link_kind(link), read(link)) == (kind, content)


@pytest.mark.parametrize("kind", LINKS)
@pytest.mark.parametrize("mark", ["", "…", "..."])
def test_a_link_cut_anywhere_says_so(mark, kind):
    read, fragment, _ = LINKS[kind]
    # The last letter is only padding, so a link that lacks it is still whole.
    for length in range(1, len(fragment) - 1):
        assert refusal(read, f"{SITE}#{fragment[:length]}{mark}") == CUT_SHORT, length


@pytest.mark.parametrize(("read", "packed"), [(read_link, holding), (read_hand_link, pack_hand)])
def test_a_bomb_is_not_unpacked(read, packed):
    bomb = packed(b" " * 40 * MAX_BYTES)
    tracemalloc.start()
    try:
        assert refusal(read, bomb) == "it is larger than 1 MB"
        assert tracemalloc.get_traced_memory()[1] < 5 * MAX_BYTES
    finally:
        tracemalloc.stop()
