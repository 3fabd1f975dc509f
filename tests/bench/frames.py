"""Frames dropped during the animations, with the CPU slowed 4 times."""

from collections import defaultdict

from tests.bench.figures import Figure
from tests.bench.lab import slow_down
from tests.browser.hurried import hurry_to
from tests.browser.playing import tap
from tests.tables import NAMES, new_game, played, stored

FRAME = 1000 / 60

# The time from each frame to the next, from a tap's answer to the end of what it set moving.
WATCH = """() => {
  window.gaps = new Promise((resolve) => addEventListener("click", async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const times = [await frame()];
    const ends = document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime);
    const until = times[0] + Math.min(Math.max(...ends), 5000);
    while (times.at(-1) < until) times.push(await frame());
    resolve(times.slice(1).map((time, i) => time - times[i]));
  }, { once: true }));
}"""


def measure(lab):
    rounds = 1 if lab.quick else 3
    gaps = defaultdict(list)
    with lab.game(stored(played(new_game(NAMES), 10 - rounds))) as page:

        def watch(animation, action):
            page.evaluate(WATCH)
            tap(page, action)
            gaps[animation] += page.evaluate("gaps")

        slow_down(page, 4)
        for _ in range(rounds):
            watch("the dice tumble", "throw")
            if page.get_attribute("body", "data-screen") != "steer":
                hurry_to(page, "steer")
            watch("the cards are revealed", "stand")
        watch("the winner is cheered", "finish")
    for animation, found in gaps.items():
        due = sum(max(1, round(gap / FRAME)) for gap in found)
        result = f"{due - len(found)} of {due} ({1 - len(found) / due:.1%})"
        yield Figure(f"Frames dropped as {animation}", result)
