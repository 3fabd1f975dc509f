"""The drawings that pictures refer to: those in the page, and those that an image takes along."""

import pkgutil
import re
from functools import cache

from markupsafe import Markup


def sprite() -> str:
    """The site puts this in the page once."""
    return re.sub(r'<!--.*?-->|[\r\n]| xmlns="[^"]*"', "", _source("sprite.svg"))


def image(kind: str, width: int, height: int, drawing: str) -> Markup:
    """Like `pen.picture`, but one element for the browser to style, where a card has sixty.

    An image has neither the page's font nor its colours.
    """
    names = _used(drawing)
    for name in names:
        names += [inner for inner in _used(_drawings()[name]) if inner not in names]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{''.join(map(_drawings().__getitem__, names))}</defs>{drawing}</svg>"
    )
    address = "data:image/svg+xml," + svg.replace('"', "'").replace("#", "%23")
    return Markup(f'<img class="{kind}" alt="" src="{address}">')


def shape(name: str, attributes: str = "") -> str:
    """A drawing of one element, to stand in place. For a `use` the browser styles two."""
    return _drawings()[name].replace(f'id="{name}"', attributes)


def _used(drawing: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"#(art-[\w-]+)", drawing)))


@cache
def _drawings() -> dict[str, str]:
    lines = (_source("sprite.svg") + _source("cast.svg")).splitlines()
    return {found[1]: line for line in lines if (found := re.match(r'<\w+ id="([\w-]+)"', line))}


def _source(name: str) -> str:
    return (pkgutil.get_data("wette.ui.art", name) or b"").decode()
