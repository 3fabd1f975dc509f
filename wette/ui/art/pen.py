"""SVG as plain strings, which are quicker than elements. A player's text never comes here."""

from markupsafe import Markup

INK, IVORY, GOLD, TEAL, RED = "#33231a", "#fffdf6", "#ffc53d", "#12706a", "#cc3a2e"


def picture(kind: str, width: float, height: float, drawing: str) -> Markup:
    return Markup(
        f'<svg class="{kind}" viewBox="0 0 {width:g} {height:g}" aria-hidden="true">{drawing}</svg>'
    )


def placed(name: str, x: float, y: float, scale: float = 1) -> str:
    return f'<use href="#art-{name}" transform="translate({x:.4g} {y:.4g})scale({scale:.3g})"/>'


def outlined(drawing: str, width: float) -> str:
    return f'<g stroke="{INK}" stroke-width="{width:.3g}">{drawing}</g>'


def stroke(path: str, width: float, colour: str = INK, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width:.3g}"/>'
