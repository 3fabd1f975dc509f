"""Two people play apart, in real browsers that share nothing but the links."""

import random

from tests.browser.harness import wait_until_ready
from tests.browser.playing import faces, on_screen, play_until, scores, screen, set_up, step, tap
from tests.browser.tour import go_to, wins
from wette.formats.turns import read_turn_link


def start(page, deck, *rules):
    tap(page, "by-link")
    set_up(page, ("Ada", "Bo"))
    tap(page, "house")
    page.select_option('[data-field="deck"]', deck)
    for rule in rules:
        tap(page, "rule", rule)
    tap(page, "back")
    assert "cannot reach" in page.inner_text(".lineup")
    tap(page, "start")


def play_turn(page, chance):
    """Plays until there is a link to send, and returns it."""
    while screen(page) not in ("send", "final"):
        step(page, chance)
    assert page.evaluate("localStorage['wette:game']") is None
    return page.get_attribute("a[data-turn]", "href")


def test_two_browsers_play_a_whole_game_and_each_keeps_it(open_game):
    options = {"reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
    pages, chance, seat = [open_game(**options), open_game(**options)], random.Random(1), 0
    start(pages[0], "standard")
    links = [play_turn(pages[0], chance)]
    tap(pages[0], "copy-link")
    pages[0].locator("#app").get_by_text("The link is copied").wait_for()
    assert pages[0].evaluate("navigator.clipboard.readText()") == links[0]
    pages[0].reload()
    assert screen(wait_until_ready(pages[0])) == "send"
    while screen(pages[1 - seat]) != "final":
        seat = 1 - seat
        pages[seat].goto(links[-1])
        pages[seat].wait_for_function("() => !location.hash")
        links.append(play_turn(pages[seat], chance))
    game = read_turn_link(links[-1])
    assert scores(pages[0]) == scores(pages[1]) == game.scores
    assert len(set(links)) == 12 and max(len(link.partition("#")[2]) for link in links) <= 400
    for seat, page in enumerate(pages):
        page.goto(links[2])
        page.locator("#app").get_by_text("older link").wait_for()
        assert screen(page) == "final"
        assert (("Ada", "Bo")[seat], "1 win" if seat == game.winner else "0 wins") in wins(page)
        go_to(page, "history")
        page.wait_for_selector(".list-row")
        assert page.locator(".list-row").count() == 1


def test_a_strategic_game_needs_nothing_but_the_link_in_a_fresh_browser_each_turn(
    open_game, new_page
):
    page, chance, seat = open_game(reduced_motion="reduce"), random.Random(2), 0
    start(page, "easy", "sets")
    link = play_turn(page, chance)
    while (game := read_turn_link(link)).winner is None:
        seat = 1 - seat
        assert page.get_attribute("body", "data-seat") == str(seat)
        page.context.close()
        page = new_page(reduced_motion="reduce")
        page.goto(link)
        on_screen(wait_until_ready(page), "greeting")
        assert ("result" in play_until(page, "curtain")) == bool(game.settled)
        assert page.get_attribute("body", "data-seat") == str(seat)
        assert faces(page) == game.view(None).dice  # Pyodide throws what CPython does.
        link = play_turn(page, chance)
    last = new_page(reduced_motion="reduce")
    last.goto(link)
    assert "result" in play_until(wait_until_ready(last), "final")
    assert scores(last) == scores(page) == game.scores and game.table.rules.sets == 2
