"""Writes and reads the fragment of a shared link, which has the form `KIND=VERSION.DATA`.

DATA is bytes in base 61, chosen so that messaging apps find nothing in it to format, split or drop.
It has only letters and digits, a single hyphen between blocks, and a last letter that marks its
end. The reader tolerates what apps still do, such as wrapping, quoting or escaping a link.
"""

import base64
import math
import re
import zlib
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from wette.formats.documents import check_version
from wette.formats.errors import RecordError
from wette.formats.text import MAX_BYTES, Source, beginning, check_size, decode_text

_DIGITS, _END = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY", "Z"
_DIGITS_PER_BYTE = math.log(256, len(_DIGITS))
# A block has 173 digits. iMessage splits a link after about 300 characters without a hyphen.
_BLOCK_BYTES = 128
# What wrapping and quoting put into a link: white space, quote marks and invisible break points.
_WRAPPING = r"[\s>|\xad\u200b-\u200f\u2060]+"


class Fragment(NamedTuple):
    """The part of a shared link after "#", parsed: its kind, and the bytes of its DATA."""

    kind: str
    packed: bytes


def make_fragment(kind: str, packed: bytes) -> str:
    """Returns the newest version of a link's fragment, without its "#".

    `kind` is "game", "deck", "hand" or "turn". The length depends only on that of `packed`.
    """
    blocks = (packed[at : at + _BLOCK_BYTES] for at in range(0, len(packed), _BLOCK_BYTES))
    return f"{kind}={len(_DECODERS[kind])}.{'-'.join(map(_encode_block, blocks))}{_END}"


def link_kind(link: Source) -> str | None:
    """Returns the kind of a link, such as "game", even if it is damaged. None for other text."""
    found = _find_fragment(beginning(link))
    return found[0] if found else None


def read_fragment(link: Source) -> Fragment | None:
    """Returns the kind and the data of the first shared link in a text, or None if it has none.

    The link is a whole address or a bare fragment. Raises RecordError if it is cut short or
    damaged, or has a newer version.
    """
    if not (found := _find_fragment(decode_text(link))):
        return None
    kind, version, rest = found
    if not version:
        raise _cut_short_error()
    check_version(version, len(_DECODERS[kind]))
    return Fragment(kind, _DECODERS[kind][version - 1](rest))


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


def _find_fragment(text: str) -> tuple[str, int, str] | None:
    """Returns the kind and version of the link in a text, and all that follows them, or None.

    The version is 0 if the link breaks off before its data, which may be as early as "#ga".
    """
    for _ in range(3):  # A link may be wrapped both before and after it was escaped twice.
        text = unquote(re.sub(_WRAPPING, "", text))
    head = rf"({'|'.join(_DECODERS)})=([1-9][0-9]{{0,3}})\."
    _, *parts = re.split(f"#{head}" if re.search(f"#{head}", text) else head, text)
    if links := list(zip(parts[::3], map(int, parts[1::3]), parts[2::3], strict=True)):
        # A shortened copy, which lacks the end mark, may come before the whole link.
        return next((link for link in links if _END in link[2]), links[0])
    for kind in _DECODERS:
        starts = "|".join(kind[:length] for length in range(1, len(kind) + 1))
        if re.search(rf"(^|#){kind}=|#({starts})\W*$", text):
            return kind, 0, ""
    return None


def _digit_count(byte_count: int) -> int:
    return math.ceil(byte_count * _DIGITS_PER_BYTE)


def _encode_block(block: bytes) -> str:
    """Writes bytes as one big-endian number in base 61, with leading zeros."""
    number, digits = int.from_bytes(block), ""
    for _ in range(_digit_count(len(block))):
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def _decode_block(digits: str) -> bytes:
    """Undoes `_encode_block`. Raises RecordError if no bytes give these digits."""
    number, size = 0, int(len(digits) / _DIGITS_PER_BYTE)
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    if _digit_count(size) != len(digits) or number >= 256**size:
        raise damaged_link_error()
    return number.to_bytes(size)


def _from_base61(text: str) -> bytes:
    """Decodes a text up to the end mark, skipping all that is no digit. Raises RecordError."""
    data, end, _ = text.partition(_END)
    if not end:
        raise _cut_short_error()
    digits = re.sub(f"[^{_DIGITS}]+", "", data)
    blocks = re.findall(f".{{1,{_digit_count(_BLOCK_BYTES)}}}", digits)
    return b"".join(map(_decode_block, blocks))


def _from_base64(text: str) -> bytes:
    """Decodes the base64url at the start of a text. It has no end mark, but deflate has one."""
    letters = re.split(r"[^A-Za-z0-9_-]", text, maxsplit=1)[0]
    # Base64 cannot decode a single letter after its last group of four, which is less than a byte.
    return base64.urlsafe_b64decode((letters[:-1] if len(letters) % 4 == 1 else letters) + "==")


# For each kind of link, the decoder of each version from 1 on. The last must be `_from_base61`.
_DECODERS: dict[str, tuple[Callable[[str], bytes], ...]] = {
    **dict.fromkeys(("game", "deck", "hand"), (_from_base64, _from_base61)),
    "turn": (_from_base61,),
}
