"""Each of these loses no confirmed move and shows no secret."""

import json
import random
from pathlib import Path

import pytest

import wette
from tests.browser.harness import wait_until_ready
from tests.browser.playing import (
    at_rest,
    faces,
    on_screen,
    play_until,
    put,
    saved,
    saved_text,
    screen,
    step,
    tap,
)
from tests.browser.tour import downloaded
from tests.tables import new_game, played, stored
from wette.engine.view import Phase

STEERING = played(new_game(), 2, Phase.STEER)

FILL = """() => {
    localStorage.removeItem('wette:paint');
    for (let size = 2 ** 22, key = 0; size >= 1; size = Math.floor(size / 2)) {
        try { for (;;) localStorage[`other${key++}`] = 'x'.repeat(size); } catch {}
    }
}"""
BLOCK = """
    const refuse = () => { throw new DOMException('Access is denied', 'SecurityError'); };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
        Object.defineProperty(globalThis, name, {get: refuse});
    }
"""


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return wait_until_ready(tab)


def killed_and_reopened(page):
    """The tab's process ends at once, with no chance to tidy up."""
    context, address = page.context, page.url
    with page.expect_event("crash"), pytest.raises(Exception, match=r"ABORTED|crashed"):
        page.goto("chrome://crash")
    page.close()
    tab = context.new_page()
    tab.goto(address)
    return wait_until_ready(tab)


def test_a_tab_that_is_killed_on_any_screen_loses_nothing(open_game):
    page, chance, done = open_game(stored(played(new_game(), 8))), random.Random(1), set()
    while "final" not in done:
        step(page, chance)
        if (now := screen(page)) in done:
            continue
        done.add(now)
        if now == "hand":
            tap(page, "card")
        before = {"hand": "curtain"}.get(now, now), saved_text(page), faces(page)
        page = killed_and_reopened(page)
        assert (screen(page), saved_text(page), faces(page)) == before
        assert page.query_selector("[data-card]") is None
    assert done == {"curtain", "hand", "steer", "result", "final"}


def test_a_tab_that_is_killed_in_a_computers_turn_plays_on(open_game):
    game = played(new_game(bots=["expert"]), 1, Phase.STEER)
    page = open_game(stored(game))
    tap(page, "hurry")
    page = killed_and_reopened(page)
    play_until(page, "result")
    assert saved(page).moves[: len(game.moves)] == game.moves and len(saved(page).settled) == 2


def test_a_stale_tab_catches_up_and_never_overwrites(open_game):
    first = open_game(stored(STEERING))
    second = second_tab(first)
    tap(second, "stand")
    on_screen(first, "result")
    # A frozen tab hears nothing, and wakes to a tap on its old screen.
    newer = played(STEERING, 5)
    at_rest(first).evaluate(
        """text => {
            localStorage['wette:game'] = text;
            document.querySelector('[data-action=throw]').click();
        }""",
        wette.dumps(newer),
    )
    second.wait_for_selector("text=Round 5 of 10")
    assert (screen(first), saved(first)) == ("result", newer)


def test_with_full_storage_the_game_plays_says_so_and_can_be_exported(open_game):
    page = open_game(stored(STEERING), reduced_motion="reduce")
    page.evaluate(FILL)
    tap(page, "stand")
    assert "cannot save" in page.inner_text("#notice")
    play_until(page, "steer")
    game = wette.loads(downloaded(page, "export"))
    assert (len(game.settled), game.phase, saved(page)) == (3, Phase.STEER, STEERING)
    page.reload()
    assert "Round 4 of 10" in wait_until_ready(page).inner_text("#top")


def test_two_tabs_that_cannot_save_do_not_keep_waking_each_other(open_game):
    first = open_game(stored(STEERING), reduced_motion="reduce")
    tabs = first, second_tab(first)
    # There is room for a stamp, but not for the record.
    refuse = """() => {
      const setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        window.writes = (window.writes ?? 0) + 1;
        if (key === "wette:game") throw new DOMException("", "QuotaExceededError");
        setItem.call(this, key, text);
      };
    }"""
    for tab in tabs:
        tab.evaluate(refuse)
        tap(tab, "stand")
        assert "cannot save" in tab.inner_text("#notice")
    for tab in tabs:
        woken = "(before => (dispatchEvent(new Event('storage')), writes - before))(writes)"
        assert tab.evaluate(woken) == 0


def test_with_blocked_storage_the_game_plays_and_says_so(new_page, host):
    page = new_page(reduced_motion="reduce", viewport={"width": 320, "height": 568})
    page.add_init_script(BLOCK)
    page.goto(host.url)
    play_until(wait_until_ready(page), "result")
    assert "cannot save" in page.inner_text("#notice")
    assert len(wette.loads(downloaded(page, "export")).settled) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\x00rubbish <b>", "not valid JSON"),
        (json.dumps({"format": "wette-game", "version": 2}), "needs a newer Wette"),
    ],
)
def test_a_save_that_cannot_be_read_is_kept_and_can_be_exported(open_game, text, cause):
    page = open_game({"wette:game": text, "wette:paint": "{", "wette:settings": "[1"})
    assert screen(page) == "setup" and cause in page.inner_text("#notice")
    tap(page, "start")
    kept = page.evaluate("({...localStorage})")
    assert {text, "[1"} <= set(kept.values()) and all(key.startswith("wette") for key in kept)
    page.reload()
    tap(wait_until_ready(page), "menu")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download(lambda _: len(downloads) == 2):
        tap(page, "export-unreadable")
    assert text in {Path(download.path()).read_text("utf-8") for download in downloads}


def test_when_python_raises_the_game_goes_on_from_its_last_save(open_game):
    page = open_game(stored(played(new_game(), 2, Phase.BET)))
    tap(page, "open")
    page.evaluate("""wetteBoot.pyodide.runPython(`
from wette.browser import loop, rehearsal
sound = loop.draw
loop.draw = lambda model: 1 / 0 if sound(model).screen == "curtain" else sound(model)
rehearsal.draw = loop.draw
`)""")
    tap(page, "card")
    tap(page, "confirm")
    assert screen(page) == "crash" and "Traceback" not in page.inner_text("body")
    assert wette.loads(downloaded(page, "export")).view(None).waiting == (0,)
    page.evaluate("wetteBoot.pyodide.runPython(`loop.draw = rehearsal.draw = sound`)")
    tap(page, "recover")
    assert (screen(page), page.get_attribute("body", "data-seat")) == ("curtain", "0")


def test_every_seats_dice_come_from_the_browsers_crypto(open_game):
    page = open_game()
    page.evaluate("() => { crypto.getRandomValues = bytes => bytes.fill(251); }")
    for rounds in (1, 2):
        put(page, played(new_game(bots=["random"]), rounds))
        tap(page, "throw")
        assert faces(page) == (6, 6, 6, 6, 6)
