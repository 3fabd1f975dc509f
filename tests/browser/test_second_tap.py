"""A second tap on one spot, or a second Enter, does nothing that cannot be undone."""

import json
from collections import defaultdict

import pytest

from tests.browser.clock import stop_time
from tests.browser.fingers import centre, taps
from tests.browser.playing import at_rest, control, put, saved_moves, screen, tap
from tests.tables import new_game, played, stored
from wette.engine.view import Phase
from wette.formats.meta import with_meta

THROWN = new_game().play("throw 1 2 3 4 5")
LAST_ROUND = played(with_meta(new_game(), match=[]), 9, Phase.STEER)
# Games to set out from, and what to tap first.
STARTS = [
    (LAST_ROUND, "stand"),
    (None,),
    (THROWN.play("bet 1 pair").play("bet 0 large_straight"),),
    (THROWN.play("bet 1 pair"),),
    (played(with_meta(new_game(), dice="real"), 1),),
    (with_meta(new_game(), own_cards=[0, 1]),),
]
SLOW = 0.8  # seconds between the two taps
# These select, or open and close what can be opened and closed again.
HARMLESS = {"back", "menu", "rules"}
SELECTS = "[data-quick], [aria-pressed], [role=switch]"

LOOK = """(selects) => {
  const dialog = document.querySelector("dialog[open]"), scope = dialog ?? app;
  const usable = [...scope.querySelectorAll("[data-action]")].filter((one) =>
    one.offsetParent && one.matches(":not([aria-disabled]), [data-guarded]"));
  const named = ({ dataset: { action, value } }) => action === "page" ? `page ${value}` : action;
  const { screen, seat } = document.body.dataset;
  const first = scope.querySelector(".dialog-body [data-action]");
  const name = dialog && (first?.dataset.action ?? "dialog");
  return {
    place: `${screen}${app.querySelector(".guided") ? " guided" : ""} ${name ?? ""}`,
    dialog: name,
    seat,
    actions: [...new Set(usable.map(named))],
    selecting: usable.filter((one) => one.matches(selects)).map(named),
    game: localStorage["wette:game"] ?? null,
    decks: localStorage["wette:decks"] ?? null,
  };
}"""
# Notes what each click lands on, and whether it gets through to the control.
WITNESS = """(selects) => addEventListener("click", ({ target }) => {
  const control = target.closest("[data-action]");
  if (!control) return;
  const click = { action: control.dataset.action, selects: control.matches(selects) };
  control.addEventListener("click", () => (click.taken = !control.ariaDisabled), { once: true });
  window.clicks?.push(click);
}, { capture: true })"""
AIM = """(control) => {
  document.getAnimations().forEach((one) => one.effect.getTiming().iterations < 9 && one.finish());
  control.scrollIntoView({ block: "nearest" });
  control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""


class Walk:
    """Tries each kind of control in each place that it can reach, nearest first."""

    def __init__(self, page, device):
        self.page, self.device = page, device
        self.leads_to = defaultdict(dict)
        self.untried, self.doubled = {}, set()
        self.tried_in_dialogs = set()

    def look(self):
        # What a review finds moves its controls, so the walk waits until it is complete.
        self.page.wait_for_function("() => !document.querySelector('.pondering')")
        here = self.page.evaluate(LOOK, SELECTS)
        tried = self.leads_to[here["place"]]
        self.untried[here["place"]] = [
            name
            for name in here["actions"]
            # A dialog is the same over any screen, but for what closing it uncovers.
            if name not in tried
            and (name == "back" or (here["dialog"], name) not in self.tried_in_dialogs)
        ]
        return here

    def next_action(self, here):
        """The first step of the shortest known way to something untried."""
        if untried := self.untried[here["place"]]:
            # Selecting comes first, since it switches other controls on, and leaving comes last.
            return min(untried, key=lambda name: (name not in here["selecting"], name == "back"))
        known = self.leads_to[here["place"]]
        ways = [(known[name], name) for name in here["actions"] if name in known]
        seen = {here["place"]}
        for place, first in ways:
            if place not in seen and self.untried.get(place):
                return first
            if place not in seen:
                seen.add(place)
                ways += [(onward, first) for onward in self.leads_to[place].values()]
        return None

    def explore(self, game, *first):
        """A game only goes forwards, so it is laid out again until all on it has been tried."""
        while True:
            while self.page.query_selector(".page, .guided, .own-hand, dialog[open]"):
                tap(self.page, "back")
            put(put(self.page, None), game)
            for action in first:
                tap(self.page, action)
            if not self.untried[self.look()["place"]]:
                return
            self.wander()

    def wander(self):
        steps = defaultdict(int)
        while action := self.next_action(here := self.look()):
            steps[here["place"], action] += 1
            if steps[here["place"], action] > 3:  # That way no longer leads there.
                return
            self.press(here, action)

    def press(self, here, action):
        page, is_new = self.page, action not in self.leads_to[here["place"]]
        target = control(at_rest(page), *action.split(" ", 1))
        if not is_new:
            target.evaluate("control => control.click()")
            self.leads_to[here["place"]][action] = self.look()["place"]
            return
        if here["dialog"]:
            self.tried_in_dialogs.add((here["dialog"], action))
        spot = target.evaluate(AIM)
        page.evaluate("window.clicks = []")
        first = taps(page, self.device, [spot])
        there = self.look()
        self.leads_to[here["place"]][action] = there["place"]
        if all(there[key] == here[key] for key in ("place", "seat", "game")):
            return
        taps(page, self.device, [spot], start=first + SLOW)
        after, clicks = self.look(), page.evaluate("clicks")
        self.doubled.add((here["place"].strip(), action))
        second = clicks[1] if len(clicks) > 1 else None
        assert moves(after) == moves(there), (here["place"], action, second)
        if second and not second["selects"] and second["action"] not in HARMLESS:
            assert not second.get("taken"), (here["place"], action, second)
            assert after["decks"] == there["decks"], (here["place"], action, second)


def moves(look):
    return look["game"] and json.loads(look["game"])["moves"]


@pytest.mark.parametrize(("device", "motion"), [("touch", "no-preference"), ("keyboard", "reduce")])
def test_no_control_that_leads_elsewhere_lets_a_second_tap_through(open_game, device, motion):
    page = open_game(has_touch=True, reduced_motion=motion)
    page.on("filechooser", lambda chooser: None)
    page.evaluate(WITNESS, SELECTS)
    walk = Walk(page, device)
    for start in STARTS:
        walk.explore(*start)
    print(len(walk.doubled), "controls were tapped twice")
    known = {"confirm", "reroll", "stand", "finish", "delete-card", "delete-deck", "abandon"}
    assert {action for _, action in walk.doubled} >= known


@pytest.mark.parametrize("device", ["touch", "mouse", "keyboard"])
def test_the_guard_is_marked_and_lasts_a_second(open_game, device):
    page = open_game(stored(new_game()), has_touch=device == "touch")
    page.evaluate("""new MutationObserver(() => {
        const guarded = document.querySelector('[data-guarded][aria-disabled=true]');
        if (guarded) window.marked ??= [guarded.dataset.action, performance.now()];
        else if (window.marked) window.lasted ??= performance.now() - clicked;
    }).observe(app, {subtree: true, attributeFilter: ['data-guarded']});
    addEventListener('click', event => { window.clicked ??= event.timeStamp }, true)""")
    taps(page, device, [centre(control(page, "throw"))] * 3, 0.45)
    assert page.wait_for_function("window.lasted").json_value() >= 1000
    assert (screen(page), page.evaluate("marked[0]")) == ("curtain", "open")
    taps(page, device, [centre(control(page, "open"))])
    assert screen(page) == "hand"


def test_a_second_tap_after_the_last_reroll_leaves_the_reveal_running(open_game):
    page = open_game(stored(LAST_ROUND.play("reroll 0").play("throw 1")), has_touch=True)
    stop_time(page)  # So that no machine is too slow to see the reveal run.
    taps(page, "touch", [control(page, "reroll").evaluate(AIM)] * 2, SLOW)
    assert screen(page) == "result"
    assert page.evaluate("document.querySelector('.reveal').getAnimations().length") == 1


def test_the_same_shortcut_is_guarded_and_another_is_not(open_game):
    page = open_game(stored(THROWN.play("bet 1 pair").play("bet 0 three")))
    taps(page, "keyboard", ["r", "r"], SLOW)
    assert len(saved_moves(page)) == 5
    taps(page, "keyboard", ["s"])
    assert screen(page) == "result"


def test_a_brisk_player_who_taps_elsewhere_never_waits(open_game):
    page = open_game(stored(THROWN.play("bet 1 pair")), has_touch=True, reduced_motion="reduce")

    def at_once(action):
        target = page.locator(f'#app [data-action="{action}"]').first
        assert target.get_attribute("aria-disabled") is None, action
        taps(page, "touch", [centre(target)])

    for action in ("open", "card", "confirm", "die", "reroll", "die", "reroll"):
        at_once(action)
    assert screen(page) == "result"
