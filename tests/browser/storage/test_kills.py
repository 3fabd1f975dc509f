"""The whole browser is killed, as phones do to free memory. Closing a tab shows none of this."""

import os
import random
import signal
import time
from collections import Counter
from contextlib import suppress

import pytest

import wette
from tests.apart import turns
from tests.browser.conftest import PHONE
from tests.browser.harness import chromium_options, wait_until_ready, wait_until_settled
from tests.browser.playing import (
    faces,
    offered_people,
    play_until,
    pressed,
    saved,
    screen,
    step,
    tap,
)
from tests.browser.tour import KITCHEN, choose_file, go_to, leave, wins
from tests.formats.samples import dumps_backup
from tests.released import RELEASES, full_hash, site_at
from tests.tables import NAMES, new_game, played
from wette.formats.turns import turn_fragment
from wette.ui.state.saving import KEYS

SHOWN_SECONDS = 0.3
# Waits until this build has stored totals, and returns which games they still lack.
FIRST_STEP_OF_RECOUNT = """() => new Promise((resolve) => {
  indexedDB.open("wette-history").onsuccess = ({ target: { result } }) => {
    (function look() {
      const asking = result.transaction("notes").objectStore("notes").get("totals");
      asking.onsuccess = () => {
        const { pending } = JSON.parse(asking.result);
        if (pending === undefined) look();
        else resolve(pending);
      };
    })();
  };
})"""

# Waits until the values in the second copy's store meet a condition.
COPIES_UNTIL = """() => new Promise((resolve) => {
  indexedDB.open("wette-copies").onsuccess = ({ target: { result } }) => {
    (function look() {
      const asking = result.transaction("copies").objectStore("copies").getAll();
      asking.onsuccess = () => (asking.result.%s ? resolve() : look());
    })();
  };
})"""
ONE_TAB_HAS_CLOSED = COPIES_UNTIL % "includes(true)"
ONE_TAB_IS_MARKED = COPIES_UNTIL % "filter((value) => value.visit).length === 1"


class Phone:
    """A browser with a profile on disk."""

    def __init__(self, playwright, folder, url):
        self._launch = lambda: playwright.chromium.launch_persistent_context(
            folder, viewport=PHONE, locale="en-GB", reduced_motion="reduce",
            **chromium_options(playwright),
        )  # fmt: skip
        self._url, self.context = url, None

    def open(self, path=""):
        self.context = self.context or self._launch()
        page = self.context.pages[0]
        page.goto(self._url + path)
        return page

    def kill(self, after):
        """Every process of this browser, by the ids that it gives itself."""
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        time.sleep(max(0, after - time.monotonic()))
        with self.context.expect_event("close"):
            # The storage service first: it would write everything out on seeing the others go.
            for process in sorted(processes, key=lambda each: "storage" not in each["type"]):
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)
        self.context = None


@pytest.fixture
def phone(playwright, tmp_path, host):
    phone = Phone(playwright, tmp_path, host.url)
    yield phone
    if phone.context:
        phone.context.close()


def kept(page):
    return page.evaluate("keys => keys.map(key => localStorage.getItem(key))", list(KEYS))


def seen(page):
    now = screen(page)
    return {"hand": "curtain"}.get(now, now), faces(page), now == "steer" and pressed(page)


def test_a_turn_by_link_survives(phone):
    page = wait_until_ready(phone.open(f"#{turn_fragment(turns()[2])}"))
    play_until(page, "send")
    shown_at, link = time.monotonic(), page.get_attribute("a[data-turn]", "href")
    phone.kill(after=shown_at + SHOWN_SECONDS)
    page = wait_until_ready(phone.open())
    tap(page, "link-game")
    assert page.get_attribute("a[data-turn]", "href") == link


def test_twenty_kills_lose_no_move_deck_or_setting(phone):
    page, chance, behind = phone.open(), random.Random(1), 0
    wait_until_settled(page)
    go_to(page, "open")
    choose_file(page, dumps_backup([], [KITCHEN], {"theme": "dark"}))
    tap(page, "restore")
    page.wait_for_selector("[data-value=history]")
    leave(page)
    for _ in range(20):
        for _ in range(chance.randint(1, 3)):
            step(page, chance)
        shown_at, before = time.monotonic(), (kept(page), seen(page))
        phone.kill(after=shown_at + SHOWN_SECONDS)
        behind += kept(phone.open("licences.txt")) != before[0]
        page = wait_until_ready(phone.open())
        assert (kept(page), seen(page)) == before
    assert saved(page).settled and page.get_attribute("html", "data-theme") == "dark"
    assert KITCHEN.name in page.evaluate("localStorage['wette:decks']")
    print(f"localStorage alone was behind after {behind} of 20 kills")
    assert behind, "no kill cost localStorage anything, so this has shown nothing"


@pytest.mark.parametrize("closing", ["idle", "playing"])
def test_a_first_game_survives_a_kill_just_after_one_of_two_tabs_was_closed(phone, host, closing):
    tabs = {"playing": wait_until_ready(phone.open()), "idle": phone.context.new_page()}
    tabs["idle"].goto(host.url)
    wait_until_ready(tabs["idle"])
    tap(tabs["playing"], "start")
    game = saved(tabs["playing"])
    tabs.pop(closing).close()
    (left,) = tabs.values()
    left.evaluate(ONE_TAB_HAS_CLOSED)
    phone.kill(after=0)
    assert phone.open("licences.txt").evaluate("localStorage['wette:game']") is None
    page = wait_until_ready(phone.open())
    assert saved(page) == game

    # The killed tab is forgotten, so storage that is cleared after an orderly visit stays clear.
    page.evaluate(ONE_TAB_IS_MARKED)
    phone.open("licences.txt").evaluate("localStorage.clear()")
    assert screen(wait_until_ready(phone.open())) == "setup"


def test_what_someone_else_writes_removes_or_clears_wins_over_the_copy(page):
    theirs = played(new_game(), 4)

    def after(script, *arguments):
        page.evaluate(script, *arguments)
        page.reload()
        return screen(wait_until_ready(page))

    tap(page, "start")
    after("text => { localStorage['wette:game'] = text }", wette.dumps(theirs))
    assert saved(page) == theirs
    assert after("localStorage.removeItem('wette:game')") == "setup"
    tap(page, "start")
    assert after("localStorage.clear()") == "setup"


@pytest.mark.parametrize("release", [release for release in RELEASES if full_hash(release)])
def test_kills_during_an_upgrade_lose_no_player_and_no_win(phone, host, site, release):
    tables = (new_game(NAMES[number % 3 :][:3]) for number in range(200))
    games = [played(table, seed=seed, level="random") for seed, table in enumerate(tables)]
    won = Counter(game.table.seats[game.winner].name for game in games)
    host.site = site_at(release)
    page = phone.open("licences.txt")
    # Without a service worker, the next visit gets whatever the host has.
    phone.context.add_init_script("delete Navigator.prototype.serviceWorker")
    page = wait_until_ready(phone.open())

    def press(selector):
        page.locator(f"{selector}:not([aria-disabled])").last.click()

    press('[data-action="menu"], [data-action="dialog"][data-value="menu"]')
    press('[data-action="page"][data-value="open"]')
    with page.expect_file_chooser() as chooser:
        press('[data-action="pick-file"]')
    backup = dumps_backup(games, [], {}).encode()
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": backup})
    page.set_default_timeout(120_000)
    press('[data-action="restore"]')
    page.wait_for_selector("#app [data-value=history]")
    phone.context.new_cdp_session(page).send("Network.clearBrowserCache")
    phone.context.close()

    host.site, phone.context = site, None
    assert phone.open().evaluate(FIRST_STEP_OF_RECOUNT), "the recount was over before the kill"
    phone.kill(after=0)
    wait_until_ready(phone.open())
    phone.kill(after=0)
    phone.open().wait_for_function("localStorage['wette:people']?.includes('Noor')")
    phone.kill(after=0)

    page = wait_until_ready(phone.open())
    assert wins(page) == sorted((name, f"{won[name]} wins") for name in NAMES)
    assert offered_people(page) == sorted(NAMES)
