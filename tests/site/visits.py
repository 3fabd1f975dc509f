"""What the tests of loading, caching and updating do to a page and its host."""

from tests.browser.harness import wait_until_settled


def go_offline(page, host):
    """The browser's ordinary cache must not help."""
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def in_cache(page, body):
    """Runs a function's body with `cache`, and `find(part)` to look up an address in it."""
    return page.evaluate(f"""async () => {{
      const cache = await caches.open((await caches.keys())[0]);
      const addresses = (await cache.keys()).map(({{ url }}) => url);
      const find = (part) => addresses.find((url) => url.includes(part));
      {body}
    }}""")


def restores(page):
    """Reloads, and says whether Python came from the snapshot."""
    page.reload()
    assert wait_until_settled(page)
    return page.evaluate("wetteBoot.restored")
