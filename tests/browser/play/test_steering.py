"""The thrower's screen as it is laid out: what is largest, what covers what, and what swaps."""

from itertools import combinations

from tests.browser.playing import put, tap
from tests.tables import after, new_game

SIZES = (320, 568), (568, 320), (390, 844)


def boxes(page, selector):
    return [one.bounding_box() for one in page.locator(selector).all()]


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_the_dice_lie_by_the_buttons_and_no_badge_covers_another(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    game = new_game(sets=2, meta={"coach": [0]})
    put(page, after(game, "throw 1 2 3 4 4, bet 1 low high, bet 0 pair small_straight"))
    page.wait_for_selector(".coach")
    for die in (3, 4):
        tap(page, "die", die)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        badges = boxes(page, ".held .die-lock, .total, .status")
        assert len(badges) == 5 and not any(overlap(*two) for two in combinations(badges, 2))
        tray, stop, reroll = boxes(page, ".tray, .decision button")
        assert 0 < stop["y"] - tray["y"] - tray["height"] < 44
        assert abs(stop["width"] - reroll["width"]) < 1
        widest = max(card["width"] for card in boxes(page, ".stake"))
        assert boxes(page, ".die")[0]["width"] > widest


def test_six_cards_at_stake_keep_their_names_on_a_phone(open_game):
    page = open_game(reduced_motion="reduce")
    page.set_viewport_size({"width": 390, "height": 760})
    put(page, after(new_game(deck="family"), "throw 1 6 6 6 6, bet 1 pair, bet 0 three"))
    rows = [round(card["y"]) for card in boxes(page, ".stake")]
    assert rows == [rows[0]] * 3 + [rows[-1]] * 3
    assert page.locator(".stake .card-name:visible").count() == 6
