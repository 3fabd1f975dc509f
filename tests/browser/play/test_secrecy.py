"""Change a hidden bet, and until it is shown the page stays the same."""

from tests.browser.harness import BRIDGE, wait_until_ready
from tests.browser.playing import at_rest, hide, pressed, put, screen, tap
from tests.tables import NAMES, new_game, stored

THROWN = new_game(NAMES[:3]).play("throw 2 2 3 4 5")

LISTEN = f"""() => {{
    const {{ play }} = {BRIDGE};
    {BRIDGE}.play = (...sound) => (heard.push(sound), play(...sound));
}}"""
OBSERVE = """() => {
    // Patching leaves attributes in any order, which says nothing of a card that is not there.
    const told = node => node.attributes
        ? [node.localName, [...node.attributes].map(a => `${a.name}=${a.value}`).sort(),
            [...node.childNodes].map(told)]
        : node.data;
    return JSON.stringify([
        ["app", "dialog", "announcement"].map(id => told(document.getElementById(id))),
        {...document.body.dataset}, told(document.activeElement), heard,
        document.title, location.href, history.state,
    ]);
}"""


def observed(page, card):
    put(put(page, None), THROWN)
    page.evaluate("globalThis.heard = []")
    seen = []
    for action, value in ("open", None), ("card", card), ("confirm", None), ("take-back", None):
        tap(page, action, value)
    withdrawn = at_rest(page).evaluate(OBSERVE)
    for bet in (card, "low", "high"):
        tap(page, "open")
        tap(page, "card", bet)
        if seen:
            seen.append(at_rest(page).evaluate(OBSERVE))
        tap(page, "confirm")
        seen.append(at_rest(page).evaluate(OBSERVE))
    assert screen(page) == "steer"
    for die in (0, 1):
        tap(page, "die", die)
        seen.append(at_rest(page).evaluate(OBSERVE))
    assert page.get_attribute('[data-at-stake="pair"][data-safe="true"]', "data-seats") == "1 2"
    tap(page, "player", 2)
    seen.append(at_rest(page).evaluate(OBSERVE))
    tap(page, "back")
    hide(page)
    seen.append(page.evaluate("localStorage['wette:paint']"))
    hide(page, False)
    return [withdrawn, *seen]


def test_html_focus_announcements_sounds_and_the_kept_frame_do_not_depend_on_a_hidden_bet(page):
    page.evaluate(LISTEN)
    first = observed(page, "pair")
    assert '["place",0]' in first[0] and "Dice: 2, 2, 3, 4, 5" in first[0] and first[-1]
    assert observed(page, "large_straight") == first
    assert "Large straight" not in page.inner_html("#app")


def test_a_selection_is_cleared_when_the_page_is_hidden_or_reloaded(open_game):
    page = open_game(stored(THROWN))
    for leave in (lambda: (hide(page), hide(page, False)), page.reload, page.go_back):
        tap(page, "open")
        tap(page, "card", "four")
        assert pressed(page) == ["four"]
        leave()
        page.wait_for_selector('body[data-screen="curtain"][data-seat="2"]')
        assert page.query_selector("[data-card]") is None
        wait_until_ready(page)
    tap(page, "open")
    assert (screen(page), pressed(page)) == ("hand", [])
