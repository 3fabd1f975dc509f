import base64
import zlib
from dataclasses import replace
from random import Random

import pytest

import wette
from tests.engine.playing import finished_game, game_after, random_game_steps, table_of
from tests.formats.samples import DECK, RECORD, refusal
from wette.engine.view import Phase
from wette.formats.decks import loads_deck
from wette.formats.links import deck_fragment, game_fragment, read_file_or_link
from wette.formats.text import MAX_BYTES

SITE = "https://a-rather-long-user-name.github.io/a-fork-of-wette/"
GAME = wette.loads(RECORD)
FRAGMENT = game_fragment(GAME)
CUT_SHORT = "this link was cut short; ask for the whole of it"


def holding(data):
    return "game=1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_game_and_a_deck_arrive_whole():
    deck = loads_deck(DECK)
    assert read_file_or_link(f"{SITE}#{FRAGMENT}") == GAME
    assert read_file_or_link(f"{SITE}#{deck_fragment(deck)}") == deck


@pytest.mark.parametrize(
    "letters",
    [range(0x61, 0x7B), range(0x627, 0x63B), range(0x4E00, 0x9FFF), range(0x1F300, 0x1F600)],
    ids=["Latin", "Arabic", "Chinese", "emoji"],
)
def test_five_players_with_the_longest_names_fit_in_2000_characters(letters):
    chance = Random(5)
    meta = {"id": chance.randbytes(16).hex(), "started": "2026-12-24T18:30:00Z", "dice": "real"}
    for _ in range(20):
        names = ["".join(map(chr, chance.choices(letters, k=40))) for _ in range(5)]
        game = replace(finished_game(table_of(5, names=names), chance), meta=meta)
        link = f"{SITE}#{game_fragment(game)}"
        assert len(link) <= 2000
        assert read_file_or_link(link) == game


def test_an_unfinished_game_stops_at_the_last_settled_round():
    for game in random_game_steps(table_of(3), Random(3)):
        if game.phase in (Phase.THROW, Phase.OVER):
            settled = game
        assert game_fragment(game) == game_fragment(settled)
        assert read_file_or_link(game_fragment(game)) == settled


def test_a_game_goes_on_from_its_link():
    game = game_after("throw 3 3 5 1 6", "bet 1 pair", "bet 0 three", "stand", "throw 1 1 1 1 1")
    elsewhere = read_file_or_link(game_fragment(game.play("bet 0 four")))
    assert elsewhere.play("throw 1 1 1 1 1") == game


def test_meta_keys_about_this_device_stay_behind():
    game = replace(GAME, meta={**GAME.meta, "screen": "hand", "coach": [0]})
    assert read_file_or_link(game_fragment(game)).meta == GAME.meta


def test_a_changed_letter_never_gives_another_game():
    for index in range(len("game=2."), len(FRAGMENT)):
        letter = "B" if FRAGMENT[index] == "A" else "A"
        message = refusal(read_file_or_link, FRAGMENT[:index] + letter + FRAGMENT[index + 1 :])
        assert message in ("this link is damaged; ask for it again", CUT_SHORT)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (SITE, "this link holds no game and no deck"),
        (f"{SITE}#rules", "this link holds no game and no deck"),
        (FRAGMENT.replace("=2.", "=3."), "version 3 needs a newer Wette"),
        (holding(RECORD.replace("bet 0 high", "bet 9 high").encode()), "move 3: there is no seat"),
        (holding(b"[" * 21), "it is nested more than 20 levels deep"),
        ("game=1." + "A" * MAX_BYTES, "it is larger than 1 MB"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_link_gets_one_sentence(link, message):
    assert refusal(read_file_or_link, link).startswith(message)


def test_the_size_limit_holds_after_decompression():
    full = RECORD.encode().ljust(MAX_BYTES)
    assert read_file_or_link(holding(full)) == GAME
    assert refusal(read_file_or_link, holding(full + b" ")) == "it is larger than 1 MB"
