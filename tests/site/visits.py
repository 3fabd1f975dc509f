"""Helpers for the tests of loading, offline play and updates."""

from tests.browser.harness import wait_until_settled


def go_offline(page, host):
    """Switches the host off and clears the HTTP cache, so that only the offline cache is left."""
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def in_cache(page, body):
    """Runs JavaScript in which `cache` is the offline cache, and `find(part)` finds a URL in it."""
    return page.evaluate(f"""async () => {{
      const cache = await caches.open((await caches.keys())[0]);
      const addresses = (await cache.keys()).map(({{ url }}) => url);
      const find = (part) => addresses.find((url) => url.includes(part));
      {body}
    }}""")


def restores(page):
    """Reloads, and tells whether Python came from the snapshot."""
    page.reload()
    assert wait_until_settled(page)
    return page.evaluate("wetteBoot.restored")
