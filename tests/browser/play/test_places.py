"""The players' places: where they are on a tablet, and when a reveal changes them."""

from tests.browser.clock import at_moments, stop_time
from tests.browser.looks import SIZES, faults
from tests.browser.playing import put, tap
from tests.tables import NAMES, after, new_game, played
from wette.engine.view import Phase
from wette.formats.matches import rematch
from wette.formats.meta import with_meta

TABLETS = [(768, 1024), (1024, 768), (1280, 720)]
LONG_NAMES = ("Maximilian", "Katharina", "Alexandra", "Christopher", "Wilhelmine")
TURNS = "all => all.map(one => parseFloat(getComputedStyle(one).rotate) || 0)"
CUT = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.textContent)"
# The rival's mood, and how many cards are on each pile.
SEEN = """() => {
  const shows = (one) => one.checkVisibility() && getComputedStyle(one).opacity > 0.5;
  const showing = (scope, selector) =>
    [...scope.querySelectorAll(selector)].filter(shows);
  const piles = showing(document, ".pile").map((pile) => showing(pile, ":scope > i").length);
  return [showing(document, "#players [data-mood]").at(-1).dataset.mood, piles];
}"""


def on_tablets(page):
    """Yields the width, the height and each place's box, at each size of tablet."""
    for width, height in TABLETS:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height, [one.bounding_box() for one in page.locator(".plaque").all()]


def test_a_passed_tablet_is_upright_with_big_dice_and_the_holder_nearest(open_game):
    page = open_game(reduced_motion="reduce", has_touch=True)
    put(page, played(new_game(LONG_NAMES), 2, Phase.STEER))
    on_a_phone = page.locator(".die").first.bounding_box()["width"]
    for _, height, places in on_tablets(page):
        assert page.eval_on_selector_all(".plaque", TURNS) == [0] * 5
        assert [height - box["y"] - box["height"] < 20 for box in places] == [0, 0, 1, 0, 0]
        die, stage = (page.locator(part).first.bounding_box() for part in (".die", ".stage"))
        assert die["width"] >= max(on_a_phone, 120) and die["y"] > stage["y"] + stage["height"]
        assert page.eval_on_selector_all(".plaque-name span", CUT) == []


def test_with_own_cards_each_place_faces_its_edge(open_game):
    page = open_game(reduced_motion="reduce", has_touch=True)
    put(page, with_meta(played(new_game(LONG_NAMES[:4]), 6, Phase.BET), own_cards=[0, 1, 2, 3]))
    for width, height, (bottom, left, top, right) in on_tablets(page):
        assert page.eval_on_selector_all(".plaque", TURNS) == [0, 90, 180, -90]
        gaps = height - bottom["y"] - bottom["height"], width - right["x"] - right["width"]
        assert max(*gaps, left["x"]) < 20 and top["y"] < height / 10
        assert page.eval_on_selector_all(".plaque-name span", CUT) == []
    assert faults(page, ["show"], [*TABLETS, (688, 600)]) == {}


def test_the_final_screen_has_long_names_whole(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    put(page, played(rematch(played(new_game(LONG_NAMES, meta={"match": []})), "")))
    assert faults(page, ["final"], SIZES, axe=False) == {}
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.eval_on_selector_all(".who bdi", CUT) == []


def test_a_mood_and_a_pile_wait_for_their_card(page):
    bets = "throw 3 3 4 5 1, bet 0 pair, bet 1 pair, bet 2 four"
    tap(put(stop_time(page), after(new_game(NAMES[:3], ["steady"]), bets)), "stand")
    # Each card has 2.1 s. The rival's is the last, and is still face down at 4.6 s.
    moments = 1000, 2100, 4600, 5400, 6300
    assert [now.evaluate(SEEN) for now in at_moments(page, *moments)] == [
        ["calm", [0, 0, 0]],
        ["calm", [1, 0, 0]],
        ["calm", [1, 1, 0]],
        ["wince", [1, 1, 0]],
        ["wince", [2, 1, 0]],
    ]


def test_a_full_pile_makes_no_room_for_a_card_that_has_not_turned(page):
    game = played(new_game(NAMES[:3]), 6, seed=3)
    hidden = [f"bet {seat} {game.view(None).hand(seat)[-1].id}" for seat in range(3)]
    put(stop_time(page), after(game, ", ".join(["throw 1 1 3 4 6", *hidden])))
    lefts = "all => all.map((one) => one.offsetLeft)"
    before = page.eval_on_selector_all(".pile > i", lefts)
    tap(page, "stand")
    assert page.locator(".pile > i").count() > len(before)
    assert page.eval_on_selector_all(".pile > i:visible", lefts) == before
