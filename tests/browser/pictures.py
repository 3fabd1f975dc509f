"""Takes the README's pictures from the real page: make pictures"""

import base64

from playwright.sync_api import sync_playwright

from tests.browser.harness import Host, chromium_options, wait_until_ready
from tests.browser.playing import at_rest, control, put, set_up, tap
from tests.tables import NAMES, after, new_game, played
from wette.site.load import load_site
from wette.site.node import ROOT

FOLDER = ROOT / "docs" / "pictures"
PHONE = {"width": 390, "height": 800}
FRAMES = """<body style="margin: 0; padding: 24px; display: flex; gap: 24px; background: #0f4a48">
<style>img {{ flex: 1; min-width: 0; border: 7px solid #122; border-radius: 26px }}</style>{}"""


def a_round(page):
    """Yields at each moment that is to be shown."""
    set_up(page, NAMES[:3])
    page.locator("h1").focus()
    yield
    game = after(new_game(NAMES[:3]), "throw 6 6 4 6 1, bet 0 three, bet 1 high, bet 2 pair, stand")
    game = after(game, "throw 2 5 3 5 4")
    put(page, game)
    tap(page, "open")
    tap(page, "card", "small_straight")
    yield
    game = after(game, "bet 0 small_straight, bet 2 three, bet 1 large_straight")
    put(page, game)
    for die in (0, 1, 2, 4):
        tap(page, "die", die)
    yield
    put(page, after(game, "reroll 3, throw 6, stand"))
    yield


def main():
    with Host(load_site()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))

        def open_game(**options):
            page = browser.new_page(reduced_motion="reduce", service_workers="block", **options)
            page.goto(host.url)
            return wait_until_ready(page)

        phone = open_game(viewport=PHONE, device_scale_factor=2)
        shots = [base64.b64encode(at_rest(phone).screenshot()).decode() for _ in a_round(phone)]
        sheet = browser.new_page(viewport={"width": 1600, "height": 720})
        sheet.set_content(FRAMES.format("".join(f'<img src="data:;base64,{s}">' for s in shots)))
        sheet.locator("body").screenshot(path=FOLDER / "round.jpg", quality=88)

        desktop = open_game(viewport={"width": 1400, "height": 800}, color_scheme="dark")
        put(desktop, played(new_game(NAMES[:3]), seed=3))
        tap(desktop, "page", "review")
        control(desktop, "replay", 0).wait_for()
        desktop.screenshot(path=FOLDER / "review.jpg", quality=88)


if __name__ == "__main__":
    main()
