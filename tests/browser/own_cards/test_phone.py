"""What only a browser can show of a phone's hand. The rest is in tests/ui/pages/own_hand."""

import time

from tests.browser.harness import wait_until_ready
from tests.browser.looks import SIZES, faults
from tests.browser.playing import at_rest, hide, on_screen, pressed, screen, tap
from tests.browser.storage.test_kills import SHOWN_SECONDS, Phone
from tests.tables import NAMES, long_deck, new_game, played
from wette.formats.hands import hand_fragment, hand_of

FRAGMENT = hand_fragment(hand_of(new_game(NAMES), 1))
WAKE_LOCK = "navigator.wakeLock.request = async () => { window.awake = true }"


def follow(page, fragment):
    page.evaluate("fragment => { location.hash = fragment }", fragment)
    page.wait_for_function("!location.hash")
    on_screen(page, "own-hand")


def slide(page, pixels):
    box = at_rest(page).locator("[data-slides]").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = page.context.new_cdp_session(page)
    for kind, rise in ("touchStart", 0), ("touchMove", pixels / 2), ("touchMove", pixels):
        point = {"x": x, "y": y - rise}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_card_stays_face_down_until_it_is_slid_up(new_page, host):
    page = new_page(has_touch=True)
    page.add_init_script(WAKE_LOCK)
    page.goto(f"{host.url}#{FRAGMENT}")
    on_screen(wait_until_ready(page), "own-hand")
    assert page.evaluate("awake") and page.url == host.url

    tap(page, "card", "pair")
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert pressed(page) == []
    tap(page, "card", "full_house")
    tap(page, "confirm")
    hide(page)
    assert "full_house" not in page.evaluate("localStorage['wette:paint'] ?? ''")
    page.reload()
    on_screen(wait_until_ready(page), "own-hand")
    page.tap("[data-slides]")
    slide(page, 30)
    page.keyboard.press("Enter")
    assert "Full house" not in page.text_content("#app") + page.text_content("#announcement")
    slide(page, 120)
    page.wait_for_selector("h1:text('Full house')")

    for key in ("Enter", "1", "c", "t"):
        at_rest(page).keyboard.press(key)
    assert page.inner_text("h1") == "Joker"


def test_a_killed_browser_comes_back_on_the_hand_face_down(playwright, tmp_path, host):
    phone = Phone(playwright, tmp_path, host.url)
    try:
        page = wait_until_ready(phone.open(f"#{FRAGMENT}"))
        for step in [("card", "pair"), ("confirm",), ("turn",), ("next",), ("card", "four")]:
            tap(page, *step)
        tap(page, "confirm")
        phone.kill(after=time.monotonic() + SHOWN_SECONDS)
        page = wait_until_ready(phone.open())
        assert screen(page) == "own-hand" and "Round 2" in page.inner_text("header")
        assert "Four of a kind" not in page.text_content("#app")
        tap(page, "turn")
        assert page.inner_text("h1") == "Four of a kind"
    finally:
        if phone.context:
            phone.context.close()


def test_every_moment_fits_and_is_for_everyone(open_game):
    page = open_game(reduced_motion="reduce")

    def moments():
        for name, game, cards in [
            ("standard", new_game(NAMES), ["pair"]),
            ("strategic", new_game(["Ada", "W" * 40], sets=2), ["small_straight", "three"]),
            ("long names", new_game(deck=long_deck(40)[:10]), ["c3"]),
        ]:
            follow(page, hand_fragment(hand_of(game, 1)))
            for card in cards:
                tap(page, "card", card)
            yield f"{name} picked"
            for action in ("confirm", "turn"):
                tap(page, action)
                yield f"{name} {action}"
            follow(page, hand_fragment(hand_of(played(game, 2, level="random"), 1)))
            yield f"{name} with a code that differs"
            tap(page, "next")
        follow(page, hand_fragment(hand_of(played(new_game(), 9), 1)))
        yield "last card"
        page.click("[data-card]")
        for action in ("confirm", "turn", "next"):
            tap(page, action)
        yield "played out"

    def the_rest():
        follow(page, hand_fragment(hand_of(new_game(deck=long_deck(12)), 1)))
        yield "twenty cards"
        tap(page, "hand-menu")
        yield "menu"
        tap(page, "another-hand")
        tap(page, "rule", "rounds")
        yield "form"

    assert faults(page, moments(), SIZES) == {}
    assert faults(page, the_rest(), may_scroll=True, fonts=(16, 24)) == {}
