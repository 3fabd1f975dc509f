"""No two features may use one CSS class, because the later `@layer` would silently restyle both."""

import re

from wette.site.assets import STATIC

# The other folders hold shared styles, which any feature may build on.
FEATURES = ("play", "setup", "menu", "pages")


def unscoped_classes(folder):
    """Yields each class that is a whole selector in a feature's styles, with the file's name."""
    for path in (STATIC / "css" / folder).glob("*.css"):
        text = re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
        for selectors in re.findall(r"(?:^|[{}])\s*([^@{};]+)\{", text):
            for selector in re.sub(r"\([^()]*\)", "()", selectors).split(","):
                if alone := re.fullmatch(r"\.([\w-]+)", selector.strip()):
                    yield alone[1], path.name


def test_no_two_features_style_the_same_class():
    owners = {}
    for folder in FEATURES:
        for name, file in unscoped_classes(folder):
            owners.setdefault(name, {})[folder] = file
    assert len(owners) > 50
    assert {name: files for name, files in owners.items() if len(files) > 1} == {}


def test_every_sticky_part_clears_the_safe_areas():
    """A sticky offset counts from the viewport, so the page's own padding does not help it."""
    styles = "".join(path.read_text("utf-8") for path in (STATIC / "css").rglob("*.css"))
    sticky = re.findall(r"[^{}]*\{[^{}]*position: sticky[^{}]*\}", styles)
    assert sticky and [rule for rule in sticky if "safe-area-inset" not in rule] == []
