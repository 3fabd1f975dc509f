"""Stops the time of a page's animations, and moves it on by hand."""

from itertools import pairwise

# The timer lets a reveal start the beats that have become due.
FORWARD = """async (time) => {
  await Promise.allSettled(document.getAnimations().map((one) => one.ready));
  for (const one of document.getAnimations()) one.startTime -= time;
  await new Promise((resolve) => setTimeout(resolve));
}"""


def stop_time(page):
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    return page


def at_moments(page, *moments):
    """Yields the page at each of these rising times, in milliseconds from now. Stop time first."""
    for before, moment in pairwise((0, *moments)):
        page.evaluate(FORWARD, moment - before)
        yield page
