"""The offline cache and the snapshot in it."""

import lzma
from collections import Counter

import pytest

from tests.browser.harness import (
    BASE,
    Host,
    WatchedHandler,
    chromium_options,
    loader_says,
    retry_until_ready,
    wait_until_ready,
    wait_until_settled,
)
from tests.browser.hurried import hurry_to
from tests.browser.playing import saved, saved_moves, scores, screen, set_up, tap
from tests.site.visits import go_offline, in_cache, restores
from tests.tables import NAMES

CONTENTS = """return Promise.all(addresses.sort().filter((url) => !url.endsWith("/snapshot")).map(
  async (url) => crypto.subtle.digest("SHA-1", await (await cache.match(url)).arrayBuffer())
    .then((digest) => new Uint8Array(digest).join())));"""


@pytest.fixture
def installed(open_game):
    page = open_game(service_workers="allow")
    assert wait_until_settled(page)
    return page


def test_one_visit_is_enough_for_a_whole_game_offline(open_game, host):
    first = open_game(service_workers="allow")
    first.evaluate("navigator.serviceWorker.ready")
    go_offline(first, host)
    page = first.context.new_page()
    first.close()

    page.goto(host.url + "index.html?from=home-screen")
    set_up(wait_until_ready(page), NAMES[:4])
    tap(page, "add-seat", "steady")
    hurry_to(page)
    game = saved(page)
    assert len(game.settled) == 10
    assert scores(page) == game.scores
    assert page.get_attribute("[data-winner]", "data-winner") == str(game.winner)
    assert page.evaluate("document.fonts.ready.then((all) => [...all][0].status)") == "loaded"


class Forgetful(WatchedHandler):
    def cache_control(self, name):
        return "no-cache"


@pytest.mark.parametrize("handler", [WatchedHandler, Forgetful], ids=["max-age", "no-cache"])
def test_nothing_is_downloaded_twice(playwright, tmp_path, site, handler):
    # A private window's cache is too small to be like a player's.
    options = chromium_options(playwright)
    with (
        Host(site, handler) as host,
        playwright.chromium.launch_persistent_context(tmp_path, **options) as context,
    ):
        (page,) = context.pages
        page.goto(host.url)
        assert wait_until_settled(page)
        loader_says(page, "Ready for offline play")
        assert restores(page)
        assert page.get_attribute("#loader", "data-state") == "done"
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["url"], manifest["errors"]) == (f"{host.url}manifest.webmanifest", [])
    assert set(Counter(path for path, _ in host.sent).values()) == {1}
    assert f"{BASE}wette.html" not in host.requests


def test_restored_starts_throw_different_dice(installed):
    def chance():
        assert restores(installed)
        hurry_to(installed, "result", rounds=3)
        throws = [move for move in saved_moves(installed) if len(move.split()) == 6]
        number = installed.evaluate("wetteBoot.pyodide.runPython('import random; random.random()')")
        installed.evaluate("localStorage.clear()")
        return [throw for throw in throws if throw.startswith("throw")][:3], number

    (throws, number), (other_throws, other_number) = chance(), chance()
    assert throws != other_throws
    assert number != other_number


def test_a_damaged_or_missing_snapshot_gives_a_plain_start_and_is_replaced(installed):
    flip_a_bit = """
      const bytes = new Uint8Array(await (await cache.match("snapshot")).arrayBuffer());
      bytes[bytes.length >> 1] ^= 1;
      await cache.put("snapshot", new Response(bytes));
    """
    for harm in (flip_a_bit, 'await cache.delete("snapshot")'):
        in_cache(installed, harm)
        assert not restores(installed)
        assert restores(installed)


def test_a_device_with_no_room_for_the_snapshot_still_plays_offline(new_page, host, site):
    page = new_page(service_workers="allow")
    cached = (content for name, content in site.items() if name != "wette.html")
    room = sum(len(lzma.decompress(it) if it[1:5] == b"7zXZ" else it) for it in cached) + 3_000_000
    quota = {"origin": f"http://127.0.0.1:{host.port}", "quotaSize": room}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url)
    assert wait_until_settled(page)
    go_offline(page, host)
    assert not restores(page)
    hurry_to(page, "result")


@pytest.mark.parametrize(
    "harm",
    ["bytes.map((byte, at) => byte ^ (at === bytes.length >> 1))", "bytes.slice(0, 200)"],
    ids=["one-bit", "cut-short"],
)
def test_a_damaged_cache_heals_without_a_word(installed, host, harm):
    hurry_to(installed, "steer")
    moves, contents = saved_moves(installed), in_cache(installed, CONTENTS)
    in_cache(
        installed,
        f"""for (const url of addresses) {{
          const response = await cache.match(url);
          const bytes = new Uint8Array(await response.arrayBuffer());
          await cache.put(url, new Response({harm}, response));
        }}""",
    )
    assert not restores(installed)
    assert in_cache(installed, CONTENTS) == contents
    go_offline(installed, host)
    assert restores(installed)
    assert (screen(installed), saved_moves(installed)) == ("steer", moves)


def test_what_is_evicted_while_offline_is_fetched_when_the_network_is_back(installed, host):
    hurry_to(installed, "steer")
    moves = saved_moves(installed)
    in_cache(
        installed,
        """for (const part of ["/boot-", "/game-", "/styles-"]) await cache.delete(find(part));
        await cache.put(find("/pyodide-"), new Response("rubbish"));""",
    )
    go_offline(installed, host)
    installed.reload()
    loader_says(installed, "The download stopped")

    host.down = False
    retry_until_ready(installed)
    assert wait_until_settled(installed)
    go_offline(installed, host)
    assert restores(installed)
    assert (screen(installed), saved_moves(installed)) == ("steer", moves)


def test_a_connection_that_drops_while_the_cache_fills_is_waited_out(new_page, host):
    host.broken = ["licences"]
    page = new_page(service_workers="allow")
    page.goto(host.url)
    wait_until_ready(page)
    while host.requests.count(f"{BASE}licences.txt") < 2:
        page.wait_for_timeout(50)
    assert page.evaluate("navigator.serviceWorker.controller") is None
    host.broken = []
    assert wait_until_settled(page)
