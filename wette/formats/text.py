"""Decodes a file's content to text, within a limit on its size."""

import codecs
import json

from wette.engine.errors import describe_value
from wette.formats.errors import RecordError

MEGABYTE = 2**20
MAX_BYTES = MEGABYTE  # The size limit of a file or link, unless its format has its own.

Source = str | bytes  # The content of a file, decoded or not.


def check_source(source: object) -> None:
    """Raises RecordError if a caller passed something other than content, such as a path."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError("a file's text is needed here, not {value}", value=describe_value(source))


def decode_text(source: Source, limit: int = MAX_BYTES) -> str:
    """Returns content of at most `limit` bytes as text, without a byte-order mark.

    Bytes must be UTF-8, UTF-16 or UTF-32. Any other encoding raises RecordError, because the bytes
    do not say which it is, and a wrong guess would garble names.
    """
    check_size(source, limit)
    try:
        return _decode(source, "strict")
    except UnicodeError:
        raise RecordError("it is not readable as text; save the file as UTF-8") from None


def beginning(source: Source) -> str:
    """Returns the readable text in the first megabyte of any content, to tell what kind it is."""
    return _decode(source[:MAX_BYTES], "ignore")


def check_size(source: Source, limit: int) -> None:
    """Raises RecordError if the content has more than `limit` bytes. Text counts as UTF-8."""
    if isinstance(source, str) and len(source) <= limit and not source.isascii():
        source = source.encode(errors="replace")
    if len(source) > limit:
        raise RecordError("it is larger than {limit} MB", limit=limit // MEGABYTE)


def _decode(source: Source, errors: str) -> str:
    """Decodes UTF-8, -16 or -32 without its byte-order mark. `errors` is as in `bytes.decode`."""
    if not isinstance(source, str):
        # An incremental decoder drops an incomplete last character, so a file that breaks off
        # there is reported as cut short and not as badly encoded.
        source = codecs.getincrementaldecoder(json.detect_encoding(source))(errors).decode(source)
    return source.lstrip("\ufeff")
