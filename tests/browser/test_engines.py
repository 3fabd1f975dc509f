"""Whole games in each engine, and what iOS needs. test_offline has Chromium's game offline."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

import wette
from tests.bench.stock import stock_site
from tests.browser.engines import firefox, webkit
from tests.browser.harness import BASE, INSECURE_NAME, Host, WatchedHandler, wait_until_settled
from tests.browser.hurried import PLAY, finish_across_a_reload, hurry_to
from tests.browser.playing import READY, play_until, tap
from tests.site.visits import restores

STATE = """[
  document.body.dataset.screen,
  localStorage["wette:game"],
  [...document.querySelectorAll("[data-face]")].map((die) => die.dataset.face),
]"""
OVERFLOW = """[
  Math.max(0, document.documentElement.scrollWidth - innerWidth),
  Math.max(0, document.documentElement.scrollHeight - innerHeight),
]"""
SCORES = """[...document.querySelectorAll("[data-score]")]
  .map((mark) => [+mark.dataset.score, +mark.textContent]).sort().map(([, score]) => score)"""


def test_chromium_over_plain_http_from_another_address(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(f"http://{INSECURE_NAME}:{host.port}{BASE}")
    assert not wait_until_settled(page)
    assert not page.evaluate("isSecureContext || 'caches' in window || 'wakeLock' in navigator")
    tap(page, "add-seat", "steady")
    play_until(page, "result")
    finish_across_a_reload(page, rounds=3)
    assert page.query_selector("#notice") is None


IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
# Counts the modules that use wasm-gc: they declare a struct, or cast a reference.
# The worker's count cannot be read, so there one ends it, and no snapshot is stored.
WATCH_FOR_GC = """{
  globalThis.gcModules = 0;
  const look = (bytes) => {
    if (!bytes.byteLength || bytes.byteLength > 1000) return;
    if (!/\\b(95,0|251,2[0-7])\\b/.test(new Uint8Array(bytes.buffer ?? bytes).join())) return;
    gcModules++;
    if (!globalThis.document) postMessage({ error: "wasm-gc" }), close();
  };
  for (const name of ["Module", "compile", "instantiate"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (target, self, given) => (look(given[0]), Reflect.apply(target, self, given)),
      construct: (target, given) => (look(given[0]), new target(...given)),
    });
  }
}"""


def test_an_iphone_gets_no_wasm_gc_in_the_page_or_the_worker(new_page, site):
    (worker,) = (name for name in site if "snapshot-worker" in name)
    with Host(stock_site() | site | {worker: WATCH_FOR_GC.encode() + site[worker]}) as host:
        page = new_page(service_workers="allow", user_agent=IPHONE)
        page.add_init_script(WATCH_FOR_GC)
        page.goto(host.url)
        assert wait_until_settled(page)
        assert page.evaluate("gcModules") == 0
        assert restores(page)
        hurry_to(page, "result")
        assert page.evaluate("gcModules") == 0
        # The same watch sees both helpers of Pyodide as it is published.
        page.evaluate(
            "import('./pyodide/pyodide.mjs').then((it) => it.loadPyodide()).then(() => {})"
        )
        assert page.evaluate("gcModules") == 2


def test_python_never_runs_on_a_switched_stack(page):
    assert page.evaluate("'Suspending' in WebAssembly")
    asking = "from pyodide.ffi import can_run_sync; can_run_sync()"
    assert page.evaluate("code => wetteBoot.pyodide.runPythonAsync(code)", asking) is False


class Uncached(WatchedHandler):
    def cache_control(self, name):
        return "no-store"  # Only the game's own cache may help.


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_game_offline_in(engine, site):
    with Host(site, Uncached) as host, engine() as driver:
        driver.set_script_timeout(120)

        def value(expression, *arguments):
            return driver.execute_script(f"return {expression}", *arguments)

        def click(selector):
            found = WebDriverWait(driver, 30, 0.05).until(
                lambda _: driver.find_elements("css selector", f"#app {selector}{READY}")
            )
            assert value(OVERFLOW) == [0, 0]
            found[0].click()

        driver.get(host.url)
        assert value("wetteBoot.settled")
        host.down = True
        driver.get(host.url)  # A refresh() would be a forced reload in Firefox.
        driver.find_element("id", "name-0").send_keys("Zoé")
        assert value("wetteBoot.settled")
        for action in (
            "start",
            "throw",
            *["open", "card", "confirm"] * 2,
            "die",
            "reroll",
            "stand",
        ):
            click(f'[data-action="{action}"]')
        value(f"({PLAY})(arguments[0])", {"screen": "steer", "rounds": 4})
        before = value(STATE)

        driver.get(host.url)
        assert value("wetteBoot.settled")
        assert value("wetteBoot.restored")
        assert value(STATE) == before
        value(f"({PLAY})(arguments[0])", {"screen": "final"})
        game = wette.loads(value(STATE)[1])
        assert (len(game.settled), game.table.seats[0].name) == (10, "Zoé")
        assert tuple(value(SCORES)) == game.scores
        assert value(OVERFLOW) == [0, 0]
