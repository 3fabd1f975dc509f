"""How long the expert takes to decide in the page, and whether the page stays alive meanwhile."""

import json
from itertools import pairwise
from statistics import median

from tests.bench.figures import Figure, p95
from tests.bench.lab import python
from tests.bench.start import visits
from tests.browser.hurried import hurry_to
from tests.tables import NAMES, new_game, played, stored

TIME_DECISIONS = """
import time
from wette.browser import tasks

async def timed(work, in_slices=tasks.in_slices):
    start = time.perf_counter()
    result = await in_slices(work)
    tasks.decisions.append((start, time.perf_counter()))
    return result

tasks.in_slices, tasks.decisions = timed, []
"""
# A timer that is due all the time runs between any two tasks, so its gaps are the blocks.
TIME_BLOCKS = """() => {
  window.beats = [];
  setInterval(() => beats.push(performance.now()));
}"""
DECISIONS = """
import js, json, time
from wette.browser import tasks

offset = js.performance.now() - 1000 * time.perf_counter()
json.dumps([[1000 * moment + offset for moment in span] for span in tasks.decisions])
"""
TABLES = [(2, {}), (2, {"sets": 2}), (5, {})]


def measure(lab):
    times, blocks = [], []
    for count, rules in TABLES:
        game = new_game(NAMES[:count], ["expert"] * count, **rules)
        with lab.game(stored(played(game, 7 if lab.quick else 0))) as page:
            python(page, TIME_DECISIONS)
            page.evaluate(TIME_BLOCKS)
            hurry_to(page)
            beats = page.evaluate("beats")
            for start, end in json.loads(python(page, DECISIONS)):
                times.append(end - start)
                # Drawing the frames before and after is a tap's cost, so only the overlap counts.
                gaps = pairwise(beats)
                blocks.append(max(min(after, end) - max(before, start) for before, after in gaps))
    share = p95(times) / median(visits(lab)["stock", "return"].ready)
    result = (
        f"{share:.1%} of the stock page's return visit: {p95(times):.0f} ms "
        f"(median {median(times):.0f} ms, {len(times)} decisions)"
    )
    yield Figure("The expert decides", result, "at most 20%", share <= 0.2)
    yield Figure("Longest block while it thinks", f"{max(blocks):.0f} ms")
