"""This build and the released one, side by side, played through the public hooks alone."""

from contextlib import ExitStack, contextmanager

from tests.browser.harness import Host, chromium_options, wait_until_ready
from tests.browser.playing import READY, screen
from tests.released import released_site
from tests.tables import NAMES, new_game, stored

PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB", "has_touch": True}
DWELL_MS = 70

CENTRE = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
REST = """async () => {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  // Any other key says that the next tap is no stray second one.
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Pause" }));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
}"""


@contextmanager
def both_builds(lab, seats=5):
    """A page of each, at the start of a game. This build's comes first."""
    with ExitStack() as stack:
        browser = lab.playwright.chromium.launch(**chromium_options(lab.playwright))
        stack.callback(browser.close)
        hosts = [stack.enter_context(Host(site)) for site in (lab.site, released_site())]
        yield [opened(browser, host, seats) for host in hosts]


def opened(browser, host, seats):
    game = stored(new_game(NAMES[:seats]))
    items = [{"name": name, "value": text} for name, text in game.items()]
    origin = {"origin": f"http://127.0.0.1:{host.port}", "localStorage": items}
    state = {"cookies": [], "origins": [origin]}
    # With no offline cache, nothing works in the background.
    page = browser.new_context(**PHONE, storage_state=state, service_workers="block").new_page()
    page.goto(host.url)
    wait_until_ready(page).wait_for_load_state("networkidle")
    page.devtools = page.context.new_cdp_session(page)
    return page


def slow_down(page, times):
    page.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})


def taps_of_a_round(page):
    """Yields each action while it is due, and the caller taps it."""
    yield "throw"
    while screen(page) == "curtain":
        yield from ("open", "card", "confirm")
    yield from ("die", "reroll", "stand")


def touch(page, place, dwell=DWELL_MS):
    """A finger rests on the glass for a moment."""
    x, y = place
    page.devtools.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    page.wait_for_timeout(dwell)
    page.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def aim(page, action):
    """Lets the page come to rest, and gives the place of that control."""
    page.evaluate(REST)
    control = page.wait_for_selector(f'#app [data-action="{action}"]{READY}')
    place = control.evaluate(CENTRE)
    control.dispose()
    return place
