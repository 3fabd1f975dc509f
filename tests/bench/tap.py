"""From a tap to its painted answer, beside a page that only swaps the same HTML."""

import random
import re
from statistics import median

from tests.bench.figures import Figure, p95
from tests.bench.lab import slow_down
from tests.browser.harness import Host
from tests.browser.playing import screen, step
from tests.tables import NAMES, new_game, played, stored

TWO_FRAMES = 2000 / 60

# A message posted from an animation frame arrives once that frame has been drawn.
RECORD = """() => {
  window.taps = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => taps.push({
      time: performance.now() - timeStamp,
      hooks: { ...document.body.dataset },
      html: document.getElementById("app").innerHTML,
    });
    port2.postMessage(0);
  }), { capture: true });
}"""
SWAP = """(frames) => addEventListener("click", () => {
  const { hooks, html } = frames.shift();
  Object.assign(document.body.dataset, hooks);
  document.getElementById("app").innerHTML = html;
})"""


def at_full_speed(lab):
    ours, theirs = compare(lab, 1)
    most = max(3 * p95(theirs), TWO_FRAMES)
    target = "at most 3 times, or two frames"
    yield Figure("Tap to painted answer", told(ours, theirs), target, p95(ours) <= most)


def slowed(lab):
    yield Figure("The same, CPU slowed 4 times", told(*compare(lab, 4)))


def told(ours, theirs):
    return (
        f"{p95(ours) / p95(theirs):.1f} times: {p95(ours):.0f} ms against {p95(theirs):.0f} ms "
        f"(medians {median(ours):.0f} and {median(theirs):.0f} ms, {len(ours)} taps)"
    )


def compare(lab, slowdown):
    with lab.game(stored(played(new_game(NAMES), 7 if lab.quick else 0))) as page:
        slow_down(page, slowdown)
        page.evaluate(RECORD)
        chance = random.Random(1)
        while screen(page) != "final":
            step(page, chance)
        page.wait_for_timeout(500)
        taps = page.evaluate("taps")
        return [tap["time"] for tap in taps], swapped(page, lab.site, taps)


def swapped(page, site, frames):
    """The same styles and art, with no script of the game's."""
    scripts = rb"<script.*?</script>|<meta http-equiv.*?>"
    bare = re.sub(scripts, b"", site["index.html"], flags=re.S)
    with Host(site | {"index.html": bare}) as host:
        page.goto(host.url)
        page.evaluate(RECORD)
        page.evaluate(SWAP, frames)
        for count in range(len(frames)):
            page.mouse.click(1, 1)
            page.wait_for_function("(count) => taps.length > count", arg=count)
            page.wait_for_timeout(50)
        return page.evaluate("taps.map((tap) => tap.time)")
