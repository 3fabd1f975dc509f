"""Every screen of a round fits and passes axe, from the smallest phone to a desktop."""

from itertools import chain

import pytest

from tests.browser.looks import SIZES, SMALLEST, faults
from tests.browser.screens import (
    FIVE,
    STRATEGIC,
    extra_screens,
    link_screens,
    other_screens,
    round_screens,
)

SMALLEST_TABLET = (688, 600)


def rounds(page):
    tables = chain(round_screens(page, FIVE), round_screens(page, STRATEGIC))
    return chain(tables, extra_screens(page), link_screens(page))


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
