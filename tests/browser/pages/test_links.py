"""The address bar, the clipboard and the share sheet. The rest is in tests/ui/pages."""

from playwright.sync_api import expect

from tests.browser.harness import INSECURE_NAME, wait_until_ready
from tests.browser.playing import on_screen, put, saved, screen, tap
from tests.browser.tour import choose_file, follow, go_to, leave
from tests.formats.samples import DECK
from tests.tables import NAMES, after, new_game, played, stored
from wette.formats.identity import received
from wette.formats.links import game_fragment

GAME = played(new_game(NAMES), 4)
FRAGMENT = game_fragment(GAME)
RECEIVED = received(GAME)  # It has gained an id, and counts for nobody here.
# Stand-ins that answer only when the test calls the functions in `answers`.
SILENT_DEVICE = """
  window.answers = [];
  const silence = (result) => new Promise((resolve) => answers.push(() => resolve(result)));
  navigator.clipboard.writeText = navigator.clipboard.readText = () => silence("");
  const read = Blob.prototype.arrayBuffer;
  window.slowFiles = () => {
    Blob.prototype.arrayBuffer = function () { return silence(read.call(this)) };
  };
  let sheets = 0;
  const refuse = (name) => Promise.reject(new DOMException("", name));
  navigator.share = () =>
    ++sheets === 1 ? refuse("AbortError") : sheets === 2 ? silence() : refuse("InvalidStateError");
"""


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

    leave(page)
    tap(put(page, new_game(meta={"own_cards": [0, 1]})), "deal")
    link = page.get_attribute('a[data-hand="1"]', "href")
    tap(page, "single-out", 1)
    tap(page, "copy-link")
    page.wait_for_selector("dialog .tip.good")
    expect(page.locator('[data-action="copy-link"]')).to_be_focused()
    leave(page)
    go_to(page, "open")
    page.press("#link", "ControlOrMeta+V")
    assert page.input_value("#link") == link


def test_back_closes_a_hand_whatever_fragment_the_address_came_with(new_page, host):
    page = new_page()
    page.goto(f"{host.url}#_=_")
    tap(put(wait_until_ready(page), after(new_game(), "throw 3 3 5 1 6")), "open")
    on_screen(page, "hand")
    page.go_back()
    on_screen(page, "curtain")
    follow(page, f"{FRAGMENT[:50]}\n> {FRAGMENT[50:]}".replace("=", "%3D"))
    tap(page, "replace-game")
    assert saved(page) == RECEIVED


def test_a_clipboard_a_share_sheet_or_a_file_that_stays_silent_is_told(new_page, host):
    def says(words, after_seconds=0):
        page.clock.fast_forward(after_seconds * 1000)
        expect(page.locator("body")).to_contain_text(words)

    page, logged = new_page(), []
    page.on("console", lambda message: message.type == "error" and logged.append(message.text))
    page.add_init_script(SILENT_DEVICE)
    page.clock.install()
    page.goto(host.url)
    go_to(put(wait_until_ready(page), GAME), "share")
    tap(page, "copy-link")
    says("copy it yourself", after_seconds=6)
    tap(page, "send-link")
    says("Nothing was sent.")
    tap(page, "send-link")
    tap(page, "send-link")
    says("copy it yourself")
    leave(page)
    go_to(page, "open")
    tap(page, "paste")
    says("put the link into the box yourself", after_seconds=31)
    page.evaluate("slowFiles()")
    choose_file(page, DECK)
    page.wait_for_function("answers.length === 4")
    says("That file is slow to arrive", after_seconds=6)
    page.evaluate("answers.forEach((answer) => answer())")
    tap(page, "keep-deck")
    assert (page.query_selector("#notice"), logged) == (None, [])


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
