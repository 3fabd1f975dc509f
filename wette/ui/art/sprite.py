"""Reads the ready-made drawings in this package's SVG files.

sprite.svg goes into the document, where inline pictures refer to its drawings by id. cast.svg holds
drawings that are only ever copied into a picture. Both have one drawing to a line.
"""

import pkgutil
import re
from functools import cache

from markupsafe import Markup


def sprite() -> str:
    """Returns the hidden `<svg>` of shared drawings, which the document must contain once."""
    return str(inline_svg("sprite.svg"))


def inline_svg(file: str, mood: str = "calm") -> Markup:
    """Returns one of this package's SVG files, stripped of what HTML does not need.

    A shape with a `data-mood` attribute is kept only if that attribute lists `mood`.
    """
    shapes = re.sub(rf'<\w+ data-mood="(?![^"]*{mood})[^>]*>', "", _read(file))
    return Markup(re.sub(r'<!--.*?-->|[\r\n] *| (xmlns|data-mood)="[^"]*"', "", shapes))


def image(css_class: str, width: int, height: int, drawing: str) -> Markup:
    """Returns the SVG shapes `drawing` as an `<img>` with a data URL, with all that they refer to.

    Their coordinates span `width` by `height`. The browser styles an image as one element, where an
    inline card has about sixty. In exchange, it cannot use the document's font or CSS colours.
    """
    names = _referenced_ids(drawing)
    for name in names:  # The list grows as drawings refer to further drawings.
        names += [inner for inner in _referenced_ids(_drawings_by_id()[name]) if inner not in names]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{''.join(map(_drawings_by_id().__getitem__, names))}</defs>{drawing}</svg>"
    )
    url = "data:image/svg+xml," + svg.replace('"', "'").replace("#", "%23")
    return Markup(f'<img class="{css_class}" alt="" src="{url}">')


def shape(name: str, attributes: str = "") -> str:
    """Returns the SVG element with the id `name` from this package's files, to be drawn inline.

    The text `attributes` replaces its id attribute. For one element, such a copy is cheaper than a
    `<use>`, for which the browser styles two.
    """
    return _drawings_by_id()[name].replace(f'id="{name}"', attributes)


def _referenced_ids(drawing: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"#(art-[\w-]+)", drawing)))


@cache
def _drawings_by_id() -> dict[str, str]:
    """Returns the SVG markup of each drawing in sprite.svg and cast.svg, by its id."""
    lines = (_read("sprite.svg") + _read("cast.svg")).splitlines()
    return {found[1]: line for line in lines if (found := re.match(r'<\w+ id="([\w-]+)"', line))}


def _read(file: str) -> str:
    return (pkgutil.get_data("wette.ui.art", file) or b"").decode()
