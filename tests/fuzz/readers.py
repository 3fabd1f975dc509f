"""Fuzzes one of the `READERS` with atheris. Further arguments are options for libFuzzer.

A reader may raise only Wette's own errors, and what it accepts must survive being saved and read.

python -m tests.fuzz.readers records -max_total_time=600
"""

import base64
import contextlib
import json
import sys
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wette"]):
    import wette
    from tests.formats.samples import dumps_backup, loads_backup
    from wette.engine.errors import _JOINERS
    from wette.engine.goals import meets
    from wette.engine.moves import parse_move
    from wette.formats import (
        decks,
        documents,
        fragments,
        hands,
        link_games,
        links,
        own_decks,
        people,
        settings,
        turns,
    )

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD, DECK, BACKUP, LINKS, OWN_DECKS, SETTINGS = (
    (FIXTURES / name).read_bytes()
    for name in (
        "game-1.json",
        "deck-1.json",
        "backup-1.jsonl",
        "link-1.txt",
        "decks-1.json",
        "settings-1.json",
    )
)
HAND, HAND_LINKS = ((FIXTURES / name).read_bytes() for name in ("hand-1.json", "hand-link-1.txt"))
PEOPLE, DECKS_WITH_IDS = (
    (FIXTURES / name).read_bytes() for name in ("people-1.json", "decks-2.json")
)
NEW_LINKS, NEW_HAND_LINKS = (
    (FIXTURES / name).read_bytes() for name in ("link-2.txt", "hand-link-2.txt")
)
LINKS, HAND_LINKS = LINKS + NEW_LINKS, HAND_LINKS + NEW_HAND_LINKS
TURN_LINKS = (FIXTURES / "turn-link-1.txt").read_text("utf-8").splitlines()[::2]
TURNS = (FIXTURES / "turns-1.json").read_bytes()
GAME = wette.loads(RECORD)
# The fuzzer's dictionary: tokens that random mutation would take long to find.
WORDS = r"""null true false NaN 1e999 -0 3.0 [] {} \ud83d \u0000 wette-game wette-deck wette-backup
"distinct":true "sets":2 "meta": "bot": "name": throw bet reroll stand game=1. deck=1.
hand=1. game=2. deck=2. hand=2. turn=1. %3D %2523 #ga }{"""


@contextlib.contextmanager
def refusal_allowed():
    """Swallows Wette's own errors, provided that their message is one short, printable line."""
    try:
        yield
    except (wette.RecordError, wette.IllegalMove) as error:
        text = str(error).translate(dict.fromkeys(_JOINERS))  # A quoted emoji keeps its joiners.
        assert text.isprintable() and len(str(error)) < 400, repr(str(error))


def check_record(data):
    game = None
    with refusal_allowed():
        game = wette.loads(data)
    if game:
        assert wette.loads(wette.dumps(game).encode()) == game


def check_deck(data):
    deck = None
    with refusal_allowed():
        deck = decks.loads_deck(data)
    if deck:
        assert decks.loads_deck(decks.dumps_deck(deck).encode()) == deck
        for card in deck.cards:
            meets((1, 2, 3, 4, 5), card.goal)


def check_backup(data):
    backup = None
    is_backup = documents.is_backup(data)
    with refusal_allowed():
        backup = loads_backup(data)
    if backup:
        again = dumps_backup(backup.games, backup.decks, backup.settings)
        assert is_backup and loads_backup(again.encode()) == backup
        assert loads_backup(indented(again)) == backup


def indented(backup):
    return "\n".join(json.dumps(json.loads(line), indent=1) for line in backup.split("\n")[:-1])


def check_storage(data):
    for read, write in (
        (own_decks.loads_decks, own_decks.dumps_decks),
        (settings.loads_settings, settings.dumps_settings),
    ):
        stored = None
        with refusal_allowed():
            stored = read(data)
        if stored:
            assert read(write(stored).encode()) == stored


def check_people(data):
    stored = None
    with refusal_allowed():
        stored = people.loads_people(data)
    if stored:
        assert people.loads_people(people.dumps_people(stored).encode()) == stored
        joined = people.loads_people(PEOPLE).join(stored)
        assert joined.join(stored) == joined
        assert all(joined.get(person.id) for person in stored.entries)


def check_link(data):
    # A mutated link nearly always fails its checksum, so the data is also packed into a valid one.
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    for link in (data, data.decode(errors="surrogateescape"), f"game=1.{packed}"):
        with refusal_allowed():
            links.read_file_or_link(link)
    assert fragments.read_fragment(fragments.make_fragment("game", data)) == ("game", data)


def check_hand(data):
    for read, source in (
        (hands.loads_hand, data),
        (hands.read_hand_link, data.decode(errors="surrogateescape")),
        (hands.read_hand_link, hands.pack_hand(data)),
    ):
        hand = None
        with refusal_allowed():
            hand = read(source)
        if hand:
            assert hands.loads_hand(hands.dumps_hand(hand).encode()) == hand
            dealt = replace(hand, laid=(), turned=False)
            assert hands.read_hand_link(hands.hand_fragment(hand)) == dealt


def hand_content(link):
    """Returns the uncompressed content of a link to a hand, as a seed for the fuzzer."""
    packed = fragments.read_fragment(link.decode()).packed
    return fragments.inflate(packed[3:], hands.DICTIONARY, -zlib.MAX_WBITS)


def check_turn(data):
    # A mutated table seldom inflates, so the data is also tried as a line of choices and a table.
    choices, _, table = data.partition(b"\n")
    table = fragments.deflate(table, links.DICTIONARY, -zlib.MAX_WBITS)
    content = bytes([len(choices[:255])]) + choices[:255] + table
    for link in (data, turns.pack_turn(data), turns.pack_turn(content)):
        game = None
        with refusal_allowed():
            game = turns.read_turn_link(link)
        if game:
            assert turns.read_turn_link(turns.turn_fragment(game)) == game
    games = None
    with refusal_allowed():
        games = link_games.loads_link_games(data)
    if games:
        assert link_games.loads_link_games(link_games.dumps_link_games(games).encode()) == games


def turn_seeds(link):
    """Returns a turn's link in each of the forms that `check_turn` tries."""
    content = turns.unpack_turn(link)
    table = fragments.inflate(content[1 + content[0] :], links.DICTIONARY, -zlib.MAX_WBITS)
    return [link.encode(), content, content[1 : 1 + content[0]] + b"\n" + table]


def check_moves(data):
    game = wette.Game(GAME.table)
    for notation in data.decode(errors="surrogateescape").split("\n"):
        with refusal_allowed():
            game = game.play(notation)
            assert parse_move(str(game.moves[-1])) == game.moves[-1]
    assert wette.loads(wette.dumps(game)) == game


# For each reader, the function that checks one input, and the inputs to start from.
READERS = {
    "records": (check_record, [RECORD, RECORD.decode().encode("utf-16")]),
    "decks": (check_deck, [DECK, DECK.decode().encode("utf-16")]),
    "backups": (check_backup, [BACKUP, indented(BACKUP.decode()).encode()]),
    "storage": (check_storage, [OWN_DECKS, DECKS_WITH_IDS, SETTINGS]),
    "people": (check_people, [PEOPLE]),
    "links": (check_link, [*LINKS.split(), RECORD, DECK]),
    "hands": (check_hand, [HAND, *HAND_LINKS.split(), *map(hand_content, HAND_LINKS.split())]),
    "turns": (check_turn, [TURNS, *(seed for link in TURN_LINKS for seed in turn_seeds(link))]),
    "moves": (check_moves, ["\n".join(map(str, GAME.moves)).encode()]),
}


def main(program, reader, *options):
    """Writes the reader's seed inputs and the dictionary to a temporary folder, and fuzzes."""
    check, seeds = READERS[reader]
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS.split())
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        limits = ["-rss_limit_mb=512", "-timeout=20"]
        atheris.Setup([program, str(corpus), f"-dict={words}", *limits, *options], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv)
