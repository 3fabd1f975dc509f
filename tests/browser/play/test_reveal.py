"""The reveal in time: one card at a time, and a score that waits for its card."""

from tests.browser.playing import put, scores, screen, tap
from tests.browser.screens import LOUD_ROUND
from tests.tables import NAMES, after, new_game

STEERED = after(new_game(NAMES), LOUD_ROUND.removesuffix(", stand"))

# What can be seen at each of these moments: whose card is large, the scores, and the summary.
SEEN = """(moments) => {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const shows = (one) => getComputedStyle(one).opacity > 0.5;
  const animations = document.getAnimations();
  return moments.map((moment) => {
    animations.forEach((one) => (one.pause(), (one.currentTime = moment)));
    const spots = all(".spot").filter(shows).map((spot) => spot.firstChild.textContent);
    const score = (one) => all("i", one).filter(shows).at(-1)?.dataset.was ?? one.textContent;
    return [spots, all(".score").map((one) => +score(one)), shows(all(".fates")[0])];
  });
}"""


def test_five_cards_turn_one_by_one_in_about_eight_seconds(page):
    tap(put(page, STEERED), "stand")
    assert scores(page) == (11, 0, 0, 5, 9)
    assert page.evaluate(SEEN, [900 + 1550 * beat for beat in range(5)] + [8200]) == [
        [["Ada"], [0, 0, 0, 0, 0], False],
        [["Bo"], [9, 0, 0, 0, 0], False],
        [["Mia"], [10, 0, 0, 0, 0], False],
        [["Theo"], [11, 0, 0, 0, 0], False],
        [["Noor"], [11, 0, 0, 5, 0], False],
        [[], [11, 0, 0, 5, 9], True],
    ]


def test_a_tap_hurries_it_and_does_nothing_else(page):
    tap(put(page, STEERED), "stand")
    page.evaluate("document.getAnimations().forEach((one) => (one.playbackRate = 0.01))")
    page.mouse.click(40, 400)
    page.wait_for_function("document.getAnimations().length === 0")
    assert (screen(page), page.query_selector("dialog[open]")) == ("result", None)


def test_with_reduced_motion_the_summary_comes_at_once(open_game):
    page = open_game(reduced_motion="reduce")
    tap(put(page, STEERED), "stand")
    assert page.evaluate(SEEN, [0]) == [[[], [11, 0, 0, 5, 9], True]]
