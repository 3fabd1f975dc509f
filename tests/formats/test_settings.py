import json
from dataclasses import replace

import pytest

from tests.formats.samples import ABSENT, changed, fixture, refusal
from wette.engine.table import Rules
from wette.formats.fields import MAX_TEXT
from wette.formats.settings import (
    Lineup,
    LineupSeat,
    Settings,
    dumps_settings,
    loads_settings,
    settings_data,
)

STORED = fixture("settings-1.json")
THREE = (
    LineupSeat("", "red"),
    LineupSeat("Bob 🐺", "blue", "random"),
    LineupSeat("ليلى", "green", coach=True),
)


@pytest.mark.parametrize(
    "settings",
    [
        Settings(),
        loads_settings(STORED),
        # The choice of two sets is remembered while more people are at the table.
        Settings(lineup=Lineup(THREE, 2, Rules(sets=2), "own:" + "x" * MAX_TEXT)),
    ],
)
def test_every_setting_comes_back(settings):
    assert loads_settings(dumps_settings(settings)) == settings


def test_an_earlier_or_later_release_may_know_other_settings():
    stored = loads_settings(STORED)
    assert loads_settings('{"format": "wette-settings", "version": 1}') == Settings(
        knows_people=False
    )
    assert loads_settings(changed(STORED, "sound", ABSENT)) == replace(stored, sound=True)
    assert loads_settings(changed(STORED, "music", True)) == stored
    for path in ("lineup/music", "lineup/rules/music", "lineup/places/0/music"):
        assert loads_settings(changed(STORED, path, True)) == stored


def test_a_name_is_made_fit_for_the_form():
    stored = loads_settings(changed(STORED, "lineup/places/0/name", "\ud83d" + "x" * 50))
    assert stored.lineup.seats[0].name == "\ufffd" + "x" * 39


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 2, "version 2 needs a newer Wette"),
        ("theme", "pink", "“theme” must be auto / light / dark"),
        ("sound", [], "“sound” must be true / false"),
        ("lineup/first", 2, "“first” must be a whole number from 0 to 1"),
        ("lineup/places", [], "the number of entries in “places” must be 2–5"),
        ("lineup/places/1/colour", "green", "seat 1: another seat has the colour “green”"),
        ("lineup/places/1/bot", "oracle", "seat 1: “bot” must be random / dreamer / "),
        ("lineup/rules/sets", 3, "rules: “sets” must be"),
    ],
)
def test_damaged_settings_are_refused(path, value, message):
    assert refusal(loads_settings, changed(STORED, path, value)).startswith(f"settings: {message}")


def test_a_seat_remembers_its_own_cards():
    settings = loads_settings(changed(STORED, "lineup/places/0/own_cards", True))
    assert [seat.own_cards for seat in settings.lineup.seats] == [True, False]
    assert loads_settings(dumps_settings(settings)) == settings


def test_a_lineup_is_written_with_the_keys_that_earlier_releases_read():
    written = settings_data(loads_settings(STORED))["lineup"]
    assert list(written) == list(json.loads(STORED)["lineup"])
