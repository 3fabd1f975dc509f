"""The address bar, the clipboard and the share sheet. The rest is in tests/ui/pages."""

from tests.browser.harness import INSECURE_NAME, wait_until_ready
from tests.browser.playing import on_screen, saved, screen, tap
from tests.browser.tour import follow, go_to, leave
from tests.tables import NAMES, new_game, played, stored
from wette.formats.identity import received
from wette.formats.links import game_fragment

GAME = played(new_game(NAMES), 4)
FRAGMENT = game_fragment(GAME)
RECEIVED = received(GAME)  # It has gained an id, and counts for nobody here.


def test_a_link_is_shared_and_then_asks_before_it_replaces_a_game(open_game, host):
    mine = played(new_game(), 2)
    page = open_game(stored(mine), permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async (data) => { window.shared = data.url }")
    page.reload()
    wait_until_ready(page)
    go_to(page, "share")
    tap(page, "send-link")
    tap(page, "copy-link")
    page.wait_for_selector(".tip.good")
    link = f"{host.url}#{game_fragment(mine)}"
    assert page.evaluate("shared") == page.evaluate("navigator.clipboard.readText()") == link

    follow(page, FRAGMENT)
    assert page.url == host.url
    page.go_back()
    on_screen(page, "result")
    assert saved(page) == mine
    follow(page, "ga")
    assert "cut short" in page.inner_text(".tip.bad")
    page.evaluate("text => navigator.clipboard.writeText(text)", FRAGMENT)
    tap(page, "paste")
    tap(page, "replace-game")
    on_screen(page, "result")
    assert saved(page) == RECEIVED


def test_over_plain_http_a_link_opens_and_is_copied(new_page, host):
    page, address = new_page(), host.url.replace("127.0.0.1", INSECURE_NAME)
    page.goto(f"{address}?fbclid=1#{FRAGMENT}).")
    tap(wait_until_ready(page), "play-on")
    go_to(page, "share")
    tap(page, "copy-link")
    page.wait_for_selector(".tip.good")
    leave(page)
    go_to(page, "open")
    page.press("#link", "ControlOrMeta+V")
    assert page.input_value("#link") == f"{address}#{game_fragment(RECEIVED)}"
    assert not any("game=" in path for path in host.requests)


def test_a_link_stays_on_offer_until_it_is_taken_or_declined(new_page, host):
    def reloaded():
        page.reload()
        return screen(wait_until_ready(page))

    page, host.held = new_page(), ["pyodide"]
    page.goto(f"{host.url}#{FRAGMENT}", wait_until="commit")
    tap(page, "start")
    page.reload(wait_until="commit")
    tap(page, "start")
    host.released.set()
    assert screen(wait_until_ready(page)) == reloaded() == "open"
    tap(page, "play-on")
    assert (reloaded(), saved(page)) == ("result", RECEIVED)
    follow(page, game_fragment(played(GAME, 6)))
    tap(page, "keep-playing")
    assert (reloaded(), saved(page)) == ("result", RECEIVED)
