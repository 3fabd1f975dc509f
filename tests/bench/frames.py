"""The frames that a throw and a reveal deliver with the CPU slowed, against the empty page."""

from collections import defaultdict

from tests.bench.figures import Figure
from tests.bench.race import aim, side_by_side, slow_down, taps_of_a_round, touch

FRAME_MS = 1000 / 60
# For each action: its animation, and the least share of the empty page's frames that it must reach.
WATCHED = {"throw": ("a throw", 0.85), "stand": ("a reveal", 0.97)}

# Collects the time from each frame to the next, from a tap's result to the end of its animations.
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
# Makes the empty page's button turn round at its next tap, for so many milliseconds.
SPIN = """(duration) => {
  const button = document.querySelector("button");
  button.onclick = () => button.animate({ rotate: ["0turn", "1turn"] }, duration);
}"""


def measure(lab):
    gaps = defaultdict(list)  # By site and action.
    with side_by_side(lab) as pages:
        empty = pages.pop("empty")
        for _ in range(lab.repeats):
            for name, page in pages.items():
                for action in taps_of_a_round(page):
                    if action not in WATCHED:
                        page.touchscreen.tap(*aim(page, action))
                        continue
                    gaps[name, action] += (found := watch(page, action))
                    if name == "game":
                        empty.evaluate(SPIN, sum(found))
                        gaps["empty", action] += watch(empty, "count")
    for action, (animation, least) in WATCHED.items():
        ratio, result = compare(gaps["game", action], gaps["empty", action])
        yield Figure(f"Frames in {animation}", result, f"at least {least:.0%}", ratio >= least)
        if "other" in pages:
            _, result = compare(gaps["game", action], gaps["other", action])
            yield Figure(f"Frames in {animation}, against the other build", result)


def watch(page, action):
    """Taps a control with the CPU slowed 4 times, and returns the gaps between the frames."""
    point = aim(page, action)
    page.evaluate(WATCH)
    slow_down(page, 4)
    touch(page, point)
    gaps = page.evaluate("gaps")
    slow_down(page, 1)
    return gaps


def compare(ours, theirs):
    """Returns the ratio of the shares of due frames that were delivered, and a text about it."""
    our_due, their_due = (sum(max(1, round(gap / FRAME_MS)) for gap in it) for it in (ours, theirs))
    ratio = (len(ours) / our_due) / (len(theirs) / their_due)
    return ratio, f"{ratio:.1%}: {len(ours)} of {our_due}, against {len(theirs)} of {their_due}"
