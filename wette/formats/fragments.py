"""Writes and reads the fragment of a shared link, which has the form `KIND=VERSION.DATA`.

DATA is compressed bytes in base64url. The reader tolerates what messaging apps do to a link, such
as wrapping it, escaping it, or adding punctuation and tracking parameters.
"""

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
# Every fragment ends in this letter, because messaging apps drop a final "-" or "_". It does no
# harm, since a deflate stream marks its own end.
LAST_LETTER = "w"


class Fragment(NamedTuple):
    """The part of a shared link after "#", parsed.

    `kind` is "game", "deck" or "hand", and `packed` is the data, still compressed.
    """

    kind: str
    packed: bytes


def make_fragment(kind: str, packed: bytes) -> str:
    """Returns a link's fragment `KIND=VERSION.DATA`, without its "#".

    `kind` is "game", "deck" or "hand", and DATA is the compressed bytes `packed` in base64url.
    """
    letters = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{kind}={LINK_VERSION}.{letters}{LAST_LETTER}"


def link_kind(link: str) -> str | None:
    """Returns "game", "deck" or "hand" for a link of that kind, even if damaged, or else None."""
    found = _match_fragment(link[:MAX_BYTES])
    return found[1] if found else None


def read_fragment(link: str) -> Fragment | None:
    """Returns the kind and the compressed data of a shared link, or None if it is not Wette's.

    `link` is a whole address or a bare fragment. Raises RecordError if it breaks off before its
    data, or has a newer version.
    """
    check_size(link, MAX_BYTES)
    if not (found := _match_fragment(link)):
        # A link may be cut off inside the word for its kind, as in "#ga".
        start = re.fullmatch(r"([a-z]+)\W*", _after_hash(link))
        if start and any(kind.startswith(start[1]) for kind in KINDS):
            raise _cut_short_error()
        return None
    kind, version, letters = found.groups()
    if not version:
        raise _cut_short_error()
    check_version(int(version), LINK_VERSION)
    # Base64 cannot decode a single letter after its last group of four, which is less than a byte.
    whole = letters[:-1] if len(letters) % 4 == 1 else letters
    return Fragment(kind, base64.urlsafe_b64decode(whole + "=="))


def deflate(data: bytes, dictionary: bytes, wbits: int = zlib.MAX_WBITS) -> bytes:
    """Compresses data with zlib and a preset dictionary. A negative `wbits` omits the header."""
    deflater = zlib.compressobj(level=9, wbits=wbits, zdict=dictionary)
    return deflater.compress(data) + deflater.flush()


def inflate(packed: bytes, dictionary: bytes, wbits: int = zlib.MAX_WBITS) -> bytes:
    """Decompresses a link's data with zlib's preset `dictionary` and its `wbits` setting.

    Raises RecordError if the data is damaged, cut short or over 1 MB.
    """
    inflater = zlib.decompressobj(wbits, dictionary)
    try:
        data = inflater.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise damaged_link_error() from None
    check_size(data, MAX_BYTES)
    if not inflater.eof:
        raise _cut_short_error()
    return data


def damaged_link_error() -> RecordError:
    return RecordError("this link is damaged; ask for it again")


def _cut_short_error() -> RecordError:
    return RecordError("this link was cut short; ask for the whole of it")


def _match_fragment(link: str) -> re.Match[str] | None:
    """Matches a link's `KIND=VERSION.DATA` as three groups, or returns None if it has no kind.

    The last two groups are None if the link breaks off early.
    """
    pattern = rf"\b({'|'.join(KINDS)})=(?:([0-9]{{1,4}})\.([A-Za-z0-9_-]*))?"
    return re.search(pattern, _after_hash(link))


def _after_hash(link: str) -> str:
    """Returns what follows the first "#", or all if there is none, unescaped and unspaced."""
    return "".join(unquote(link).split("#", 1)[-1].split())
