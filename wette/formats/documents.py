"""What all our files share: JSON within limits, a `format` and a `version`."""

import json
import re
from itertools import accumulate

from wette.engine.errors import excerpt
from wette.formats.errors import RecordError
from wette.formats.fields import Field, Fields, json_object
from wette.formats.text import MAX_BYTES, Source, decoded, first_line, lines_of

GAME, DECK, BACKUP = "wette-game", "wette-deck", "wette-backup"
OWN_DECKS, SETTINGS, TOTALS = "wette-decks", "wette-settings", "wette-totals"
HAND = "wette-hand"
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
    if isinstance(kind, str) and (kind := kind.strip().lower()).startswith("wette-"):
        return kind
    raise RecordError("this is not a Wette file: its “format” is missing or unknown")


def is_backup(source: Source) -> bool:
    """A backup has a limit of its own, so it must be recognised before it is read."""
    header = first_line(source)
    try:
        # The first test spares every other file a second parse.
        return BACKUP in header.lower() and kind_of(parse(header)) == BACKUP
    except RecordError:
        return False


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise RecordError("version {version} needs a newer Wette", version=version)


def parse(source: Source, limit: int = MAX_BYTES) -> object:
    text = decoded(source, limit)
    if not text.strip():
        raise RecordError("it is empty")
    # Checked first: deep recursion in the parser would take the page's Python down with it.
    if _depth(text) > MAX_DEPTH:
        raise RecordError("it is nested more than {limit} levels deep", limit=MAX_DEPTH)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None


def as_json(data: object, *, tight: bool = False) -> str:
    """One line, in any script. Half an emoji stays an escape, as UTF-8 cannot hold it."""
    separators = (",", ":") if tight else None
    text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=separators)
    return text.encode(errors="backslashreplace").decode()


def _wrong_kind(found: str, expected: str) -> RecordError:
    mix_ups = {
        (DECK, GAME): RecordError("this is a deck, not a game"),
        (GAME, DECK): RecordError("this is a game, not a deck"),
        (BACKUP, GAME): RecordError("this is a backup, not a game"),
        (BACKUP, DECK): RecordError("this is a backup, not a deck"),
        (GAME, BACKUP): RecordError("this is a game, not a backup"),
        (DECK, BACKUP): RecordError("this is a deck, not a backup"),
    }
    return mix_ups.get((found, expected)) or RecordError(
        "its “format” must be “{expected}”, not “{found}”", expected=expected, found=excerpt(found)
    )


def _not_json(error: json.JSONDecodeError) -> RecordError:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if error.msg == "Extra data":
        return RecordError("more text follows its end, in line {line}", line=error.lineno)
    if before and (error.msg.startswith("Unterminated") or "}" not in rest):
        return RecordError("it is cut short in line {line}", line=error.lineno)
    # Python 3.13 moved the blame from the closing bracket to the comma before it.
    if re.match(r",\s*[]}]", before[-1:] + rest) or "trailing comma" in error.msg:
        return RecordError("line {line} has a comma too many", line=before.count("\n") + 1)
    return RecordError(
        "line {line}, column {column} is not valid JSON, at “{text}”",
        line=error.lineno,
        column=error.colno,
        text=excerpt(next(lines_of(rest), ""), 20),
    )


def _depth(text: str) -> int:
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = re.findall(r"[][{}]", "".join(outside_strings))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _integer(digits: str) -> int | float:
    # Python refuses to convert thousands of digits. As infinity they are refused with their place.
    return int(digits) if len(digits) < 1000 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=json_object, parse_int=_integer)
