"""The page while Python is on its way, and when it does not arrive."""

import lzma

import pytest
from playwright.sync_api import expect

import wette
from tests.browser.harness import Host, loader_says, retry_until_ready, wait_until_ready
from tests.browser.hurried import hurry_to
from tests.browser.playing import control, faces, hide, on_screen, saved, screen, set_up, tap
from tests.tables import NAMES, after, new_game, played, stored
from wette.engine.view import Phase
from wette.ui.i18n import in_language, tr


@pytest.fixture
def waiting(new_page, host):
    """Opens the page with half of the interpreter held back, until `host.released` is set."""

    def open_page(**options):
        host.held = ["pyodide"]
        page = new_page(**options)
        page.goto(host.url, wait_until="domcontentloaded")
        return page

    return open_page


def names(page):
    return tuple(seat.name for seat in saved(page).table.seats)


def test_a_game_is_set_up_and_started_before_python_arrives(waiting, host):
    page = waiting()
    page.wait_for_function("document.querySelector('progress').value > 0.3")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.evaluate("document.querySelector('progress').value") < 0.7
    set_up(page, ["Bob 🐺", "<b>x</b>", "ليلى"])
    for way in ("all-own-cards", "one-device"):
        tap(page, way)
        assert page.get_attribute('.ways [aria-pressed="true"]', "data-action") == way
    tap(page, "family")
    tap(page, "start")
    loader_says(page, "Getting the dice ready")
    assert page.get_attribute("html", "data-ready") is None

    host.released.set()
    assert screen(wait_until_ready(page)) == "throw"
    assert names(page) == ("Bob 🐺", "<b>x</b>", "ليلى")
    assert (len(saved(page).table.deck), saved(page).table.rounds) == (11, 9)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_typing_goes_on_while_python_takes_over(waiting, host):
    page = waiting()
    page.click("#name-1")
    page.keyboard.type("Th")
    host.released.set()
    wait_until_ready(page).keyboard.type("eo")
    tap(page, "start")
    assert names(page)[1] == "Theo"


def test_the_first_screen_and_the_rules_speak_the_players_language(waiting, host):
    def expect_language(code):
        assert page.get_attribute("html", "lang") == code
        with in_language(code):
            expect(control(page, "start")).to_have_text(tr("Start the game"))

    page = waiting(locale="de-AT")
    expect_language("de")
    page.fill("#name-0", "Zoé")
    page.wait_for_selector("#rules-de", state="attached")
    tap(page, "rules")
    rules = page.inner_text("dialog[open]")
    assert len(rules) > 1000

    host.released.set()
    assert wait_until_ready(page).inner_text("dialog[open]") == rules
    tap(page, "back")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect_language("de")
    assert page.input_value("#name-0") == "Zoé"


def test_a_return_shows_the_curtain_at_once_and_no_secret(open_game, host):
    game = played(new_game(NAMES[:3]), 2, Phase.BET)
    page = open_game()

    def paint_after(card):
        """With that card face down, and the next player's selection on the screen."""
        play_elsewhere = """(items) => {
          localStorage.clear();
          Object.assign(localStorage, items);
          dispatchEvent(new Event("storage"));
        }"""
        page.evaluate(play_elsewhere, stored(game.play(f"bet 1 {card.id}")))
        tap(page, "open")
        tap(page, "card")
        return page.wait_for_function("localStorage['wette:paint']").json_value()

    one, other = game.view(None).hand(1)[:2]
    assert paint_after(one) == paint_after(other)

    page.evaluate("wetteBoot.settled.then(async () => caches.delete((await caches.keys())[0]))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.held = ["pyodide"]
    page.reload(wait_until="domcontentloaded")
    assert (screen(page), page.get_attribute("body", "data-seat")) == ("curtain", "0")
    assert faces(page) == game.view(None).rolls[-1]
    assert page.query_selector("[data-card]") is None
    tap(page, "open")
    assert page.get_attribute("html", "data-ready") is None
    host.released.set()
    on_screen(wait_until_ready(page), "hand")
    assert page.query_selector('[data-card][aria-pressed="true"]') is None


@pytest.mark.parametrize(
    ("old", "new", "is_shown"),
    [
        ("bet 2 pair", "bet 2 large_straight", True),
        ("bet 2 pair", "bet 1 pair", False),
        ('"bet 2 pair"', '"bet 2 pair", "bet 1 pair"', False),
        ("bet 1 low", "bet 1 high", False),
    ],
    ids=["face-down-card", "seat", "further-bet", "settled-card"],
)
def test_the_stored_frame_is_shown_only_while_all_that_is_public_stays(
    open_game, host, old, new, is_shown
):
    first_round = "throw 1 1 2 2 3, bet 0 four, bet 1 low, bet 2 low, stand"
    game = after(new_game(NAMES[:3]), f"{first_round}, throw 1 2 3 4 4, bet 2 pair")
    page = open_game(stored(game))
    hide(page)
    assert page.evaluate("'wette:paint' in localStorage")
    page.goto(f"{host.url}licences.txt")
    record = wette.dumps(game).replace(old, new)
    assert wette.loads(record) != game
    page.evaluate("(text) => { localStorage['wette:game'] = text; }", record)

    page.route("**/pyodide-*", lambda _: None)  # The request is never answered.
    page.evaluate("async () => { for (const name of await caches.keys()) caches.delete(name); }")
    page.goto(host.url, wait_until="domcontentloaded")
    assert page.get_attribute("html", "data-ready") is None
    assert screen(page) == ("curtain" if is_shown else None)


@pytest.mark.parametrize(
    "broken", [["pyodide"], ["/page-", "/xz-", "/runtime-", "/game-"]], ids=["interpreter", "rest"]
)
def test_a_broken_download_offers_retry_and_keeps_the_names(new_page, host, broken):
    host.broken = broken
    page = new_page()
    page.goto(host.url)
    set_up(page, NAMES[:3])
    loader_says(page, "The download stopped")
    tap(page, "start")
    host.broken = []
    page.get_by_role("button", name="Retry").click()
    assert screen(retry_until_ready(page)) == "throw"
    assert names(page) == NAMES[:3]


def test_the_styles_of_the_pages_are_not_in_the_first_frame_but_there_when_ready(page, site):
    (packed,) = (content for name, content in site.items() if name.startswith("app/styles-"))
    assert lzma.decompress(packed).strip() not in site["index.html"]
    assert page.evaluate("document.adoptedStyleSheets[0].cssRules.length")


def test_a_python_that_fails_to_start_says_so(new_page, site):
    (name,) = (name for name in site if name.startswith("app/game-"))
    empty = lzma.compress(b"{}\n", check=lzma.CHECK_CRC32)
    index = site["index.html"].replace(b":%d," % len(site[name]), b":%d," % len(empty))
    with Host(site | {name: empty, "index.html": index}) as host:
        page = new_page()
        page.clock.install()
        page.add_init_script('addEventListener("py:done", () => (window.isDone = true), true)')
        page.goto(host.url)
        page.wait_for_function("window.isDone")
        page.clock.run_for(10_000)
        loader_says(page, "The game could not start")
        host.site = site
        assert screen(retry_until_ready(page)) == "setup"


def test_the_game_starts_where_site_data_is_blocked(new_page, host):
    page = new_page(service_workers="allow")
    page.add_init_script("""
      const refuse = () => { throw new DOMException("Blocked", "SecurityError"); };
      IDBFactory.prototype.open = refuse;
      Object.defineProperties(window, { localStorage: { get: refuse }, caches: { get: refuse } });
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    """)
    page.goto(host.url)
    hurry_to(wait_until_ready(page), "result")
    assert page.evaluate("wetteBoot.settled") is False
    assert page.get_attribute("#loader", "data-state") == "done"


def lacking(feature):
    """Returns a script after which `CSS.supports` denies whatever mentions this feature."""
    return f"""const supports = CSS.supports;
      CSS.supports = (...query) => !query.join().includes("{feature}") && supports(...query);"""


@pytest.mark.parametrize(
    ("stand_in", "cause"),
    [
        ("delete WebAssembly.Tag", "too old"),
        (lacking("container"), "too old"),
        (lacking(":has"), "too old"),
        ("delete CSS.registerProperty", "too old"),
        ("delete window.WebAssembly", "Lockdown Mode"),
        (f"delete window.WebAssembly; {lacking('container')}", "too old"),
    ],
    ids=["exceptions", "container-queries", "has", "property", "lockdown", "ancient"],
)
def test_a_browser_that_cannot_play_is_told_why_and_downloads_nothing(
    new_page, host, stand_in, cause
):
    page = new_page()
    page.add_init_script(stand_in)
    page.goto(host.url)
    loader_says(page, cause)
    expect(page.locator("#loader :is(p, button):visible")).to_have_count(1)
    assert not any("pyodide" in path for path in host.requests)


def test_a_browser_without_javascript_is_told_so(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    assert "Wette needs JavaScript" in page.inner_text("body")
