"""What people stored with any release opens whole in this build."""

import json
from pathlib import Path

import pytest

import wette
from tests.browser.harness import wait_until_ready, wait_until_settled
from tests.browser.hurried import hurry_to
from tests.browser.playing import (
    offered_people,
    on_screen,
    pressed,
    saved,
    saved_moves,
    scores,
    screen,
    tap,
)
from tests.browser.tour import downloaded, go_to, leave, wins
from tests.formats.samples import loads_backup
from tests.released import RELEASES, full_hash, site_at

# For each release, Playwright's storage_state(indexed_db=True) after `use_the_release`.
STORED = Path(__file__).parents[1] / "site" / "browsers"
# The first release had no phone's hand, and did not store held dice.
FIRST = RELEASES[0]
HAND = "hand=1.2beNY-BiYGBgj1ZyTEkcDTRiAw0Aw"
# The other tests' helpers follow today's app, so the releases are played by this script.
PLAY_THE_RELEASE = """async ([screen, rounds]) => {
  const settled = () => localStorage["wette:game"]?.split('"stand"').length - 1;
  const ways = ["start", "finish", "rematch", "throw", "open", "stand", "card", "hurry"];
  while (document.body.dataset.screen !== screen || settled() !== rounds) {
    const picked = document.querySelector('[data-card][aria-pressed="true"]');
    const find = (action) => document.querySelector(`#app [data-action="${action}"]`);
    const control = picked ? find("confirm") : ways.map(find).find(Boolean);
    const tap = new MouseEvent("click", { bubbles: true });
    Object.defineProperty(tap, "timeStamp", { value: performance.now() + 1000 });
    control.removeAttribute("aria-disabled");
    control.dispatchEvent(tap);
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
SWITCH = """async () => {
  const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
  if (!waiting) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}"""


def use_the_release(page, release):
    """Leaves settings, a deck, a finished game, and a rematch in its third round.

    After the first release it also leaves a phone's hand with a card face down, and a held die.
    """

    def press(action, value=None):
        which = "" if value is None else f'[data-value="{value}"]'
        page.locator(f'[data-action="{action}"]{which}:not([aria-disabled])').last.click()

    page.fill("#name-0", "Zoé")
    if release == FIRST:
        press("dialog", "menu")
        press("setting", "sound")
        page.select_option('dialog [data-value="theme"]', "dark")
    else:
        page.evaluate("(fragment) => { location.hash = fragment; }", HAND)
        press("card", "full_house")
        press("confirm")
        press("back")
        press("menu")
        press("sound")
        page.select_option('dialog [data-field="theme"]', "dark")
    press("page", "decks")
    press("new-deck")
    page.fill("#deck-name", "Our box")
    press("add-card")
    page.fill("#card-name", "Big one")
    while page.query_selector(".leaf, .page"):
        press("back")
    page.evaluate(PLAY_THE_RELEASE, ["final", 10])
    page.evaluate(PLAY_THE_RELEASE, ["steer", 2])
    if release != FIRST:
        page.locator('[data-die][aria-pressed="false"]:not([aria-disabled])').first.click()
    page.wait_for_function("localStorage['wette:paint']?.includes('steer')")


def same_browser(new_page, host, site, release):
    """Plays on the release, then publishes `site` over it. Returns the tab and what it stored."""
    host.site = site_at(release)
    page = new_page(service_workers="allow")
    page.goto(host.url)
    assert wait_until_settled(page)
    use_the_release(page, release)
    stored = page.context.storage_state(indexed_db=True)

    host.site = site
    page.evaluate(SWITCH)
    # A new worker takes over by itself once no page uses the old one.
    page.goto("about:blank")
    return page, stored


def stored_copy(new_page, host, site, release):
    """Like `same_browser`, but from a recording, which needs no git history."""
    stored = json.loads((STORED / f"{release}.json").read_bytes())
    stored["origins"][0]["origin"] = f"http://127.0.0.1:{host.port}"
    return new_page(storage_state=stored), stored


@pytest.mark.parametrize(
    ("browser_of_then", "release"),
    [(stored_copy, release) for release in RELEASES]
    + [(same_browser, release) for release in RELEASES if full_hash(release)],
)
def test_all_that_a_release_stored_is_there(browser_of_then, release, new_page, host, site):
    page, stored = browser_of_then(new_page, host, site, release)
    (origin,) = stored["origins"]
    keys = {item["name"]: item["value"] for item in origin["localStorage"]}
    stores = (store for database in origin["indexedDB"] for store in database["stores"])
    (games,) = (store for store in stores if store["name"] == "games")
    (finished,) = (wette.loads(entry["value"]["record"]) for entry in games["records"])

    page.goto(host.url)
    build = wait_until_ready(page).text_content("#wette-build")
    assert build.encode() in site["index.html"], "this is still the release"
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "unreadable" in key]
    if release != FIRST:
        assert pressed(page) == [str(die) for die in json.loads(keys["wette:bookmark"])["held"]]
    assert (screen(page), saved_moves(page)) == ("steer", json.loads(keys["wette:game"])["moves"])
    assert page.get_attribute("html", "data-theme") == "dark"
    go_to(page, "decks")
    page.get_by_text("Our box").wait_for()
    leave(page)
    winner = finished.table.seats[finished.winner].name
    expected = [(name, "1 win" if name == winner else "0 wins") for name in ("Blue", "Zoé")]
    assert wins(page) == expected
    go_to(page, "history")
    page.get_by_text("Zoé").first.wait_for()
    tap(page, "tab", "backup")
    backup = loads_backup(downloaded(page, "back-up"))
    assert {game.settled for game in backup.games} == {finished.settled, saved(page).settled}
    assert [(deck.name, deck.cards[0].name) for deck in backup.decks] == [("Our box", "Big one")]
    leave(page)
    tap(page, "menu")
    assert page.get_attribute('[data-action="sound"]', "aria-checked") == "false"
    tap(page, "back")
    hurry_to(page)
    assert scores(page) == saved(page).scores
    won = (finished.winner == 0) + (saved(page).table.seats[saved(page).winner].name == "Zoé")
    tap(page, "new-game")
    assert offered_people(page) == ["Zoé"]
    texts = ["0 wins", "1 win", "2 wins"]
    assert wins(page) == [("Blue", texts[2 - won]), ("Zoé", texts[won])]
    if release != FIRST:
        page.evaluate("(fragment) => { location.hash = fragment; }", HAND)
        on_screen(page, "own-hand")
        tap(page, "turn")
        assert page.inner_text("h1") == "Full house"
