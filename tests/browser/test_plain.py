"""The plain app: the checkout itself, on a static server, with stock PyScript and Pyodide."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

import wette
from tests.browser.engines import firefox, webkit
from tests.browser.harness import wait_until_ready
from tests.browser.hurried import PLAY, finish_across_a_reload, hurry_to
from tests.browser.playing import control, put, saved, screen, tap
from tests.browser.screens import extra_screens, other_screens
from tests.browser.tour import go_to, leave, tour
from tests.site.checkout import copy_checkout
from wette.site.node import ROOT
from wette.ui.i18n import LANGUAGES, in_language, tr

# Collects errors in `problems`, and counts the frames in which the set-up help was visible.
WATCH = """
  window.problems = [];
  console.error = (...what) => problems.push(what.join(" "));
  addEventListener("error", (it) => problems.push(it.message ?? it.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  requestAnimationFrame(function look() {
    if (document.getElementById("help")?.offsetHeight) problems.push("The help is visible");
    else if (!("ready" in document.documentElement.dataset)) requestAnimationFrame(look);
  });
"""
# Returns what is wrong with the font, the sprite and the images on the screen that is showing.
UNSTYLED = """async () => {
  await document.fonts.ready;
  await Promise.all([...document.images].map((image) => image.decode()));
  const missing = [...document.querySelectorAll("use")]
    .map((use) => use.getAttribute("href"))
    .filter((id) => !document.querySelector(id));
  const hasFont = [...document.fonts].some(({ status }) => status === "loaded");
  return [...missing, ...(hasFont ? [] : ["font"]), ...(document.images.length ? [] : ["images"])];
}"""


class Handler(SimpleHTTPRequestHandler):
    """`python -m http.server`, with a log. The query `?watch` adds WATCH to index.html."""

    def do_GET(self):
        if not self.path.endswith("?watch"):
            return super().do_GET()
        html = Path(self.translate_path(self.path), "index.html").read_text("utf-8")
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(html.replace("<head>", f"<head><script>{WATCH}</script>").encode())

    def log_request(self, code, size=None):
        self.server.log.append((self.path, int(code)))

    def log_error(self, *details):
        pass


@contextmanager
def serving(folder):
    """Serves the folder under a sub-path. Yields the server, which has `url` and `log`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder.parent)) as server:
        server.url, server.log = f"http://127.0.0.1:{server.server_port}/{folder.name}/", []
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def make_plain(folder):
    """Runs `make plain` with the tests' own Python environment."""
    programs = f"BIN={Path(sys.executable).parent}"
    subprocess.run(["make", "plain", "-o", ".venv/has-build", programs], cwd=folder, check=True)


def fresh_checkout(folder):
    """Returns a checkout with the npm packages, and without all that only an export needs."""
    copy_checkout(folder, with_packages=False)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.rmtree(folder / "static" / "boot")
    return folder


@pytest.fixture(scope="module")
def checkout(site, tmp_path_factory):
    """A checkout after `make plain`. Building `site` has fetched the npm packages."""
    folder = fresh_checkout(tmp_path_factory.mktemp("plain") / "wette")
    subprocess.run("git init --quiet && git add .", shell=True, cwd=folder, check=True)
    make_plain(folder)
    status = subprocess.check_output(["git", "status", "--porcelain"], cwd=folder, text=True)
    assert {line[:2] for line in status.splitlines()} == {"A "}
    return folder


@pytest.fixture
def server(checkout):
    """Serves the checkout, and fails the test if any request went wrong or left its folder."""
    with serving(checkout) as server:
        yield server
    assert server.log
    assert [entry for entry in server.log if entry[1] not in (200, 304)] == []
    assert [path for path, _ in server.log if not path.startswith("/wette/")] == []


@pytest.fixture
def plain(new_page, server):
    """The plain app in Chromium. A console error or a request to another origin fails the test."""
    page, urls = new_page(reduced_motion="reduce"), []
    page.add_init_script(WATCH)
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("request", lambda request: urls.append(request.url))
    page.goto(server.url)
    yield wait_until_ready(page)
    assert page.evaluate("problems") == []
    assert [url for url in urls if not url.startswith((server.url, "data:", "blob:"))] == []


def test_a_whole_game_in_chromium_and_every_language(plain):
    for code in reversed(LANGUAGES):
        tap(plain, "menu")
        plain.select_option('[data-field="language"]', code)
        tap(plain, "back")
        with in_language(code):
            expect(control(plain, "start")).to_have_text(tr("Start the game"))
    tap(plain, "add-seat", "steady")
    hurry_to(plain, "hand")
    assert plain.evaluate(UNSTYLED) == []
    assert plain.evaluate("problems") == []
    finish_across_a_reload(plain, rounds=2)
    assert len(saved(plain).settled) == 10
    go_to(plain, "history")
    plain.wait_for_selector('[data-action="game"]')


def test_every_page_opens(plain):
    for screens in (tour(plain), extra_screens(plain), other_screens(plain)):
        for name in screens:
            assert screen(plain) != "crash", name
    leave(plain)
    put(plain, None)
    names = plain.eval_on_selector_all(
        '#app [data-action="page"]', "all => all.map((one) => one.dataset.value)"
    )
    assert names
    for name in names:
        tap(plain, "page", name)
        assert screen(plain) not in ("setup", "crash"), name
        tap(plain, "back")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_game_in(engine, server):
    with engine() as driver:
        driver.set_script_timeout(120)

        def value(expression, *arguments):
            return driver.execute_script(f"return {expression}", *arguments)

        driver.get(f"{server.url}?watch")
        WebDriverWait(driver, 120).until(
            lambda _: driver.find_elements("css selector", "[data-ready]")
        )
        value(f"({PLAY})(arguments[0])", {"screen": "hand"})
        assert value(f"({UNSTYLED})()") == []
        value(f"({PLAY})(arguments[0])", {"screen": "final"})
        assert len(wette.loads(value("localStorage['wette:game']")).settled) == 10
        assert value("problems") == []
        urls = value("performance.getEntriesByType('resource').map(({ name }) => name)")
        assert [url for url in urls if not url.startswith((server.url, "data:", "blob:"))] == []


def test_a_change_to_the_python_shows_after_packing_and_a_reload(site, new_page, tmp_path):
    folder = fresh_checkout(tmp_path / "wette")
    make_plain(folder)
    # The older a file is, the longer a browser uses its cached copy without asking.
    os.utime(folder / "build" / "game.zip", (time.time() - 86_400,) * 2)
    with serving(folder) as server:
        page = new_page()
        page.goto(server.url)
        wait_until_ready(page)
        with (folder / "wette" / "browser" / "main.py").open("a", encoding="utf-8") as file:
            print("document.title = 'Changed'", file=file)
        make_plain(folder)
        page.reload()
        assert wait_until_ready(page).title() == "Changed"


@pytest.mark.parametrize("missing", [("build", "node_modules"), ("build",), ("node_modules",)])
def test_a_checkout_that_is_not_set_up_says_what_to_do(checkout, new_page, tmp_path, missing):
    folder = tmp_path / "wette"
    shutil.copytree(checkout, folder, symlinks=True, ignore=shutil.ignore_patterns(*missing))
    with serving(folder) as server:
        page = new_page()
        page.goto(server.url)
        expect_help(page)
        page.context.close()
    page.errors.clear()  # PyScript reports the file that it cannot find.


def test_a_checkout_that_is_opened_from_disk_says_what_to_do(checkout, new_page):
    page = new_page()
    page.goto((checkout / "index.html").as_uri())
    expect_help(page)


def expect_help(page):
    for words in ("make play", "make plain", "to “GitHub Actions”"):
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
