"""Deflated bytes in the fragment of a link, as `kind=1.DATA`, and what messengers do to them."""

import base64
import re
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from wette.formats.documents import check_version
from wette.formats.errors import RecordError
from wette.formats.text import MAX_BYTES, check_size

LINK_VERSION = 1
KINDS = ("game", "deck", "hand")
# Messengers drop a final "-" or "_". Deflate knows its own end, so a letter after it is harmless.
LAST_LETTER = "w"


class Fragment(NamedTuple):
    kind: str
    packed: bytes


def fragment(kind: str, packed: bytes) -> str:
    letters = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{kind}={LINK_VERSION}.{letters}{LAST_LETTER}"


def link_kind(link: str) -> str | None:
    """Which of the `KINDS` a link means to be, sound or not."""
    found = _found(link[:MAX_BYTES])
    return found[1] if found else None


def read_fragment(link: str) -> Fragment | None:
    """From a whole address or just its fragment, whatever a messenger added around it."""
    check_size(link, MAX_BYTES)
    if not (found := _found(link)):
        stump = re.fullmatch(r"([a-z]+)\W*", _after_hash(link))
        if stump and any(kind.startswith(stump[1]) for kind in KINDS):
            raise cut_short()
        return None
    kind, version, letters = found.groups()
    if not version:
        raise cut_short()
    check_version(int(version), LINK_VERSION)
    # A lone letter after the last group of four holds less than a byte.
    whole = letters[:-1] if len(letters) % 4 == 1 else letters
    return Fragment(kind, base64.urlsafe_b64decode(whole + "=="))


def deflated(data: bytes, dictionary: bytes, wbits: int = zlib.MAX_WBITS) -> bytes:
    deflater = zlib.compressobj(level=9, wbits=wbits, zdict=dictionary)
    return deflater.compress(data) + deflater.flush()


def inflated(packed: bytes, dictionary: bytes, wbits: int = zlib.MAX_WBITS) -> bytes:
    inflater = zlib.decompressobj(wbits, dictionary)
    try:
        data = inflater.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise damaged() from None
    check_size(data, MAX_BYTES)
    if not inflater.eof:
        raise cut_short()
    return data


def damaged() -> RecordError:
    return RecordError("this link is damaged; ask for it again")


def cut_short() -> RecordError:
    return RecordError("this link was cut short; ask for the whole of it")


def _found(link: str) -> re.Match[str] | None:
    pattern = rf"\b({'|'.join(KINDS)})=(?:([0-9]{{1,4}})\.([A-Za-z0-9_-]*))?"
    return re.search(pattern, _after_hash(link))


def _after_hash(link: str) -> str:
    return "".join(unquote(link).split("#", 1)[-1].split())
