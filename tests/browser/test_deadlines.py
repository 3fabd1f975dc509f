"""Each wait of the loader and the service worker, with a peer that never answers.

docs/hosting.md lists the waits. Playwright's clock lets the deadlines pass at once.
"""

import threading

import pytest
from playwright.sync_api import Error, expect

from tests.browser.harness import (
    BASE,
    Host,
    WatchedHandler,
    loader_says,
    wait_until_ready,
    wait_until_settled,
)
from tests.browser.playing import screen, tap
from tests.site.visits import in_cache, restores

NEVER = "() => new Promise(() => {})"
# Lists each state that the status strip has had.
WATCH_STRIP = """window.states = [];
  new MutationObserver((changes) => states.push(...changes.map((change) => change.oldValue)))
    .observe(document, { subtree: true, attributeFilter: ["data-state"], attributeOldValue: true });
  addEventListener("py:done", () => (window.isPythonDone = true), true);"""
# Playwright's clock does not reach a service worker. This makes its time pass 20 times as fast.
HURRY = "{const real = setTimeout; setTimeout = (f, ms, ...rest) => real(f, ms / 20, ...rest)}"
FILES_ARE_HERE = "wetteBoot.runtime.game.then(() => {})"


class Unanswering(WatchedHandler):
    """Accepts a request for a path that contains one of the host's `silent`, and says nothing."""

    def do_GET(self):
        if any(part in self.path for part in self.server.silent):
            self.server.ignored.append(self.path)
            self.server.released.wait()
        super().do_GET()


@pytest.fixture
def host(site):
    with Host(site, Unanswering) as host:
        host.silent, host.ignored = [], []
        yield host


@pytest.fixture
def visit(new_page, host):
    """Opens the game with a clock that the test can put forward, after running `script`."""

    def open_page(script="", url=None, **options):
        page = new_page(**options)
        page.clock.install()
        page.add_init_script(WATCH_STRIP + script)
        page.goto(url or host.url, wait_until="domcontentloaded")
        return page

    return open_page


def wait_until(page, condition):
    while not condition():
        page.wait_for_timeout(20)


def pass_time_until(page, condition):
    """Lets ten minutes pass at most."""
    for _ in range(300):
        if condition():
            return
        page.clock.run_for(2000)
    pytest.fail("it is still waiting")


def state(page):
    return page.get_attribute("#loader", "data-state")


def saw_no_failure(page):
    return {state(page), *page.evaluate("states")} <= {"loading", "done", "saved"}


def settles_as(page):
    """Lets time pass until the background work has ended, and tells whether it plays offline."""
    page.evaluate("void wetteBoot.settled.then((result) => (window.result = result))")
    pass_time_until(page, lambda: page.evaluate("'result' in window"))
    return page.evaluate("result")


def test_files_that_are_never_answered_offer_retry_which_fetches_them_anew(visit, host):
    for silent in (["/runtime-", "/boot-", "/page-"], ["/xz-", "/styles-"]):
        host.silent, host.ignored = silent, []
        page = visit()
        page.fill("#name-0", "Zoé")
        wait_until(page, lambda: len(host.ignored) == len(host.silent))
        if "/xz-" not in silent:
            page.evaluate(FILES_ARE_HERE)
        # The first try and the automatic second one.
        for _ in range(3):
            page.clock.run_for(31_000)
        loader_says(page, "The download stopped")
        host.silent = []
        page.get_by_role("button", name="Retry").click()
        assert wait_until_ready(page).input_value("#name-0") == "Zoé"
        page.context.close()


def test_a_download_that_stops_half_way_offers_retry(visit, host):
    host.held = ["/game-"]
    page = visit()
    page.evaluate("wetteBoot.runtime.wasm.then(() => {})")
    pass_time_until(page, lambda: state(page) == "offline")
    host.held, host.silent = [], ["sw.js"]  # Retry first asks the host for its newest release.
    page.get_by_role("button", name="Retry").click()
    wait_until(page, lambda: host.ignored)
    page.clock.run_for(31_000)
    assert screen(wait_until_ready(page)) == "setup"


def test_a_script_that_arrives_after_its_deadline_starts_the_game_with_no_tap(visit, host):
    host.silent = ["/page-"]
    page = visit()
    page.evaluate(FILES_ARE_HERE)
    pass_time_until(page, lambda: state(page) == "offline")
    host.released.set()
    assert state(wait_until_ready(page)) == "done"


class Trickling(WatchedHandler):
    """Sends a tenth of the script each time that the host's next event in `pieces` is set."""

    def send_body(self, body):
        if "/runtime-" not in self.path:
            return super().send_body(body)
        for number, piece in enumerate(self.server.pieces):
            piece.wait()
            self.wfile.write(body[len(body) * number // 10 : len(body) * (number + 1) // 10])
        return None


def test_a_script_that_trickles_in_for_minutes_is_not_given_up(visit, site):
    count_reads = """window.reads = 0;
      const { read } = ReadableStreamDefaultReader.prototype;
      ReadableStreamDefaultReader.prototype.read = function () {
        return read.call(this).finally(() => reads++);
      };"""
    with Host(site, Trickling) as host:
        host.pieces = [threading.Event() for _ in range(10)]
        page = visit(count_reads, host.url)
        page.evaluate(FILES_ARE_HERE)
        with page.expect_response(
            lambda response: (
                "/runtime-" in response.url and response.request.resource_type == "fetch"
            )
        ):
            page.clock.run_for(35_000)
        for piece in host.pieces[:-1]:
            before = page.evaluate("reads")
            piece.set()
            page.wait_for_function("(before) => reads > before", arg=before)
            page.clock.run_for(25_000)
        host.pieces[-1].set()
        assert saw_no_failure(wait_until_ready(page))


def test_time_in_which_the_device_slept_does_not_count(visit, host):
    host.silent = ["/page-"]
    page = visit()
    page.evaluate(FILES_ARE_HERE)
    for _ in range(3):
        page.clock.fast_forward("01:00:00")
    assert len(host.ignored) == 1
    host.released.set()
    assert saw_no_failure(wait_until_ready(page))


def test_the_game_does_not_wait_for_the_rules_the_rescue_script_or_the_font(visit, host):
    host.silent = ["/rules-", "/rescue-", "/font-"]
    page = visit()
    tap(page, "rules")
    expect(wait_until_ready(page).locator("dialog[open]")).to_be_visible()
    assert len(host.ignored) == 3 and saw_no_failure(page)


def test_a_silent_cache_gives_way_to_the_host(visit):
    page = visit(f"caches.match = caches.open = {NEVER};")
    page.clock.run_for(10_000)
    assert saw_no_failure(wait_until_ready(page))
    assert settles_as(page) is False


def test_a_python_that_never_starts_offers_a_reload(visit):
    hang_once = """if (!sessionStorage.hung) {
      sessionStorage.hung = true;
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (code, imports) =>
        imports?.env ? new Promise(() => (window.isStalled = true)) : instantiate(code, imports);
    }"""
    page = visit(hang_once)
    page.evaluate(FILES_ARE_HERE)
    page.wait_for_function("window.isStalled")
    page.clock.run_for(61_000)
    loader_says(page, "taking too long to start")
    page.get_by_role("button", name="Retry").click()
    assert screen(wait_until_ready(page)) == "setup"


@pytest.mark.parametrize(
    "registration",
    [
        "new Promise(() => {})",
        "{ installing: new EventTarget() }",
        f"{{ active: {{ postMessage() {{}} }}, update: {NEVER} }}",
    ],
    ids=["registering", "installing", "filling"],
)
def test_a_silent_service_worker_is_asked_again_and_then_left_for_the_next_visit(
    visit, registration
):
    script = f"tries = 0; navigator.serviceWorker.register = async () => (tries++, {registration});"
    page = visit(script, service_workers="allow")
    page.wait_for_function("tries")
    assert settles_as(page) is False
    assert (page.evaluate("tries"), state(page)) == (8, "done")


def test_a_silent_snapshot_worker_is_ended(visit):
    silent_worker = """window.Worker = class {
      postMessage() { window.worker = "asked"; }
      terminate() { window.worker = "ended"; }
    };"""
    page = visit(silent_worker, service_workers="allow")
    page.wait_for_function("window.worker")
    assert settles_as(page) is True
    assert page.evaluate("worker") == "ended"


def test_the_service_worker_gets_past_a_stalled_file_and_silent_old_caches(new_page, host, site):
    script = f"{HURRY} caches.keys = {NEVER};".encode() + site["sw.js"]
    host.site, host.held = site | {"sw.js": script}, ["licences"]
    page = new_page(service_workers="allow")
    page.goto(host.url)
    wait_until(page, lambda: host.requests.count(f"{BASE}licences.txt") > 1)
    host.held = []
    assert wait_until_settled(page)

    # With the document evicted and the host silent, the browser shows its error page.
    in_cache(page, "await cache.delete('./')")
    host.silent = [BASE]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with pytest.raises(Error, match="ERR_FAILED"):
        page.goto(f"{host.url}?again")


def test_the_service_worker_answers_from_the_host_if_its_cache_is_silent(open_game):
    page = open_game(service_workers="allow")
    assert wait_until_settled(page)
    (worker,) = page.context.service_workers
    # Only the last ten seconds of each wait are skipped, so that the host has time to answer.
    worker.evaluate(f"""() => {{
      caches.match = {NEVER};
      const real = setTimeout;
      setTimeout = (count, ms, left, ...rest) => real(count, left < 10 ? 0 : ms, left, ...rest);
    }}""")
    page.reload()
    assert screen(wait_until_ready(page)) == "setup"


def test_a_waiting_release_that_never_answers_or_takes_over_leaves_the_old_one_playing(visit):
    page = visit(service_workers="allow")
    assert wait_until_settled(page)
    page.add_init_script("""
      const stall = () => new Promise(() => (window.isStalled = true));
      const waiting = (postMessage) =>
        async () => ({ scope: location.href, waiting: { postMessage } });
      navigator.serviceWorker.getRegistration = [
        stall,
        waiting(stall),
        waiting((_, [port]) => (port.postMessage(true), stall())),
      ][sessionStorage.silence];""")
    for silence in range(3):
        page.evaluate("(number) => (sessionStorage.silence = number)", silence)
        page.reload()
        page.wait_for_function("window.isStalled")
        page.evaluate(FILES_ARE_HERE)
        page.clock.run_for(6000)
        assert saw_no_failure(wait_until_ready(page))


class Folders(WatchedHandler):
    def do_GET(self):
        if self.path.endswith("/"):
            self.path += "index.html"
        super().do_GET()


def test_another_projects_service_worker_above_the_site_is_left_alone(new_page, site):
    blog = {"index.html": b"<!doctype html>A blog", "sw.js": b"// The first version"}
    folder = {f"wette/{name}": content for name, content in site.items()}
    with Host(blog | folder, Folders) as host:
        page = new_page(service_workers="allow")
        page.goto(host.url)
        page.evaluate("navigator.serviceWorker.register('sw.js')")
        page.evaluate("navigator.serviceWorker.ready")
        page.reload()
        host.site["sw.js"] = b"// The second version"
        page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        }""")
        page.add_init_script("""window.asked = [];
          const { postMessage } = ServiceWorker.prototype;
          ServiceWorker.prototype.postMessage = function (...message) {
            asked.push(this.scriptURL);
            postMessage.apply(this, message);
          };""")
        page.goto(f"{host.url}wette/")
        assert wait_until_settled(page)
        assert set(page.evaluate("asked")) == {f"{host.url}wette/sw.js"}
        expect(page.locator("#rules-en")).to_be_attached()
        assert restores(page)


def test_a_start_that_waits_for_another_tabs_transaction_goes_on_loading(open_game, host):
    other = open_game(service_workers="allow")
    assert wait_until_settled(other)
    other.evaluate("""new Promise((resolve) => {
      indexedDB.open("wette-copies").onsuccess = ({ target }) => {
        const store = target.result.transaction("copies", "readwrite").objectStore("copies");
        const hold = () => window.isReleased || (store.get("").onsuccess = hold);
        hold();
        resolve();
      };
    })""")
    page = other.context.new_page()
    page.add_init_script(WATCH_STRIP)
    page.goto(host.url)
    page.wait_for_function("window.isPythonDone")
    other.evaluate("window.isReleased = true")
    assert saw_no_failure(wait_until_ready(page))
    assert page.evaluate("wetteBoot.restored") and in_cache(page, "return find('/snapshot')")
