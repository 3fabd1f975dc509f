"""Helpers that write SVG as plain strings, which is quicker than building htpy elements.

Nothing here is escaped, so a player's text must never be passed in.
"""

from markupsafe import Markup

# The colours that drawings share. They are the same in the light and the dark theme.
INK, IVORY, GOLD, TEAL, RED = "#33231a", "#fffdf6", "#ffc53d", "#12706a", "#cc3a2e"


def picture(css_class: str, width: float, height: float, drawing: str) -> Markup:
    """Wraps SVG shapes in an inline `<svg>` whose coordinates span `width` by `height`."""
    box = f"0 0 {width:g} {height:g}"
    return Markup(f'<svg class="{css_class}" viewBox="{box}" aria-hidden="true">{drawing}</svg>')


def use_drawing(name: str, x: float, y: float, scale: float = 1) -> str:
    """Draws the sprite's drawing `art-<name>` with its origin at (x, y)."""
    return f'<use href="#art-{name}" transform="translate({x:.4g} {y:.4g})scale({scale:.3g})"/>'


def with_outline(drawing: str, width: float) -> str:
    """Gives a dark outline to each shape in `drawing` that sets no stroke of its own."""
    return f'<g stroke="{INK}" stroke-width="{width:.3g}">{drawing}</g>'


def stroke(path: str, width: float, colour: str = INK, fill: str = "none") -> str:
    """Draws SVG path data as a line of this width and colour, optionally filled."""
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width:.3g}"/>'
