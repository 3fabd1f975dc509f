"""Frames dropped in a throw and a reveal with the CPU slowed 4 times, beside the released build."""

from collections import defaultdict

from tests.bench.figures import Figure
from tests.bench.race import aim, both_builds, slow_down, taps_of_a_round, touch

FRAME = 1000 / 60
WATCHED = {"throw": "a throw", "stand": "a reveal"}

# The time from each frame to the next, from a tap's answer to the end of what it set moving.
WATCH = """() => {
  window.gaps = new Promise((resolve) => addEventListener("click", async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const times = [await frame()];
    const ends = document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime);
    const until = times[0] + Math.max(0, ...ends.filter(Number.isFinite));
    while (times.at(-1) < until) times.push(await frame());
    resolve(times.slice(1).map((time, i) => time - times[i]));
  }, { capture: true, once: true }));
}"""


def measure(lab):
    gaps = defaultdict(list), defaultdict(list)
    with both_builds(lab) as pages:
        for _ in range(1 if lab.quick else 3):
            for page, found in zip(pages, gaps, strict=True):
                for action in taps_of_a_round(page):
                    if action in WATCHED:
                        found[action] += watched(page, action)
                    else:
                        page.touchscreen.tap(*aim(page, action))
    for action, name in WATCHED.items():
        (ours, our_due), (theirs, their_due) = (dropped(found[action]) for found in gaps)
        result = f"{ours} of {our_due}, against {theirs} of {their_due}"
        yield Figure(f"Frames dropped in {name}", result, "half as many", 2 * ours <= theirs)


def watched(page, action):
    place = aim(page, action)
    page.evaluate(WATCH)
    slow_down(page, 4)
    touch(page, place)
    gaps = page.evaluate("gaps")
    slow_down(page, 1)
    return gaps


def dropped(gaps):
    """How many frames were dropped, and how many were due."""
    due = sum(max(1, round(gap / FRAME)) for gap in gaps)
    return due - len(gaps), due
