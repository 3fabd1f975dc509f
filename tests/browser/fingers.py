"""Real taps and keys, with times of their own."""

import time


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def taps(page, device, spots, gap=0, start=None):
    """Real input, stamped `gap` seconds apart, however long this machine takes to deliver it.

    A keyboard presses Enter, or the letter that is given for a spot. Returns the first one's time.
    """
    devtools, start = page.context.new_cdp_session(page), start or time.time()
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
    devtools.detach()
    return start
