"""A whole game, with a reload in the middle, in each of the three engines."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

import wette
from tests.browser.engines import firefox, webkit
from tests.browser.harness import BASE, INSECURE_NAME, wait_until_settled
from tests.browser.hurried import PLAY, finish_across_a_reload
from tests.browser.playing import READY, play_until, tap

STATE = """[
  document.body.dataset.screen,
  localStorage["wette:game"],
  [...document.querySelectorAll("[data-face]")].map((die) => die.dataset.face),
]"""
OVERFLOW = """[
  Math.max(0, document.documentElement.scrollWidth - innerWidth),
  Math.max(0, document.documentElement.scrollHeight - innerHeight),
]"""
SCORES = """[...document.querySelectorAll("[data-score]")]
  .map((mark) => [+mark.dataset.score, +mark.textContent]).sort().map(([, score]) => score)"""


def test_chromium_over_plain_http_from_another_address(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(f"http://{INSECURE_NAME}:{host.port}{BASE}")
    assert not wait_until_settled(page)
    assert not page.evaluate("isSecureContext || 'caches' in window || 'wakeLock' in navigator")
    tap(page, "add-seat", "steady")
    play_until(page, "result")
    finish_across_a_reload(page, rounds=3)
    assert page.query_selector("#notice") is None


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_offline_after_a_reload_in(engine, host):
    with engine() as driver:
        driver.set_script_timeout(120)

        def value(expression, *arguments):
            return driver.execute_script(f"return {expression}", *arguments)

        def click(selector):
            found = WebDriverWait(driver, 30, 0.05).until(
                lambda _: driver.find_elements("css selector", f"#app {selector}{READY}")
            )
            assert value(OVERFLOW) == [0, 0]
            found[0].click()

        driver.get(host.url)
        driver.find_element("id", "name-0").send_keys("Zoé")
        assert value("wetteBoot.settled")
        for action in (
            "start",
            "throw",
            *["open", "card", "confirm"] * 2,
            "die",
            "reroll",
            "stand",
        ):
            click(f'[data-action="{action}"]')
        value(f"({PLAY})(arguments[0])", {"screen": "steer", "rounds": 4})
        before = value(STATE)

        host.down = True
        driver.get(host.url)  # Firefox's driver would make a forced reload of refresh().
        assert value("wetteBoot.settled")
        assert value("wetteBoot.restored")
        assert value(STATE) == before
        value(f"({PLAY})(arguments[0])", {"screen": "final"})
        game = wette.loads(value(STATE)[1])
        assert (len(game.settled), game.table.seats[0].name) == (10, "Zoé")
        assert tuple(value(SCORES)) == game.scores
        assert value(OVERFLOW) == [0, 0]
