"""What people stored with the released build opens whole in this one."""

import json
from pathlib import Path

import pytest

import wette
from tests.browser.harness import wait_until_ready, wait_until_settled
from tests.browser.hurried import hurry_to
from tests.browser.playing import saved, saved_moves, scores, screen, tap
from tests.browser.tour import downloaded, go_to, leave
from tests.formats.samples import loads_backup
from tests.released import has_released_site, released_site

# Playwright's storage_state(indexed_db=True) of a browser after `use_the_release`.
STORED = Path(__file__).parents[1] / "site" / "released-browser.json"
# Our own helpers follow today's page, so the release has a player of its own.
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


def use_the_release(page):
    """Leaves settings, a deck, a finished game, and a rematch in its third round."""

    def press(action, value=None):
        which = "" if value is None else f'[data-value="{value}"]'
        page.locator(f'[data-action="{action}"]{which}:not([aria-disabled])').last.click()

    page.fill("#name-0", "Zoé")
    press("dialog", "menu")
    press("setting", "sound")
    page.select_option('dialog [data-value="theme"]', "dark")
    press("page", "decks")
    press("new-deck")
    page.fill("#deck-name", "Our box")
    press("add-card")
    page.fill("#card-name", "Big one")
    while page.query_selector(".leaf"):
        press("back")
    page.evaluate(PLAY_THE_RELEASE, ["final", 10])
    page.evaluate(PLAY_THE_RELEASE, ["steer", 2])
    page.wait_for_function("localStorage['wette:paint']")


def same_browser(new_page, host, site):
    host.site = released_site()
    page = new_page(service_workers="allow")
    page.goto(host.url)
    assert wait_until_settled(page)
    use_the_release(page)
    stored = page.context.storage_state(indexed_db=True)

    host.site = site
    page.evaluate(SWITCH)
    # A new worker takes over by itself once no page uses the old one.
    page.goto("about:blank")
    return page, stored


def stored_copy(new_page, host, site):
    stored = json.loads(STORED.read_bytes())
    stored["origins"][0]["origin"] = f"http://127.0.0.1:{host.port}"
    return new_page(storage_state=stored), stored


@pytest.mark.parametrize("browser_of_then", [stored_copy] + [same_browser] * has_released_site())
def test_games_decks_and_settings_of_the_release_are_all_there(
    browser_of_then, new_page, host, site
):
    page, stored = browser_of_then(new_page, host, site)
    (origin,) = stored["origins"]
    keys = {item["name"]: item["value"] for item in origin["localStorage"]}
    (games,) = (store for store in origin["indexedDB"][0]["stores"] if store["name"] == "games")
    (finished,) = (wette.loads(entry["value"]["record"]) for entry in games["records"])

    page.goto(host.url)
    assert wait_until_ready(page).evaluate("'deck' in wetteBoot"), "this is still the release"
    assert (screen(page), saved_moves(page)) == ("steer", json.loads(keys["wette:game"])["moves"])
    assert page.get_attribute("html", "data-theme") == "dark"
    go_to(page, "decks")
    page.get_by_text("Our box").wait_for()
    leave(page)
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
