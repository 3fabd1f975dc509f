"""Tests that links to games, hands and turns survive messaging apps, or say what is wrong."""

import re
import textwrap
import tracemalloc
from functools import reduce
from random import Random
from urllib.parse import quote

import pytest

from tests.apart import turns
from tests.engine.playing import finished_game, table_of
from tests.formats.samples import fixture, refusal
from tests.formats.test_fixtures import BJORN
from tests.formats.test_links import CUT_SHORT, GAME, SITE, holding
from tests.tables import long_deck, new_game, played
from wette import Game
from wette.engine.cards import Deck
from wette.formats.fragments import link_kind, make_fragment, read_fragment
from wette.formats.hands import hand_fragment, hand_of, pack_hand, read_hand_link
from wette.formats.links import deck_fragment, game_fragment, read_file_or_link
from wette.formats.text import MAX_BYTES
from wette.formats.turns import read_turn_link, turn_fragment

HAND = hand_of(Game(GAME.table, GAME.meta), 1)
LINKS = {
    "game 1": (read_file_or_link, fixture("link-1.txt").split()[0], GAME),
    "game 2": (read_file_or_link, game_fragment(GAME), GAME),
    "hand 1": (read_hand_link, fixture("hand-link-1.txt").split("#")[-1].strip(), BJORN),
    "hand 2": (read_hand_link, hand_fragment(HAND), HAND),
    "turn": (read_turn_link, turn_fragment(turns()[-1]), turns()[-1]),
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
    "{site}#{fragment}#_=_",
    "{site}%23{fragment}",
    "https://filter.example/?url={site}%2523{escaped}&data=05%7C02",
    "[12/01/2027, 20:15:03] Me: {site}#{fragment}\n[12/01/2027, 20:16:41] Zoe: Zap!",
    "{{Mia}} [our game]({site}#{fragment})",
    "here is {fragment}",
    "“{site}#{fragment}”",
]
# What apps do to the text of a message. These stand-ins follow reports; no real app was tried.
MESSENGERS = {
    "markup": lambda text: re.sub(r"(__|\*\*|~~|\|\||[_*~`])(.+?)\1", r"\2", text),
    "typography": lambda text: text.replace("--", "—").replace("...", "…"),
    "long words split": lambda text: re.sub(r"([^-\s]{250})[^-\s].*", r"\1", text),
    "last mark dropped": lambda text: text.rstrip("-_.,;:!?*~=)"),
    "break points": lambda text: "\u200b".join(re.findall(".{1,30}", text)),
    "escaped": quote,
    "quoted mail": lambda text: "".join(f"> > {line}\r\n" for line in textwrap.wrap(text, 72)),
}


@pytest.mark.parametrize("name", LINKS)
@pytest.mark.parametrize("message", MESSAGES)
def test_what_a_messenger_adds_does_no_harm(message, name):
    read, fragment, content = LINKS[name]
    link = message.format(site=SITE, fragment=fragment, escaped=quote(fragment))
    assert (link_kind(link), read(link)) == (name.split()[0], content)


@pytest.mark.parametrize("name", LINKS)
@pytest.mark.parametrize("mark", ["", "> ", ">> ", "| "])
def test_a_link_may_be_wrapped_and_quoted_at_any_width(mark, name):
    read, fragment, content = LINKS[name]
    for link in f"{SITE}#{fragment}", quote(f"{SITE}#{fragment}"):
        for width in range(56, 80):
            mail = "".join(f"{mark}{line}\n" for line in re.findall(f".{{1,{width}}}", link))
            assert read(f"On Monday, Mia wrote:\n{mail}{mark}See you") == content
            assert read(quote(mail)) == content  # So it reaches the page from the address bar.


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_new_link_survives_every_messenger_and_all_of_them_in_turn(seats):
    chance = Random(seats)
    for letters in range(1, 26):
        game, deck = finished_game(table_of(seats), chance), Deck("A", long_deck(letters * seats))
        hand = hand_of(new_game(deck=deck.cards) if letters % 2 else game, 1)
        for read, fragment, content in (
            (read_file_or_link, game_fragment(game), game),
            (read_file_or_link, deck_fragment(deck), deck),
            (read_hand_link, hand_fragment(hand), hand),
        ):
            link = f"{SITE}#{fragment}"
            for name, send in MESSENGERS.items():
                assert read_fragment(send(link)) == read_fragment(link), name
            assert read(reduce(lambda text, send: send(text), MESSENGERS.values(), link)) == content


def test_any_bytes_become_letters_and_single_hyphens_of_a_length_that_tells_nothing():
    chance = Random(1)
    for size in range(300):
        samples = bytes(size), b"\xff" * size, chance.randbytes(size)
        fragments = [make_fragment("deck", packed) for packed in samples]
        assert [read_fragment(fragment).packed for fragment in fragments] == list(samples)
        assert len(set(map(len, fragments))) == 1
        for fragment in fragments:
            assert re.fullmatch(r"deck=2\.([0-9a-zA-Y]{173}-)*[0-9a-zA-Y]{0,173}Z", fragment)


@pytest.mark.parametrize("name", LINKS)
@pytest.mark.parametrize("mark", ["", "…", "..."])
def test_a_link_cut_anywhere_says_so(mark, name):
    read, fragment, _ = LINKS[name]
    # The last letter of version 1 is only padding, so a link that lacks it is still whole.
    for length in range(1, len(fragment) - name.endswith("1")):
        assert refusal(read, f"{SITE}#{fragment[:length]}{mark}") == CUT_SHORT, length


@pytest.mark.parametrize(
    ("read", "packed"), [(read_file_or_link, holding), (read_hand_link, pack_hand)]
)
def test_a_bomb_is_not_unpacked(read, packed):
    bomb = packed(b" " * 40 * MAX_BYTES)
    tracemalloc.start()
    try:
        assert refusal(read, bomb) == "it is larger than 1 MB"
        assert tracemalloc.get_traced_memory()[1] < 5 * MAX_BYTES
    finally:
        tracemalloc.stop()


def test_a_whole_link_opens_after_a_shortened_copy_of_it():
    game = played(new_game(), 4)
    link = f"https://example.org/#{game_fragment(game)}"
    for text in (f"[{link[:40]}...]({link})", f"{link[:90]} sorry, again: {link}"):
        assert read_file_or_link(text) == game
