"""For screen readers, and for eyes that see no colour."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import at_rest, put, tap
from tests.tables import NAMES, new_game, played
from wette.engine.view import Phase


def test_a_screen_reader_hears_the_dice_the_cards_and_what_happens(page):
    put(page, new_game().play("throw 2 2 3 4 5"))
    announcement = page.locator("#announcement[role=status]")
    assert announcement.text_content() == (
        "Bo, use headphones, or the others will hear your cards. "
        "Dice: 2, 2, 3, 4, 5. Total: 16. Fits now: Small straight, Pair."
    )
    for name, card in (("Bo", "Pair, 2 points, fits now"), ("Ada", "Large straight, 9 points")):
        assert page.inner_text(":focus") == f"Pass the device to {name}"
        tap(page, "open")
        page.get_by_role("button", name=card, exact=True).click()
        tap(page, "confirm")
    assert announcement.text_content().endswith(
        "Total: 16. Ada bet Large straight. Not yet. "
        "At stake: Small straight, 5 points (Bo): shaky. Pair, 2 points (Bo): shaky."
    )
    page.get_by_role("button", name="Die 3 shows 3", pressed=False).click()
    assert page.get_by_role("button", name="Die 3 shows 3", pressed=True).count() == 1
    tap(page, "stand")
    expect(at_rest(page).locator("#announcement")).to_contain_text("Bo wins it, 2 points.")
    recap = "Dice: 2, 2, 3, 4, 5. Total: 16. Ada: 0 points. Bo: 2 points."
    page.keyboard.press("a")
    expect(announcement).to_have_text(recap)
    repeat = page.get_by_role("button", name="Repeat the dice")
    assert repeat.evaluate("button => (button.click(), announcement.textContent)") == ""
    expect(announcement).to_have_text(recap)


def test_the_focus_stays_on_a_control_that_changes_its_dialogs_title(page):
    tap(page, "menu")
    page.focus('dialog [data-field="language"]')
    for title in ("Menü", "Menu"):
        page.keyboard.press("ArrowDown")
        assert page.inner_text("dialog h2") == title
    assert page.get_attribute("html", "lang") == "fr"


@pytest.mark.parametrize("forced", ["none", "active"])
def test_players_and_held_dice_differ_by_more_than_colour(open_game, forced):
    page = open_game(forced_colors=forced, reduced_motion="reduce")
    put(page, played(new_game(NAMES), 2, Phase.STEER))
    shapes = page.eval_on_selector_all(
        ".plaque .face .symbol path", "all => all.map(path => path.getAttribute('d'))"
    )
    assert len(set(shapes)) == 5
    tap(page, "die", 0)
    held, free = (page.locator(f'[data-die="{die}"]') for die in (0, 1))
    tops = [die.locator(".cube").bounding_box()["y"] for die in (held, free)]
    assert tops[0] < tops[1] - 8
    assert [die.locator(".die-lock").is_visible() for die in (held, free)] == [True, False]
    assert held.locator(".die-lock").evaluate("lock => getComputedStyle(lock).opacity") == "1"
