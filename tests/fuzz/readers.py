"""Fuzzes one reader with atheris: only our own errors may come out, and what loads must save.

python -m tests.fuzz.readers records -max_total_time=600
"""

import base64
import contextlib
import sys
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wette"]):
    import wette
    from wette.engine.goals import meets
    from wette.engine.moves import parse_move
    from wette.formats import backups, decks, fragments, hands, links, own_decks, settings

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
GAME = wette.loads(RECORD)
# Words that mutation alone would take long to hit on.
WORDS = r"""null true false NaN 1e999 -0 3.0 [] {} \ud83d \u0000 wette-game wette-deck wette-backup
"distinct":true "sets":2 "meta": "bot": "name": throw bet reroll stand game=1. deck=1.
hand=1. %3D"""


@contextlib.contextmanager
def refusal_allowed():
    try:
        yield
    except (wette.RecordError, wette.IllegalMove) as error:
        assert str(error).isprintable() and len(str(error)) < 400, repr(str(error))


def records(data):
    game = None
    with refusal_allowed():
        game = wette.loads(data)
    if game:
        assert wette.loads(wette.dumps(game).encode()) == game


def deck_files(data):
    deck = None
    with refusal_allowed():
        deck = decks.loads_deck(data)
    if deck:
        assert decks.loads_deck(decks.dumps_deck(deck).encode()) == deck
        for card in deck.cards:
            meets((1, 2, 3, 4, 5), card.goal)


def backup_files(data):
    backup = None
    with refusal_allowed():
        backup = backups.loads_backup(data)
    if backup:
        again = backups.dumps_backup(backup.games, backup.decks, backup.settings)
        assert backups.loads_backup(again.encode()) == backup


def storage(data):
    for read, write in (
        (own_decks.loads_decks, own_decks.dumps_decks),
        (settings.loads_settings, settings.dumps_settings),
    ):
        stored = None
        with refusal_allowed():
            stored = read(data)
        if stored:
            assert read(write(stored).encode()) == stored


def link_texts(data):
    # No mutation gets past the checksum, so the data is also tried as a sound link's content.
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    for link in (data.decode(errors="surrogateescape"), f"game=1.{packed}"):
        with refusal_allowed():
            links.read_link(link)


def hand_texts(data):
    for read, source in (
        (hands.loads_hand, data),
        (hands.read_hand_link, data.decode(errors="surrogateescape")),
        (hands.read_hand_link, hands.sealed(data)),
    ):
        hand = None
        with refusal_allowed():
            hand = read(source)
        if hand:
            assert hands.loads_hand(hands.dumps_hand(hand).encode()) == hand
            dealt = replace(hand, laid=(), turned=False)
            assert hands.read_hand_link(hands.hand_fragment(hand)) == dealt


def hand_content(link):
    packed = fragments.read_fragment(link.decode()).packed
    return fragments.inflated(packed[3:], hands.DICTIONARY, -zlib.MAX_WBITS)


def moves(data):
    game = wette.Game(GAME.table)
    for notation in data.decode(errors="surrogateescape").split("\n"):
        with refusal_allowed():
            game = game.play(notation)
            assert parse_move(str(game.moves[-1])) == game.moves[-1]
    assert wette.loads(wette.dumps(game)) == game


READERS = {
    "records": (records, [RECORD, RECORD.decode().encode("utf-16")]),
    "decks": (deck_files, [DECK, DECK.decode().encode("utf-16")]),
    "backups": (backup_files, [BACKUP]),
    "storage": (storage, [OWN_DECKS, SETTINGS]),
    "links": (link_texts, [*LINKS.split(), RECORD, DECK]),
    "hands": (hand_texts, [HAND, *HAND_LINKS.split(), *map(hand_content, HAND_LINKS.split())]),
    "moves": (moves, ["\n".join(map(str, GAME.moves)).encode()]),
}


def main(program, reader, *options):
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
