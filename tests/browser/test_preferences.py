"""A browser may darken a page, enlarge its text or translate it."""

from tests.browser.looks import faults
from tests.browser.playing import at_rest, put, tap
from tests.browser.screens import FIVE, other_screens, round_screens
from tests.tables import new_game, stored

COLOURS = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const { width, height } = picture, canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(width * 0.25, height * 0.35, width * 0.4, height * 0.55);
  const greens = data.filter((_, index) => index % 4 === 1);
  const mean = Math.round(greens.reduce((sum, one) => sum + one, 0) / greens.length / 8);
  return { darkest: Math.min(...greens), lightest: Math.max(...greens), mean };
}"""
# What the browser would translate, of all that holds this name.
OPEN_TO_TRANSLATION = """(name) => [...document.querySelectorAll("title, body :not(script)")]
  .filter((one) => [...one.childNodes, ...one.attributes].some((n) => n.nodeValue?.includes(name)))
  .filter((one) => !one.closest("[translate=no]"))
  .map((one) => one.outerHTML.slice(0, 80))"""


def test_a_forced_dark_theme_leaves_dice_and_cards_their_colours(open_game):
    thrown = stored(new_game().play("throw 5 2 3 4 6"))
    page = open_game(thrown, color_scheme="dark", reduced_motion="reduce")
    tap(page, "menu")
    page.select_option('dialog [data-field="theme"]', "light")
    tap(page, "back")
    tap(page, "open")
    devtools = at_rest(page).context.new_cdp_session(page)

    def colours(selector, darkened):
        """Of the inside of that element, as it comes out on the screen."""
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": darkened})
        return page.evaluate(COLOURS, list(page.locator(selector).first.screenshot()))

    die, card = '[data-face="5"] .cube', '[data-card="pair"] .card'
    own = {part: colours(part, False) for part in (die, card)}
    assert {part: colours(part, True) for part in own} == own
    # Some browsers say that they are light, and then darken a page whatever it asks for.
    page.emulate_media(color_scheme="light")
    assert colours(die, True)["darkest"] < 60 < 240 < colours(die, True)["lightest"]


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


def test_dialogs_grow_with_the_text_and_break_no_word(open_game):
    page = open_game(stored(new_game()), locale="de-DE", reduced_motion="reduce")

    def dialogs():
        for action in ("menu", "ask-abandon"):
            tap(page, action)
            yield action
        tap(page, "abandon")
        for action in ("house", "seat"):
            tap(page, action)
            yield action
            tap(page, "back")

    assert faults(page, dialogs(), may_scroll=True, axe=False, fonts=(16, 24)) == {}
