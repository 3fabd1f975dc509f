"""The drawings that every picture refers to. The site puts them in the page once."""

import pkgutil
import re


def sprite() -> str:
    source = (pkgutil.get_data("wette.ui.art", "sprite.svg") or b"").decode()
    return re.sub(r'<!--.*?-->|[\r\n]| xmlns="[^"]*"', "", source)
