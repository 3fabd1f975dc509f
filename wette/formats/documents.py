"""Reads and writes what all of Wette's files have in common.

A document is a JSON object of limited size and depth. Its `format` key says what kind it is, such
as a game record or a deck, and its `version` key says which releases can read it.
"""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from wette.engine.errors import Phrase, excerpt
from wette.formats.errors import RecordError
from wette.formats.fields import Field, Fields, json_object
from wette.formats.text import MAX_BYTES, Source, beginning, decode_text

# The values of the `format` key, one for each kind of document.
GAME, DECK, BACKUP = "wette-game", "wette-deck", "wette-backup"
OWN_DECKS, SETTINGS, TOTALS = "wette-decks", "wette-settings", "wette-totals"
HAND, TURNS = "wette-hand", "wette-turns"
VERSION = 1
PEOPLE = "wette-people"
# The formats whose newest version is not `VERSION`.
LATER_VERSIONS = {OWN_DECKS: 2}
MAX_DEPTH = 20
CUT_SHORT = Phrase("it is cut short in line {line}")
TOO_NEW = Phrase("version {version} needs a newer Wette")
# A closing brace that another object follows without a comma. That occurs in no JSON value, and in
# no string either, which can hold neither a line break nor a bare quote before a letter.
_DOCUMENT_END = r'\}(?=[ \t]*[\r\n][\s\ufeff]*\{|\s*\{\s*"\w)'


def read_document(source: Source, kind: str) -> Fields:
    """Parses a file's content, which must be a document of this kind. Raises RecordError."""
    if is_backup(source):
        raise _wrong_kind_error(BACKUP, kind)
    return check_document(parse_json(source), kind)


def check_document(data: object, kind: str) -> Fields:
    """Returns the fields of parsed JSON, after checking its `format` and its `version`."""
    if (found := format_of(data)) != kind:
        raise _wrong_kind_error(found, kind)
    fields = Field(kind, data).fields()
    check_version(fields["version"].integer(1, 9999), LATER_VERSIONS.get(kind, VERSION))
    return fields


def format_of(data: object) -> str:
    """Returns the `format` of parsed JSON. Raises RecordError if it is no Wette document."""
    kind = Fields(data).get("format").value if isinstance(data, dict) else None
    if isinstance(kind, str) and (kind := kind.strip().lower()).startswith("wette-"):
        return kind
    raise RecordError("this is not a Wette file: its “format” is missing or unknown")


def is_backup(source: Source) -> bool:
    """Tells from its first document whether a file is a backup, even a damaged one.

    A backup has many documents and a larger size limit, so it needs a reader of its own.
    """
    if BACKUP not in (text := beginning(source)).lower():  # This saves parsing other files twice.
        return False
    try:
        return format_of(parse_json(next(split_documents(text)))) == BACKUP
    except RecordError:
        return bool(re.match(rf'\s*\{{\s*"format":\s*"{BACKUP}"', text))


def split_documents(text: str) -> Iterator[str]:
    """Yields the text of each JSON object in a series of them, whether on one line or indented."""
    start = 0
    for found in re.finditer(_DOCUMENT_END, text):
        yield text[start : found.end()].strip()
        start = text.index("{", found.end())
    yield text[start:].strip()


def check_version(version: int, newest: int) -> None:
    """Raises RecordError if `version` is above the `newest` that this release reads."""
    if version > newest:
        raise RecordError(TOO_NEW.template, version=version)


def parse_json(source: Source, limit: int = MAX_BYTES) -> object:
    """Parses a file's content of at most `limit` bytes as JSON. Raises RecordError."""
    text = decode_text(source, limit)
    if not text.strip():
        raise RecordError("it is empty")
    # The depth is checked before parsing, because deep recursion in the parser crashes Pyodide.
    if _nesting_depth(text) > MAX_DEPTH:
        raise RecordError("it is nested more than {limit} levels deep", limit=MAX_DEPTH)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None


def as_json(data: object, *, tight: bool = False) -> str:
    """Returns data as one line of JSON, without spaces if `tight`.

    Letters outside ASCII are written as they are. Only lone surrogates, which UTF-8 cannot encode,
    are escaped.
    """
    separators = (",", ":") if tight else None
    text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=separators)
    return text.encode(errors="backslashreplace").decode()


def _wrong_kind_error(found: str, expected: str) -> RecordError:
    """Returns the error for a document of the wrong kind, as a whole translatable sentence."""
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


def _syntax_error(error: json.JSONDecodeError) -> RecordError:
    """Returns the error for invalid JSON: where the parser stopped, or that the text ran out."""
    rest = error.doc[error.pos :]
    in_open_object = error.doc.lstrip().startswith("{") and error.msg != "Extra data"
    # For text that ends inside a string, word or number, the parser points at that token's start.
    in_last_token = error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+-]*\s*", rest)
    if in_open_object and in_last_token:
        return RecordError(CUT_SHORT.template, line=error.lineno)
    return RecordError(
        "line {line}, column {column} is not valid JSON, at “{text}”",
        line=error.lineno,
        column=error.colno,
        text=excerpt(re.split(r"[\r\n]", rest.lstrip(), maxsplit=1)[0], 20),
    )


def _nesting_depth(text: str) -> int:
    """Returns how deeply the brackets in JSON text nest, without parsing it."""
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = re.findall(r"[][{}]", "".join(outside_strings))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _parse_integer(digits: str) -> int | float:
    """Parses a JSON integer. One of 1,000 digits or more becomes infinity.

    `int` would raise its own error for thousands of digits, whereas infinity is refused later by
    an error that names its key.
    """
    return int(digits) if len(digits) < 1000 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=json_object, parse_int=_parse_integer)
