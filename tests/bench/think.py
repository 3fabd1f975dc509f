"""How long the expert takes to decide in the page, and how long it blocks input meanwhile."""

import json
from itertools import pairwise
from statistics import median

from tests.bench.figures import Figure, p95
from tests.bench.lab import python
from tests.bench.start import visits
from tests.browser.hurried import hurry_to
from tests.tables import NAMES, new_game, played, stored

# Wraps `tasks.in_slices` to record when each decision starts and ends, and its longest step.
TIME_DECISIONS = """
import time
from wette.browser import tasks

def watched(work):
    while True:
        start = time.perf_counter()
        try:
            next(work)
        except StopIteration as done:
            return done.value
        finally:
            tasks.longest_step = max(tasks.longest_step, 1000 * (time.perf_counter() - start))
        yield

async def timed(work, in_slices=tasks.in_slices):
    start = time.perf_counter()
    result = await in_slices(watched(work))
    tasks.decisions.append((start, time.perf_counter()))
    return result

tasks.in_slices, tasks.decisions, tasks.longest_step = timed, [], 0
"""
# A timer that is always due runs between any two tasks, so its gaps show how long each task blocks.
TIME_BLOCKS = """() => {
  window.ticks = [];
  setInterval(() => ticks.push(performance.now()));
}"""
DECISIONS = """
import js, json, time
from wette.browser import tasks

offset = js.performance.now() - 1000 * time.perf_counter()
json.dumps([[1000 * moment + offset for moment in span] for span in tasks.decisions])
"""
TABLES = [(2, {}), (2, {"sets": 2}), (5, {})]


def measure(lab):
    times, blocks, steps = [], [], []
    for count, rules in TABLES:
        game = new_game(NAMES[:count], ["expert"] * count, **rules)
        with lab.game(stored(played(game, 7 if lab.quick else 0))) as page:
            python(page, TIME_DECISIONS)
            page.evaluate(TIME_BLOCKS)
            hurry_to(page)
            steps.append(python(page, "from wette.browser import tasks; tasks.longest_step"))
            ticks = page.evaluate("ticks")
            for start, end in json.loads(python(page, DECISIONS)):
                times.append(end - start)
                # Drawing the frames before and after is a tap's cost, so only the overlap counts.
                gaps = pairwise(ticks)
                blocks.append(max(min(after, end) - max(before, start) for before, after in gaps))
    share = p95(times) / median(visits(lab)["stock", "return"].ready)
    result = (
        f"{share:.1%} of the empty page's return visit: {p95(times):.0f} ms "
        f"(median {median(times):.0f} ms, {len(times)} decisions)"
    )
    yield Figure("The expert decides", result, "at most 20%", share <= 0.2)
    result = f"{max(blocks):.0f} ms; the longest step of thinking is {max(steps):.0f} ms"
    yield Figure("Longest block while it thinks", result)
