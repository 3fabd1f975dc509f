"""Cuts a player's text, and sets it into a sentence, in any script.

A *grapheme* is what a reader sees as one character: a letter with its accents, an emoji or a flag.
It may take many code points, so a slice of a string can split it, and `cut` does not.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from unicodedata import bidirectional, category, combining, name

# Unicode lays out the text between these two marks by itself, as one block within its line.
ISOLATE_START, ISOLATE_END = "\u2068", "\u2069"
# The invisible characters that open or close a stretch with its own writing direction.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_JOINER = "\u200d"
# The combining class of the mark that joins two consonants in Indic scripts.
_VIRAMA = 9
# Thai and Lao vowels, Japanese voicing marks and skin tones, which Unicode does not class as marks.
_OTHER_MARKS = "\u0e33\u0eb3\uff9e\uff9f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"


def graphemes(text: str) -> Iterator[str]:
    """Yields the text's graphemes. An invisible character goes with the one before it."""
    start = 0
    for index, char in enumerate(text[1:], 1):
        if char.isascii() or not _continues(text[max(start, index - 8) : index], char):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def cut(text: str, limit: int, code_points: int) -> str:
    """Returns as many whole graphemes as fit: at most `limit`, in at most `code_points`.

    Only a first grapheme that is too long by itself is split, since nothing would be left.
    """
    if text.isascii() or len(text) <= min(limit, code_points):
        return text[: min(limit, code_points)]
    end = 0
    for grapheme in islice(graphemes(text[: code_points + 1]), limit):
        if end + len(grapheme) <= code_points:
            end += len(grapheme)
    return text[: end or code_points]


def shorten(text: str, limit: int) -> str:
    """Returns the text in at most `limit` graphemes, ending in "…" if some had to go.

    A single overlong word keeps only half the limit, because a line cannot wrap inside it.
    """
    if cut(text, limit, len(text)) == text:
        return text
    start = cut(text, limit - 1, len(text))
    can_wrap = " " in start or "-" in start
    return (start if can_wrap else cut(text, limit // 2, len(text))).rstrip() + "…"


def isolate(text: str) -> str:
    """Returns text that keeps its place in any sentence, and moves nothing around it.

    Right-to-left text is put between Unicode's isolate marks, and loses its own direction controls
    and line breaks, which could end the isolation. Other text is returned as it is, and so is text
    whose right-to-left parts are all isolated already.
    """
    return text if text.isascii() else _isolate(text)


def without_direction_controls(text: str) -> str:
    """Returns the text without the marks that `isolate` adds, and any others of their kind."""
    return text.translate(_DIRECTION_CONTROLS)


@lru_cache(maxsize=256)
def _isolate(text: str) -> str:
    """Caches `isolate` for text outside ASCII, since each frame repeats the same few names."""
    outside, *rest = text.split(ISOLATE_START)
    parts = [part.partition(ISOLATE_END) for part in rest]
    outside += "".join(after for _, _, after in parts)
    whole = outside + "".join(inside for inside, _, _ in parts)
    is_balanced = all(end for _, end, _ in parts) and whole == without_direction_controls(whole)
    if is_balanced and not _has_class(whole, "B") and not _has_class(outside, "R", "AL", "AN"):
        return text
    plain = " ".join(without_direction_controls(text).split())
    return ISOLATE_START + plain + ISOLATE_END if _has_class(plain, "R", "AL", "AN") else plain


def _has_class(text: str, *classes: str) -> bool:
    """Tells whether a character of the text has one of these of Unicode's bidirectional classes.

    "R" and "AL" are right-to-left letters, "AN" is Arabic digits, and "B" ends a paragraph.
    """
    return not set(map(bidirectional, text)).isdisjoint(classes)


def _continues(before: str, char: str) -> bool:
    """Tells whether a code point belongs to the grapheme that ends with `before`.

    These are the rules of Unicode's annex 29 that names need. Python has no function for them.
    """
    kind, last = category(char), before[-1]
    if kind in ("Mn", "Mc", "Me", "Cf") or char in _OTHER_MARKS:
        return True
    if kind == "Lo":  # A letter without case: it may end a conjunct, or a Korean syllable.
        is_hangul_part = name(char, "").startswith(("HANGUL JUNGSEONG", "HANGUL JONGSEONG"))
        return is_hangul_part or _VIRAMA in map(combining, before[-2 if last == _JOINER else -1 :])
    if "\U0001f1e6" <= char <= "\U0001f1ff":  # A flag is two of these letters.
        return len(before) == 1 and "\U0001f1e6" <= last <= "\U0001f1ff"
    # An emoji that is newer than Python's tables is unassigned, "Cn".
    return last == _JOINER and kind in ("So", "Sm", "Cn")
