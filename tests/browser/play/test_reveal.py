"""The reveal in time: one card at a time, a score that waits for its card, and taps that hurry."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import at_moments, stop_time
from tests.browser.fingers import centre, taps
from tests.browser.looks import misfits
from tests.browser.playing import READY, at_rest, control, put, scores, screen, tap
from tests.browser.screens import LOUD_ROUND
from tests.tables import NAMES, after, new_game, played
from wette.engine.view import Phase

STEERING = LOUD_ROUND.removesuffix(", stand")
STEERED = after(new_game(NAMES), STEERING)
LONG_NAMES = ("Maximilian", "Katharina", "Wolfgang", "Annemarie", "Friederike")
# When each card of that round has its turn, in milliseconds. Bo's is rolled away, and stays longer.
BEATS = [0, 1550, 4500, 6050, 7600]

# What can be seen: whose card is large, the scores, and the summary.
SEEN = """() => {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const shows = (one) => one.checkVisibility() && getComputedStyle(one).opacity > 0.5;
  const spots = all(".spot").filter(shows).map((spot) => spot.firstChild.textContent);
  const score = (one) => all("i", one).filter(shows).at(-1)?.dataset.was ?? one.textContent;
  return [spots, all(".score").map((one) => +score(one)), shows(all(".fates")[0])];
}"""


def test_five_cards_turn_one_by_one_and_a_spoiled_one_lingers(page):
    tap(put(stop_time(page), STEERED), "stand")
    assert scores(page) == (11, 0, 0, 5, 9)
    moments = sorted([900 + beat for beat in BEATS] + [3800, 4400, 9600])
    assert [now.evaluate(SEEN) for now in at_moments(page, *moments)] == [
        [["Ada"], [0, 0, 0, 0, 0], False],
        [["Bo"], [9, 0, 0, 0, 0], False],
        [["Bo"], [9, 0, 0, 0, 0], False],
        [["Bo"], [10, 0, 0, 0, 0], False],
        [["Mia"], [10, 0, 0, 0, 0], False],
        [["Theo"], [11, 0, 0, 0, 0], False],
        [["Noor"], [11, 0, 0, 5, 0], False],
        [[], [11, 0, 0, 5, 9], True],
    ]


def test_the_summary_waits_even_if_every_card_lingers(page):
    bets = ", ".join(f"bet {seat} pair" for seat in range(5))
    game = after(new_game(NAMES), f"throw 2 2 3 4 6, {bets}, reroll 0, throw 1")
    tap(put(stop_time(page), game), "stand")
    seen = [now.evaluate(SEEN) for now in at_moments(page, 5 * 2950 - 200, 5 * 2950 + 300)]
    assert [(spots, summary) for spots, _, summary in seen] == [(["Noor"], False), ([], True)]


def test_a_flipping_card_does_not_uncover_who_scores_it(page):
    tap(put(stop_time(page), STEERED), "stand")
    token, seen = page.locator('.spot[data-beat="1"] .spot-gap'), []
    for _ in at_moments(page, BEATS[1] + 400, BEATS[2] - 150):
        seen.append(token.evaluate("token => getComputedStyle(token).opacity"))
    assert seen == ["0", "1"]


def test_a_reveal_goes_on_where_it_was_after_a_patch_and_a_tap_ends_all_of_it(page):
    tap(put(stop_time(page), STEERED), "stand")
    next(at_moments(page, BEATS[2] + 900))
    before = page.evaluate(SEEN)
    page.evaluate("localStorage['wette:decks'] = 'cut'; dispatchEvent(new Event('storage'))")
    assert page.locator('[data-action="dismiss"]').count() == 1
    assert page.evaluate(SEEN) == before == [["Mia"], [10, 0, 0, 0, 0], False]
    assert at_rest(page).evaluate(SEEN) == [[], [11, 0, 0, 5, 9], True]
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_tap_or_a_key_only_hurries_a_round_the_final_count_and_the_lesson(page, device):
    def hurry(action):
        """Presses the main button twice, once the guard against a double tap is over."""
        before, button = page.text_content("#app"), page.locator(f'[data-action="{action}"]')
        expect(page.locator('[data-guarded="repeat"]')).to_have_count(0)
        assert page.locator(f"#app button{READY}").count() == 0
        taps(page, device, [centre(button)] * 2, 0.3)
        assert page.text_content("#app") == before
        assert page.locator(f'[data-action="menu"]{READY}, [data-action="back"]{READY}').count()

    tap(put(stop_time(page), played(new_game(), 9, Phase.STEER)), "stand")
    hurry("finish")
    tap(page, "finish")
    hurry("rematch")
    tap(put(page, None), "page", "lesson")
    while screen(page) != "result":
        ways = f'.hinted[aria-pressed="false"], .bar .button{READY}'
        at_rest(page).locator(ways).first.click()
    hurry("throw")


def test_controls_are_back_when_the_reveal_ends_by_itself(page):
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 20})
    tap(put(page, STEERED), "stand")
    control(page, "throw").click()
    assert screen(page) == "curtain"


def test_the_next_own_card_is_tapped_in_while_the_last_is_revealed(page):
    put(page, new_game(NAMES[:3], meta={"own_cards": [0, 1, 2]}).play("throw 3 3 4 5 1"))
    tap(page, "card", "pair")
    control(at_rest(stop_time(page)), "stand").click(force=True)
    for card in "joker", "large_straight":
        assert page.locator('[data-action="menu"][aria-disabled="true"]').count() == 1
        expect(page.locator(".score-sheet")).to_have_css("opacity", "1")
        control(page, "card", card).click(force=True)
    assert (screen(page), scores(page)) == ("result", (4, 0, 0))


def test_a_screen_reader_is_told_a_card_at_a_time(page):
    tap(put(stop_time(page), STEERED), "stand")
    told = page.locator("#announcement")
    for beat, name in enumerate(NAMES):
        assert told.text_content().count(" bet ") == beat + 1
        assert f"{name} bet " in told.text_content() and "Ada: 11" not in told.text_content()
        page.locator(".spot").nth(beat).evaluate("spot => spot.getAnimations()[0].finish()")
    assert "Ada: 11 points." in told.text_content()


def test_a_captured_card_flies_to_its_captor_wherever_they_sit(page):
    tap(put(stop_time(page), STEERED), "stand")
    next(at_moments(page, BEATS[2] - 150))
    for width, height in (390, 844), (320, 568), (1024, 768):  # also if the device is turned
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        card = centre(page.locator(".spot.captured .spot-card").first)
        assert card == pytest.approx(centre(page.locator('.seat[data-place="0"]')), abs=3)


# The least contrast of any words of the reveal, against the nearest background behind them.
CONTRAST = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (part) => ((part / 255 + 0.055) / 1.055) ** 2.4;
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (one, colour = parts(getComputedStyle(one).backgroundColor)) =>
    colour[3] === 0 ? behind(one.parentElement) : colour;
  const words = document.querySelectorAll(".spot-owner, .spot-words :is(b, span), .coin, .score i");
  return Math.min(...[...words].map((one) => {
    const ratio = light(parts(getComputedStyle(one).color)) / light(behind(one));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


def test_each_moment_is_readable_with_long_names_in_both_themes(open_game):
    page = open_game(locale="de-DE")
    lost = STEERING.replace("bet 0 large_straight", "bet 0 four")
    tap(put(stop_time(page), after(new_game(LONG_NAMES), lost)), "stand")
    for _ in at_moments(page, *(900 + beat for beat in BEATS)):
        assert page.locator(".spot:visible").count() == 1
        assert misfits(page) == []
    for theme in "dark", "light":
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(CONTRAST) >= 4.5


# The texts of those elements that are cut short, or that leave the element around them.
CUT = """all => all.filter((one) => {
  const [inner, outer] = [one, one.parentElement].map((it) => it.getBoundingClientRect());
  return one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3
    || inner.bottom > outer.bottom + 1;
}).map((one) => one.textContent)"""


@pytest.mark.parametrize(
    ("locale", "count", "sizes"),
    [("de-DE", 5, [(1440, 900), (568, 320)]), ("fr-FR", 4, [(768, 1024), (1024, 768)])],
)
def test_the_summary_and_the_review_have_room_for_long_names(open_game, locale, count, sizes):
    page = open_game(locale=locale, reduced_motion="reduce")
    moves = LOUD_ROUND if count == 5 else LOUD_ROUND.replace(" bet 4 large_straight,", "")
    put(page, after(new_game(LONG_NAMES[:count]), moves))
    for width, height in [*sizes, (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.eval_on_selector_all(".fate-words", CUT) == [], width
        assert misfits(page, [(width, height)]) == []
    put(page, after(new_game([letter * 14 for letter in "WMWMW"], ["steady"] * 4), LOUD_ROUND))
    assert [fault for fault in misfits(page) if "breaks" not in fault] == []
    tap(put(page, played(new_game(LONG_NAMES))), "page", "review")
    page.wait_for_selector("[data-accuracy]")
    assert page.eval_on_selector_all(".accuracies bdi", CUT) == []
    tap(page, "replay", 0)
    assert page.eval_on_selector_all(".replayed .who", CUT) == []


def test_with_reduced_motion_the_summary_comes_at_once(open_game):
    page = open_game(reduced_motion="reduce")
    tap(put(page, STEERED), "stand")
    assert page.evaluate(SEEN) == [[], [11, 0, 0, 5, 9], True]
