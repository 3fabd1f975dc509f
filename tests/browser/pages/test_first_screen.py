"""The first screen needs no scrolling, and the family game's hand and Quick pass fit."""

import pytest

from tests.browser.looks import SMALLEST, faults, misfits
from tests.browser.playing import known_people, put, seat_by_face, tap
from tests.tables import NAMES, new_game, played
from wette.engine.view import Phase

PHONES = [(320, 568), (360, 740), (390, 664), (390, 844)]
TABLETS = [(768, 1024), (1024, 768), (1280, 720)]


def hidden_part(page, width, height):
    """Returns how far the page and the list of players could be scrolled, at this size."""
    page.set_viewport_size({"width": width, "height": height})
    return page.evaluate(
        """() => [document.documentElement, document.querySelector(".lineup")]
          .reduce((sum, one) => sum + one.scrollHeight - one.clientHeight, 0)"""
    )


@pytest.mark.parametrize("known", [4, 9])
def test_three_faces_fit_a_phone_and_any_table_fits_a_tablet(open_game, known):
    names = [*NAMES, "Oma", "Jo", "Zoé", "Max"][:known]
    page = open_game(known_people(names), locale="fr", reduced_motion="reduce")
    for name in names[:3]:
        seat_by_face(page, name)
    tap(page, "family")
    assert faults(page, ["three"], PHONES) == {}
    for _ in range(2):
        tap(page, "add-seat", "steady")
        assert [size for size in TABLETS if hidden_part(page, *size)] == []


def test_eleven_cards_and_the_offer_of_quick_pass_fit(open_game):
    page = open_game(locale="de", reduced_motion="reduce")
    game = new_game(NAMES, deck="family", rounds="equal")
    put(page, played(game, 0, Phase.BET))
    tap(page, "open")
    assert misfits(page) == []
    put(page, played(game, 1, Phase.BET))
    tap(page, "open")
    tap(page, "card")
    tap(page, "confirm")
    tap(page, "quick-pass")
    assert faults(page, ["offer"], [*SMALLEST, *TABLETS]) == {}
