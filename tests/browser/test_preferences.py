"""A browser may darken a page, enlarge its text or translate it."""

from tests.browser.looks import faults
from tests.browser.playing import put, tap
from tests.browser.screens import FIVE, other_screens, round_screens
from tests.tables import new_game, stored

# What the browser would translate, of all that holds this name.
OPEN_TO_TRANSLATION = """(name) => [...document.querySelectorAll("title, body :not(script)")]
  .filter((one) => [...one.childNodes, ...one.attributes].some((n) => n.nodeValue?.includes(name)))
  .filter((one) => !one.closest("[translate=no]"))
  .map((one) => one.outerHTML.slice(0, 80))"""


def test_a_forced_dark_theme_leaves_dice_and_cards_their_colours(open_game):
    page = open_game(stored(new_game().play("throw 1 2 3 4 6")), reduced_motion="reduce")
    tap(page, "menu")
    page.select_option('dialog [data-field="theme"]', "light")
    tap(page, "back")
    tap(page, "open")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    before = page.screenshot(animations="disabled")
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(animations="disabled") == before


def test_no_name_is_open_to_translation_but_the_rules_are(open_game):
    page, seen = open_game(reduced_motion="reduce"), 0
    for screens in (round_screens(page, FIVE), other_screens(page)):
        for name in screens:
            assert page.evaluate(OPEN_TO_TRANSLATION, "Bob") == [], name
            seen += "Bob" in page.inner_text("body")
    assert seen > 10
    put(page, None)
    tap(page, "rules")
    assert page.eval_on_selector("dialog p", "text => text.translate")


def test_sheets_grow_with_the_text_and_break_no_word(open_game):
    page = open_game(stored(new_game()), locale="de-DE", reduced_motion="reduce")

    def sheets():
        for action in ("menu", "ask-abandon"):
            tap(page, action)
            yield action
        tap(page, "abandon")
        for action in ("house", "seat"):
            tap(page, action)
            yield action
            tap(page, "back")

    assert faults(page, sheets(), may_scroll=True, axe=False, fonts=(16, 24)) == {}
