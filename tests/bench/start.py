"""The time and the bytes of first and return visits, against the empty page."""

from collections import Counter, defaultdict
from contextlib import ExitStack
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

RETURNS = 3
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
    """The measurements of one site's first visits, or of its return visits."""

    ready: list = field(default_factory=list)
    painted: list = field(default_factory=list)
    marks: list = field(default_factory=list)
    sent: list = field(
        default_factory=list
    )  # The path and size of each response on the last visit.

    def make(self, page, host):
        host.sent = self.sent = []
        self.ready.append(ready_at(page, host.url))
        if page.evaluate("'wetteBoot' in window"):
            assert wait_until_settled(page)
            self.painted.append(page.wait_for_function("window.paintedAt").json_value())
            self.marks.append(page.evaluate(MARKS))
        host.sent = []

    def steps(self):
        """Returns the median duration of each of STEPS, as text."""
        ends = [0, *(median(marks[mark] for marks in self.marks) for mark in STEPS)]
        spans = zip(STEPS.values(), ends, ends[1:], strict=False)
        return ", ".join(f"{step} {end - start:,.0f} ms" for step, start, end in spans)


@cache
def visits(lab):
    """Returns `Visits` by site and kind. The sites take turns, each visit in a new browser."""
    sites = lab.builds | {"stock": lab.stock}
    found = defaultdict(Visits)
    with ExitStack() as stack:
        hosts = {name: stack.enter_context(SlowHost(site)) for name, site in sites.items()}
        for repeat in range(lab.repeats):
            folder = stack.enter_context(TemporaryDirectory())
            kinds = enumerate(("first", *["return"] * RETURNS), repeat)
            turns = [(kind, name) for at, kind in kinds for name in (*lab.in_turn(at), "stock")]
            for kind, name in turns:
                with lab.browser(f"{folder}/{name}") as page:
                    found[name, kind].make(page, hosts[name])
                    if name != "stock" and kind == "first":
                        leave_a_game(page)
                    assert name == "stock" or screen(page) == "curtain"
                    page.wait_for_timeout(500)  # The browser stores its compiled code.
    return found


def leave_a_game(page):
    """Stores a game as another tab would, and waits until this tab has stored its first frame."""
    store(page, SAVED)
    page.evaluate("dispatchEvent(new Event('storage'))")
    page.wait_for_function("localStorage['wette:paint']?.includes('curtain')")


def times(lab):
    found = visits(lab)

    def against(other, kind, measure, least=0, target=""):
        ours, theirs = found["game", kind].ready, found[other, kind].ready
        ratio = median(theirs) / median(ours)
        result = f"{ratio:.2f} times as fast: {spread(ours)} against {spread(theirs)}"
        return Figure(measure, result, target, ratio >= least)

    yield against("stock", "return", "Return visit", 2.5, "at least 2.5 times, toward 4")
    yield against("stock", "first", "First visit", 1.8, "at least 1.8 times, toward 2.2")
    for kind in ("return", "first"):
        if "other" in lab.builds:
            yield against("other", kind, f"{kind.title()} visit, against the other build")
            yield Figure(f"Where its {kind} visit goes", found["other", kind].steps())
        yield Figure(f"Where a {kind} visit goes", found["game", kind].steps())
    yield Figure("Return visit, until the table shows", spread(found["game", "return"].painted))
    typing = found["game", "first"].painted
    share = median(typing) / median(found["stock", "first"].ready)
    result = f"{share:.1%} of the empty page's first visit: {spread(typing)}"
    yield Figure("First visit, until names can be typed", result, "at most 10%", share <= 0.1)


def sizes(lab):
    sent = visits(lab)["game", "first"].sent
    ours = sum(size for _, size in sent)
    theirs = sum(size for _, size in visits(lab)["stock", "first"].sent)
    result = f"{ours / theirs:.1%}: {ours / 1e6:.2f} MB against {theirs / 1e6:.2f} MB"
    yield Figure("All bytes of a first visit", result, "at most 66%", ours <= 0.66 * theirs)
    if "other" in lab.builds:
        other = sum(size for _, size in visits(lab)["other", "first"].sent)
        yield Figure("The same, against the other build", f"{ours:,} against {other:,}")
    plain = sum(len(lab.site[path.removeprefix(BASE) or "index.html"]) for path, _ in sent)
    result = f"{plain / ours:.2f} times as many: {plain / 1e6:.2f} MB"
    yield Figure("The same, from a host that does not compress", result)
    twice = [path for path, count in Counter(path for path, _ in sent).items() if count > 1]
    yield Figure("Files downloaded twice", ", ".join(twice) or "none", "none", not twice)
    first = sum(size for path, size in sent if path == BASE or path.endswith(".woff2"))
    result = f"{first / 1e3:.1f} kB"
    yield Figure("Bytes until names can be typed", result, "at most 60 kB", first <= 60_000)
    size = len(lab.site["wette.html"])
    yield Figure("`wette.html`", f"{size / 1e6:.2f} MB", "under 7 MB", size < 7e6)
