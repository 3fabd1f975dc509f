"""Takes the README's pictures from the real app. `make pictures` runs this."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser.clock import at_moments, stop_time
from tests.browser.harness import Host, chromium_options, wait_until_ready
from tests.browser.playing import at_rest, put, set_up, tap
from tests.tables import NAMES, after, new_game
from wette.formats.hands import hand_fragment, hand_of
from wette.formats.meta import with_meta
from wette.site.load import load_site
from wette.site.node import ROOT

FOLDER = ROOT / "docs" / "pictures"
PHONE, TABLET = {"width": 390, "height": 760}, {"width": 1024, "height": 760}
CLOTH, MARGIN, FRAME_MS = "#0f4a48", 24, 70

THROWN = after(
    new_game(NAMES[:3]),
    "throw 6 6 4 6 1, bet 0 three, bet 1 high, bet 2 pair, stand, throw 3 3 4 5 1",
)
STEERING = after(THROWN, "bet 0 pair, bet 2 high, bet 1 large_straight")


def shot(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(shots):
    width = sum(one.width + MARGIN for one in shots) + MARGIN
    strip, left = Image.new("RGB", (width, shots[0].height + 2 * MARGIN), CLOTH), MARGIN
    for one in shots:
        corners = Image.new("L", one.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *one.size), 22, 255)
        strip.paste(one, (left, MARGIN), corners)
        left += one.width + MARGIN
    return strip


def a_round(page):
    """Yields the animation's frames: three still screens, beside each moment of a reveal."""
    set_up(page, NAMES[:3])
    page.locator("h1").focus()
    stills = [shot(at_rest(page))]
    tap(put(page, THROWN), "open")
    tap(page, "card", "pair")
    stills.append(shot(at_rest(page)))
    put(page, STEERING)
    for die in (1, 2, 3):
        tap(page, "die", die)
    stills.append(shot(at_rest(page)))
    put(page, after(STEERING, "reroll 0 4, throw 2 1"))
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("() => { crypto.getRandomValues = bytes => bytes.fill(5); }")  # a six
    tap(page, "die", 0)
    tap(stop_time(page), "reroll")
    for _ in at_moments(page, *range(0, 8000, FRAME_MS)):
        yield side_by_side([*stills, shot(page)])


def own_cards(table, phone):
    game = with_meta(STEERING, own_cards=[0, 1, 2])
    fragment = hand_fragment(hand_of(game, 0))
    phone.evaluate("fragment => { location.hash = fragment }", fragment)
    tap(phone, "card", "pair")
    tap(phone, "confirm")
    put(table, with_meta(THROWN, own_cards=[0, 1, 2]))
    tap(table, "card", "large_straight")
    for die in (1, 2, 3):
        tap(table, "die", die)
    return side_by_side([shot(at_rest(table)), shot(at_rest(phone))])


def main():
    with Host(load_site()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))

        def open_game(**options):
            page = browser.new_page(reduced_motion="reduce", service_workers="block", **options)
            page.goto(host.url)
            return wait_until_ready(page)

        first, *frames = a_round(open_game(viewport=PHONE))
        lengths = [FRAME_MS] * len(frames) + [3000]
        moving = {"save_all": True, "append_images": frames, "duration": lengths, "loop": 0}
        first.save(FOLDER / "round.webp", quality=80, minimize_size=True, **moving)
        table = open_game(viewport=TABLET, color_scheme="dark")
        own_cards(table, open_game(viewport=PHONE)).save(FOLDER / "own-cards.jpg", quality=88)


if __name__ == "__main__":
    main()
