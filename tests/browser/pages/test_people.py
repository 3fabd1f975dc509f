"""A family is seated by its faces. What needs no browser is in tests/ui."""

from tests.browser.harness import wait_until_ready
from tests.browser.hurried import hurry_to
from tests.browser.looks import SIZES, SMALLEST, faults
from tests.browser.playing import (
    hide,
    known_people,
    offered_people,
    pressed,
    saved,
    seat_by_face,
    set_up,
    tap,
)
from tests.browser.tour import choose_file, downloaded, go_to, leave, wins

FAMILY = (
    "Mia",
    "Papa",
    "Oma Hildegard",
    "Wolfgang-Maximilian",
    "ليلى",
    "Bob 🐺",
    "Jo",
    "Zoé",
    "Bo",
)
START_IS_IN_REACH = """() => {
  const start = document.querySelector('[data-action="start"]');
  const { x, width, top, bottom } = start.getBoundingClientRect();
  const isUncovered = (y) => start.contains(document.elementFromPoint(x + width / 2, y));
  return isUncovered(top + 2) && isUncovered(bottom - 2);
}"""


def play_a_game(page):
    """Plays from the set-up screen back to it, and returns the finished game."""
    hurry_to(page)
    game = saved(page)
    tap(page, "new-game")
    return game


def test_wins_follow_a_family_through_new_seats_a_rename_and_a_second_browser(open_game):
    page = open_game(reduced_motion="reduce")
    set_up(page, ["Mia", "Papa"])
    first = play_a_game(page)
    assert offered_people(page) == ["Mia", "Papa"]
    for name in ("Mia", "Papa", "Papa", "Mia"):  # Both get up, and sit down the other way round.
        seat_by_face(page, name)
    second = play_a_game(page)
    assert second.meta["people"] == first.meta["people"][::-1]

    tap(page, "page", "people")
    tap(page, "person", first.meta["people"][0])
    page.fill("#person-name", "Mimi")
    tap(page, "face", "braids")
    leave(page)
    won = (first.winner == 0) + (second.winner == 1)
    texts = ["0 wins", "1 win", "2 wins"]
    expected = [("Mimi", texts[won]), ("Papa", texts[2 - won])]
    assert wins(page) == expected
    go_to(page, "history")
    tap(page, "tab", "backup")
    backup = downloaded(page, "back-up")

    other = open_game(reduced_motion="reduce")
    go_to(other, "open")
    choose_file(other, backup)
    tap(other, "restore")
    other.wait_for_selector("[data-value=history]")
    leave(other)
    assert (offered_people(other), wins(other)) == (["Mimi", "Papa"], expected)
    tap(other, "page", "people")
    tap(other, "person", first.meta["people"][0])
    assert other.get_attribute('.face-choice [aria-pressed="true"]', "data-value") == "braids"


def test_faces_are_tapped_before_python_has_started(open_game, host):
    page = open_game(known_people(FAMILY))
    seat_by_face(page, "Jo")
    hide(page)  # This stores the first frame.
    page.evaluate("wetteBoot.settled.then(async () => caches.delete((await caches.keys())[0]))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.held = ["pyodide"]
    page.reload(wait_until="domcontentloaded")
    for name in ("Jo", "Papa", "Mia", "Zoé"):
        seat_by_face(page, name)
    assert {value for value in pressed(page) if value.startswith("p")} == {"p0", "p1", "p7"}
    tap(page, "start")
    assert page.get_attribute("html", "data-ready") is None
    host.released.set()
    assert saved(wait_until_ready(page)).meta["people"] == ["p1", "p0", "p7"]


def test_no_face_moves_and_start_stays_in_reach_while_five_sit_down(open_game):
    page = open_game(known_people(FAMILY), locale="de", reduced_motion="reduce")
    for width, height in [*SMALLEST, (390, 844), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        before = page.locator(".faces").bounding_box()
        for name in FAMILY[:5] * 2:
            seat_by_face(page, name)
            assert page.locator(".faces").bounding_box() == before, (width, height, name)
            assert page.evaluate(START_IS_IN_REACH), (width, height, name)
    seat_by_face(page, "Mia")
    assert page.locator("#row-0 .seat-token .symbol").is_visible()
    assert faults(page, ["faces"], SIZES, may_scroll=True, fonts=(16, 24)) == {}
