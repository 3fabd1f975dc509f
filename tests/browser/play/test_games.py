"""Whole games, through the page's public hooks."""

import pytest

from tests.browser.harness import wait_until_ready
from tests.browser.playing import (
    at_rest,
    control,
    on_screen,
    play_until,
    saved,
    scores,
    screen,
    set_up,
    tap,
)
from tests.tables import NAMES, new_game, played, stored
from wette.formats.decks import shipped_deck
from wette.ui.pages.lesson.script import STEPS

EASY = shipped_deck("easy").cards


def assert_ends_as_its_record(page):
    game = saved(page)
    assert game.winner is not None
    assert scores(page) == game.scores
    assert game.table.seats[game.winner].name in page.inner_text(f'[data-winner="{game.winner}"]')


@pytest.mark.parametrize(("count", "sets"), [(2, 1), (5, 1), (2, 2)])
def test_a_whole_game_offline_under_a_sub_path(open_game, host, count, sets):
    page = open_game(service_workers="allow", reduced_motion="reduce")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.down = True
    page.reload()
    set_up(wait_until_ready(page), NAMES[:count])
    if sets == 2:
        for step in (["house"], ["rule", "sets"], ["back"]):
            tap(page, *step)
    seen = play_until(page)
    assert set(seen) == {"setup", "throw", "curtain", "hand", "steer", "result"}
    assert seen.count("curtain") == 9 * count
    assert (len(saved(page).table.seats), saved(page).table.rules.sets) == (count, sets)
    assert_ends_as_its_record(page)
    tap(page, "rematch")
    assert (screen(page), saved(page).table.first) == ("throw", 1)


def test_a_whole_game_by_keyboard_alone(open_game):
    page = open_game(reduced_motion="reduce")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.query_selector(f"{selector}:focus-visible"):
                assert (
                    page.evaluate("getComputedStyle(document.activeElement).outlineWidth") != "0px"
                )
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("#name-0")
    page.keyboard.type("Ada\nBo\n")
    page.keyboard.press("Enter")
    keys = {"hand": ["1", "Enter"], "steer": ["1", "3", "r"]}
    while (now := screen(at_rest(page))) != "final":
        if now == "steer" and saved(page).view(None).rerolls:
            assert saved(page).moves[-2].positions == (1, 3, 4)
            tab_to('[data-action="stand"]')
            page.keyboard.press("Space")
            continue
        assert page.evaluate("document.activeElement.localName") == "h1"
        for key in keys.get(now, ["Enter"]):
            page.keyboard.press(key)
    assert [seat.name for seat in saved(page).table.seats] == ["Ada", "Bo"]
    assert_ends_as_its_record(page)


def test_a_game_against_the_computers_with_the_coach_and_its_review(open_game):
    game = new_game(NAMES[:4], ["random", "steady", "expert"], EASY, {"coach": [0]})
    page = open_game(stored(game), reduced_motion="reduce")
    play_until(page, "hand")
    page.wait_for_selector(".mark.chance")
    tap(page, "hint")
    page.wait_for_selector("[data-card].hinted")
    assert "curtain" not in play_until(page)
    assert_ends_as_its_record(page)
    tap(page, "page", "review")
    tap(page, "replay", 0)
    on_screen(page, "replay")
    page.keyboard.press("PageDown")
    assert page.inner_text("h1") == "Round 2: Bo threw"


def test_the_lesson_leaves_a_saved_game_untouched(open_game):
    game = played(new_game(), 3)
    page = open_game(stored(game))
    tap(page, "menu")
    tap(page, "page", "lesson")
    on_screen(page, "throw")
    for action, value in (one for lesson_step in STEPS for one in lesson_step.taps):
        tap(page, action, value)
    assert "You win" in page.inner_text("h1")
    control(page, "back").click()
    assert (screen(page), saved(page)) == ("result", game)
