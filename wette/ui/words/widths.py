"""How much room text takes, roughly: there is no browser here to measure it."""

from itertools import accumulate
from unicodedata import combining, east_asian_width


def ems(letter: str) -> float:
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF" or letter in "W@":
        return 1
    if letter in "Mmw":
        return 0.85
    if letter in "iIjl.,'!":
        return 0.28
    if letter in "cfkrst":
        return 0.42 if letter in "frt" else 0.5
    if letter in "BEFJKLPRSZ":
        return 0.62
    return 0.74 if letter.isupper() else 0.56 if letter < "\u0250" else 0.68


def cut(text: str, room: float) -> str:
    """As much of the text as fits in so many ems."""
    widths = list(accumulate(map(ems, text)))
    if not widths or widths[-1] <= room:
        return text
    return text[: sum(width <= room - 1 for width in widths)].rstrip() + "…"
