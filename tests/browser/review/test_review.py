"""The coach and the review in the real page."""

import wette
from tests.browser.looks import faults
from tests.browser.playing import at_rest, on_screen, pressed, put, saved_text, tap
from tests.tables import after, new_game, played, stored
from wette.engine.moves import Stand

COACHED = new_game(meta={"coach": [0, 1]})
FINISHED = played(
    after(new_game(), "throw 2 3 4 5 5, bet 0 large_straight, bet 1 four, stand"), level="hasty"
)


def test_a_hint_is_taken_with_one_tap_and_fits_a_small_phone(open_game):
    page = open_game(stored(COACHED.play("throw 1 1 2 4 4")), reduced_motion="reduce", locale="de")

    def screens():
        tap(page, "open")
        page.wait_for_selector(".mark.chance")
        slot = page.locator('[data-card="low"]')
        tick, chance = (slot.locator(f".mark.{name}").bounding_box() for name in ("met", "chance"))
        assert tick["y"] + tick["height"] <= chance["y"] + 2
        yield "chances"
        tap(page, "hint")
        page.wait_for_selector(".hint")
        yield "hinted bet"
        moves = "throw 2 2 1 3 5, bet 0 four, bet 1 joker, reroll 2 3 4, throw 6 6 6"
        put(page, after(COACHED, moves))
        tap(page, "hint")
        page.click(".hint")
        assert pressed(page) == ["2", "3", "4"]
        yield "hinted hold"

    assert faults(page, screens()) == {}


def test_a_key_moment_is_tried_again_and_back_finds_the_place(open_game):
    page = open_game(stored(FINISHED), reduced_motion="reduce")
    record, moments = saved_text(page), wette.review(FINISHED).moments
    *_, stood = (moment.move for moment in moments if FINISHED.moves[moment.move] == Stand())
    tap(page, "page", "review")
    for action, screen in ("replay", "replay"), ("retry", "steer"):
        at_rest(page)  # A click that has to wait for the guard may scroll.
        control = page.locator(f'.moment [data-action="{action}"][data-value="{stood}"]')
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        place = page.evaluate("scrollY")
        assert place > 0
        control.click()
        on_screen(page, screen)
        assert faults(page, [action], may_scroll=action == "replay") == {}
        if action == "retry":
            tap(page, "stand")
            page.wait_for_selector("h1:has-text('was better')")
            assert faults(page, ["verdict"], axe=False) == {}
        tap(page, "back")
        on_screen(page, "review")
        assert page.evaluate("scrollY") == place
        assert control.evaluate("control => control === document.activeElement")
    control.click()
    on_screen(page, "steer")
    page.go_back()
    on_screen(page, "review")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("scrollY") == place
    assert faults(page, ["review"], may_scroll=True) == {}
    assert saved_text(page) == record
