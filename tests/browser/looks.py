"""Checks screens for accessibility (with axe), for fit, and for the size of text and targets.

    assert faults(page, screens) == {}

`screens` yields a name each time that the page shows something new.
"""

from pathlib import Path

from tests.browser.harness import axe_source
from tests.browser.playing import at_rest

SMALLEST = [(320, 568), (568, 320)]
SIZES = [*SMALLEST, (390, 664), (844, 390), (768, 1024), (1024, 768), (1920, 1080)]

MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
AXE = """async (options) => (await axe.run(document, options)).violations
  .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 90)}`))"""
EVERYTHING = {"rules": {"target-size": {"enabled": True}}}
COLOURS = {"runOnly": ["color-contrast"]}


def faults(page, screens, sizes=SMALLEST, *, may_scroll=False, axe=True, fonts=(16,)):
    """Returns the faults by screen. The page should have `reduced_motion="reduce"`."""
    found = {}
    for name in screens:
        here = violations(page) if axe else []
        for font in fonts:
            # With larger text than usual, any screen may scroll.
            here += misfits(page, sizes, may_scroll=may_scroll or font > 16, font=font)
        if here:
            found[name] = found.get(name, []) + here
    return found


def violations(page):
    """Returns what axe finds on the screen that is showing, in both themes."""
    if not at_rest(page).evaluate("'axe' in window"):
        page.evaluate(axe_source())
    page.emulate_media(color_scheme="dark")
    dark = page.evaluate(AXE, COLOURS)  # Only colours differ between the themes.
    page.emulate_media(color_scheme="light")
    return page.evaluate(AXE, EVERYTHING) + [f"dark {violation}" for violation in dark]


def misfits(page, sizes=SMALLEST, *, may_scroll=False, font=16):
    """Returns what is clipped, too small or broken on the current screen, at each size.

    `font` is the size of text that the device is set to.
    """
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)

    def become(width, height):
        # Many times quicker than Playwright's way, which resizes the window as well.
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        page.devtools.send("Emulation.setDeviceMetricsOverride", size)

    def set_font(size):
        if font != 16:
            page.evaluate("size => { document.documentElement.style.fontSize = size }", size)

    found = []
    set_font(f"{font}px")
    for width, height in sizes:
        become(width, height)
        here = page.evaluate(MISFITS, [width, height, may_scroll])
        found += [f"{width}x{height}, font {font}: {fault}" for fault in here[:5]]
    set_font("")
    become(**page.viewport_size)
    return found
