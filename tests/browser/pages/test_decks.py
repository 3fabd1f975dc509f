"""Typing, the keyboard and paper. The rest of the editor is in tests/ui/pages."""

import re

from playwright.sync_api import expect

from tests.browser.harness import wait_until_ready
from tests.browser.playing import control, on_screen, tap
from tests.browser.tour import go_to
from wette.engine.cards import Card, Deck
from wette.engine.goals import Total
from wette.formats.own_decks import loads_decks
from wette.site.node import ROOT


def test_a_card_made_by_keyboard_survives_back_and_a_reload(page):
    go_to(page, "decks")
    control(page, "new-deck").press("Enter")
    page.fill("#deck-name", "")
    page.keyboard.type("Our box")
    control(page, "add-card").press("Enter")
    control(page, "kind", "total").press("Space")
    page.press("#lowest", "ArrowLeft")
    control(page, "highest", 29).press("Enter")
    page.keyboard.press("Enter")
    assert page.input_value("#highest") == "28"
    control(page, "points", 6).press("Enter")
    page.locator("#card-name").press_sequentially("Big one")
    assert page.inner_text(".preview .card-name") == "Big one"
    page.go_back()
    on_screen(page, "deck")
    page.reload()
    wait_until_ready(page)
    made = Deck("Our box", (Card("card1", 6, Total(20, 28), "Big one"),))
    assert loads_decks(page.evaluate("localStorage['wette:decks']")) == (made,)


def test_each_sheet_prints_on_two_pages_with_backs_behind_their_fronts(page):
    go_to(page, "decks")
    tap(page, "open-deck", "standard")
    tap(page, "print-deck")
    on_screen(page, "print")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 6
    page.set_viewport_size({"width": 800, "height": 600})
    page.emulate_media(media="print")
    fronts, backs = (
        [card.bounding_box() for card in page.locator(".paper").nth(side).locator(".card").all()]
        for side in (4, 5)
    )
    assert len(fronts) == 2
    for front, back in zip(fronts, backs, strict=True):
        assert abs(800 - front["x"] - front["width"] - back["x"]) < 1
    cut = page.locator(".paper > div").first.bounding_box()
    width, height = (round(cut[side] * 25.4 / 96) for side in ("width", "height"))
    assert f"{width} × {height} mm" in (ROOT / "docs/your-table.md").read_text("utf-8")


def test_a_cards_points_are_in_sight_and_its_bin_is_not_where_the_decks_is(page):
    go_to(page, "decks")
    tap(page, "new-deck")
    for width, height in ((320, 568), (568, 320), (390, 844), (820, 1180), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        tap(page, "add-card")
        expect(page.locator(".preview .stepper")).to_be_in_viewport(ratio=1)
        box = control(page, "delete-card").bounding_box()
        tap(page, "delete-card")
        other = control(page, "delete-deck").bounding_box()
        assert abs(box["x"] - other["x"]) >= box["width"]


def test_the_editors_sticky_parts_stay_out_of_the_safe_areas(page):
    insets = {"top": 59, "bottom": 34}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    go_to(page, "decks")
    for actions in (("page", "box"), ("add-card",)):
        tap(page, *actions)
        page.evaluate("scrollTo(0, 80)")
        button = page.locator(".bar .main").bounding_box()
        assert button["y"] + button["height"] <= page.viewport_size["height"] - insets["bottom"]
    assert page.locator(".preview").bounding_box()["y"] >= insets["top"]
