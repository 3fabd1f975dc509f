"""First and return visits, beside the empty stock page's."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.figures import Figure, spread
from tests.bench.lab import ready_at, store
from tests.bench.line import SlowHost
from tests.browser.harness import BASE, wait_until_settled
from tests.browser.playing import screen
from tests.tables import NAMES, new_game, played, stored
from wette.engine.view import Phase

RETURNS = 2
SAVED = stored(played(new_game(NAMES[:4]), 5, Phase.BET))
# Each step of a start ends at one of the loader's marks.
STEPS = {
    "loader": "page",
    "pyscript": "scripts",
    "instance": "interpreter",
    "pyodide": "Python",
    "ready": "PyScript and the game",
}
MARKS = """() => Object.fromEntries(
  performance.getEntriesByType("mark").map(({ name, startTime }) => [name.slice(6), startTime]))"""


@dataclass
class Visits:
    ready: list = field(default_factory=list)
    painted: list = field(default_factory=list)
    marks: list = field(default_factory=list)
    sent: list = field(default_factory=list)  # on the last of them

    def make(self, page, host):
        host.sent = self.sent = []
        self.ready.append(ready_at(page, host.url))
        if page.evaluate("'wetteBoot' in window"):
            assert wait_until_settled(page)
            self.painted.append(page.wait_for_function("window.paintedAt").json_value())
            self.marks.append(page.evaluate(MARKS))
        host.sent = []

    def steps(self):
        ends = [0, *(median(marks[mark] for marks in self.marks) for mark in STEPS)]
        spans = zip(STEPS.values(), ends, ends[1:], strict=False)
        return ", ".join(f"{step} {end - start:,.0f} ms" for step, start, end in spans)


@cache
def visits(lab):
    """By site and kind. The sites take turns, and each visit is made in a new browser."""
    found = {(site, kind): Visits() for site in ("game", "stock") for kind in ("first", "return")}
    with SlowHost(lab.site) as game, SlowHost(lab.stock) as stock:
        for _ in range(lab.repeats):
            with TemporaryDirectory() as folder:
                for kind in ("first", *["return"] * RETURNS):
                    for site, host in (("game", game), ("stock", stock)):
                        with lab.browser(f"{folder}/{site}") as page:
                            found[site, kind].make(page, host)
                            if (site, kind) == ("game", "first"):
                                leave_a_game(page)
                            assert site == "stock" or screen(page) == "curtain"
                            page.wait_for_timeout(500)  # The browser stores its compiled code.
    return found


def leave_a_game(page):
    """As if another tab had played it, which this one follows and then keeps the paint of."""
    store(page, SAVED)
    page.evaluate("dispatchEvent(new Event('storage'))")
    page.wait_for_function("localStorage['wette:paint']?.includes('curtain')")


def times(lab):
    found = visits(lab)
    for kind, least in (("return", 2.5), ("first", 1.3)):
        ours, theirs = found["game", kind], found["stock", kind]
        ratio = median(theirs.ready) / median(ours.ready)
        result = f"{ratio:.2f} times as fast: {spread(ours.ready)} against {spread(theirs.ready)}"
        yield Figure(f"{kind.title()} visit", result, f"at least {least} times", ratio >= least)
        yield Figure(f"Where a {kind} visit goes", ours.steps())
    yield Figure("Return visit, until the table shows", spread(found["game", "return"].painted))
    typing = found["game", "first"].painted
    share = median(typing) / median(found["stock", "first"].ready)
    result = f"{share:.1%} of the stock page's first visit: {spread(typing)}"
    yield Figure("First visit, until names can be typed", result, "at most 10%", share <= 0.1)


def sizes(lab):
    sent = visits(lab)["game", "first"].sent
    ours = sum(size for _, size in sent)
    theirs = sum(size for _, size in visits(lab)["stock", "first"].sent)
    result = f"{ours / theirs:.1%}: {ours / 1e6:.2f} MB against {theirs / 1e6:.2f} MB"
    yield Figure("All bytes of a first visit", result, "at most 90%", ours <= 0.9 * theirs)
    twice = [path for path, count in Counter(path for path, _ in sent).items() if count > 1]
    yield Figure("Files downloaded twice", ", ".join(twice) or "none", "none", not twice)
    first = sum(size for path, size in sent if path == BASE or path.endswith(".woff2"))
    result = f"{first / 1e3:.1f} kB"
    yield Figure("Bytes until names can be typed", result, "at most 60 kB", first <= 60_000)
    size = len(lab.site["wette.html"])
    yield Figure("`wette.html`", f"{size / 1e6:.2f} MB", "under 10 MB", size < 10e6)
