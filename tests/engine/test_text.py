"""Cutting a text never splits a grapheme, and an isolated text cannot reorder its sentence."""

import pytest

from wette.engine.errors import excerpt
from wette.engine.text import cut, graphemes, isolate, shorten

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
    "Sinhala conjunct": "ශ්\u200dරී",
    "Thai": "น้ำ",
    "half-width kana": "ｶﾞ",
    "Hangul in parts": "\u1112\u1161\u11ab",
    "shaking head": "🙂\u200d↔\ufe0f",
    "couple": "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿",
}


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)
def test_a_character_counts_once_and_stays_whole(character):
    assert shorten(character * 4, 4) == character * 4
    assert shorten(character * 7, 6) == character * 3 + "…"
    assert shorten("a " + character * 5, 6) == "a " + character * 3 + "…"


def test_any_two_characters_are_told_apart():
    for first in CHARACTERS.values():
        for second in CHARACTERS.values():
            assert list(graphemes(first + second)) == [first, second]


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)
def test_a_cut_keeps_whole_characters_within_both_limits(character):
    assert cut(character * 9, 5, 400) == character * 5
    for room in range(len(character), 4 * len(character)):
        assert cut(character * 9, 5, room) == character * (room // len(character))
    assert excerpt(character * 41) == character * min(40, 160 // len(character)) + "…"


def test_a_character_that_alone_is_too_long_leaves_its_start():
    assert cut("e" + "\u0301" * 500, 40, 400) == "e" + "\u0301" * 399


def test_an_error_shows_invisible_characters_that_join_nothing():
    assert excerpt("pair\u200d é\u202e") == "pair\ufffd é\ufffd"


@pytest.mark.parametrize("text", ["", "Ada  B", "Zoë\u00a0!", "龍", CHARACTERS["family"]])
def test_left_to_right_text_is_not_changed(text):
    assert isolate(text) == text


@pytest.mark.parametrize(
    ("text", "isolated"),
    [
        ("דנה 2", "\u2068דנה 2\u2069"),
        ("٣", "\u2068٣\u2069"),
        ("Ada\u200f", "\u2068Ada\u200f\u2069"),
        ("Ada\u202e", "Ada"),
        ("\u2067Ada", "Ada"),
        ("\u2069\u202eדנה\u2068", "\u2068דנה\u2069"),
        ("\u2068א\u2069ב\u2068ג\u2069", "\u2068אבג\u2069"),
        ("\u2068א\u2029ב\u2069", "\u2068א ב\u2069"),
        ("\u2068א\u2069 + \u2068ב\u2069", "\u2068א\u2069 + \u2068ב\u2069"),
    ],
    ids=ascii,
)
def test_other_text_is_isolated_once_and_cannot_break_out(text, isolated):
    assert isolate(text) == isolate(isolated) == isolated


def test_no_space_is_left_before_the_ellipsis():
    assert shorten("Ada Lovelace", 5) == "Ada…"
