"""From a tap to its painted answer, beside the released build."""

from statistics import median

from tests.bench.figures import Figure, p95
from tests.bench.race import DWELL_MS, aim, both_builds, slow_down, taps_of_a_round, touch

# A message posted from an animation frame arrives once that frame has been drawn.
STOPWATCH = """() => {
  const where = () => `${document.body.dataset.screen} ${document.body.dataset.seat}`;
  const before = where();
  window.answer = new Promise((resolve) => {
    const start = ({ timeStamp }) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve([where() !== before, performance.now() - timeStamp]);
      port2.postMessage(0);
    });
    addEventListener("click", start, { capture: true, once: true });
  });
}"""


def at_full_speed(lab):
    yield from against_the_target(race(lab, rounds=9), "")
    for_two = told(race(lab, rounds=9, seats=2), changing=True)
    yield Figure("A tap that changes the screen, in a game for two", for_two)
    at_once = told(race(lab, rounds=9, dwell=0), changing=True)
    yield Figure("A tap that changes the screen, with the finger lifted at once", at_once)


def slowed(lab):
    return against_the_target(race(lab, rounds=5, slowdown=4), ", CPU slowed 4 times")


def against_the_target(taps, note):
    ours, theirs = times(taps, changing=True)
    met = median(theirs) >= 2 * median(ours)
    yield Figure(f"A tap that changes the screen{note}", told(taps, changing=True), "2 times", met)
    yield Figure(f"Any other tap{note}", told(taps, changing=False))


def race(lab, rounds, seats=5, slowdown=1, dwell=DWELL_MS):
    """The taps of this build, and those of the released one."""
    taps = [], []
    with both_builds(lab, seats) as pages:
        for _ in range(1 if lab.quick else rounds):
            for page, found in zip(pages, taps, strict=True):
                slow_down(page, slowdown)
                found += [timed(page, action, dwell) for action in taps_of_a_round(page)]
                slow_down(page, 1)  # A slowed page burns a core even while it waits.
                aim(page, "throw")
    return taps


def times(taps, changing):
    return ([time for changed, time in found if changed == changing] for found in taps)


def timed(page, action, dwell):
    """Whether the tap changed the screen, and how long it took."""
    place = aim(page, action)
    page.evaluate(STOPWATCH)
    touch(page, place, dwell)
    return page.evaluate("answer")


def told(taps, changing):
    ours, theirs = times(taps, changing)
    return (
        f"{median(theirs) / median(ours):.1f} times as fast: "
        f"{median(ours):.0f} ms against {median(theirs):.0f} ms "
        f"(95th percentiles {p95(ours):.0f} and {p95(theirs):.0f} ms, {len(ours)} taps)"
    )
