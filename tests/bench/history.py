"""What storage costs: reading the second copy at a start, and a long history against a short."""

from collections import defaultdict
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.figures import Figure, spread
from tests.bench.lab import ready_at
from tests.browser.harness import Host, wait_until_settled
from tests.browser.playing import tap
from tests.browser.tour import choose_file, go_to
from tests.engine.playing import finished_game, table_of
from tests.formats.samples import dumps_backup
from tests.tables import new_game, played, stored

WATCH = """() => {
  window.opened = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    requestAnimationFrame(function look() {
      if (!document.querySelector(".list-row")) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - timeStamp));
    });
  }, { once: true, capture: true }));
}"""


def measure(lab):
    starts, openings = defaultdict(list), defaultdict(list)
    with Host(lab.site) as host, TemporaryDirectory() as folder:
        for count in (0, 200, 2000):
            with lab.browser(f"{folder}/{count}") as page:
                page.goto(host.url)
                wait_until_settled(page)
                if count:
                    restore(page, count)
        for count in (0, 200, 2000) * lab.repeats**2:
            with lab.browser(f"{folder}/{count}") as page:
                starts[count].append(ready_at(page, host.url))
                if count:
                    openings[count].append(open_history(page))
    start = "Return visit with 2,000 games, against none"
    yield compared(start, starts[2000], starts[0], 1.1, "no slower, to within 10%")
    opening = "Opening the history with 2,000 games, against 200"
    yield compared(opening, openings[2000], openings[200], 3, "at most 3 times")
    yield second_copy(lab)


def second_copy(lab):
    starts = defaultdict(list)
    with lab.game(stored(played(new_game(), 5))) as page:
        page.add_init_script("if (location.search) delete globalThis.indexedDB")
        url = page.url
        for query in ("", "?without") * 2 * lab.repeats**2:
            starts[query].append(ready_at(page, url + query))
    start = "Return visit that reads the second copy, against one without IndexedDB"
    return compared(start, starts[""], starts["?without"], 1.05, "no slower, to within 5%")


def restore(page, count):
    chance = Random(1)
    games = [finished_game(table_of(2 + number % 4), chance) for number in range(count)]
    page.set_default_timeout(300_000)
    go_to(page, "open")
    choose_file(page, dumps_backup(games, [], {}))
    tap(page, "restore")
    page.locator("#app").get_by_text(f"New here: {count} games").wait_for()


def open_history(page):
    wait_until_settled(page)
    tap(page, "menu")
    page.evaluate(WATCH)
    tap(page, "page", "history")
    return page.evaluate("opened")


def compared(measure, many, few, most, target):
    ratio = median(many) / median(few)
    result = f"{ratio:.2f} times as long: {spread(many)} against {spread(few)}"
    return Figure(measure, result, target, ratio <= most)
