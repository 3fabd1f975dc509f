"""Every screen of a round fits, from the smallest phone to a desktop."""

from itertools import chain

import pytest

from tests.browser.screens import FIVE, STRATEGIC, extra_screens, other_screens, round_screens

SIZES = [(320, 568), (568, 320), (390, 664), (844, 390), (768, 1024), (1024, 768), (1920, 1080)]

FAULTS = """([width, height, mayScroll]) => {
    if (innerWidth !== width || innerHeight !== height) return [`is ${innerWidth} wide`];
    const faults = [], root = document.documentElement;
    const scope = document.querySelector('dialog[open]') ?? document.getElementById('app');
    const named = one => `${one.localName}.${one.className} ${one.textContent.slice(0, 20)}`;
    const all = selector => [...scope.querySelectorAll(selector)].filter(one => one.offsetParent);
    const pokes = (inner, outer, slack, firm = !mayScroll) => inner.left < outer.left - slack
        || inner.right > outer.right + slack
        || (firm && (inner.top < outer.top - slack || inner.bottom > outer.bottom + slack));
    const window = new DOMRect(0, 0, innerWidth, innerHeight);
    if (root.scrollWidth > innerWidth) faults.push('scrolls sideways');
    if (!mayScroll && root.scrollHeight > innerHeight) faults.push('scrolls');
    for (const one of all('button, select, input, h1, p, .die, [data-score]')) {
        if (pokes(one.getBoundingClientRect(), window, 1)) faults.push(`clipped: ${named(one)}`);
    }
    for (const one of all('button, select, input')) {
        if (Math.min(one.offsetWidth, one.offsetHeight) < 44) faults.push(`small: ${named(one)}`);
    }
    for (const one of all('.stage .card, .curtain-name')) {
        if (one.offsetHeight < 12) faults.push(`vanished: ${named(one)}`);
    }
    for (const one of all('.die')) {
        const tray = one.parentElement.getBoundingClientRect();
        if (pokes(one.getBoundingClientRect(), tray, 4)) faults.push('a die leaves the tray');
    }
    // A chosen card is lifted a little, and may stand that far out.
    for (const one of all('.stage :is(.slot, .fate, .status, p)')) {
        const stage = one.closest('.stage').getBoundingClientRect();
        const slack = one.matches('[aria-pressed=true]') ? one.offsetHeight / 10 : 4;
        const box = one.getBoundingClientRect();
        if (pokes(box, stage, slack, true)) faults.push(`over: ${named(one)}`);
    }
    return faults;
}"""


def faults(page, screens, sizes, may_scroll=False):
    found, devtools = {}, page.context.new_cdp_session(page)
    for name in screens:
        for width, height in sizes:
            # Many times quicker than Playwright's way, which resizes the window as well.
            size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            devtools.send("Emulation.setDeviceMetricsOverride", size)
            if here := page.evaluate(FAULTS, [width, height, may_scroll]):
                found[name, width, height] = here[:3]
        devtools.send("Emulation.setDeviceMetricsOverride", size | page.viewport_size)
    return found


def rounds(page):
    return chain(round_screens(page, FIVE), round_screens(page, STRATEGIC), extra_screens(page))


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "fr-FR"])
def test_no_screen_of_a_round_scrolls_or_clips(open_game, locale):
    page = open_game(locale=locale, reduced_motion="reduce")
    assert faults(page, rounds(page), SIZES if locale == "en-GB" else SIZES[:2]) == {}
    assert page.get_attribute("html", "lang") == locale[:2]


def test_the_other_screens_keep_to_a_narrow_phone(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    assert faults(page, other_screens(page), SIZES[:2], may_scroll=True) == {}


def test_nothing_is_cut_off_with_text_twice_as_large(open_game):
    page = open_game(reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    screens = chain(round_screens(page, FIVE), other_screens(page))
    assert faults(page, screens, [(390, 664), (1280, 800)], may_scroll=True) == {}
