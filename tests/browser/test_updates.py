"""A new release arrives. Both releases are real builds."""

import re
import subprocess
import sys

import pytest

from tests.apart import turns
from tests.browser.harness import (
    BASE,
    retry_until_ready,
    wait_until_ready,
    wait_until_settled,
)
from tests.browser.hurried import hurry_to
from tests.browser.playing import saved_moves, screen, tap
from tests.site.checkout import copy_checkout
from wette.formats.turns import turn_fragment
from wette.site.files import read_folder

FOREIGN = ["another-project", "wette:/another/copy/:1234", f"wette:{BASE}below/:1234"]
CHECK_FOR_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
}"""


@pytest.fixture(scope="module")
def newer(site, tmp_path_factory):
    """Differs in its Python, its scripts and its styles, each with a mark that a test can read."""
    root = copy_checkout(tmp_path_factory.mktemp("newer"), with_packages=True)
    for name, addition in {
        "wette/__init__.py": "NEWER = True",
        "wette/formats/fragments.py": "_DECODERS['turn'] *= 2",  # It reads turns of version 2.
        "static/dom/bridge.js": "globalThis.newer = true;",
        "static/css/base/elements.css": ":root { --newer: 1; }",
    }.items():
        with (root / name).open("a", encoding="utf-8") as file:
            print(addition, file=file)
    subprocess.run([sys.executable, "-m", "wette", "export", "site"], cwd=root, check=True)
    return read_folder(root / "site")


@pytest.fixture
def playing(open_game):
    page = open_game(service_workers="allow")
    assert wait_until_settled(page)
    hurry_to(page, "steer")
    return page


def is_newer(page):
    """Fails if the page runs a mixture."""
    marks = wait_until_ready(page).evaluate("""[
      wetteBoot.pyodide.runPython("hasattr(__import__('wette'), 'NEWER')"),
      "newer" in window,
      getComputedStyle(document.documentElement).getPropertyValue("--newer") !== "",
    ]""")
    (mark,) = set(marks)
    return mark


def moves_on(page):
    """One visit is enough."""
    page.reload(wait_until="commit")
    return is_newer(page)


def cache_of(site):
    release = re.search(rb'"id": "(\w+)"', site["sw.js"])[1].decode()
    return f"wette:{BASE}:{release}"


def test_a_release_in_mid_game_waits_and_then_arrives_whole(playing, host, newer):
    playing.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", FOREIGN)
    host.site, host.sent = newer, []
    assert playing.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not any("pyodide" in path for path, _ in host.sent)
    hurry_to(playing, "steer", rounds=1)
    moves = saved_moves(playing)

    second = playing.context.new_page()
    second.goto(host.url)
    assert not is_newer(second)
    second.close()
    assert not is_newer(playing)

    host.down = True
    assert moves_on(playing)
    assert (screen(playing), saved_moves(playing)) == ("steer", moves)
    assert wait_until_settled(playing)
    assert set(playing.evaluate("caches.keys()")) == {*FOREIGN, cache_of(newer)}
    hurry_to(playing, "result")


def test_a_link_that_needs_the_new_release_fetches_it_although_another_tab_is_open(
    playing, host, newer
):
    moves, tab = saved_moves(playing), playing.context.new_page()
    host.site, host.down = newer, True
    tab.goto(f"{host.url}#{turn_fragment(turns()[0]).replace('=1.', '=2.')}")
    assert not is_newer(tab)
    tab.get_by_text("while you are offline").wait_for()
    host.down = False
    with playing.expect_navigation(timeout=90_000), tab.expect_navigation(timeout=90_000):
        tap(tab, "fetch-update")
    assert is_newer(tab) and screen(tab) == "greeting"
    assert is_newer(playing) and saved_moves(playing) == moves


def test_an_update_that_breaks_off_leaves_the_old_release_whole(playing, host, newer):
    host.site, host.broken = newer, ["/game-"]
    assert playing.evaluate(CHECK_FOR_UPDATE) == "redundant"
    # A host in the middle of publishing: the new worker, but not yet its page.
    host.site, host.broken = newer | {"index.html": b"<!doctype html>The old page"}, []
    playing.context.new_cdp_session(playing).send("Network.clearBrowserCache")
    playing.evaluate("(name) => caches.delete(name)", cache_of(newer))
    assert playing.evaluate(CHECK_FOR_UPDATE) == "redundant"

    host.down = True
    playing.reload()
    assert not is_newer(playing)
    assert screen(playing) == "steer"

    assert wait_until_settled(playing)
    host.site, host.down = newer, False
    assert playing.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert moves_on(playing)


def test_a_file_evicted_after_its_release_is_gone_leads_to_the_new_one(playing, host, site, newer):
    (name,) = (name for name in site if name.startswith("app/game-"))
    evict = "async ([cache, name]) => (await caches.open(cache)).delete(name)"
    assert playing.evaluate(evict, [cache_of(site), name])
    playing.context.new_cdp_session(playing).send("Network.clearBrowserCache")
    moves, host.site = saved_moves(playing), newer
    playing.reload(wait_until="commit")
    retry_until_ready(playing)
    assert is_newer(playing)
    assert saved_moves(playing) == moves
