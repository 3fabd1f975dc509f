"""The fixtures, and ways to spoil them."""

import json
from pathlib import Path
from random import Random

import pytest

from wette.formats.backups import backup_parts, read_backup
from wette.formats.errors import RecordError
from wette.strategy.slicing import finish

FIXTURES = Path(__file__).parents[1] / "fixtures"
ABSENT = object()


def fixture(name):
    return (FIXTURES / name).read_text("utf-8")


RECORD, DECK, BACKUP = map(fixture, ("game-1.json", "deck-1.json", "backup-1.jsonl"))
# Files that people choose by mistake.
STRANGE_FILES = {
    "list": b"#\tCard\tPoints\n1\tJoker\t1\n2\tPair\t2\n",
    "list of addresses": b"#,Site\n1,https://example.org/#games\n",
    "chat": b"[12/01/2027, 20:15:03] Me: game #2 tonight?",
    "photo": b"\xff\xd8\xff\xe0\0\x10JFIF\0" + Random(1).randbytes(2_000_000),
    "picture": b"\x89PNG\r\n\x1a\n\0\0",
    "iPhone photo": b"\0\0\0\x18ftypheic" + Random(1).randbytes(1000),
}


def changed(text, path, value):
    """The JSON with another value at a path like "seats/0/name"."""
    data = parent = json.loads(text)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in steps:
        parent = parent[step]
    if value is ABSENT:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(data)


def refusal(read, *arguments):
    with pytest.raises(RecordError) as error:
        read(*arguments)
    return str(error.value)


def dumps_backup(games, decks, settings):
    """The text of a backup that fits into one file."""
    (text,) = backup_parts(games, decks, settings)
    return text


def loads_backup(source):
    return finish(read_backup(source))
