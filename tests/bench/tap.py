"""The time from a tap to its painted result, against a tap on the empty page."""

from collections import defaultdict
from statistics import median

from tests.bench.figures import Figure, p95
from tests.bench.race import DWELL_MS, aim, side_by_side, slow_down, taps_of_a_round, touch

# The most that a tap which changes the screen may take, in taps on the empty page, by slowdown.
MOST = {1: 3, 4: 5}

# A message that is posted from an animation frame arrives once that frame has been drawn.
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
CHANGING = "A tap that changes the screen"


def at_full_speed(lab):
    taps = race(lab, rounds=9)
    yield from figures(CHANGING, taps, most=MOST[1])
    yield from figures("Any other tap", taps, changing=False)
    yield from figures(f"{CHANGING}, in a game for two", race(lab, rounds=9, seats=2))
    yield from figures(f"{CHANGING}, with the finger lifted at once", race(lab, rounds=9, dwell=0))


def slowed(lab):
    taps = race(lab, rounds=5, slowdown=4)
    yield from figures(f"{CHANGING}, CPU slowed 4 times", taps, most=MOST[4])
    yield from figures("Any other tap, CPU slowed 4 times", taps, changing=False)


def race(lab, rounds, seats=5, slowdown=1, dwell=DWELL_MS):
    """Returns the results of `time_tap` for each site. The sites take turns, a round each."""
    taps = defaultdict(list)
    with side_by_side(lab, seats) as pages:
        for turn in range(1 if lab.quick else rounds):
            for name in (*lab.in_turn(turn), "empty"):
                page = pages[name]
                due = len(taps["game"]) - len(taps[name])
                actions = ["count"] * due if name == "empty" else taps_of_a_round(page)
                slow_down(page, slowdown)
                taps[name] += [time_tap(page, action, dwell) for action in actions]
                slow_down(page, 1)  # A slowed page keeps a core busy even while it waits.
                aim(page, "count" if name == "empty" else "throw")
    return taps


def time_tap(page, action, dwell):
    """Taps a control. Returns whether that changed the screen, and the milliseconds it took."""
    point = aim(page, action)
    page.evaluate(STOPWATCH)
    touch(page, point, dwell)
    return page.evaluate("answer")


def figures(measure, taps, changing=True, most=None):
    """Yields the row for the taps that did or did not change the screen, and any comparison."""

    def times(name):
        return [time for changed, time in taps[name] if changed == changing or name == "empty"]

    def against(name):
        ours, theirs = times("game"), times(name)
        ratio = median(ours) / median(theirs)
        return ratio, (
            f"{ratio:.2f} times as long: {median(ours):.0f} ms against {median(theirs):.0f} ms "
            f"(95th percentiles {p95(ours):.0f} and {p95(theirs):.0f} ms, {len(ours)} taps)"
        )

    ratio, result = against("empty")
    yield Figure(measure, result, f"at most {most} times" if most else "", ratio <= (most or ratio))
    if "other" in taps:
        yield Figure(f"{measure}, against the other build", against("other")[1])
