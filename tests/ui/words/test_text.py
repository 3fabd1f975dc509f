"""Shortening a name never splits what a reader sees as one character."""

import pytest

from wette.ui.words.text import shorten

CHARACTERS = {
    "letter": "W",
    "han": "龍",
    "family": "👨\u200d👩\u200d👧\u200d👦",
    "skin tone": "👍🏽",
    "keycap": "1\ufe0f\u20e3",
    "flag": "🇩🇪",
    "flag of Wales": "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "stacked accents": "x" + "\u0301" * 9,
    "Arabic with a vowel": "لَ",
    "Devanagari conjunct": "क्षि",
}


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)
def test_a_character_counts_once_and_stays_whole(character):
    assert shorten(character * 4, 4) == character * 4
    assert shorten(character * 7, 6) == character * 3 + "…"
    assert shorten("a " + character * 5, 6) == "a " + character * 3 + "…"


def test_a_hangul_syllable_typed_in_parts_stays_whole():
    assert shorten("\u1112\u1161\u11ab" * 5, 4) == "한한…"


def test_no_space_is_left_before_the_ellipsis():
    assert shorten("Ada Lovelace", 5) == "Ada…"
