"""Faults that real hands bring out: quick taps, habits and the Back button."""

import pytest

from tests.browser.clock import stop_time
from tests.browser.fingers import centre, taps
from tests.browser.harness import BRIDGE, wait_until_ready
from tests.browser.playing import (
    at_rest,
    control,
    faces,
    hide,
    on_screen,
    play_until,
    pressed,
    put,
    saved,
    screen,
    tap,
)
from tests.tables import after, new_game, played, stored
from wette.engine.view import Phase

BETTING, STEERING = (played(new_game(), 2, phase) for phase in (Phase.BET, Phase.STEER))
AT_THE_END = played(new_game(), 9, Phase.STEER)


@pytest.mark.parametrize("device", ["touch", "mouse"])
def test_quick_taps_on_dice_all_count_even_while_they_tumble(open_game, device):
    page = open_game(stored(STEERING), has_touch=device == "touch")
    spots = [centre(page.locator(f'[data-die="{die}"]')) for die in range(5)]
    tap(page, "reroll")
    taps(page, device, spots, 0.06)
    assert pressed(at_rest(page)) == ["0", "1", "2", "3", "4"]
    assert page.get_attribute('[data-action="reroll"]', "aria-disabled") == "true"


def test_a_double_tap_that_closes_a_dialog_selects_nothing_beneath(open_game):
    page = open_game(stored(new_game().play("throw 1 2 3 4 6")), reduced_motion="reduce")
    tap(page, "open")
    tap(page, "card", "joker")
    spot = centre(page.locator('[data-card="pair"]'))
    tap(page, "explain-picked")
    # Wherever the dialog's edge is, this puts its backdrop over that card.
    at_rest(page).eval_on_selector(".dialog-frame", "frame => frame.style.maxHeight = '80px'")
    taps(page, "mouse", [spot] * 2, 0.1)
    assert page.query_selector("dialog[open]") is None
    assert pressed(at_rest(page)) == ["joker"]


def test_the_next_throw_never_takes_the_place_of_faster(open_game):
    page = open_game(stored(played(new_game(bots=["steady"]), 1)))
    tap(page, "throw")
    play_until(page, "watch")
    faster = page.evaluate("document.querySelector('#bar button').getBoundingClientRect().right")
    play_until(page, "result")
    assert control(page, "throw").bounding_box()["x"] >= faster


def test_holding_dice_moves_neither_stop_nor_reroll(open_game):
    page = open_game(reduced_motion="reduce")
    for card in ("pair", "large_straight"):  # One is made, and one is not.
        put(page, new_game().play("throw 2 2 3 4 6").play("bet 1 pair").play(f"bet 0 {card}"))
        buttons = [page.locator(f'[data-action="{action}"]') for action in ("stand", "reroll")]
        before = [button.bounding_box() for button in buttons]
        for die in (*range(5), 0):
            tap(page, "die", die)
            assert [button.bounding_box() for button in buttons] == before
            assert page.locator("#bar .main").count() <= 1


def test_a_reload_during_the_tumble_buys_no_new_dice(open_game):
    page = open_game(stored(STEERING))
    tap(page, "reroll")
    thrown = faces(page)
    page.reload()
    assert (faces(wait_until_ready(page)), screen(page)) == (thrown, "steer")
    assert "1 re-roll left" in page.inner_text(".prompt")


def test_back_closes_a_dialog_and_leaving_loses_and_shows_nothing(open_game):
    page = open_game(stored(BETTING))
    tap(page, "rules")
    page.go_back()
    page.wait_for_selector("dialog[open]", state="detached")
    tap(page, "open")
    tap(page, "card")
    page.go_back()
    on_screen(page, "curtain")
    page.go_forward()
    assert screen(page) == "curtain"
    tap(page, "open")
    tap(page, "card")
    page.goto("about:blank")
    page.go_back()
    assert (screen(wait_until_ready(page)), saved(page)) == ("curtain", BETTING)
    pull = "getComputedStyle(document.documentElement).overscrollBehaviorY"
    assert page.evaluate(pull) == "none"


def test_a_hand_closes_when_the_window_loses_the_focus_and_computers_play_on(open_game):
    page = open_game(stored(BETTING), reduced_motion="reduce")
    tap(page, "open")
    tap(page, "card")
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert screen(page) == "curtain"
    tap(page, "open")
    assert pressed(page) == []
    put(page, new_game(bots=["steady", "steady"]))
    page.evaluate("dispatchEvent(new Event('blur'))")
    on_screen(page, "watch")


def test_a_press_shows_before_python_hears_of_it(open_game):
    page = open_game(stored(STEERING), has_touch=True)
    devtools = page.context.new_cdp_session(page)
    look = "control => ['translate', 'scale'].map(name => getComputedStyle(control)[name])"
    for action in ("die", "reroll", "menu"):
        target = control(page, action)
        touch = {"type": "touchStart", "touchPoints": [centre(target)]}
        devtools.send("Input.dispatchTouchEvent", touch)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert target.evaluate(look) != ["none", "none"]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        page.wait_for_selector("[data-pressed]", state="detached")
    assert (saved(page), pressed(page)) == (STEERING, [])


def test_a_hand_is_made_ready_behind_the_curtain_and_stays_out_of_the_page(open_game):
    page = open_game(stored(STEERING))
    page.evaluate(f"""() => {{
        const {{ prepare }} = {BRIDGE};
        {BRIDGE}.prepare = (frame) => (prepare(frame), (window.ready = frame.html));
    }}""")
    put(page, BETTING).wait_for_function("window.ready?.includes('data-card')")
    assert (screen(page), page.query_selector("[data-card]")) == ("curtain", None)
    ready = page.evaluate("ready")
    page.keyboard.press("o")
    assert page.locator("[data-card]").count() == ready.count("data-card=") == 8
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth)")


def test_a_finger_that_rests_on_stop_and_slides_off_turns_no_card(open_game):
    page = open_game(stored(STEERING), has_touch=True)
    devtools, before = page.context.new_cdp_session(page), page.inner_html("#app")
    touch = {"type": "touchStart", "touchPoints": [centre(control(page, "stand"))]}
    devtools.send("Input.dispatchTouchEvent", touch)
    for _ in range(3):  # By then its answer has been drawn ahead.
        page.evaluate("new Promise(requestAnimationFrame)")
    devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    page.wait_for_selector("[data-pressed]", state="detached")
    assert (saved(page), page.inner_html("#app")) == (STEERING, before)


def test_every_sound_can_be_heard_and_is_not_cut_short(page):
    page.evaluate("""() => {
        AudioBufferSourceNode.prototype.start = new Proxy(AudioBufferSourceNode.prototype.start, {
            apply(start, node, when) {
                if (node.context instanceof AudioContext) window.heard?.(node.buffer);
                return start.apply(node, when);
            },
        });
    }""")
    page.click("h2")
    page.evaluate(f"() => {{ window.bridge = {BRIDGE}; }}")
    play = """async name => {
        const recording = new Promise(resolve => (window.heard = resolve));
        bridge.play(name, 30);
        const samples = (await recording).getChannelData(0);
        const peak = part => part.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
        return [peak(samples), peak(samples.slice(-100))];
    }"""
    for name in ("dice", "hold", "pick", "place", "flip", "score", "win"):
        loudest, at_the_end = page.evaluate(play, name)
        assert loudest > 0.02 and at_the_end < 0.002, name


def test_the_screen_stays_awake_during_a_game_and_not_after(new_page, host):
    page = new_page(reduced_motion="reduce")
    page.add_init_script("""
        globalThis.locks = 0;
        navigator.wakeLock.request = async () => (locks++, {release: async () => locks--});
    """)
    page.goto(host.url)

    def holds(count):
        return page.wait_for_function("count => locks === count", arg=count).json_value()

    wait_until_ready(page)
    assert holds(0)
    put(page, AT_THE_END)
    assert holds(1)
    hide(page)
    assert holds(0)
    hide(page, False)
    assert holds(1)
    play_until(page)
    assert holds(0)


def test_a_tap_ends_an_animation_and_reduced_motion_has_none(open_game):
    page = open_game(stored(STEERING))
    running = "document.getAnimations().filter(one => one.playState === 'running').length"
    stop_time(page)  # So that no machine is too slow to see the reveal run.
    tap(page, "stand")
    properties = page.evaluate(
        "document.getAnimations().flatMap(one => one.effect.getKeyframes()).flatMap(Object.keys)"
    )
    assert set(properties) - {"offset", "computedOffset", "easing", "composite"} == {
        "opacity",
        "transform",
    }
    page.click("h1")
    assert page.evaluate(running.replace("one =>", "one => one.animationName &&")) == 0
    page.emulate_media(reduced_motion="reduce")
    put(page, STEERING)
    for action in ("reroll", "stand"):
        tap(page, action)
        assert page.evaluate(running) == 0


def test_a_press_that_began_on_another_screen_or_in_a_reveal_does_nothing(open_game):
    page = stop_time(open_game(stored(STEERING)))

    def press(action, meanwhile):
        page.mouse.move(**centre(page.locator(f'[data-action="{action}"]')))
        page.mouse.down()
        meanwhile()
        page.mouse.up()
        return saved(page)

    rerolled = after(STEERING, "reroll 0, throw 1")
    assert press("stand", lambda: put(page, rerolled)) == rerolled
    at_rest(page)
    stood = press("stand", lambda: None)
    assert stood == rerolled.play("stand")
    assert press("throw", lambda: at_rest(page)) == stood and screen(page) == "result"
