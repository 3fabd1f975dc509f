"""What all our files share: JSON within limits, a `format` and a `version`."""

import json
import re
from itertools import accumulate

from wette.engine.errors import excerpt
from wette.formats.errors import RecordError
from wette.formats.fields import Field, Fields, repeated_key
from wette.formats.text import Source, decoded, opening

GAME, DECK, BACKUP = "wette-game", "wette-deck", "wette-backup"
VERSION = 1
MAX_DEPTH = 20


def read_document(source: Source, kind: str) -> Fields:
    if is_backup(source):
        raise _wrong_kind(BACKUP, kind)
    return document(parse(source), kind)


def document(data: object, kind: str) -> Fields:
    """The fields of a document that must be of this kind, and of a version that we know."""
    if (found := kind_of(data)) != kind:
        raise _wrong_kind(found, kind)
    fields = Field(kind, data).fields()
    check_version(fields["version"].integer(1, 9999), VERSION)
    return fields


def kind_of(data: object) -> str:
    kind = Fields(data).get("format").value if isinstance(data, dict) else None
    if isinstance(kind, str) and (kind := kind.strip().lower()) in (GAME, DECK, BACKUP):
        return kind
    raise RecordError("this is not a Wette file: its “format” is missing or unknown")


def is_backup(source: Source) -> bool:
    """A backup has a limit of its own, so it must be recognised before it is read."""
    pattern = rf'\W*format\W*{BACKUP}\s*"'
    return bool(re.match(pattern, opening(source), re.IGNORECASE))


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise RecordError("version {version} needs a newer Wette", version=version)


def parse(source: Source) -> object:
    text = decoded(source)
    if not text.strip():
        raise RecordError("it is empty")
    # Checked first: deep recursion in the parser would take the page's Python down with it.
    if _depth(text) > MAX_DEPTH:
        raise RecordError("it is nested more than {limit} levels deep", limit=MAX_DEPTH)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise RecordError("it is cut short in line {line}", line=error.lineno) from None
        raise RecordError(
            "line {line}, column {column} is not valid JSON", line=error.lineno, column=error.colno
        ) from None


def as_json(data: object) -> str:
    """One line, in any script. Half an emoji stays an escape, as UTF-8 cannot hold it."""
    text = json.dumps(data, ensure_ascii=False, allow_nan=False)
    return text.encode(errors="backslashreplace").decode()


def _wrong_kind(found: str, expected: str) -> RecordError:
    return {
        (DECK, GAME): RecordError("this is a deck, not a game"),
        (GAME, DECK): RecordError("this is a game, not a deck"),
        (BACKUP, GAME): RecordError("this is a backup, not a game"),
        (BACKUP, DECK): RecordError("this is a backup, not a deck"),
        (GAME, BACKUP): RecordError("this is a game, not a backup"),
        (DECK, BACKUP): RecordError("this is a deck, not a backup"),
    }[found, expected]


def _depth(text: str) -> int:
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = re.findall(r"[][{}]", "".join(outside_strings))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise repeated_key(key)
        found[key] = value
    return found


def _integer(digits: str) -> int:
    _finite(digits)
    return int(digits)


def _finite(digits: str) -> float:
    if not abs(number := float(digits)) < float("inf"):
        raise RecordError("“{text}” is not a usable number", text=excerpt(digits))
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_integer, parse_float=_finite, parse_constant=_finite
)
