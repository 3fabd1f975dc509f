"""What only the real database shows. The rest is in tests/ui/pages."""

from dataclasses import replace

import pytest

import wette
from tests.browser.harness import wait_until_ready
from tests.browser.hurried import hurry_to
from tests.browser.playing import on_screen, saved, tap
from tests.browser.tour import KITCHEN, choose_file, downloaded, go_to, kept_games, leave
from tests.formats.samples import dumps_backup, loads_backup
from tests.tables import new_game, played, stored
from wette.formats.totals import loads_count
from wette.ui.state import notices

GAMES = kept_games(14)
WAITING = "The history is full or does not answer. Your finished games wait until it takes them."
# As when the disk is full: each request succeeds, and the transaction fails at its very end.
FULL_DATABASE = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (key === "totals") request.onsuccess = () => this.transaction.abort();
    return request;
  };
  window.makeRoom = () => { IDBObjectStore.prototype.put = put };
}"""
FULL_STORAGE = """() => {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
  window.makeRoom = () => { Storage.prototype.setItem = setItem };
}"""
DAMAGE = """() => new Promise((done) => {
  indexedDB.open("wette-history").onsuccess = ({ target: { result } }) => {
    const change = result.transaction(["games", "notes"], "readwrite");
    change.objectStore("games").put({ order: "9", record: "{broken" }, "key");
    change.objectStore("games").put({ order: "8" }, "no record");
    change.objectStore("games").put(null, "nothing");
    change.objectStore("notes").put("{broken", "totals");
    change.oncomplete = done;
  };
})"""
STORED_TOTALS = """() => new Promise((done) => {
  indexedDB.open("wette-history", 1).onsuccess = ({ target: { result } }) => {
    const asking = result.transaction("notes").objectStore("notes").get("totals");
    asking.onsuccess = () => done(asking.result);
  };
})"""

# Each makes the history fall silent at another point, until `wake()` is called.
SILENCES = {
    "opening": """() => {
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (name, version) => (name === "wette-history" ? {} : open(name, version));
      window.wake = () => { indexedDB.open = open };
    }""",
    "behind another tab": """() => new Promise((holding) => {
      window.wake = () => { window.awake = true };
      indexedDB.open("wette-history").onsuccess = ({ target: { result } }) => {
        const notes = result.transaction("notes", "readwrite").objectStore("notes");
        (function hold() { if (!window.awake) notes.get("").onsuccess = hold })();
        holding();
      };
    })""",
}
RELOAD_AT_THE_SETTINGS = """() => {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (window.leaving) return;
    setItem.call(this, key, text);
    if (key === "wette:settings") {
      window.leaving = true;
      IDBObjectStore.prototype.put = Storage.prototype.removeItem = () => {};
      location.reload();
    }
  };
}"""


def backed_up(page):
    go_to(page, "history")
    tap(page, "tab", "backup")
    backup = loads_backup(downloaded(page, "back-up"))
    leave(page)
    return backup


def restore(page, games):
    go_to(page, "open")
    choose_file(page, dumps_backup(games, [KITCHEN], {"theme": "dark"}))
    tap(page, "restore")


def wait_for_text(page, text):
    page.locator("#app").get_by_text(text, exact=True).first.wait_for()


def test_a_finished_game_is_kept_once_and_stays_deleted(open_game):
    page = open_game(stored(played(new_game(), 9)))
    hurry_to(page)
    game = saved(page)
    page.reload()
    wait_until_ready(page)
    assert backed_up(page).games == (game,)
    go_to(page, "history")
    tap(page, "game")
    tap(page, "delete-game")
    page.wait_for_selector(".undo")
    leave(page)
    tap(page, "new-game")
    assert backed_up(page).games == ()


def test_a_game_that_the_database_refuses_is_told_of_and_kept_later(open_game):
    page = open_game(stored(played(new_game(), 9)))
    page.evaluate(FULL_DATABASE)
    hurry_to(page)
    wait_for_text(page, WAITING)
    game = saved(page)
    assert backed_up(page).games == (game,)
    page.evaluate("makeRoom()")
    tap(page, "rematch")
    page.wait_for_selector("#notice", state="detached")
    assert backed_up(page).games == (game, saved(page))


def test_a_restore_is_all_or_nothing_whichever_storage_fails(page):
    for breakage in (FULL_DATABASE, FULL_STORAGE):
        page.evaluate(breakage)
        restore(page, GAMES[:2])
        wait_for_text(page, str(notices.NOT_RESTORED.text))
        page.evaluate("makeRoom()")
        tap(page, "dismiss")
        leave(page)
        backup = backed_up(page)
        assert (backup.games, backup.decks, backup.settings["theme"]) == ((), (), "auto")
        assert page.evaluate("localStorage['wette:decks'] ?? null") is None


def test_restored_games_merge_in_order_and_their_totals_follow_and_heal(page):
    restore(page, GAMES[::2])
    wait_for_text(page, "New here: 7 games and 1 deck.")
    leave(page)
    restore(page, GAMES)
    wait_for_text(page, "New here: 7 games and 0 decks.")
    tap(page, "page", "history")
    tap(page, "more-games")
    page.wait_for_selector("#more-games", state="detached")
    dates = page.locator(".row-head small").all_text_contents()
    assert [int(date.split()[0]) for date in dates] == list(range(14, 0, -1))

    tap(page, "game")
    tap(page, "delete-game")
    page.wait_for_selector(".undo:focus")
    tap(page, "tab", "players")
    wait_for_text(page, "13 games")
    tap(page, "tab", "games")
    tap(page, "game")
    page.wait_for_selector(".undo", state="detached")
    leave(page)
    assert backed_up(page).games == GAMES

    page.evaluate(DAMAGE)
    go_to(page, "history")
    wait_for_text(page, "This game cannot be read")
    tap(page, "tab", "players")
    wait_for_text(page, "14 games")
    assert loads_count(page.evaluate(STORED_TOTALS)).totals["games",] == 14
    tap(page, "tab", "backup")
    assert loads_backup(downloaded(page, "back-up")).games == GAMES
    wait_for_text(page, "The backup is ready, but without 2 games that cannot be read.")


def test_with_the_database_blocked_the_history_says_so(page):
    page.evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError') } }"
    )
    go_to(page, "history")
    wait_for_text(page, "The history cannot be read")


def let_time_pass_until(page, text):
    """Runs the page's clock, a second at a time, until this text shows."""
    for _ in range(60):
        page.clock.run_for(1000)
        if text in page.inner_text("#app"):
            return
    raise AssertionError(f"a minute has passed without “{text}”")


@pytest.mark.parametrize("silence", SILENCES)
def test_with_a_silent_history_a_finished_game_waits_and_no_page_does(new_page, host, silence):
    page = new_page(reduced_motion="reduce")
    page.clock.install()
    page.goto(host.url)
    restore(wait_until_ready(page), GAMES[:1])
    wait_for_text(page, "All restored!")
    leave(page)
    page.evaluate(SILENCES[silence])
    page.evaluate("text => { localStorage['wette:game'] = text }", wette.dumps(GAMES[1]))
    page.evaluate("dispatchEvent(new Event('storage'))")
    on_screen(page, "final")
    tap(page, "rematch")
    let_time_pass_until(page, WAITING)
    go_to(page, "history")
    let_time_pass_until(page, "The history cannot be read")
    tap(page, "tab", "backup")
    with page.expect_download() as download:
        tap(page, "back-up")
        let_time_pass_until(page, "without the history")
    assert loads_backup(download.value.path().read_text("utf-8")).games == (GAMES[1], saved(page))
    leave(page)
    restore(page, GAMES[2:3])
    let_time_pass_until(page, "Nothing was restored")
    page.evaluate("wake()")
    leave(page)
    assert backed_up(page).games == (*GAMES[:2], saved(page))


def test_a_reload_in_the_middle_of_a_restore_completes_it(page):
    page.evaluate(RELOAD_AT_THE_SETTINGS)
    with page.expect_navigation():
        restore(page, GAMES)
    wait_for_text(wait_until_ready(page), "The backup has been restored.")
    leave(page)
    backup = backed_up(page)
    assert (backup.games, backup.decks, backup.settings["theme"]) == (GAMES, (KITCHEN,), "dark")


def test_a_backup_on_offer_outlasts_a_reload_and_may_hold_many_games(page):
    games = tuple(replace(GAMES[0], meta={"id": f"{number:016x}"}) for number in range(501))
    go_to(page, "open")
    choose_file(page, dumps_backup(games, [], {}))
    wait_for_text(page, "The backup is fine")
    page.reload()
    wait_for_text(wait_until_ready(page), "The backup is fine")
    tap(page, "restore")
    wait_for_text(page, "All restored!")
    leave(page)
    assert backed_up(page).games == games


def test_the_history_opens_with_a_language_tag_that_the_browser_itself_refuses(open_game):
    page = open_game(stored(GAMES[0]))
    page.evaluate("Object.defineProperty(navigator, 'languages', { value: ['en-US@posix'] })")
    go_to(page, "history")
    assert page.locator(".row-head small").inner_text().startswith("Mar 1, 2025")
