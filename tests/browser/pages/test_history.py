"""What only the real database shows. The rest is in tests/ui/pages."""

from dataclasses import replace

import wette
from tests.browser.harness import wait_until_ready
from tests.browser.hurried import hurry_to
from tests.browser.playing import saved, tap
from tests.browser.tour import KITCHEN, choose_file, downloaded, go_to, kept_games, leave
from tests.formats.samples import dumps_backup, loads_backup
from tests.tables import new_game, played, stored
from wette.formats.totals import loads_count

GAMES = kept_games(14)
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
    page = open_game(stored(replace(GAMES[0], meta={"screen": "result"})))
    page.evaluate(FULL_DATABASE)
    tap(page, "finish")
    wait_for_text(page, "This browser cannot keep the game in the history.")
    game = wette.loads(downloaded(page, "export"))
    assert game.moves == GAMES[0].moves and backed_up(page).games == (game,)
    page.evaluate("makeRoom()")
    tap(page, "rematch")
    page.wait_for_selector("#notice", state="detached")
    assert backed_up(page).games == (game, saved(page))


def test_a_restore_is_all_or_nothing_whichever_storage_fails(page):
    for breakage in (FULL_DATABASE, FULL_STORAGE):
        page.evaluate(breakage)
        restore(page, GAMES[:2])
        wait_for_text(page, "Nothing was restored: this browser is full or cannot save.")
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
    wait_for_text(page, "The backup is made, but without 2 games that cannot be read.")


def test_with_the_database_blocked_the_history_says_so(page):
    page.evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError') } }"
    )
    go_to(page, "history")
    wait_for_text(page, "No history here")
