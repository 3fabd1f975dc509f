"""What phones, tablets and installed apps do differently. No real one was tried."""

import json

from playwright.sync_api import expect

from tests.browser.playing import control, tap
from tests.browser.tour import go_to, leave
from tests.tables import after, new_game, stored

STEERING = after(new_game(), "throw 3 3 5 1 6, bet 1 pair, bet 0 three")
INSTALLED = """() => {
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => { window.shared = [file.name, await file.text()] };
  window.tapCounts = (isActive) =>
    Object.defineProperty(navigator, "userActivation", { value: { isActive }, configurable: true });
}"""


def test_a_wake_lock_that_was_refused_is_asked_for_again(page):
    page.evaluate("""() => {
      window.asked = 0;
      navigator.wakeLock.request = async () => {
        if (++asked === 1) throw new DOMException("", "NotAllowedError");
        return new EventTarget();
      };
    }""")
    tap(page, "start")
    for action in ("menu", "back", "menu"):
        tap(page, action)
    assert page.evaluate("asked") == 2


def test_an_installed_app_saves_by_the_share_sheet_under_the_local_day(open_game):
    page, downloads = open_game(stored(STEERING), timezone_id="America/Los_Angeles"), []
    page.on("download", lambda download: downloads.append(download))
    page.evaluate(INSTALLED)
    go_to(page, "share")
    tap(page, "save-file")
    name, text = page.wait_for_function("window.shared").json_value()
    assert (name, json.loads(text)["format"]) == ("wette-game.json", "wette-game")
    leave(page)

    # A backup can take so long that its tap no longer counts.
    page.evaluate("shared = null; tapCounts(false)")
    page.clock.set_fixed_time("2026-03-01T18:00:00-08:00")
    go_to(page, "history")
    tap(page, "tab", "backup")
    assert "starts empty" in page.inner_text("#app")
    tap(page, "back-up")
    control(page, "save-part").wait_for()
    page.evaluate("tapCounts(true)")
    assert "If none was saved, save it now." in page.inner_text("#app")
    tap(page, "save-part")
    assert page.wait_for_function("shared").json_value()[0] == "wette-backup-2026-03-01.json"
    assert downloads == [] and page.query_selector("#notice") is None


def test_the_keyboard_setting_shows_once_there_is_a_keyboard(open_game):
    page = open_game(has_touch=True, is_mobile=True)
    tap(page, "menu")
    expect(control(page, "sound")).to_be_visible()
    expect(control(page, "shortcuts")).to_be_hidden()
    page.keyboard.press("Tab")
    expect(control(page, "shortcuts")).to_be_visible()
