"""Plays the app through its public hooks, as a person would."""

import json
import random

import wette
from wette.engine.text import isolate
from wette.formats.people import PORTRAITS, People, Person, dumps_people

READY = ':not([aria-disabled="true"])'


def screen(page):
    return page.get_attribute("body", "data-screen")


def on_screen(page, name):
    page.wait_for_selector(f'body[data-screen="{name}"]', state="attached")


def control(page, action, value=None):
    """Returns the enabled control in the open dialog if there is one, or else on the screen."""
    scope = "dialog[open]" if page.query_selector("dialog[open]") else "#app"
    which = "" if value is None else f'[data-value="{value}"]'
    return page.locator(f'{scope} [data-action="{action}"]{which}{READY}').first


def tap(page, action, value=None):
    control(at_rest(page), action, value).click()


def saved_text(page):
    return page.evaluate("localStorage['wette:game']")


def saved(page):
    return wette.loads(saved_text(page))


def saved_moves(page):
    return json.loads(saved_text(page))["moves"]


def scores(page):
    marks = page.eval_on_selector_all(
        "[data-score]", "all => all.map(one => [+one.dataset.score, +one.textContent])"
    )
    return tuple(score for _, score in sorted(marks))


def faces(page):
    return tuple(page.eval_on_selector_all("[data-face]", "all => all.map(d => +d.dataset.face)"))


def open_link(page, fragment):
    """Opens a link in a page that is running, and waits until the app has taken it."""
    page.evaluate("fragment => { location.hash = fragment }", fragment)
    page.wait_for_function("() => !location.hash")


def set_up(page, names):
    for seat, name in enumerate(names):
        if seat >= 2:
            page.locator('[data-action="add-seat"]:not([data-value])').click()
        page.fill(f"#name-{seat}", name)


def known_people(names):
    """Returns the storage of a device that knows these people, whose ids are "p0", "p1", …"""
    people = (Person(f"p{n}", name, PORTRAITS[n % len(PORTRAITS)]) for n, name in enumerate(names))
    return {"wette:people": dumps_people(People(tuple(people)))}


def offered_people(page):
    """Returns the names under the set-up screen's faces."""
    page.wait_for_selector(".faces")
    return page.locator('[data-action="seat-person"] bdi').all_text_contents()


def seat_by_face(page, name):
    at_rest(page).locator(".faces").get_by_role("button", name=isolate(name), exact=True).click()


def step(page, chance):
    """Makes one move or one change of screen."""
    match screen(page):
        case "greeting" | "watch" | "result" if page.query_selector('[data-action="go-on"]'):
            at_rest(page).evaluate("document.querySelector('[data-action=go-on]')?.click()")
        case "setup":
            tap(page, "start")
        case "throw":
            tap(page, "throw")
        case "curtain":
            tap(page, "open")
        case "hand":
            cards = page.locator("[data-card]")
            while page.query_selector('[data-action="confirm"][aria-disabled]:not([data-guarded])'):
                cards.nth(chance.randrange(cards.count())).click()
            tap(page, "confirm")
        case "steer" if chance.random() < 0.4:
            tap(page, "stand")
        case "steer":
            free = page.locator('[data-die][aria-pressed="false"]')
            if free.count() > 1:
                free.nth(chance.randrange(free.count())).click()
            tap(page, "reroll")
        case "watch":
            page.evaluate("document.querySelector('[data-action=hurry]')?.click()")
            page.evaluate("new Promise(requestAnimationFrame)")
        case "result":
            tap(page, "finish" if page.query_selector('[data-action="finish"]') else "throw")
        case other:
            raise AssertionError(f"no way on from {other}")


def play_until(page, name="final", seed=1):
    """Plays at random until the screen `name` shows, and returns the screens on the way."""
    chance, seen = random.Random(seed), []
    while (now := screen(page)) != name:
        seen.append(now)
        step(page, chance)
    return seen


def put(page, game):
    """Replaces the stored game as a second tab would, which spares starting Python again."""
    page.evaluate(
        """text => {
            if (text) localStorage['wette:game'] = text; else localStorage.removeItem('wette:game');
            dispatchEvent(new Event('storage'));
        }""",
        game and wette.dumps(game),
    )
    return at_rest(page)


def at_rest(page):
    """Ends any reveal and the double-tap guard with an unrelated key, and returns the page."""
    page.evaluate("document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Pause'}))")
    return page


def hide(page, hidden=True):
    """Simulates hiding or showing the tab, which a headless browser never does."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
            document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


def pressed(page):
    return page.eval_on_selector_all(
        '#app [aria-pressed="true"][data-value]', "all => all.map(one => one.dataset.value)"
    )
