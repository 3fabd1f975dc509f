"""What the benchmarks share: the sites to measure, and browsers to open them in."""

from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.bench.stock import stock_site
from tests.browser.harness import Host, chromium_options, wait_until_ready, wait_until_settled
from wette.site.load import load_site

PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB"}

# Records when the app is ready (`readyAt`), and when its first heading is painted (`paintedAt`).
STOPWATCH = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
requestAnimationFrame(function look() {
  if (document.querySelector("#app h1")) setTimeout(() => (window.paintedAt = performance.now()));
  else if (document.readyState === "loading" || window.wetteBoot) requestAnimationFrame(look);
});
"""


class Lab:
    """The state of one run. `other` is another build's files, to measure beside this build."""

    def __init__(self, playwright, quick, other=None):
        self.playwright, self.quick = playwright, quick
        self.repeats = 1 if quick else 3
        self.site, self.stock = load_site(), stock_site()
        self.builds = {"game": self.site} | ({"other": other} if other else {})

    def in_turn(self, turn):
        """Returns the builds' names, in an order that changes with each `turn`.

        Whatever ran just before affects a measurement, so no build always comes first.
        """
        return list(self.builds)[:: -1 if turn % 2 else 1]

    @contextmanager
    def browser(self, profile):
        """Starts a browser with its profile in this folder, and yields its only tab."""
        options = chromium_options(self.playwright) | PHONE
        with self.playwright.chromium.launch_persistent_context(profile, **options) as context:
            context.add_init_script(STOPWATCH)
            page = context.pages[0]
            page.wait_for_timeout(1000)  # Keeps the browser's own start-up out of the figures.
            yield page

    @contextmanager
    def game(self, storage=None):
        """Yields the game on a return visit, with these localStorage keys and no work pending."""
        with (
            Host(self.site) as host,
            TemporaryDirectory() as profile,
            self.browser(profile) as page,
        ):
            page.goto(host.url)
            wait_until_settled(page)
            store(page, storage or {})
            page.reload()
            wait_until_settled(page)
            yield page


def store(page, storage):
    page.evaluate("(items) => void Object.assign(localStorage, items)", storage)


def ready_at(page, url):
    """Opens the URL, and returns the milliseconds until `data-ready`, found without polling."""
    page.goto(url, wait_until="commit")
    page.evaluate("""() => window.readyAt ?? new Promise((resolve, reject) => {
      const hook = { subtree: true, attributeFilter: ["data-ready"] };
      new MutationObserver(resolve).observe(document, hook);
      setTimeout(reject, 90_000, "The page did not start");
    }).then(() => {})""")
    return wait_until_ready(page).evaluate("readyAt")


def python(page, code):
    """Runs code in the page's Python, and returns the value of its last line."""
    return page.evaluate(
        """(code) => {
          const globals = wetteBoot.pyodide.toPy({});
          const value = wetteBoot.pyodide.runPython(code, { globals });
          globals.destroy();
          return value;
        }""",
        code,
    )
