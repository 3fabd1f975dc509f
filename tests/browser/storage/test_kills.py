"""The whole browser is killed, as phones do to free memory. Closing a tab shows none of this."""

import os
import random
import signal
import time
from contextlib import suppress

import pytest

import wette
from tests.browser.conftest import PHONE
from tests.browser.harness import chromium_options, wait_until_ready, wait_until_settled
from tests.browser.playing import faces, pressed, saved, screen, step, tap
from tests.browser.tour import KITCHEN, choose_file, go_to, leave
from tests.formats.samples import dumps_backup
from tests.tables import new_game, played
from wette.ui.state.saving import KEYS

SHOWN_SECONDS = 0.3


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
