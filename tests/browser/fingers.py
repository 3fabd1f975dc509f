"""Sends trusted taps, clicks and keys through DevTools, with timestamps that the test chooses."""

import time

EXPECT_CLICKS = """(count) => {
  if (!("clicksDue" in window)) addEventListener("click", (e) => (clicksDue -= e.isTrusted), true);
  window.clicksDue = count;
}"""


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def taps(page, device, spots, gap=0, start=None):
    """Taps each spot, with timestamps `gap` seconds apart, and returns the first timestamp.

    `device` is "touch", "mouse" or else the keyboard. A keyboard presses the spot if that is a
    letter, and otherwise Enter.
    """
    devtools = page.context.new_cdp_session(page)
    # Earlier taps may be stamped ahead of the clock, and time must not run backwards.
    start = start or max(time.time(), getattr(page, "last_tap", 0) + 0.05)
    page.last_tap = start + gap * (len(spots) - 1)
    if device == "touch":
        page.evaluate(EXPECT_CLICKS, len(spots))
    for number, spot in enumerate(spots):
        at = {"timestamp": start + number * gap}
        for down in (True, False):
            if device == "touch":
                kind, points = ("touchStart", [spot]) if down else ("touchEnd", [])
                event = "Touch", {"type": kind, "touchPoints": points}
            elif device == "mouse":
                kind = "mousePressed" if down else "mouseReleased"
                event = "Mouse", {"type": kind, "button": "left", "clickCount": 1, **spot}
            else:
                enter = {"key": "Enter", "windowsVirtualKeyCode": 13, "text": "\r" * down}
                key = {"key": spot} if isinstance(spot, str) else enter
                event = "Key", {"type": "keyDown" if down else "keyUp", **key}
            devtools.send(f"Input.dispatch{event[0]}Event", event[1] | at)
    if device == "touch":  # The browser makes its click a moment after the finger has lifted.
        page.wait_for_function("clicksDue === 0")
    devtools.detach()
    return start
