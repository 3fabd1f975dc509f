"""The history, the people, the decks and the links are for everyone, in every state."""

from tests.browser.looks import faults
from tests.browser.tour import tour


def test_every_state_is_accessible_and_fits_a_small_phone(open_game):
    page = open_game(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    assert faults(page, tour(page), [(320, 568)], may_scroll=True, fonts=(16, 32)) == {}
