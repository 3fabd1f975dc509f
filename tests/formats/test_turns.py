"""A turn's link holds a whole game, tells no card, survives messengers, and refuses nonsense."""

import hashlib
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

import wette
from tests.apart import turns
from tests.formats.samples import fixture, refusal
from tests.formats.test_fragments import MESSENGERS
from tests.formats.test_links import SITE
from tests.tables import long_deck, new_game
from wette.engine.game import Game, replay_moves
from wette.formats.decks import SHIPPED
from wette.formats.fragments import deflate
from wette.formats.link_games import (
    MOST_DONE,
    LinkGame,
    dumps_link_games,
    join_games,
    loads_link_games,
    with_first,
)
from wette.formats.links import DICTIONARY, read_file_or_link
from wette.formats.meta import with_meta
from wette.formats.totals import totals_of
from wette.formats.turns import (
    pack_turn,
    read_turn_link,
    seat_due,
    seeded_throw,
    turn_fragment,
    unpack_turn,
)

IMPOSSIBLE = "this link holds a game that cannot have been played; ask for it again"
START = Game(turns()[0].table, turns()[0].meta)


def forged(choices, game=START):
    """Returns a link with a good checksum, and with any choices at any game's table."""
    table = deflate(wette.dumps(game).encode(), DICTIONARY, -zlib.MAX_WBITS)
    return pack_turn(bytes([len(choices), *choices]) + table)


@pytest.mark.parametrize("deck", [*SHIPPED, long_deck(40)], ids=[*SHIPPED, "largest"])
@pytest.mark.parametrize("sets", [1, 2])
def test_every_link_of_a_game_gives_that_game_back(deck, sets):
    for seed in range(4):
        rules = {"joker": "owner", "rounds": "equal"} if seed % 2 else {}
        for game in turns(seed=seed, deck=deck, sets=sets, first=seed // 2, **rules):
            assert read_turn_link(turn_fragment(game)) == game


def test_the_dice_are_those_that_the_manual_describes_and_are_fair():
    digests = (hashlib.sha256(f"{START.meta['id']} 0 0 {die}".encode()) for die in range(5))
    assert seeded_throw(START).faces == tuple(1 + int(d.hexdigest(), 16) % 6 for d in digests)
    games = (with_meta(START, id=f"{number:016x}") for number in range(1200))
    faces = Counter(face for game in games for face in seeded_throw(game).faces)
    assert len(faces) == 6 and all(900 < count < 1100 for count in faces.values())


def test_no_choice_changes_the_face_of_a_die():
    betting = START.play(seeded_throw(START)).play("bet 1 pair").play("bet 0 low")
    all_five = seeded_throw(betting.play("reroll 0 1 2 3 4")).faces
    assert seeded_throw(betting.play("reroll 1 4")).faces == (all_five[1], all_five[4])


@pytest.mark.parametrize("sets", [1, 2])
def test_neither_the_length_nor_a_letter_tells_a_face_down_card(sets):
    for game in turns(sets=sets)[1:-2]:
        before = replay_moves(game, game.moves[:-1])
        bets = before.view(seat_due(before)).legal_moves()
        links = [turn_fragment(before.play(bet)) for bet in bets]
        assert len(set(map(len, links))) == 1
        # Two links agree in about one letter of 61, as any two random ones would.
        assert sum(a == b for a, b in zip(links[0][7:], links[-1][7:], strict=True)) < 16


@pytest.mark.parametrize("sets", [1, 2])
def test_a_link_is_short_and_survives_every_messenger(sets):
    for seed in range(10):
        for game in turns(("Großmutter Hildegard", "Jean-Christophe"), seed, sets=sets)[-2:]:
            fragment = turn_fragment(game)
            assert len(fragment) <= 320
            link = reduce(lambda text, send: send(text), MESSENGERS.values(), f"{SITE}#{fragment}")
            assert read_turn_link(link) == game


def test_a_changed_letter_is_noticed():
    fragment = turn_fragment(turns()[5])
    for at in range(len("turn=1."), len(fragment) - 1):
        if fragment[at] != "-":
            changed = fragment[:at] + "ab"[fragment[at] == "a"] + fragment[at + 1 :]
            assert refusal(read_turn_link, changed) == "this link is damaged; ask for it again"


@pytest.mark.parametrize(
    "link",
    [
        forged([64]),  # a bet before the throw
        forged([32, 32]),
        forged([32, 64, 0]),  # a stand before all have bet
        forged([32, 74]),  # an eleventh card
        forged([32, 64, 64, 0, 32, 64]),  # a card that is played twice
        forged([32, 64, 64, 1, 1, 1]),  # a third re-roll
        forged([32, 64, 64, 33]),
        forged([32, 64], replace(START, table=new_game(sets=2).table)),  # half a bet
        forged([], replace(START, table=new_game(bots=["expert"]).table)),
        forged([], replace(START, table=new_game(("A", "B", "C")).table)),
        forged([], with_meta(START, id="mine")),
    ],
    ids=range(11),
)
def test_an_impossible_game_is_refused(link):
    assert refusal(read_turn_link, link) == IMPOSSIBLE


def test_any_content_is_refused_in_a_sentence_or_is_a_game_that_can_be_sent_on():
    chance, content = Random(1), unpack_turn(turn_fragment(turns()[4]))
    for _ in range(1500):
        changed = bytearray(content[: chance.choice((len(content), chance.randrange(1, 200)))])
        changed[chance.randrange(len(changed))] = chance.randrange(256)
        with suppress(wette.RecordError):
            game = read_turn_link(pack_turn(bytes(changed)))
            assert read_turn_link(turn_fragment(game)) == game


def test_a_link_brings_no_feature_and_no_person_of_its_own():
    loaded = with_meta(START, dice="real", own_cards=[0], people=["a", "b"], daily="2026-12-21")
    assert read_turn_link(forged([], loaded)) == START


def test_other_readers_say_what_the_link_is():
    assert "a game by link" in refusal(read_file_or_link, turn_fragment(START))
    assert refusal(read_turn_link, "#turn=2.abcZ") == "version 2 needs a newer Wette"


def test_its_dice_are_not_counted():
    kinds = {subject[0] for subject in totals_of(turns()[-1])}
    assert "wins" in kinds and "face" not in kinds


def test_only_games_with_nothing_left_to_do_drop_off_the_list():
    going, unsent = LinkGame(turns(seed=100)[3], 0), LinkGame(turns(seed=101)[-1], 1)
    done = [LinkGame(turns(seed=n)[-1], 1, is_sent=True) for n in range(MOST_DONE + 2)]
    games = reduce(with_first, [going, unsent, *done], ())
    assert games == (*done[:1:-1], unsent, going)


def test_a_backup_moves_a_game_on_and_never_back():
    early, late = (LinkGame(game, 0) for game in turns()[2:4])
    fork = LinkGame(replace(turns(seed=2)[6], meta=early.game.meta), 0)
    assert join_games((early,), (late,)) == join_games((late,), (early,)) == (late,)
    assert join_games((late,), (fork,)) == (late,)


def test_turn_link_1():
    """What a release once sent must open for ever. The fixture has a record after each link."""
    lines = fixture("turn-link-1.txt").splitlines()
    assert len(lines) == 6
    for link, record in zip(lines[::2], lines[1::2], strict=True):
        assert read_turn_link(link) == wette.loads(record)


def test_turns_1():
    games = loads_link_games(fixture("turns-1.json"))
    facts = [(one.seat, len(one.game.settled), one.needs_player) for one in games]
    assert facts == [(1, 3, True), (0, 1, False), (1, 10, True)]
    assert games[0].game.meta["people"] == ["", "9f2b6c1d4e7a8035"]
    assert loads_link_games(dumps_link_games(games)) == games
