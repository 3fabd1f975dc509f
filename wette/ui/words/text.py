"""Prepares text that a player typed, in any script, for use inside a sentence."""

from unicodedata import bidirectional, category, combining, normalize

_ZERO_WIDTH_JOINER = "\u200d"
# The combining class of the mark that joins two consonants in Indic scripts.
_VIRAMA = 9


def isolate_direction(text: str) -> str:
    """Wraps right-to-left text in Unicode isolates, so that it cannot reorder its sentence."""
    right_to_left = not text.isascii() and any(bidirectional(c)[:1] in ("R", "A") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def shorten(text: str, limit: int) -> str:
    """Returns the text in at most `limit` characters, ending in "…" if some had to go.

    An emoji, a flag or a letter with its accents counts as one character, and is never split.
    A single overlong word keeps only half the limit, because a line cannot wrap inside it.
    """
    if len(text) <= limit:
        return text
    characters: list[str] = []
    for code_point in normalize("NFC", text):
        if characters and _continues(characters[-1], code_point):
            characters[-1] += code_point
        else:
            characters.append(code_point)
    if len(characters) <= limit:
        return text
    start = characters[: limit - 1]
    can_wrap = " " in start or "-" in start
    return "".join(start if can_wrap else start[: limit // 2]).rstrip() + "…"


def _continues(character: str, code_point: str) -> bool:
    """Tells whether a code point is drawn as part of the character before it.

    These are the main rules for grapheme clusters, which Python's standard library lacks.
    """
    is_mark = category(code_point) in ("Mn", "Mc", "Me", "Cf")
    is_skin_tone = "\U0001f3fb" <= code_point <= "\U0001f3ff"
    is_joined = character[-1] == _ZERO_WIDTH_JOINER or combining(character[-1]) == _VIRAMA
    ends_flag = len(character) == 1 and _is_flag_letter(character) and _is_flag_letter(code_point)
    return is_mark or is_skin_tone or is_joined or ends_flag


def _is_flag_letter(code_point: str) -> bool:
    return "\U0001f1e6" <= code_point <= "\U0001f1ff"
