"""Random taps, keys, Back and reloads on the real page. WETTE_EVENTS and WETTE_SEED vary them."""

import os
import random
from collections import Counter

import wette
from tests.apart import turns
from tests.browser.harness import wait_until_ready
from tests.browser.playing import at_rest, known_people, open_link
from tests.tables import NAMES
from tests.ui.monkey import no_move_is_lost
from wette.engine.view import Phase
from wette.formats.people import loads_people
from wette.formats.turns import read_turn_link, turn_fragment
from wette.ui.state.live_game import live

EVENTS, SEED = int(os.environ.get("WETTE_EVENTS", 150)), int(os.environ.get("WETTE_SEED", 1))
KEYS = (*"1234590srceolmth", "Enter", "Space", "Escape", "Tab", "Shift+Tab", "ArrowRight")
ONWARD = ("start", "throw", "open", "card", "confirm", "reroll", "stand", "finish", "back")
ONWARD += ("rematch", "new-game", "face", "enter", "hurry", "go-on", "link-game")
TURNS = [turn_fragment(game) for game in turns(deck="easy")]
ONWARD += ("seat-person", "person", "merge", "separate", "forget")

LOOK = """() => {
    const scope = document.querySelector('dialog[open]') ?? document.getElementById('app');
    const controls = [...scope.querySelectorAll('[data-action], input')].map(control => {
        const {x, y, width, height} = control.getBoundingClientRect();
        return {action: control.dataset.action, x: x + width / 2, y: y + height / 2, width};
    });
    return {
        screen: document.body.dataset.screen,
        record: localStorage['wette:game'],
        link: sessionStorage['wette:link'] ?? '',
        people: localStorage['wette:people'],
        lesson: Boolean(document.querySelector('.guided')),
        faceUp: document.querySelectorAll('#app .card-name:not(.stake *, .pile *)').length,
        chosen: document.querySelectorAll('#app [data-card][aria-pressed=true]').length,
        controls: controls.filter(({y, width}) => width && y > 0 && y < innerHeight),
    };
}"""


def act(page, chance, controls):
    """Returns the kind of event."""
    luck, size, address = chance.random(), page.viewport_size, page.url
    if luck < 0.005:
        page.reload()
        wait_until_ready(page)
        return "reload"
    if luck < 0.03:
        page.go_back()
        if not page.url.startswith("http"):
            page.goto(address)
        wait_until_ready(page)
        return "back"
    if luck < 0.04:
        open_link(page, chance.choice(TURNS))
        return "link"
    if luck < 0.25:
        page.keyboard.press(chance.choice(KEYS))
        return "key"
    if luck < 0.3:
        page.mouse.wheel(0, chance.choice([-400, 400]))
        return "scroll"
    if luck < 0.4 or not controls:
        page.mouse.click(chance.randrange(size["width"]), chance.randrange(size["height"]))
        return "tap"
    onward = [action for action in ONWARD if any(c["action"] == action for c in controls)]
    if onward and luck < 0.85:
        action = chance.choice(onward)
        controls = [control for control in controls if control["action"] == action]
    control = chance.choice(controls)
    if chance.random() < 0.5:
        at_rest(page)
    page.mouse.click(control["x"], control["y"])
    return "tap"


def person_ids(seen):
    return {person.id for person in loads_people(seen["people"]).entries}


def test_no_hand_breaks_the_record_or_shows_a_secret(open_game):
    page = open_game(known_people(NAMES), reduced_motion="reduce")
    chance, events = random.Random(SEED), Counter()
    page.on("filechooser", lambda chooser: None)
    page.context.on("page", lambda popup: popup.close())
    before, seen, screens = None, page.evaluate(LOOK), Counter()
    for _ in range(EVENTS):
        events[act(page, chance, seen["controls"])] += 1
        last, seen = seen, page.evaluate(LOOK)
        screens[seen["screen"]] += 1
        game = seen["record"] and wette.loads(seen["record"])
        assert seen["screen"] != "crash"
        assert person_ids(last) <= person_ids(seen), "even a forgotten person stays stored"
        if game and before and before.phase is not Phase.OVER and last["screen"] != "open":
            offered = (control["action"] for control in last["controls"])
            assert any(no_move_is_lost(before, game, action) for action in ("", *offered))
        if seen["link"].startswith("#turn="):
            if seen["screen"] in ("curtain", "send", "steer", "watch") and not seen["lesson"]:
                is_steering = seen["screen"] in ("steer", "watch")
                assert seen["faceUp"] == is_steering * read_turn_link(seen["link"]).table.rules.sets
        elif seen["screen"] in ("curtain", "steer", "watch") and not seen["lesson"]:
            is_alone = seen["screen"] == "watch" and sum(not s.bot for s in game.table.seats) == 1
            shown = len(live(game).view().shown)
            assert seen["faceUp"] in (shown, shown * (1 + is_alone))
        if seen["screen"] == "hand" and last["screen"] == "curtain":
            assert seen["chosen"] == 0
        before = game
    print(dict(events), dict(screens))
    assert len(screens) > 1
