"""The theme follows the device unless the player chose one, and printing is always light."""

import re
from itertools import product

import pytest

from wette.site.assets import STATIC, bundles

LIGHT, DARK = ["light only", "rgb(23, 58, 54)"], ["dark", "rgb(255, 246, 224)"]
# Returns the colour scheme, the colour of text, and each named variable that is no valid colour.
READ_THEME = """(names) => {
  const style = getComputedStyle(document.body);
  const invalid = names.filter((name) => !CSS.supports("color", style.getPropertyValue(name)));
  return [style.colorScheme, style.color, ...invalid];
}"""


@pytest.mark.parametrize("bundled", [True, False])
def test_each_combination_of_device_choice_and_medium_has_the_right_palette(new_page, bundled):
    source = (STATIC / "css/base/tokens.css").read_text("utf-8")
    themed = re.findall(r"(--[\w-]+): var\(--if-light", source)
    assert len(themed) > 10
    css = source + "body { color: var(--on-table) }"
    if bundled:
        css = bundles()[0]["first.css"].decode()
    page = new_page()
    choices = product(("light", "dark"), ("", "light", "dark"), ("screen", "print"))
    for device, choice, media in choices:
        page.emulate_media(color_scheme=device, media=media)
        attribute = choice and f"data-theme={choice}"
        page.set_content(f"<!doctype html><html {attribute}><style>{css}</style><body>")
        is_dark = media == "screen" and (choice or device) == "dark"
        assert page.evaluate(READ_THEME, themed) == (DARK if is_dark else LIGHT)
