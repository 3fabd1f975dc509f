"""Every screen of a round fits and passes axe, from the smallest phone to a desktop."""

from itertools import chain

import pytest

from tests.browser.looks import SIZES, SMALLEST, faults
from tests.browser.playing import put
from tests.browser.screens import FIVE, STRATEGIC, extra_screens, other_screens, round_screens
from tests.tables import NAMES, new_game, played
from wette.engine.view import Phase

SMALLEST_TABLET = (688, 600)


def rounds(page):
    return chain(round_screens(page, FIVE), round_screens(page, STRATEGIC), extra_screens(page))


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "fr-FR"])
def test_no_screen_of_a_round_scrolls_or_clips(open_game, locale):
    page, english = open_game(locale=locale, reduced_motion="reduce"), locale == "en-GB"
    sizes = [*(SIZES if english else SMALLEST), SMALLEST_TABLET]
    assert faults(page, rounds(page), sizes, axe=english) == {}
    assert page.get_attribute("html", "lang") == locale[:2]


def test_the_other_screens_keep_to_a_narrow_phone(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    assert faults(page, other_screens(page), may_scroll=True) == {}


def test_nothing_is_cut_off_with_text_twice_as_large(open_game):
    page = open_game(reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    screens = chain(round_screens(page, FIVE), other_screens(page))
    assert faults(page, screens, [(390, 664), (1280, 800)], may_scroll=True, axe=False) == {}


def test_a_tablet_is_a_table_with_big_dice_and_each_player_at_an_edge(open_game):
    page = put(open_game(reduced_motion="reduce"), played(new_game(NAMES[:4]), 2, Phase.STEER))
    on_a_phone = page.locator(".die").first.bounding_box()["width"]
    for width, height in (768, 1024), (1024, 768), (1280, 720):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".die").first.bounding_box()["width"] >= 1.5 * on_a_phone
        bottom, left, top, right = (one.bounding_box() for one in page.locator(".seat").all())
        gaps = height - bottom["y"] - bottom["height"], left["x"], top["y"]
        assert max(*gaps, width - right["x"] - right["width"]) < 20
