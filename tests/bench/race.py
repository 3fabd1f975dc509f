"""Opens the sites side by side in one browser, and taps on them through the public hooks alone."""

from contextlib import ExitStack, contextmanager

from tests.bench.stock import BUTTON, stock_site
from tests.browser.harness import Host, chromium_options, wait_until_ready
from tests.browser.playing import READY, screen
from tests.tables import NAMES, new_game, stored

PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB", "has_touch": True}
DWELL_MS = 70  # How long a finger stays on a control.

CENTRE = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
REST = """async () => {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  // An unrelated key ends the double-tap guard, which spares waiting for it.
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Pause" }));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
}"""


@contextmanager
def side_by_side(lab, seats=5):
    """Yields a page by name: each of `lab.builds` at the start of a game, and "empty"."""
    with ExitStack() as stack:
        browser = lab.playwright.chromium.launch(**chromium_options(lab.playwright))
        stack.callback(browser.close)
        sites = lab.builds | {"empty": stock_site(**BUTTON)}
        hosts = {name: stack.enter_context(Host(site)) for name, site in sites.items()}
        yield {name: open_page(browser, host, seats) for name, host in hosts.items()}


def open_page(browser, host, seats):
    game = stored(new_game(NAMES[:seats]))
    items = [{"name": name, "value": text} for name, text in game.items()]
    origin = {"origin": f"http://127.0.0.1:{host.port}", "localStorage": items}
    state = {"cookies": [], "origins": [origin]}
    # Without a service worker, no background work disturbs the measurement.
    page = browser.new_context(**PHONE, storage_state=state, service_workers="block").new_page()
    page.goto(host.url)
    wait_until_ready(page).wait_for_load_state("networkidle")
    page.devtools = page.context.new_cdp_session(page)
    return page


def slow_down(page, times):
    page.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})


def taps_of_a_round(page):
    """Yields the actions of one round. The caller must tap each before it asks for the next."""
    yield "throw"
    while screen(page) == "curtain":
        yield from ("open", "card", "confirm")
    yield from ("die", "reroll", "stand")


def touch(page, point, dwell=DWELL_MS):
    """Puts a finger on the point, and lifts it after `dwell` milliseconds."""
    x, y = point
    page.devtools.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    page.wait_for_timeout(dwell)
    page.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def aim(page, action):
    """Ends the animations, waits until the page is idle, and returns the control's centre."""
    page.evaluate(REST)
    control = page.wait_for_selector(f'#app [data-action="{action}"]{READY}')
    point = control.evaluate(CENTRE)
    control.dispose()
    return point
