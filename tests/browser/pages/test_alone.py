from datetime import date, datetime
from zoneinfo import ZoneInfo

from tests.browser.harness import wait_until_ready
from tests.browser.looks import faults, misfits
from tests.browser.playing import on_screen, put, saved, tap
from tests.ui.pages.alone.test_daily import finished
from wette.strategy.par import par
from wette.strategy.slicing import finish

ZONE = "Pacific/Kiritimati"  # For most of the day, Greenwich has another date.
COVERED = """() => {
  const [bar, list] = ['.bar', '.lineup']
    .map((part) => document.querySelector(part).getBoundingClientRect());
  return bar.right > list.left && bar.top < list.bottom;
}"""


def test_the_game_of_the_day_has_the_local_date_and_the_dice_and_par_that_cpython_works_out(
    open_game,
):
    page = open_game(timezone_id=ZONE, locale="de", reduced_motion="reduce")
    days = [datetime.now(ZoneInfo(ZONE)).date().isoformat()]
    tap(page, "page", "rivals")
    tap(page, "daily")
    tap(page, "play-daily")
    days.append(datetime.now(ZoneInfo(ZONE)).date().isoformat())
    on_screen(page, "throw")
    if page.query_selector('[data-action="throw"]'):  # On other days the rival starts.
        tap(page, "throw")
    on_screen(page, "hand")
    day = saved(page).meta["daily"]
    assert day in days and saved(page).moves[0] == finished(day).moves[0]

    put(page, finished("2026-12-25"))
    assert page.text_content("[data-par]", timeout=90_000) == str(finish(par(date(2026, 12, 25))))
    assert faults(page, ["final"]) == {}
    put(page, finished(day))
    tap(page, "new-game")
    assert faults(page, ["setup"], may_scroll=True) == {}
    tap(page, "daily")
    page.wait_for_selector(".day-result + .par [data-par]", timeout=90_000)
    assert faults(page, ["result"], may_scroll=True) == {}


def test_an_untouched_page_follows_midnight_sleep_and_the_time_zone(new_page, host):
    page = new_page(reduced_motion="reduce")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Europe/Berlin"})
    page.clock.install(time="2026-12-21T23:50:00+01:00")  # a Monday
    page.goto(host.url)
    tap(wait_until_ready(page), "page", "rivals")
    tap(page, "daily")
    page.get_by_text("Today: Pip").wait_for()
    page.clock.fast_forward("11:00")
    page.get_by_text("Today: Luna").wait_for()
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "America/New_York"})
    page.clock.fast_forward("00:10")
    page.get_by_text("Today: Pip").wait_for()
    page.clock.fast_forward("48:00:00")
    page.get_by_text("Today: Turbo").wait_for()
    tap(page, "play-daily")
    page.wait_for_function("() => localStorage['wette:game']")
    assert saved(page).meta["daily"] == saved(page).meta["started"][:10] == "2026-12-23"


def test_the_set_up_and_the_ladder_fit_in_german(open_game):
    page = open_game(locale="de", reduced_motion="reduce")
    assert misfits(page, [(320, 568)]) == []

    def screens():
        own_cards, more = ["all-own-cards", "hands"], ["menu", "more"]
        for taps in (["page rivals", "daily"], own_cards, more, ["seat 1", "level steady"]):
            for words in taps:
                tap(page, *words.split())
                yield words
            tap(page, "back")
            if "daily" in taps:
                tap(page, "back")
        tap(page, "add-seat", "steady")
        tap(page, "add-seat", "steady")
        yield "four"

    found = faults(page, screens(), may_scroll=True, fonts=(16, 24))
    assert not found, str(found)
    page.set_viewport_size({"width": 568, "height": 320})
    assert not page.evaluate(COVERED)
