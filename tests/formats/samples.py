"""The fixtures, and ways to spoil them."""

import json
from pathlib import Path

import pytest

from wette.formats.backups import backup_parts, read_backup
from wette.formats.errors import RecordError
from wette.strategy.slicing import finish

FIXTURES = Path(__file__).parents[1] / "fixtures"
ABSENT = object()


def fixture(name):
    return (FIXTURES / name).read_text("utf-8")


RECORD, DECK, BACKUP = map(fixture, ("game-1.json", "deck-1.json", "backup-1.jsonl"))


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
