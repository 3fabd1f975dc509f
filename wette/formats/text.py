"""From a file as people save it to text, and the limit on its size."""

import codecs
import re
from collections.abc import Iterator

from wette.engine.errors import described
from wette.formats.errors import RecordError

MEGABYTE = 2**20
MAX_BYTES = MEGABYTE

Source = str | bytes


def check_source(source: object) -> None:
    """Python's callers may bring a path or an open file instead."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError("a file's text is needed here, not {value}", value=described(source))


def decoded(source: Source, limit: int = MAX_BYTES) -> str:
    check_size(source, limit)
    if not isinstance(source, str):
        source = _decoded(source)
    return source.lstrip("\ufeff")


def first_line(source: Source) -> str:
    """The first line that is not blank, at no cost however long the rest is."""
    start = source[:MAX_BYTES]
    if not isinstance(start, str):
        start = start.decode(_encoding(start), "ignore")
    return next(lines_of(start), "")


def lines_of(text: str) -> Iterator[str]:
    """Skips blank lines. Unlike `splitlines`, it spares the separators that a name may hold."""
    return (line[0] for line in re.finditer(r"[^\s\ufeff][^\r\n]*", text))


def check_size(source: Source, limit: int) -> None:
    if isinstance(source, str) and len(source) <= limit and not source.isascii():
        source = source.encode(errors="replace")
    if len(source) > limit:
        raise RecordError("it is larger than {limit} MB", limit=limit // MEGABYTE)


def _decoded(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # Old Windows editors write Windows-1252. Some sound UTF-8 in it means damage instead.
        if encoding == "utf-8" and b"\0" not in data and data.decode(errors="ignore").isascii():
            return data.decode("cp1252", "replace")
        raise RecordError("byte {number} is not readable text", number=error.start + 1) from None


def _encoding(data: bytes) -> str:
    """Our files start with an ASCII character, so its zero byte betrays UTF-16 with no mark."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or data[:1] == b"\0":
        return "utf-16-be"
    return "utf-8"
