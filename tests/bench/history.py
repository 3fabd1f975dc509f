"""What storage costs: reading the second copy at a start, and a long history against a short."""

from collections import defaultdict
from contextlib import ExitStack
from functools import cache
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.figures import Figure, spread
from tests.bench.lab import ready_at
from tests.browser.harness import Host, wait_until_settled
from tests.browser.playing import at_rest, tap
from tests.browser.tour import choose_file, go_to
from tests.engine.playing import finished_game, table_of
from tests.formats.samples import dumps_backup
from tests.tables import new_game, played, stored

SHORT, LONG = 200, 5000
GAME_ROW = '[data-action="game"]'  # Class names differ between builds.

# Times the next tap, until an element that matches the selector is painted.
WATCH = """(selector) => {
  window.opened = new Promise((resolve, reject) => addEventListener("click", ({ timeStamp }) => {
    requestAnimationFrame(function look() {
      if (performance.now() - timeStamp > 60_000) reject(new Error(`no ${selector} came`));
      else if (!document.querySelector(selector)) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - timeStamp));
    });
  }, { once: true, capture: true }));
}"""
# Multiplies the stored games and their totals, which is far quicker than restoring as many.
MULTIPLY = """(times) => new Promise((resolve) => {
  indexedDB.open("wette-history").onsuccess = ({ target: { result } }) => {
    const change = result.transaction(["games", "notes"], "readwrite");
    const [games, notes] = ["games", "notes"].map((name) => change.objectStore(name));
    games.getAll().onsuccess = ({ target }) => target.result.forEach(({ order, record }, index) => {
      for (let copy = 1; copy < times; copy++) {
        games.put({ order: `1${copy} ${order}`, record }, `${copy} ${index}`);
      }
    });
    notes.get("totals").onsuccess = ({ target }) => {
      const totals = JSON.parse(target.result);
      for (const count of totals.counts) count.push(count.pop() * times);
      notes.put(JSON.stringify(totals), "totals");
    };
    change.oncomplete = () => resolve();
  };
})"""
# Leaves what an earlier release would: totals of an older counting, and no people.
DOWNGRADE = """() => new Promise((resolve) => {
  localStorage.clear();
  indexedDB.open("wette-history").onsuccess = ({ target: { result } }) => {
    const change = result.transaction("notes", "readwrite");
    const notes = change.objectStore("notes");
    notes.get("totals").onsuccess = ({ target }) =>
      notes.put(JSON.stringify({ ...JSON.parse(target.result), counting: 2 }), "totals");
    change.oncomplete = () => resolve();
  };
})"""


def measure(lab):
    starts, lists, players = visit_profiles(lab)
    long, tenth = ("game", LONG), (1.1, "no slower, to within 10%")
    start = "Return visit with 5,000 games, against none"
    yield compared(start, starts[long], starts["game", 0], *tenth)
    thrice = (3, "at most 3 times")
    for name, times in (("the history", lists), ("Players", players)):
        opening = f"Opening {name} with 5,000 games"
        yield compared(f"{opening}, against 200", times[long], times["game", SHORT], *thrice)
        if "other" in lab.builds:
            against = f"{opening}, against the other build"
            yield compared(against, times[long], times["other", LONG], *tenth)
    upgraded = "Opening the history while 5,000 games are recounted"
    yield compared(f"{upgraded}, against afterwards", lists["upgraded", LONG], lists[long], *thrice)
    if "other" in lab.builds:
        against = f"{upgraded}, against the other build"
        yield compared(against, lists["upgraded", LONG], lists["other", LONG], *tenth)
    yield second_copy(lab)


def visit_profiles(lab):
    """Returns the times to start, to open the list and to open Players, by build and games."""
    starts, lists, players = defaultdict(list), defaultdict(list), defaultdict(list)
    profiles = [("game", 0), ("game", SHORT), ("upgraded", LONG)]
    profiles += [(build, LONG) for build in lab.builds]
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        urls = {name: stack.enter_context(Host(site)).url for name, site in lab.builds.items()}
        urls["upgraded"] = urls["game"]
        for build, count in profiles:
            with lab.browser(f"{folder}/{build}-{count}") as page:
                page.goto(urls[build])
                wait_until_settled(page)
                if count:
                    fill_history(page, count)
        for build, count in profiles * (1 if lab.quick else 7):
            with lab.browser(f"{folder}/{build}-{count}") as page:
                if build == "upgraded":
                    page.goto(f"{urls[build]}licences.txt")
                    page.evaluate(DOWNGRADE)
                starts[build, count].append(ready_at(page, urls[build]))
                if count:
                    wait_until_settled(page)
                    tap(page, "menu")
                    lists[build, count].append(time_tap(page, "page", "history", GAME_ROW))
                if count and build != "upgraded":
                    players[build, count].append(time_tap(page, "tab", "players", ".gauge"))
    return starts, lists, players


def second_copy(lab):
    starts = defaultdict(list)
    with lab.game(stored(played(new_game(), 5))) as page:
        page.add_init_script("if (location.search) delete globalThis.indexedDB")
        url = page.url
        for query in ("", "?without") * 2 * lab.repeats**2:
            starts[query].append(ready_at(page, url + query))
    start = "Return visit that reads the second copy, against one without IndexedDB"
    return compared(start, starts[""], starts["?without"], 1.05, "no slower, to within 5%")


@cache
def short_backup():
    chance = Random(1)
    games = [finished_game(table_of(2 + number % 4), chance) for number in range(SHORT)]
    return dumps_backup(games, [], {})


def fill_history(page, count):
    """Restores `SHORT` games, and copies them until there are `count`."""
    page.set_default_timeout(300_000)
    go_to(page, "open")
    choose_file(page, short_backup())
    tap(page, "restore")
    page.locator("#app").get_by_text(f"New here: {SHORT} games").wait_for()
    page.evaluate(MULTIPLY, count // SHORT)
    tap(page, "page", "history")
    tap(page, "tab", "players")
    assert page.inner_text(".heading small").replace(",", "") == f"{count} games"


def time_tap(page, action, value, selector):
    at_rest(page).evaluate(WATCH, selector)
    tap(page, action, value)
    return page.evaluate("opened")


def compared(measure, many, few, most, target):
    ratio = median(many) / median(few)
    result = f"{ratio:.2f} times as long: {spread(many)} against {spread(few)}"
    return Figure(measure, result, target, ratio <= most)
