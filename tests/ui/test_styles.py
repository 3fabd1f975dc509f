"""A later layer wins whatever its selector, so one class must not mean two things."""

import re

from wette.site.assets import STATIC

# These build on what the layers below them define, and `base` has the modes that override all.
FEATURES = ("play", "setup", "menu", "pages")


def claimed(folder):
    """The classes that a feature styles wherever they stand, each with its file."""
    for path in (STATIC / "css" / folder).glob("*.css"):
        text = re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
        for selectors in re.findall(r"(?:^|[{}])\s*([^@{};]+)\{", text):
            for selector in re.sub(r"\([^()]*\)", "()", selectors).split(","):
                if alone := re.fullmatch(r"\.([\w-]+)", selector.strip()):
                    yield alone[1], path.name


def test_no_two_features_style_the_same_class():
    owners = {}
    for folder in FEATURES:
        for name, file in claimed(folder):
            owners.setdefault(name, {})[folder] = file
    assert len(owners) > 50
    assert {name: files for name, files in owners.items() if len(files) > 1} == {}
