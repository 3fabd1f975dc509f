"""The game of the day while the clock and other tabs move on, and what the player is told."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.formats.samples import fixture
from tests.tables import new_game, played, stored
from tests.ui.family import Device
from tests.ui.pages.alone.test_daily import DAY, daily, finished
from wette.formats.settings import MOST_TRIES, dumps_settings, loads_settings
from wette.ui.draw import draw
from wette.ui.state.messages import Input

NEXT, THIRD = "2026-12-22", "2026-12-23"


def give_up(tab):
    return tab.tap("menu").tap("ask-abandon").tap("abandon")


def second_tab(first):
    tab = Device(first.storage)
    tab.database = first.database
    return tab.reload()


def test_an_open_page_follows_the_clock_both_ways():
    tab = Device(games=[finished()]).today()
    monday = tab.text
    assert "Today: Pip" in monday and "1 day in a row" in monday and tab.values("share-daily")
    assert "Today: Luna" in tab.wake(NEXT).text and "Play today’s game" in tab.text
    assert "1 day in a row" in tab.text and not tab.values("share-daily")
    assert "in a row" not in tab.wake(THIRD).text
    assert tab.wake(DAY).text == monday
    assert "1 day in a row" in tab.tap("back").text and "in a row" not in tab.wake(THIRD).text


def test_a_question_that_is_answered_the_next_day_starts_that_days_game():
    tab = Device(stored(played(new_game(), 2))).today().tap("play-daily")
    assert f"Pip · Game of the day: first try · {DAY}" in tab.text
    assert f"Luna · Game of the day: first try · {NEXT}" in tab.wake(NEXT).text
    assert tab.tap("replace-game").game.meta["daily"] == NEXT
    assert [day for day, _ in tab.model.settings.first_tries] == [NEXT]


def test_midnight_costs_no_tap_at_the_table():
    tab = Device().tap("start")
    tab.loop.draw_ahead(Input("menu"))
    tab.day = NEXT
    assert tab.tap("menu").frame.dialog and tab.frame == draw(tab.model)


@pytest.mark.parametrize("game", [None, daily(), finished(), finished(practice=True)])
def test_no_screen_that_a_visit_starts_on_depends_on_the_date(game):
    """Otherwise the stored first frame could show yesterday as today."""
    tab = Device(stored(game) if game else {})
    assert draw(replace(tab.model, today=date(2027, 1, 1))) == tab.frame
    assert "today" not in tab.text.lower()


def test_a_clock_that_is_put_back_gives_no_second_first_try():
    tab = Device().today().tap("play-daily")
    tab.today(NEXT).tap("play-daily").tap("replace-game").reload()
    assert tab.today(DAY).tap("play-daily").tap("replace-game").game.meta["practice"]
    assert tab.today(NEXT).tap("play-daily").tap("replace-game").game.meta["practice"]


def test_a_question_in_a_second_tab_follows_what_the_first_has_played():
    first = Device().tap("start")
    second = second_tab(first).today().tap("play-daily")
    assert "first try" in second.text
    line = (
        first.today().tap("play-daily").tap("replace-game").finish().today().values("share-daily")
    )
    assert line and not second.send(Input("replace-game")).frame.dialog
    assert second.game == first.game and second.tap("back").screen == "rivals"


def test_a_second_tab_starts_practice_and_shows_the_result_of_the_first():
    first = Device().tap("start")
    second = second_tab(first).today().tap("play-daily")
    first.today().tap("play-daily").tap("replace-game").finish().tap("rematch")
    assert "Game of the day: practice" in second.send().text
    assert "1 day in a row" in second.tap("back").text
    assert second.tap("play-daily").tap("replace-game").game.meta["practice"]


def test_the_page_says_what_can_still_count():
    tab = Device().today().tap("play-daily")
    assert "keep your streak" in tab.today().text
    give_up(tab.tap("keep-playing")).today()
    assert "keep your streak" not in tab.text and "Practice does not count" in tab.text
    assert "Practice" in tab.tap("play-daily").text
    assert "Practice" in tab.finish().text and "Your result" not in tab.text


@pytest.mark.parametrize(
    ("later", "offer", "result"),
    [(NEXT, "yesterday’s game", "Yesterday: "), (THIRD, f"the game of {DAY}", f"{DAY} · ")],
)
def test_a_first_try_can_be_finished_on_a_later_day(later, offer, result):
    tab = Device().today().tap("play-daily").today(later)
    assert f"Finish {offer}" in tab.text and "still counts" in tab.text and tab.offers("play-daily")
    assert "Your result" in tab.tap("keep-playing").finish().text
    assert result in tab.tap("page", "daily").text
    assert "practice" not in tab.tap("play-daily").game.meta


def test_a_first_try_goes_with_its_seat_unless_that_person_has_had_theirs():
    tab = give_up(Device().seat("Mia").today().tap("play-daily"))
    tab.today().choose("person", "Guest").tap("play-daily").tap("player", 0)
    assert tab.keystrokes("rename", "Mia", 0).game.meta["practice"]
    assert "practice" not in tab.keystrokes("rename", "Miabelle", 0).game.meta
    give_up(tab.tap("back")).today()
    spent = [
        "for practice" in tab.choose("person", one).text for one in ("Mia", "Miabelle", "Guest")
    ]
    assert spent == [True, True, False]


def test_a_restore_keeps_the_abandoned_tries_of_both_devices():
    there = give_up(Device().seat("Mia").today().tap("play-daily"))
    here = give_up(Device().seat("Papa").today().tap("play-daily")).restore(there.backup())
    for name in ("Mia", "Papa"):
        assert "for practice" in here.today().choose("person", name).text


@pytest.mark.parametrize("has_result", [False, True])
def test_a_backups_unfinished_try_replaces_no_result(has_result):
    backup, tab = Device().today().tap("play-daily").advance(1).backup(), Device(seed=2)
    if has_result:
        tab.today().tap("play-daily").finish()
    tab.restore(backup).tap("unfinished").tap("play-on")
    assert ("practice" in tab.game.meta) is has_result


def test_only_the_latest_tries_are_stored_and_the_last_date_as_earlier_releases_read_it():
    tab, days = Device(), [str(date(2026, 1, 1) - timedelta(n)) for n in range(MOST_TRIES + 1)]
    for day in days:
        give_up(tab.today(day).tap("play-daily"))
    saved = json.loads(tab.storage["wette:settings"])
    assert [day for day, _ in saved["first_tries"]] == days[1:]
    assert [saved["daily"], *saved["daily_by"]] == saved["first_tries"][-1]


def test_stored_tries_are_read_whole_and_an_earlier_releases_try_counts_for_anyone():
    text = fixture("settings-1-tries.json")
    assert [day for day, _ in loads_settings(text).first_tries] == ["2026-12-20", DAY]
    assert json.loads(dumps_settings(loads_settings(text))).items() >= json.loads(text).items()
    old = json.dumps({"format": "wette-settings", "version": 1, "daily": DAY})
    tab = Device({"wette:settings": old}).today(NEXT).tap("play-daily").reload()
    assert tab.today(DAY).tap("play-daily").tap("replace-game").game.meta["practice"]
