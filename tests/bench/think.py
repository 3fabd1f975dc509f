"""How long the expert takes to decide in the page, and how long it blocks input meanwhile."""

import json
from dataclasses import replace
from itertools import pairwise
from statistics import median

import wette
from tests.bench.figures import Figure, p95, spread
from tests.bench.lab import python, ready_at, store
from tests.bench.start import visits
from tests.browser.hurried import hurry_to
from tests.browser.playing import put
from tests.tables import NAMES, new_game, played, stored
from wette.engine.view import Phase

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
# Resolves to the time at which the stored game has this many moves.
MOVES_AT = """(count) => new Promise((resolve) => {
  const timer = setInterval(() => {
    if (JSON.parse(localStorage["wette:game"]).moves.length < count) return;
    clearInterval(timer);
    resolve(performance.now());
  }, 10);
})"""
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
    yield turn_after_reload(lab)


def turn_after_reload(lab):
    """Times the bets of four experts in round 18 of 20, in the running app and after a reload."""
    cards = wette.load_deck("standard").cards + wette.load_deck("hard").cards
    deck = tuple(replace(card, id=f"card{number}") for number, card in enumerate(cards))
    before = played(new_game(NAMES, ["expert"] * 4, deck, first=4), 16, Phase.BET)
    now, running, reloaded = played(before, 17, Phase.BET), [], []
    with lab.game(stored(before)) as page:
        page.evaluate(MOVES_AT, len(before.moves) + 4)
        memory = {"wette:memory": page.evaluate("localStorage['wette:memory']")}
        for _ in range(lab.repeats):
            store(page, stored(now) | memory)
            start = ready_at(page, page.url)
            reloaded.append(page.evaluate(MOVES_AT, len(now.moves) + 4) - start)
            store(page, stored(before) | memory)
            ready_at(page, page.url)
            start = page.evaluate(MOVES_AT, len(before.moves) + 4)
            put(page, now)
            running.append(page.evaluate(MOVES_AT, len(now.moves) + 4) - start)
    ratio = median(reloaded) / median(running)
    result = f"{ratio:.2f} times as long: {spread(reloaded)} against {spread(running)}"
    return Figure(
        "A turn after a reload, against one without", result, "at most 3 times", ratio <= 3
    )
