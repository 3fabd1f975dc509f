"""The style sheets: that of the first frame, and that of the pages."""

from wette.site import node
from wette.site.assets import STATIC
from wette.site.files import Files


def styles() -> Files:
    sheets = {"first.css": "", "pages.css": ""}
    for path in sorted((STATIC / "css").glob("*.css")):
        name = "pages.css" if path.name.startswith("later-") else "first.css"
        sheets[name] += path.read_text("utf-8") + "\n"
    return node.cached("styles", sheets, lambda: node.tool("styles", sheets))
