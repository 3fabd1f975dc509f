"""The keyboard, on any layout."""

from tests.browser.playing import at_rest, control, on_screen, put, saved_moves, screen, tap
from tests.tables import new_game, played, stored

THROWN = new_game().play("throw 1 2 3 4 6")
STEERING = THROWN.play("bet 1 pair").play("bet 0 three")


def enter(page):
    at_rest(page).keyboard.press("Enter")


def test_a_shortcut_goes_by_its_letter_or_else_by_its_place(page):
    devtools = page.context.new_cdp_session(page)
    # Russian, Greek, Thai, and Dvorak, which has its R where others have O.
    for key, code in (("к", "KeyR"), ("Ρ", "KeyR"), ("พ", "KeyR"), ("r", "KeyO")):
        put(put(page, None), STEERING)
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
        assert saved_moves(page)[3].startswith("reroll"), key


def test_cards_and_dice_show_their_keys_once_a_key_is_used(open_game):
    page = open_game(stored(THROWN))
    shown = "all => all.map(one => getComputedStyle(one, '::after').content.replaceAll('\"', ''))"
    tap(page, "open")
    assert set(page.eval_on_selector_all("[data-card] .card", shown)) == {"none"}
    page.keyboard.press("5")
    assert "".join(page.eval_on_selector_all("[data-card] .card", shown)) == "1234567890"
    assert page.eval_on_selector_all("[data-card][aria-pressed=true] .card", shown) == ["5"]
    put(page, STEERING)
    assert "".join(page.eval_on_selector_all("[data-die] .cube", shown)) == "12345"


def test_a_dialog_scrolls_and_enter_goes_on_after_it(open_game):
    page = open_game(stored(new_game()), reduced_motion="reduce")
    control(page, "rules").focus()
    enter(page)
    page.keyboard.press("ArrowDown")
    page.wait_for_function("document.querySelector('.dialog-body').scrollTop > 0")
    page.keyboard.press("Escape")
    page.wait_for_selector("h1:focus")
    enter(page)
    assert screen(page) == "curtain"


def test_enter_goes_on_after_a_click_and_on_the_review(open_game):
    page = open_game(stored(THROWN), reduced_motion="reduce")
    tap(page, "open")
    tap(page, "card", "pair")
    enter(page)
    assert saved_moves(page)[-1] == "bet 1 pair"
    put(page, played(new_game()))
    tap(page, "page", "review")
    control(page, "replay", 0).wait_for()
    enter(page)
    on_screen(page, "replay")


def test_enter_presses_whatever_the_lesson_leaves_to_press(open_game):
    page, pressed = open_game(reduced_motion="reduce"), []
    page.expose_function("note", pressed.append)
    page.evaluate("addEventListener('click', e => note(e.target.dataset.action), true)")
    tap(page, "page", "lesson")
    for _ in range(60):
        if hinted := page.query_selector('.hinted[aria-pressed="false"]'):
            hinted.click()
        else:
            enter(page)
        if "stand" in pressed:
            break
    assert "stand" in pressed
