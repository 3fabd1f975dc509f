"""Tests which spellings of a name count as the same player."""

import pytest

from wette.formats.names import player_key


@pytest.mark.parametrize(
    "spellings",
    [
        ("Mia", "mia ", "MIA", "Ｍｉａ", "\u200eMia", "Mi\xada"),
        ("Anna Lena", " anna  lena", "Anna\xa0Lena"),
        ("Zoë", "ZOE\u0308"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Маша", "МАША"),
        ("İpek", "ipek", "IPEK"),
        ("Işıl", "IŞIL", "ışıl"),
        ("ليلى", "\u200fليلى "),
        ("サクラ", "ｻｸﾗ"),
        ("Bob ❤", "bob ❤\ufe0f"),
    ],
    ids=lambda spellings: spellings[0],
)
def test_spellings_of_a_name_are_one_player(spellings):
    assert len(set(map(player_key, spellings))) == 1


def test_different_names_stay_apart():
    names = [
        "Mia",
        "Mía",
        "Mia 2",
        "Mi a",
        "Bob 🐺",
        "Bob 🦊",
        "🐺",
        "美羽",
        "美雨",
        "か",
        "が",
        "",
    ]
    assert len(set(map(player_key, names))) == len(names)
